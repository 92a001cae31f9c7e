"""The permutation test, who takes part in it, and chance separation."""

import runpy
from dataclasses import replace
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st
from parliament import parliament

import pystylo
from pystylo.groups import authors as sampling
from pystylo.groups import chance
from pystylo.groups.design import GroupDesign
from pystylo.groups.relabelling import Labels
from pystylo.trees.separation import separated_groups


def run(frame, by="gender", **options):
    authors = pystylo.sample_authors(pystylo.read(frame), by, **options)
    return authors, authors.test(authors.count().top(60).distances())


@pytest.mark.parametrize("by", ["gender", "bloc"])
def test_agrees_with_scikit_bio(by):
    skbio = pytest.importorskip("skbio")
    frame = parliament(gap=0.12).assign(bloc=lambda frame: frame.gender + frame.party)
    _, test = run(frame, by)
    matrix = skbio.DistanceMatrix(test.distances.square)
    theirs = skbio.stats.distance.permanova(matrix, list(test.distances.metadata.groups), permutations=999, seed=1)
    assert test.pseudo_f == pytest.approx(theirs["test statistic"], rel=1e-6)
    assert test.p_value == pytest.approx(theirs["p-value"], abs=0.06)
    assert test.chance == pytest.approx(test.relabelled.mean(), rel=0.03)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 1)), min_size=1, max_size=6))
def test_relabellings_are_all_and_only_those_within_strata(units):
    groups, strata = np.array(units).T
    orders = (list(order) for order in permutations(range(len(units))))
    expected = {tuple(groups[order]) for order in orders if (strata[order] == strata).all()}
    labels, random = Labels(groups, strata), np.random.default_rng(0)
    assert sorted(map(tuple, [groups, *labels.others(999, random)])) == sorted(expected)
    assert set(map(tuple, labels.shuffled(5, random))) <= expected


def test_a_real_difference_is_found_with_an_interval_above_chance():
    _, test = run(parliament(gap=0.8))
    assert test.p_value == 0.001
    assert test.chance < test.interval[0] < test.r_squared < test.interval[1] < 0.5


def test_the_interval_covers_the_mean_of_repeated_studies():
    frame, random = parliament(speakers=300, speeches=1, length=400, gap=0.5), np.random.default_rng(0)
    authors = pystylo.sample_authors(pystylo.read(frame), "gender")
    table = authors.count().top(60)
    thirds = np.arange(300).reshape(-1, 3)  # samples are sorted by name, so this only makes studies of one size
    studies = [table.take(random.permutation(thirds)[:15].ravel()) for _ in range(60)]
    tests = [authors.test(study.distances(), permutations=1) for study in studies]
    mean = np.mean([test.r_squared for test in tests])
    assert np.mean([test.interval[0] <= mean <= test.interval[1] for test in tests]) >= 0.88


def confounded(seed):
    """The parties differ, and most women are in one of them."""
    frame = parliament(speakers=48, speeches=1, gap=0.8, seed=seed).rename(
        columns={"gender": "party", "party": "other"}
    )
    number = frame.speaker.str[1:].astype(int)
    frame["gender"] = np.where((frame.party == "F") ^ (number % 8 == 0), "F", "M")
    return frame


def test_strata_take_away_what_belongs_to_the_party():
    frames = list(map(confounded, range(20)))
    assert sum(run(frame)[1].is_significant for frame in frames) >= 18
    assert sum(run(frame, within="party")[1].is_significant for frame in frames) <= 3


def test_an_author_in_two_groups_counts_once():
    frame = parliament()
    frame.loc[(frame.speaker == "s01") & (frame.year == "1993"), "party"] = "A"
    authors, test = run(frame, "party", words=300)
    assert (len(authors), test.authors) == (24, 24)
    assert authors.metadata.groups[1] == "B"
    assert any("s01" in note and note.kind == "counted_once" for note in authors.notes)


