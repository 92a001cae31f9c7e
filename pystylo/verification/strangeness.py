"""Whether a text is of the reference's kind at all.

Two texts of a genre that the reference lacks share all the habits of that genre, and would pass for one author's.
"""

from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array
from pystylo.verification.counts import Counts
from pystylo.verification.passages import run_means

_COMMON, _VOCABULARY = 300, 4000  # words, marks and pairs
_TELLING = 500  # features of each view
_REMOTE = 0.7
_EDGE, _OUTSIDE, _FAR_OUTSIDE = 1.5, 2.0, 4.0


def distances(counts: Counts, training: Array, groups: list[Array]) -> Array:
    """A row for each group of passages, with a column for each measure of `Strangeness`."""
    common = counts.columns(counts.commonest(training, 0, _COMMON))
    centre, means = common.reference[training].mean(axis=0), common.means(groups)
    cosines = means @ centre / np.linalg.norm(centre) / np.linalg.norm(means, axis=1).clip(1e-9)
    covered = counts.shares(counts.commonest(training, 0, _VOCABULARY))[np.concatenate(groups)]
    uncovered = 1 - run_means(covered, list(map(len, groups))) / 2  # words and pairs each add up to 1
    remote = [_mahalanobis(counts, training, groups, kind) for kind in range(counts.kinds.max() + 1)]
    return np.column_stack([1 - cosines, uncovered, *remote])


def _mahalanobis(counts: Counts, training: Array, groups: list[Array], kind: int) -> Array:
    common = counts.columns(counts.commonest(training, kind, _TELLING))
    learnt = common.reference[training]
    centre, scale = learnt.mean(axis=0), learnt.std(axis=0) + np.float32(1e-4)
    learnt, found = (learnt - centre) / scale, (common.means(groups) - centre) / scale
    shrunk = learnt.T @ learnt / len(learnt) + 2 * np.eye(len(centre), dtype=np.float32)
    return np.asarray(np.sqrt((found * np.linalg.solve(shrunk, found.T).T).sum(axis=1)))


@dataclass(frozen=True, eq=False)
class Strangeness:
    """Each measure is 0 at the median of held-out reference text, and 1 at its 95th percentile."""

    habits: Array  # the cosine distance on the common features
    vocabulary: Array  # the share of the text that the reference's vocabulary does not cover
    remoteness: Array  # the mean over the views of the Mahalanobis distance

    @classmethod
    def of(cls, found: Array, held_out: Array) -> "Strangeness":
        usual, far = np.quantile(held_out, [0.5, 0.95], axis=0)
        habits, vocabulary, *views = ((found - usual) / np.maximum(far - usual, usual / 20).clip(1e-6)).T
        return cls(habits, vocabulary, np.mean(views, axis=0))

    def is_at_edge_with(self, other: "Strangeness") -> Array:
        """Either side is beyond nearly all of the reference, or both are remote from it."""
        farthest = np.maximum(np.maximum(self.habits, self.vocabulary), np.maximum(other.habits, other.vocabulary))
        return np.asarray((farthest > _EDGE) | ((self.remoteness + other.remoteness) / 2 > _REMOTE))

    @property
    def is_outside(self) -> Array:
        """An author's own manner can be far out on one measure. Another genre is so on both."""
        return (self.habits > _FAR_OUTSIDE) | ((self.habits > _OUTSIDE) & (self.vocabulary > _EDGE))
