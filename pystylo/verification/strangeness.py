"""Whether a text is of the reference's kind at all.

Two texts of a genre that the reference lacks share all the habits of that genre, and would pass for one author's.
"""

from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array, summed
from pystylo.verification.counts import Counts
from pystylo.verification.passages import run_means

_COMMON, _VOCABULARY = 300, 4000  # words, marks and pairs
_FEW_USERS, _LEAST_SPREAD = 3, 0.2
_EDGE, _OUTSIDE, _FAR_OUTSIDE = 1.5, 2.0, 4.0
_KNOWN_SHARE, _DOUBTFUL, _WEAK_SUPPORT = 0.6, 0.3, 0.95
_HARMLESS, _LENT = 0.5, 3  # the novelty from which a genre lends likeness, and how much log₁₀ ratio for each unit


def signs(counts: Counts, authors: Array, training: Array, groups: list[Array]) -> Array:
    """A row for each group of passages, with a column for each measure of `Strangeness`."""
    common, sizes = counts.commonest(training, 0, _COMMON), list(map(len, groups))
    centre, means = counts.means([training], common)[0], counts.means(groups, common)
    cosines = means @ centre / np.linalg.norm(centre) / np.linalg.norm(means, axis=1).clip(1e-9)
    covered = (counts.roots[np.concatenate(groups)][:, counts.commonest(training, 0, _VOCABULARY)] ** 2).sum(axis=1)
    uncovered = 1 - run_means(covered, sizes) / 2  # words and pairs each add up to 1
    users = summed(counts.words[training], authors[training]).sign().sum(axis=0)
    used = summed(counts.words[np.concatenate(groups)], np.repeat(np.arange(len(groups)), sizes)).sign()
    few = min(_FEW_USERS, (users.max() + 1) // 2)
    new, rare = used @ (users == 0), used @ ((users > 0) & (users <= few))
    return np.column_stack([1 - cosines, uncovered, np.log((new + 1) / (rare + 1))])


@dataclass(frozen=True, eq=False)
class Strangeness:
    """Each measure is 0 at the median of held-out reference text.

    A writer with a rich vocabulary has many words that no reference author uses, but also many that a few of them use.
    Only a writer from another population has the first without the second, so `novelty` is the log of their ratio.
    """

    habits: Array  # the cosine distance on the common features; 1 at the 95th percentile
    vocabulary: Array  # the share of the text that the reference's commoner words do not cover; likewise
    novelty: Array  # in interquartile ranges

    @classmethod
    def of(cls, found: Array, held_out: Array) -> "Strangeness":
        low, usual, high, far = np.quantile(held_out, [0.25, 0.5, 0.75, 0.95], axis=0)
        units = *np.maximum(far - usual, usual / 20)[:2].clip(1e-6), max(high[2] - low[2], _LEAST_SPREAD)
        return cls(*((found - usual) / units).T)

    @property
    def is_outside(self) -> Array:
        """An author's own manner can be far out on one measure. Another genre is so on both."""
        return (self.habits > _FAR_OUTSIDE) | ((self.habits > _OUTSIDE) & (self.vocabulary > _EDGE))


def ceilings(known: Strangeness, questioned: Strangeness, ratios: Array) -> Array:
    """What is left of each questioned text's log₁₀ ratio if all the likeness that a genre could lend is taken away."""
    novelty = _KNOWN_SHARE * known.novelty + (1 - _KNOWN_SHARE) * questioned.novelty
    left = ratios - _LENT * (novelty - _HARMLESS).clip(0)
    return np.where(novelty > _DOUBTFUL, left.clip(max=_WEAK_SUPPORT), np.inf)
