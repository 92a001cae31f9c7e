import numpy as np
import pytest
from helpers import authors_texts
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

import pystylo
from pystylo import Distance, InputError, z_scores
from pystylo.distances import matrix
from pystylo.distances.measures import DISTANCES

texts = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=12).map(" ".join), min_size=2, max_size=7)


@pytest.fixture(scope="module")
def table():
    return pystylo.read(authors_texts()).slice().count().top(40)


@pytest.mark.parametrize("distance", DISTANCES)
@given(texts)
def test_twins_are_at_zero_and_nothing_is_nan(distance, texts):
    square = pystylo.read([*texts, texts[0]]).slice().count().distances(distance).square
    assert square[0, -1] == pytest.approx(0, abs=1e-12)
    assert square[0, 1:-1] == pytest.approx(square[-1, 1:-1])


@pytest.mark.parametrize("distance", DISTANCES)
def test_running_sums_in_bands_equal_a_fresh_start(table, distance, monkeypatch):
    fresh = DISTANCES[distance].between(table.frequencies, table.frequencies)
    monkeypatch.setattr(matrix, "_BAND_ROWS", 2)
    monkeypatch.setattr(matrix, "_WORTH_THREADS", 1000)
    assert table.sweep([1, 7, 40], distance=distance).last.square == pytest.approx(fresh, abs=1e-12)


def test_a_constant_feature_adds_nothing():
    table = pystylo.read(["a a b c", "a a b b", "a a c c"]).slice().count()
    assert table.distances().condensed * 3 == pytest.approx(table.among("bc").distances().condensed * 2)


def test_distances_of_ones_own(table):
    def largest_gap(a, b):
        return np.abs(a - b).max()

    assert table.sweep([5, 40], distance=largest_gap).last.condensed == pytest.approx(
        pdist(table.frequencies, "chebyshev")
    )
    assert table.distances(Distance.of("cityblock", z_scores)).condensed == pytest.approx(
        40 * table.distances("burrows").condensed
    )
    with pytest.raises(InputError, match="not numbers"):
        table.distances(lambda a, b: np.nan)


def test_a_matrix_that_cannot_fit_is_refused():
    with pytest.raises(InputError, match=r"would need [\d,]+ GB.*group_by="):
        matrix.check_distances_fit(2_000_000)
