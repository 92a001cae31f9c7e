"""Whether a text is of the reference's kind at all.

Two texts of a genre that the reference lacks share all the habits of that genre, and would pass for one author's.
"""

from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array
from pystylo.verification.counts import Counts
from pystylo.verification.passages import run_means

_COMMON, _VOCABULARY = 300, 4000  # words, marks and pairs
_EDGE, _OUTSIDE, _FAR_OUTSIDE = 1.5, 2.0, 4.0


def distances(counts: Counts, training: Array, groups: list[Array]) -> Array:
    """A row for each group of passages: its cosine distance on the common features, and how little of it is covered."""
    common = counts.columns(counts.commonest(training, 0, _COMMON))
    centre, means = common.reference[training].mean(axis=0), common.means(groups)
    cosines = means @ centre / np.linalg.norm(centre) / np.linalg.norm(means, axis=1).clip(1e-9)
    covered = counts.shares(counts.commonest(training, 0, _VOCABULARY))[np.concatenate(groups)]
    return np.column_stack([1 - cosines, 1 - run_means(covered, list(map(len, groups))) / 2])  # words and pairs


@dataclass(frozen=True, eq=False)
class Strangeness:
    """Each measure is 0 at the median of held-out reference text, and 1 at its 95th percentile."""

    habits: Array
    vocabulary: Array

    @classmethod
    def of(cls, found: Array, held_out: Array) -> "Strangeness":
        usual, far = np.quantile(held_out, [0.5, 0.95], axis=0)
        return cls(*((found - usual) / np.maximum(far - usual, usual / 20).clip(1e-6)).T)

    @property
    def is_at_edge(self) -> Array:
        return np.maximum(self.habits, self.vocabulary) > _EDGE

    @property
    def is_outside(self) -> Array:
        """An author's own manner can be far out on one measure. Another genre is so on both."""
        return (self.habits > _FAR_OUTSIDE) | ((self.habits > _OUTSIDE) & (self.vocabulary > _EDGE))
