import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pystylo.support.arrays import factorise
from pystylo.verification.calibration import Line, Performance
from pystylo.verification.cases import Cases
from pystylo.verification.kneser_ney import Sentences
from pystylo.verification.lambdag import token_ratios
from pystylo.wording import verification as say

LAMBDAG = json.loads(Path(__file__).with_name("lambdag.json").read_text("utf-8"))


@pytest.mark.parametrize("order", LAMBDAG["scores"])
def test_raw_scores_are_those_of_the_lambdag_package(order):
    sides = [[line.split() for line in LAMBDAG[side]] for side in ("known", "questioned", "reference")]
    lines = [line for side in sides for line in side]
    tokens = factorise([token for line in lines for token in line])[1]
    sentences = Sentences(tokens, np.array(list(map(len, lines))), int(order))
    known, questioned, reference = np.split(np.arange(len(lines)), np.cumsum(list(map(len, sides)))[:2])
    ratios = token_ratios(sentences, known, questioned, [reference[draw] for draw in LAMBDAG["draws"]])
    assert ratios.sum() == pytest.approx(LAMBDAG["scores"][order], abs=1e-9)


def normal_cases(count, gap):
    is_same = np.arange(count) % 4 == 0
    scores = np.random.default_rng(0).normal(gap * is_same)
    return Cases(scores, is_same, np.arange(count), np.arange(count))


def test_the_line_finds_the_true_ratio_of_two_normal_distributions():
    line = Line.fit(normal_cases(40_000, gap=2))
    assert line(np.array([0, 1, 2.0])) == pytest.approx(np.array([-2, 0, 2]) / np.log(10), abs=0.03)


def test_no_ratio_exceeds_the_number_of_cases():
    line = Line.fit(normal_cases(40, gap=50))
    assert 10 ** line(np.array([-1e6, 1e6])) == pytest.approx([1 / 11, 31])
    assert not Line.fit(normal_cases(400, gap=-1))(np.array([-5, 5.0])).any()


@given(st.lists(st.integers(-3, 3), min_size=2, max_size=40))
def test_performance(ratios):
    from sklearn.metrics import roc_auc_score

    ratios, is_same = np.array(ratios, float), np.arange(len(ratios)) % 2 == 0
    found = Performance.of(ratios, is_same)
    cost = np.log2(1 + 10 ** -ratios[is_same]).mean() + np.log2(1 + 10 ** ratios[~is_same]).mean()
    assert (found.cllr, found.auc) == pytest.approx((cost / 2, roc_auc_score(is_same, ratios)))
    assert 0 <= found.cllr_min <= min(found.cllr, 1) + 1e-9


def test_the_equal_error_rate():
    is_same = np.array([False, False, False, True, False, True, True, True])
    assert Performance.of(np.arange(8.0), is_same).equal_error_rate == 0.25
    assert Performance.of(np.zeros(8), is_same) == Performance(1, 1, 0.5, 0.5)


@pytest.mark.parametrize(
    ("ratio", "verdict", "said"),
    [
        (0.2, "inconclusive", "supports neither"),
        (0.99, "weak support for the same author", "about 9 times as probable if Ann wrote it"),
        (-1, "moderate support for a different author", "10 times as probable if another writer"),
        (2.5, "moderately strong support for the same author", "about 310 times"),
    ],
)
def test_words_agree_with_the_ratio(ratio, verdict, said):
    assert say.verdict(ratio) == verdict
    assert said in say.ratio("Q", "Ann", ratio, "")
