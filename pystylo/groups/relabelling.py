"""The ways in which group labels could have fallen by chance."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import comb, prod

import numpy as np

from pystylo.support.arrays import Array, run_starts

DEFAULT_PERMUTATIONS = 999
LEVEL = 0.05  # for p-values and for the false discovery rate
_TIE = 1e-12  # statistics that differ by less are equal but for rounding


@dataclass(frozen=True, eq=False)
class Labels:
    """A group number for each unit. Labels change places only inside a stratum, so group sizes are kept."""

    groups: Array
    strata: Array

    @cached_property
    def ways(self) -> int:
        """The number of distinct relabellings, the real one among them."""
        filled: Counter[int] = Counter()
        factors = []
        for (stratum, _), size in Counter(zip(self.strata.tolist(), self.groups.tolist(), strict=True)).items():
            filled[stratum] += size
            factors.append(comb(filled[stratum], size))
        return prod(factors)

    def shuffled(self, times: int, random: np.random.Generator) -> Array:
        """A row for each random relabelling."""
        order = np.argsort(self.strata, kind="stable")
        rows = np.tile(self.groups[order], (times, 1))
        for stratum in np.split(rows, run_starts(self.strata[order])[1:], axis=1):
            random.permuted(stratum, axis=1, out=stratum)
        return rows.take(np.argsort(order), axis=1)

    def others(self, most: int, random: np.random.Generator) -> Array:
        """All relabellings but the real one or, if there are more than `most`, that many random ones."""
        if self.ways > most + 1:
            return self.shuffled(most, random)
        rows = self.groups[None]
        while len(rows) < self.ways:  # they are few, so all soon turn up
            rows = np.unique(np.vstack([rows, self.shuffled(4 * self.ways, random)]), axis=0)
        return rows[(rows != self.groups).any(axis=1)]


def crossed(*columns: Array) -> Array:
    """A number from 0 for each combination of values that occurs, in sorted order."""
    numbers = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        values, codes = np.unique(column, return_inverse=True)
        numbers = np.unique(numbers * len(values) + codes, return_inverse=True)[1]
    return numbers


def share_from(statistics: Array, least: float) -> float:
    """A p-value: the share of the labellings, the real one among them, that reach so much."""
    return float((statistics >= least - _TIE).mean())


def family_wise(statistics: Array) -> Array:
    """P-values that allow for many tests (Westfall and Young 1993). A row is a test, with its real statistic first."""
    spread = statistics.std(axis=1, keepdims=True)
    scores = (statistics - statistics.mean(axis=1, keepdims=True)) / np.where(spread > _TIE, spread, np.inf)
    return np.array([share_from(scores.max(axis=0).round(9), real) for real in scores[:, 0].round(9)])
