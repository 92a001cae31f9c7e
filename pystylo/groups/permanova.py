"""PERMANOVA (Anderson 2001): an analysis of variance on distances, with a p-value from relabelling."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pystylo.distances.matrix import Distances
from pystylo.groups.relabelling import LEVEL, Labels
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.errors import at_least, must_fit
from pystylo.support.table import Table
from pystylo.support.threads import parallel_map

_TIE = 1e-12  # shares of variation that differ by less are equal but for rounding
_MOST_FOLDS = 250


@dataclass(frozen=True, eq=False, repr=False)
class GroupTest(Displayed):
    """R² is the share of the sum of squared distances that lies between the groups."""

    distances: Distances
    r_squared: float
    interval: tuple[float, float]  # 95%, for R²
    relabelled: Array  # R² under each other labelling
    is_exact: bool  # whether those are all that there are
    chance: float  # the mean R² of random groups
    authors: int
    unit: str = "author"
    within: str | None = None
    words: int = 0  # in each sample

    @property
    def notes(self) -> tuple[str, ...]:  # type: ignore[override]
        return self.distances.notes

    @property
    def groups(self) -> list[str]:
        return sorted(set(self.distances.metadata.groups))

    @property
    def p_value(self) -> float:
        """The share of labellings, the real one included, whose groups differ at least as much."""
        return self._share_from(self.r_squared)

    @property
    def smallest_p(self) -> float:
        """The least p that these labellings allow."""
        return self._share_from(self.relabelled.max(initial=self.r_squared))

    @property
    def is_significant(self) -> bool:
        return self.p_value < LEVEL

    @property
    def effect(self) -> float:
        """R² beyond chance (adjusted R²), which does not grow as authors get fewer."""
        return (self.r_squared - self.chance) / (1 - self.chance) if self.chance < 1 - _TIE else 0.0

    @property
    def pseudo_f(self) -> float | None:
        """Anderson's statistic. There is none where nothing varies inside the groups."""
        between, inside = len(self.groups) - 1, len(self.distances) - len(self.groups)
        if self.r_squared > 1 - _TIE or not between:
            return None
        return self.r_squared / between / (1 - self.r_squared) * inside

    def _share_from(self, r_squared: float) -> float:
        labellings = np.append(self.relabelled, self.r_squared)
        return float((labellings >= r_squared - _TIE).mean())

    def summary(self) -> dict[str, Any]:
        return {
            "p_value": self.p_value,
            "r_squared": self.r_squared,
            "r_squared_low": self.interval[0],
            "r_squared_high": self.interval[1],
            "r_squared_chance": self.chance,
            "r_squared_adjusted": self.effect,
            "pseudo_f": self.pseudo_f,
            "permutations": len(self.relabelled),
            "relabelled": f"{self.unit}s",
            "authors": self.authors,
            "author_words": self.words,
        }

    plot = chained("plots.evidence.draw_test")

    def headline(self) -> str:
        from pystylo.groups.verdict import on_difference

        return on_difference(self)

    def to_table(self) -> Table:
        summary = self.summary()
        return Table(["measure", "value"], [list(summary), list(summary.values())])


def permanova(distances: Distances, labels: Labels, authors: Array, permutations: int, seed: int) -> GroupTest:
    """See `AuthorSamples.test`."""
    at_least(1, permutations=permutations)
    must_fit(12.0 * permutations * len(distances), f"{permutations:,} relabellings", "Lower --permutations.")
    squared, random = distances.square**2, np.random.default_rng(seed)
    rows = np.vstack([labels.groups, labels.others(permutations, random)])
    shares = _explained(_inside(squared, rows), squared.sum() / (2 * len(squared)))
    is_free = len(set(labels.strata)) == 1 and squared.any()
    chance = labels.groups.max() / (len(squared) - 1) if is_free else shares.mean()
    margin = _margin(squared, labels.groups, authors, random)
    interval = max(float(shares[0]) - margin, 0.0), min(float(shares[0]) + margin, 1.0)
    is_exact = labels.ways == len(rows)
    return GroupTest(distances, float(shares[0]), interval, shares[1:], is_exact, float(chance), len(set(authors)))


def _explained(inside: Array, total: Array | float) -> Array:
    return np.where(np.asarray(total) > 0, 1 - inside / np.maximum(total, 1e-300), 0).clip(0, 1)


def _inside(squared: Array, rows: Array) -> Array:
    """The sum of squares inside the groups, for each row of labels. A negative label leaves a sample out."""
    step = max(2**20 // (len(squared) * (rows.max() + 2)), 1)
    batches = [rows[start : start + step] for start in range(0, len(rows), step)]
    return np.concatenate(list(parallel_map(partial(_inside_batch, squared), batches)))


def _inside_batch(squared: Array, rows: Array) -> Array:
    from scipy.sparse import csc_array

    times, samples = rows.shape
    group = rows + 1 + (rows.max() + 2) * np.arange(times)[:, None]  # a number of its own in each row
    members = csc_array((np.ones(rows.size), group.T.ravel(), np.arange(samples + 1) * times))
    to_own_group = (members @ squared)[group, np.arange(samples)]
    return np.asarray((to_own_group / np.bincount(group.ravel())[group]).sum(axis=1, where=rows >= 0) / 2)


def _margin(squared: Array, groups: Array, authors: Array, random: np.random.Generator) -> float:
    """Half of the 95% interval, by the jackknife. A bootstrap would put an author at distance 0 from their copy."""
    from scipy.special import stdtrit

    number = np.unique(authors, return_inverse=True)[1]
    folds = min(number.max() + 1, _MOST_FOLDS)
    if folds < 4:
        return 1.0
    kept = random.permutation(number.max() + 1)[number] % folds != np.arange(folds)[:, None]
    shares = _explained(_inside(squared, np.where(kept, groups, -1)), _inside(squared, kept - 1))
    return float(stdtrit(folds - 1, 0.975) * np.sqrt((folds - 1) * shares.var()))
