"""Studies take Python's own values, and are composed of groups of settings."""

import pickle
from dataclasses import dataclass, replace

import numpy as np
import pytest
from helpers import authors_texts, write_files
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.studies import changes
from pystylo.studies.composition import composed
from pystylo.studies.options import options_of, setting
from pystylo.studies.study import Study


def largest_gap(a, b):
    return np.abs(a - b).max()


def test_a_study_takes_a_corpus_a_range_numpy_numbers_and_a_function(tmp_path):
    corpus = pystylo.read(authors_texts())
    study = pystylo.Delta(corpus=corpus, mfw=range(50, 151, 50), seed=np.int64(3), distance=largest_gap)
    outcome, folder = pystylo.run_and_save(replace(study, out=tmp_path / "out"))
    assert list(outcome.tables["sweep"]["mfw"]) == [50, 100, 150]
    expected = corpus.slice().count().top(150).distances(largest_gap).square
    assert outcome.tables["distances-150"].to_frame().iloc[:, 1:].to_numpy() == pytest.approx(expected)
    with pytest.raises(pystylo.InputError, match="Give corpus= and distance="):
        pystylo.load_study(folder)
    assert pystylo.load_study(folder, corpus=corpus, distance=largest_gap).run().findings == outcome.findings


@given(st.lists(st.integers(1, 50), min_size=1))
def test_any_list_of_steps_is_kept(steps):
    assert list(pystylo.Delta(mfw=np.array(steps)).counting.mfw_steps()) == sorted(set(steps))


def test_a_corpus_that_is_read_already_follows_the_studys_tokenising():
    corpus = pystylo.read(["Word word 7"], numbers="keep")
    assert pystylo.Describe(keep_case=True).run(corpus).tables["tokens"]["tokens"] == ["Word | word | 7"]


def test_a_saved_study_names_the_texts_that_it_ran_on(cli):
    write_files("corpus", authors_texts("XY", length=50))
    corpus = pystylo.read(write_files("novels", authors_texts("ABC", length=50)), keep_case=True, verbatim=True)
    outcome, folder = pystylo.run_and_save(pystylo.Describe(), corpus)
    again = pystylo.load_study(folder)
    assert (again.run().summary, again.keep_case, again.verbatim) == (outcome.summary, True, True)
    for unnamed in corpus.where(author="A"), pystylo.read(["in memory"]):
        assert "Give --corpus" in cli.fails("run", pystylo.run_and_save(pystylo.Describe(), unnamed)[1])
    with pytest.raises(pystylo.InputError, match="read without divide='chapters'"):
        pystylo.Describe(divide="chapters").run(corpus)


def test_a_study_pickles():
    study = pystylo.Delta(mfw=50, maps=["mds", "pca"], stopwords="English")
    assert pickle.loads(pickle.dumps(study)) == study


def test_a_new_group_of_settings_is_one_definition():
    @dataclass(frozen=True, kw_only=True)
    class Shouting:
        volume: int = setting(1, "how loud", section="Shout")
        seed: int = 0

    @composed
    class Shout(Study):
        shouting: Shouting

        def analyse(self, corpus):
            return pystylo.Outcome([], [])

    assert Shout(volume=11, seed=2).shouting == Shouting(volume=11, seed=2)
    assert {"volume", "where"} < {about.name for about in options_of(Shout)}


def test_an_older_study_is_told_of_the_changes_that_touch_it(cli, monkeypatch):
    write_files("corpus", authors_texts(length=50))
    change = changes.MethodChange("0.2.0", ("slice",), "chunks are cut anew", lambda settings: settings["chunks"])
    monkeypatch.setattr(changes, "CHANGES", [change])
    saved = cli("slice", "--chunks", 2) / "study.toml"
    assert "cut anew" not in cli("run", saved).said
    saved.write_text(saved.read_text().replace(pystylo.__version__, "0.1.0"))
    assert "since 0.2.0, chunks are cut anew" in cli("run", saved).said
    saved.write_text(saved.read_text().replace("chunks = 2\n", ""))
    assert "cut anew" not in cli("run", saved).said


def test_a_whole_number_may_be_a_float():
    assert pystylo.Delta(culling=20.0, chunks=3.0).command_line() == pystylo.Delta(culling=20, chunks=3).command_line()


@pytest.mark.parametrize(
    ("function", "more"), [("describe", []), ("mwe", []), ("trend", ["year"]), ("compare", ["a"]), ("Candidates", [])]
)
def test_a_function_says_that_it_needs_a_corpus(function, more):
    import pandas as pd

    for texts in "speeches.csv", pd.DataFrame({"text": ["words"]}):
        with pytest.raises(pystylo.InputError, match=r"pystylo\.read"):
            getattr(pystylo, function)(texts, *more)
