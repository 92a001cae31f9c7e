"""Every value pickles, so that it can be kept, or sent to another process."""

import pickle

import pandas as pd
import pytest
from helpers import prose

import pystylo
from pystylo.distances.measures import DISTANCES
from pystylo.studies import QUESTIONS, study_class

OPTIONS = {
    "delta": {"mfw": "20-60", "maps": "all", "bootstrap": 3, "pair": "A,B"},
    "compare": {"group_by": "party", "permutations": 99},
    "concordance": {"phrase": "ba*"},
    "classify": {"label": "party", "folds": 2},
    "attribute": {"test_where": "year=1900"},
    "rolling": {"test_where": "year=1900"},
    "verify": {"where": "author=A", "test_where": "year=1900"},
    "trend": {"over": "year"},
}


@pytest.fixture(scope="module")
def corpus():
    rows = [
        (name, "xy"[n % 2], 1900 + 4 * n + k, prose(n, 1200, k)) for n, name in enumerate("ABCDEFGH") for k in range(4)
    ]
    return pystylo.read(pd.DataFrame(rows, columns=["author", "party", "year", "text"]))


def copied(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("command", [command for command in QUESTIONS if command != "annotate"])
def test_the_outcome_of_every_study(corpus, command):
    others = {"reference": corpus.where("author!=A")} if command == "verify" else {}
    outcome = copied(study_class(command)(corpus=corpus, **OPTIONS.get(command, {}), **others)).run()
    copy = copied(outcome)
    assert repr(copy) == repr(outcome)
    assert {name: table.to_csv() for name, table in copy.tables.items()} == {
        name: table.to_csv() for name, table in outcome.tables.items()
    }
    words = [*outcome.findings, *outcome.notes, *outcome.methods]
    assert [text for text in words if not hasattr(text, "kind")] == []


@pytest.mark.parametrize("features", ["words:2", "chars:3", "mwe", "stems"])
def test_a_corpus_with_all_that_it_remembers(features):
    corpus = pystylo.read([prose(0), prose(1)], language="en")
    table = corpus.slice().count(features)
    assert copied(corpus).slice().count(features).to_frame().equals(copied(table).to_frame())


@pytest.mark.parametrize("name", DISTANCES)
def test_distances(corpus, name):
    table = corpus.slice().count().top(20)
    assert list(table.distances(copied(DISTANCES[name])).condensed) == list(table.distances(name).condensed)
