"""Whether a text is of the reference's kind at all.

Two texts of a genre that the reference lacks share all the habits of that genre, and would pass for one author's.
"""

from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array, factorise
from pystylo.verification.counts import Counts
from pystylo.verification.passages import Sides, run_means

_COMMON, _VOCABULARY = 300, 4000  # words, marks and pairs
_EDGE, _OUTSIDE, _FAR_OUTSIDE = 1.5, 2.0, 4.0
_NOVEL, _DOUBTFUL, _TOO_DOUBTFUL = 0.25, 2.5, 3.2
_WEAK_SUPPORT = 0.95


def distances(counts: Counts, training: Array, groups: list[Array]) -> Array:
    """A row for each group of passages, with a column for each measure of `Strangeness`."""
    common = counts.columns(counts.commonest(training, 0, _COMMON))
    centre, means = common.reference[training].mean(axis=0), common.means(groups)
    cosines = means @ centre / np.linalg.norm(centre) / np.linalg.norm(means, axis=1).clip(1e-9)
    covered = counts.shares(counts.commonest(training, 0, _VOCABULARY))[np.concatenate(groups)]
    uncovered = 1 - run_means(covered, list(map(len, groups))) / 2  # words and pairs each add up to 1
    return np.column_stack([1 - cosines, uncovered])


@dataclass(frozen=True, eq=False)
class Strangeness:
    """Each measure is 0 at the median of held-out reference text, and 1 at its 95th percentile."""

    habits: Array  # the cosine distance on the common features
    vocabulary: Array  # the share of the text that the reference's commoner words do not cover

    @classmethod
    def of(cls, found: Array, held_out: Array) -> "Strangeness":
        usual, far = np.quantile(held_out, [0.5, 0.95], axis=0)
        return cls(*((found - usual) / np.maximum(far - usual, usual / 20).clip(1e-6)).T)

    @property
    def is_outside(self) -> Array:
        """An author's own manner can be far out on one measure. Another genre is so on both."""
        return (self.habits > _FAR_OUTSIDE) | ((self.habits > _OUTSIDE) & (self.vocabulary > _EDGE))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The distinct words of each passage of the reference and the known texts, as numbers."""

    words: list[Array]

    @classmethod
    def of(cls, passages: Sides) -> "Lexicon":
        tables = [side.count("words", keep_empty=True) for side in passages.sides[:2]]
        numbers = factorise(np.array([*tables[0].features, *tables[1].features], object))[1]
        words = []
        for table, own in zip(tables, np.split(numbers, [len(tables[0].features)]), strict=True):
            counts = table.counts.tocsr()
            words += np.split(own[counts.indices], counts.indptr[1:-1])
        return cls(words)

    def new_shares(self, training: Array, groups: list[Array]) -> Array:
        """Of each group's distinct words, the share that no training passage has."""
        seen = self._distinct(training)
        return np.array([np.isin(self._distinct(rows), seen, invert=True).mean() for rows in groups])

    def _distinct(self, rows: Array) -> Array:
        return np.flatnonzero(np.bincount(np.concatenate([self.words[row] for row in rows])))


def novelty(found: Array, held_out: Array) -> Array:
    """How far these shares of new words lie above the median of held-out text, in its interquartile ranges."""
    low, usual, high = np.quantile(held_out, [0.25, 0.5, 0.75])
    return np.asarray((found - usual) / max(high - low, usual / 20, 0.002))


def ceilings(known_novelty: float, likeness: Array) -> Array:
    """The highest log₁₀ ratio for each questioned text, or NaN if none can be given.

    A near genre is no farther from the reference than an unusual writer is. What betrays it is two signs together:
    the known text has many words that are new to the reference, and the pair is more alike than one author's works are.
    """
    doubt = known_novelty + likeness if known_novelty > _NOVEL else np.zeros_like(likeness)
    return np.select([doubt > _TOO_DOUBTFUL, doubt > _DOUBTFUL], [np.nan, _WEAK_SUPPORT], np.inf)
