"""From scores to likelihood ratios, and how well those did on the cases."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pystylo.support.arrays import Array
from pystylo.verification.cases import Cases

_PARTS = 5  # of the known authors, each rated by a line that was fitted to the others


@dataclass(frozen=True)
class Line:
    """log₁₀ LR = slope × score + intercept, within bounds."""

    slope: float
    intercept: float
    lowest: float
    highest: float

    @classmethod
    def fit(cls, cases: Cases) -> "Line":
        """A class-balanced logistic regression.

        With n cases on a side, the next may well be the first to mislead. So that side's answers are softened by
        1/(n + 2), after Platt (1999), and no ratio against it exceeds one more than the number of its distinct cases.
        """
        from scipy.optimize import minimize  # scikit-learn's regression takes no soft answers, and is slow to load

        same, others = cases.distinct(is_same=True), cases.distinct(is_same=False)
        if not same or not others or not cases.scores.std():
            return cls(0, 0, 0, 0)
        centre, scale, is_same = cases.scores.mean(), cases.scores.std(), cases.is_same
        x = np.column_stack([(cases.scores - centre) / scale, np.ones(len(cases))])
        alike = np.where(is_same, is_same.sum(), (~is_same).sum())
        answers = np.where(is_same, alike + 1, 1) / (alike + 2)
        best = minimize(lambda line: (np.logaddexp(0, x @ line) - answers * (x @ line)) @ (1 / alike), np.zeros(2))
        slope, intercept = best.x / np.log(10)
        if slope <= 0:
            return cls(0, 0, 0, 0)
        return cls(slope / scale, intercept - slope * centre / scale, -np.log10(same + 1), np.log10(others + 1))

    def __call__(self, scores: Array) -> Array:
        return np.clip(self.slope * scores + self.intercept, self.lowest, self.highest)


@dataclass(frozen=True)
class Performance:
    """Of log₁₀ ratios whose true answers are known.

    `cllr` is the log-likelihood-ratio cost (Brümmer and du Preez 2006): 0 is perfect, and saying nothing costs 1.
    `cllr_min` is what would be left of it under the best calibration.

    >>> Performance.of(np.array([1.0, 1.0, -1.0, -1.0]), np.array([True, True, False, False])).auc
    1.0
    """

    cllr: float
    cllr_min: float
    auc: float
    equal_error_rate: float

    @classmethod
    def of(cls, ratios: Array, is_same: Array) -> "Performance":
        from scipy.optimize import isotonic_regression

        values, which = np.unique(ratios, return_inverse=True)
        same, others = (np.bincount(which, side) / side.sum() for side in (is_same, ~is_same))
        cost = same @ np.log2(1 + 10.0**-values) + others @ np.log2(1 + 10.0**values)
        best = isotonic_regression(same / (same + others), weights=same + others).x
        least = -same[same > 0] @ np.log2(best[same > 0]) - others[others > 0] @ np.log2(1 - best[others > 0])
        missed, rejected = np.append(0, np.cumsum(same)), np.append(0, np.cumsum(others))
        auc, equal = same @ (rejected[:-1] + others / 2), np.interp(1, missed + rejected, missed)
        return cls(float(cost / 2), abs(float(least / 2)), float(auc), float(equal))


@dataclass(frozen=True, eq=False)
class Validation:
    """The cases for one amount of known and of questioned text, and the line that they give."""

    cases: Cases
    authors: int  # of the reference
    known_words: int
    questioned_words: int

    @cached_property
    def line(self) -> Line:
        """It says nothing where it did no better than saying nothing."""
        return Line.fit(self.cases) if self.performance.cllr < 1 else Line(0, 0, 0, 0)

    @cached_property
    def ratios(self) -> Array:
        """Each case's log₁₀ ratio, from a line that never saw its known author's cases."""
        parts = np.unique(self.cases.authors, return_inverse=True)[1] % _PARTS
        ratios = np.zeros(len(parts))
        for part in np.unique(parts):
            ratios[parts == part] = Line.fit(self.cases.take(parts != part))(self.cases.scores[parts == part])
        return ratios

    @cached_property
    def performance(self) -> Performance:
        return Performance.of(self.ratios, self.cases.is_same)

    def misleading(self, ratio: float) -> float:
        """Of the cases in which a ratio on this side would be wrong, the share that got one at least as strong."""
        wrong = self.cases.is_same == (ratio < 0)
        return float(np.mean(np.sign(ratio) * self.line(self.cases.scores[wrong]) >= abs(ratio)))
