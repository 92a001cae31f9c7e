"""Keyness, Zeta, and the features behind a distance."""

import numpy as np
import pytest
from helpers import authors_texts, prose, read_csv
from hypothesis import given
from hypothesis import strategies as st
from parliament import parliament
from scipy import stats

import pystylo
from pystylo.distances.measures import DISTANCES
from pystylo.groups.tails import false_discovery_rates


def test_a_shared_word_leads_and_a_pet_word_does_not():
    frame = parliament(speakers=36)
    frame.loc[frame.gender == "F", "text"] = "shared " + frame.text
    frame.loc[frame.speaker == "s00", "text"] = "hobby " * 100 + frame.text
    keyness = pystylo.keyness(pystylo.sample_authors(pystylo.read(frame), "gender")).to_frame()
    assert list(keyness.index[keyness.discovery]) == ["shared"]
    assert keyness.loc["shared", ["group", "count_F", "count_M", "authors_F"]].tolist() == ["F", 48, 0, 12]
    assert keyness.loc["hobby", ["count_F", "authors_F"]].tolist() == [400, 1]
    assert keyness.log_likelihood.idxmax() == "hobby"
    assert keyness.loc["shared", "log_ratio"] == pytest.approx(np.log2(48 / 7648 / (0.5 / 14400)))


def test_keyness_with_three_groups_and_expressions():
    frame = parliament(speakers=45, speeches=2)
    frame["bloc"] = frame.speaker.str[1:].astype(int).mod(3).map(dict(enumerate("xyz")))
    frame["text"] = frame.bloc + "a " + frame.bloc + "b, " + frame.text
    keyness = pystylo.keyness(pystylo.sample_authors(pystylo.read(frame), "bloc"), "mwe").to_frame()
    assert keyness.group[keyness.discovery].to_dict() == {"xa xb": "x", "ya yb": "y", "za zb": "z"}


@given(st.lists(st.floats(0, 1), min_size=1, max_size=30))
def test_false_discovery_rates_are_scipys(p_values):
    assert false_discovery_rates(np.array(p_values)) == pytest.approx(stats.false_discovery_control(p_values))


@pytest.mark.parametrize("method", ["craig", "eder"])
def test_zeta_is_stylos(shared, british, method):
    found = pystylo.zeta(british.where("author=Austen,Dickens"), "author", method=method)
    ours, folder = found.to_frame(), shared / f"reference/zeta-{method}"
    for file, group in ("preferred", "Austen"), ("avoided", "Dickens"):
        theirs, side = read_csv(folder / f"{file}.csv", index_col=0), ours[ours.group == group]
        assert set(side.index) == set(theirs.index)
        assert method == "eder" or list(side.index) == list(theirs.index)
        assert side.loc[theirs.index, theirs.columns].to_numpy() == pytest.approx(theirs.to_numpy(), abs=1e-9)
    slices, theirs = found.slices().to_frame(), read_csv(folder / "slices.csv")
    assert list(slices.slice) == list(theirs.slice)
    assert slices.iloc[:, 2:].to_numpy() == pytest.approx(theirs.iloc[:, 2:].to_numpy(), abs=1e-9)


def opposed(**holders):
    """Thirty slices a side. Each word stands in so many of A's and of B's."""
    texts = {
        f"{side}_{n}": " ".join(word if n < counts[side == "B"] else "x" for word, counts in holders.items())
        for side in "AB"
        for n in range(30)
    }
    return pystylo.read(texts), "author"


def test_a_score_at_the_threshold_never_passes():
    found = pystylo.zeta(*opposed(a=(23, 20), b=(11, 8), c=(12, 8)), slice_size=3)
    assert found.table.features == ["c"]


def test_chi_square_zeta_tests_the_table_of_slices():
    found = pystylo.zeta(*opposed(a=(20, 8), b=(9, 6), c=(2, 12)), slice_size=3, method="chi-square").to_frame()
    assert found.group.to_dict() == {"a": "A", "c": "B"}
    assert found.score["c"] == pytest.approx(-stats.chi2_contingency([[2, 28], [12, 18]], correction=False).statistic)


def test_short_speeches_are_joined_by_speaker_for_zeta():
    found = pystylo.zeta(pystylo.read(parliament(gap=1)), "gender")
    assert (found.slicing.chunk_size, len(found.table)) == (300, 48)
    assert found.slices()["slice"][0] == "s00 (F), joined_1"


@pytest.fixture(scope="module")
def table():
    return pystylo.read(authors_texts()).slice().count().top(40)


@pytest.mark.parametrize("distance", [*DISTANCES, pystylo.Distance.of("chebyshev")])
def test_a_pairs_features_explain_its_distance(table, distance):
    drivers = pystylo.explain_pair(table, "A_1", "B_2", distance)
    assert drivers.distance == pytest.approx(table.distances(distance).square[0, 4])
    assert drivers.contributions[0] > 0
    if distance in ("burrows", "eder", "manhattan", "eder-simple", "entropy", "cosine", "cosine-delta"):
        assert drivers.contributions.sum() == pytest.approx(drivers.distance)


@pytest.mark.parametrize("distance", DISTANCES)
def test_two_sides_that_share_out_all_samples_are_parted_by_what_one_of_them_says(distance):
    texts = {name: prose(0, 1500, n) + " mark" * 90 * (name[0] == "B") for n, name in enumerate(authors_texts("AB"))}
    drivers = pystylo.explain_pair(pystylo.read(texts).slice().count().top(20), "B", "A", distance)
    assert drivers.headline().values["more"][0] == "mark"
    assert drivers.contributions[0] > 0.01 * drivers.distance


@pytest.mark.parametrize("distance", ["burrows", "cosine-delta"])
def test_the_z_scores_of_two_samples_single_out_no_feature(distance):
    table = pystylo.read({"A_1": "a a a a b b c", "B_1": "a b b b c c c"}).slice().count()
    assert pystylo.explain_pair(table, "A", "B", distance).headline().kind == "no_drivers"


def test_zeta_keeps_most_of_the_text_and_makes_nothing_of_a_few_slices():
    frame = parliament(speakers=42, speeches=1, length=2900)
    frame.loc[:6, "text"] += " " + prose(0, 200)
    found = pystylo.zeta(pystylo.read(frame), "gender")
    assert found.coverage == pytest.approx(len(found.table) * found.slicing.chunk_size / found.corpus.lengths.sum())
    assert found.coverage > 0.8
    assert "no evidence that the groups differ" in found.headline()
    assert pystylo.zeta(pystylo.read(frame), "gender", slice_size=3000).headline().kind == "too_few_slices"


def test_a_branch_is_the_smallest_that_holds_the_samples():
    texts = {name: text + " mark" * 40 * (name[0] == "B") for name, text in authors_texts().items()}
    table = pystylo.read(texts).slice().count().top(40)
    drivers = pystylo.explain_branch(table, table.distances().cluster(), ["B"])
    assert drivers.sides == ("the branch of B_1, B_2, B_3", "the other 6 samples")
    assert (drivers.features[0], drivers.higher_in[0]) == ("mark", drivers.sides[0])
