"""How near a text is to each candidate in all directions, and not only in those in which the candidates differ.

A classifier puts any text on somebody's side, and looks the surer the farther away the text is. This does not.
"""

from dataclasses import dataclass

import numpy as np

from pystylo.authorship.works import Parts, Works
from pystylo.corpus.samples import Samples
from pystylo.features.roots import root_deviations, sampling_variance
from pystylo.features.selection import Features, Selection
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, summed

TOKENS = 100
_SPREAD_FLOOR = 0.3  # times the median variance


@dataclass(frozen=True, eq=False)
class Nearness:
    """Counts have a column for each of the commonest words and marks, and a last one for all the others."""

    selection: Selection
    blocks: Array  # the counts of each block of known text
    candidates: Array  # and of each candidate
    usual: Array  # the shares of the usual candidate
    weights: Array  # high for what varies little within a candidate's text

    @classmethod
    def of(cls, works: Works) -> "Nearness":
        slices = works.slices()
        selection = Features("tokens", mfw=TOKENS).fit(slices.samples)
        counts = _with_rest(selection.table)
        candidates = summed(counts, slices.authors)
        usual = (candidates / candidates.sum(axis=1, keepdims=True)).mean(axis=0)
        roots = root_deviations(counts, usual)
        means = summed(roots, slices.authors) / np.bincount(slices.authors)[:, None]
        variances = (roots - means[slices.authors]).var(axis=0)
        weights = 1 / (variances + _SPREAD_FLOOR * np.median(variances) + 1e-9)
        return cls(selection, summed(counts, slices.blocks), candidates, usual, weights)

    def count(self, samples: Samples) -> Array:
        return _with_rest(self.selection.transform(samples))

    def distances(self, counts: Array) -> Array:
        """Samples by candidates: the squared distance, less what chance gives to texts of those lengths."""
        texts, candidates = (root_deviations(side, self.usual) for side in (counts, self.candidates))
        squares = (texts**2 @ self.weights - self.noise(counts))[:, None] + candidates**2 @ self.weights
        return np.asarray(squares - self.noise(self.candidates) - 2 * (texts * self.weights) @ candidates.T)

    def held_out_distances(self, counts: Array, parts: Parts) -> Array:
        """The same from each known passage to the rest of its own author's text, outside its block."""
        rest = self.candidates[parts.authors] - self.blocks[parts.blocks]
        apart = root_deviations(counts, self.usual) - root_deviations(rest, self.usual)
        return np.asarray(apart**2 @ self.weights - self.noise(counts) - self.noise(rest))

    def noise(self, counts: Array) -> Array:
        return np.asarray(sampling_variance(counts, self.usual) @ self.weights)

    def common_ground(self, counts: Array) -> Array:
        """How much of some candidate's use of the commonest words each sample shares. Another language has little."""
        words = np.flatnonzero([token[0].isalpha() for token in self.selection.table.features])
        texts, known = (side[:, words] / side.sum(axis=1, keepdims=True).clip(1) for side in (counts, self.candidates))
        return np.array([np.minimum(text, known).sum(axis=1).max() for text in texts])


def _with_rest(table: FeatureTable) -> Array:
    counts = table.counts.toarray().astype(float)
    return np.column_stack([counts, table.divisors[:, 0] - counts.sum(axis=1)])
