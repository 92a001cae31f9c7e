"""Our numbers against stylo's, on texts small enough to be part of the project."""

import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, newick_edges, read_csv

import pystylo
from pystylo.distances.measures import DISTANCES
from pystylo.models.stylo import DeltaClassifier, ShrunkenCentroids
from pystylo.trees.linkage import LINKAGES

TEXTS, STYLO = ROOT / "tests/fixture/corpus", ROOT / "tests/fixture/stylo"


def close(expected):
    return pytest.approx(np.asarray(expected, float), rel=1e-8, abs=1e-8)


@pytest.fixture(scope="module")
def corpus():
    return pystylo.read(TEXTS)


@pytest.mark.parametrize(
    ("file", "tokens", "slicing"),
    [
        ("frequencies", "letters", {}),
        ("frequencies-english", "english", {}),
        ("frequencies-chunks", "letters", {"chunk_size": 30, "overlap": 10}),
    ],
)
def test_frequencies(file, tokens, slicing):
    theirs = read_csv(STYLO / f"{file}.csv", index_col=0)
    ours = pystylo.read(TEXTS, tokens=tokens).slice(**slicing).count().top(theirs.shape[1]).to_frame()
    assert list(ours.index) == list(theirs.index)
    assert list(ours.columns) == [word.replace("^", "'") for word in theirs.columns]
    assert ours.to_numpy() == close(theirs)


SETTINGS = {name: {"distance": name} for name in DISTANCES} | {
    "character 3-grams": {"features": "chars:3"},
    "word 2-grams": {"features": "words:2"},
    "culling 50": {"culling": 50, "mfw": 10},
    "start at 11": {"start_at": 11},
}


@pytest.mark.parametrize("name", SETTINGS)
def test_distances(corpus, name):
    ours = pystylo.delta(corpus, **{"mfw": 30} | SETTINGS[name]).distances
    assert ours.condensed == close(read_csv(STYLO / "distances.csv")[name])


@pytest.mark.parametrize("linkage", LINKAGES)
def test_trees(corpus, linkage):
    ours = newick_edges(pystylo.delta(corpus, mfw=30, linkage=linkage).tree.to_newick())
    theirs = newick_edges((STYLO / f"tree-{linkage}.nwk").read_text())
    assert ours.keys() == theirs.keys()
    assert [ours[split][0] for split in theirs] == close([length for length, _ in theirs.values()])


def test_classifiers(corpus):
    table = corpus.slice().count().top(30).to_frame()
    distances, posteriors = (read_csv(STYLO / f"{name}.csv", index_col=0) for name in ("delta-classifier", "nsc"))
    training, test = table.drop(distances.index), table.loc[distances.index].to_numpy()
    known = training.to_numpy(), [name.partition("_")[0] for name in training.index]
    assert DeltaClassifier().fit(*known).distances(test) == close(distances)
    assert np.log(ShrunkenCentroids().fit(*known).predict_proba(test)) == close(np.log(posteriors))


@pytest.mark.parametrize("format", ["plain", "xml", "xml.drama", "xml.notitles", "html"])
def test_a_configuration_counts_the_words_that_stylo_does(cli, format):
    shutil.copytree(ROOT / "tests/fixture/marked", "corpus")
    Path("stylo_config.txt").write_text(f'corpus.format = "{format}"\ncorpus.lang = "Other"\nmfw.min = 500\n')
    theirs = read_csv(STYLO / "marked.csv").set_index(["format", "text"])["words"][format]
    ours = cli("run", "stylo_config.txt").csv("frequencies.csv", index_col=0)
    for name, words in theirs.items():
        shares = {word: 100 * n / len(words.split()) for word, n in Counter(words.split()).items()}
        assert ours.loc[name][lambda row: row > 0].to_dict() == pytest.approx(shares)