def test_authors_who_sit_in_every_group_are_compared_with_themselves():
    frame = parliament(speakers=12, speeches=2, quirk=1.5)
    assert run(frame, "year")[1].p_value > 0.05
    frame.loc[frame.year == "1991", "text"] = "bak bam ban bas " * 6 + frame.text
    authors, test = run(frame, "year")
    assert (len(authors), test.authors) == (24, 12)
    assert test.p_value < 0.01
    assert any("compared with themselves" in note for note in test.notes)


def test_few_authors_give_an_exact_p_and_no_claim():
    _, test = run(parliament(speakers=6, gap=2))
    assert test.is_exact
    assert test.p_value == pytest.approx(1 / 15)
    assert "too few authors" in test.headline()


def test_short_authors_are_named_and_the_rest_give_equally_many_words():
    frame = parliament(speeches=8)
    authors, _ = run(frame[(frame.speaker != "s05") | (frame.year == "1990")])
    assert set(authors.sizes) == {1200}
    assert "s05" in authors.notes[-1]
    assert authors.roll().to_frame().set_index("author").loc["s05"].tolist() == ["M", 150, 0]


def test_very_many_authors_are_thinned_in_the_large_group(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_SAMPLES", 18)
    authors, _ = run(parliament())
    assert pd.Series(authors.metadata.groups).value_counts().to_dict() == {"M": 10, "F": 8}


def test_distances_between_chunks_are_refused():
    authors, _ = run(parliament())
    with pytest.raises(pystylo.InputError, match="other samples"):
        authors.test(authors.corpus.slice("gender", chunks=3).count().distances())


@pytest.mark.parametrize("kind", ["fewer_texts", "namesakes"])
def test_random_groups_are_seldom_found_to_differ(kind):
    """Subjects change from year to year, so a short author's early words must not be set against others' later ones."""
    benchmark = runpy.run_path(ROOT / "benchmarks/null_groups.py")
    frame = parliament(speakers=36, speeches=4, length=200)
    frame["text"] = ["bak bam " * 4 * (int(year) - 1990) for year in frame.year] + frame.text
    found = np.array(list(benchmark["false_findings"]([pystylo.read(frame)], benchmark["KINDS"][kind], 15)))
    assert len(found) == 15
    assert (found.sum(axis=0) <= 3).all()


@pytest.mark.parametrize("cuts", [{"chunks": 3}, {"chunk_size": 1500, "overlap": 300}])
def test_chance_separation_agrees_with_recounting(cuts, monkeypatch):
    monkeypatch.setattr(chance, "_SLAB_WORDS", 5000)
    corpus = pystylo.read(parliament(speakers=12, speeches=12, length=100, quirk=0.3))
    table, design = corpus.slice("gender", **cuts).count().top(60), GroupDesign.of(corpus, "gender")

    def separates(row):
        metadata = corpus.metadata.with_column("random", row[design.cells].astype(str))
        chunks = replace(corpus, metadata=metadata).slice("random", **cuts).count(feature_list=table.features)
        return all(separated_groups(chunks.distances().cluster()).values())

    recounted = np.mean(list(map(separates, chance._relabelled(design, 100, np.random.default_rng(0)))))
    assert 0.1 < recounted < 0.95, "this corpus should be a close call"
    ours = pystylo.chance_separation(pystylo.sample_authors(corpus, "gender"), table, **cuts)
    assert ours == pytest.approx(recounted, abs=0.1)


def test_the_slovene_study(slovene):
    selection = {"where": "role=regular", "min_words": 100, "min_documents": 20, "group_by": "gender"}
    study = pystylo.Delta(**selection, chunks=15, features="mwe", mfw=1200, distance="eder")
    outcome = study.run(slovene)
    assert outcome.summary["p_value"] <= 0.01
    assert outcome.summary["chance_separation"] > 0.9
    assert "real, but small" in outcome.findings[0]
    assert "no evidence" in outcome.findings[2]
    keyness = pystylo.keyness(pystylo.sample_authors(outcome.corpus, "gender"))
    assert {"rekla", "želela"} <= set(keyness.features[keyness.leading("F")])
