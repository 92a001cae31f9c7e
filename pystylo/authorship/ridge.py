"""The default model: ridge regression from weighted z-scores to the candidates, in its dual form.

It is linear in the frequencies, so one model serves texts of any length. And what it would say without some
of its rows follows exactly from the one inverse, so holding out a work or an author needs no new fit.
"""

from functools import cached_property
from typing import Any

import numpy as np

from pystylo.authorship.features import KnownFeatures
from pystylo.authorship.model import Model
from pystylo.authorship.works import Parts, Works
from pystylo.distances.measures import style_weights
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array
from pystylo.support.errors import must_fit

_ROWS, _FEWEST_EACH, _MOST_EACH, _SHORTEST_ROW = 1500, 5, 100, 250
_PENALTY = 0.25  # times the squared length of a row, so that it keeps pace with the number of features
_MOST_TURNS = 25  # in which the authors are held out


class Ridge(Model):
    """Regression favours whoever has most text, so `_levels` puts the candidates' scores on one footing."""

    title = "ridge regression"

    def __init__(self, works: Works, features: KnownFeatures) -> None:
        each = int(np.clip(_ROWS // len(works.names), _FEWEST_EACH, _MOST_EACH))
        rows = works.divided(np.minimum(works.shares(each), np.maximum(works.sizes // _SHORTEST_ROW, 1)))
        self.works, self.features, self._rows, self.authors = works, features.for_ridge(), rows, rows.authors
        n, way_out = len(rows.blocks), "Choose fewer candidates with --min-documents, or a lower --mfw."
        must_fit(32 * n * n, f"Learning {len(works.names):,} candidates", way_out)
        self.table = self.features.choose(rows.samples, rows.blocks)
        must_fit(16 * n * self.table.width, f"Learning from {self.table.width:,} features", way_out)

        z, shares = _frequencies(self.table).toarray(), (rows.samples.sizes / works.bounds[-1]).astype(np.float32)
        self._mean = shares @ z
        z -= self._mean
        spread = np.sqrt(np.einsum("r,rf,rf->f", shares, z, z))
        scale = style_weights(self._mean, spread)
        scale /= np.linalg.norm(scale * spread) or 1  # the usual row now has length 1
        z *= scale

        # Every candidate weighs the same, however many rows they have. The added 1 gives an intercept.
        amounts = np.bincount(rows.authors)
        self._penalties = _PENALTY * amounts[rows.authors] / amounts.mean()
        self._inverse = np.linalg.inv(z @ z.T + np.diag(self._penalties) + 1)

        # Each row's pull on the scores, as weights on the plain frequencies. A candidate's are the sum of their rows'.
        self._pulls = self._inverse.astype(np.float32) @ z
        self._pulls *= scale
        self._offsets = self._inverse.sum(axis=1) - self._pulls @ self._mean
        self._duals, self._weights, self._intercepts = (
            np.add.reduceat(values, np.cumsum(amounts) - amounts).T
            for values in (self._inverse, self._pulls, self._offsets)
        )
        self._centres, self._gains = self._levels(np.zeros(n, bool))

    def scores(self, table: FeatureTable) -> Array:
        return np.asarray((_frequencies(table) @ self._weights + self._intercepts - self._centres) * self._gains)

    def without_work(self, table: FeatureTable, parts: Parts) -> Array:
        folds = self.works.folds
        return np.asarray((self._without(table, folds[parts.blocks], self._folds) - self._centres) * self._gains)

    def without_author(self, table: FeatureTable, parts: Parts) -> Array:
        turns, (centres, gains) = parts.authors % _MOST_TURNS, self._levels_by_turn
        return np.asarray((self._without(table, turns, self.authors % _MOST_TURNS) - centres[turns]) * gains[turns])

    def contributions(self, frequencies: Array, winner: int, rival: int) -> Array:
        pair = [winner, rival]
        return np.asarray((frequencies - self._mean) * (self._weights[:, pair] @ (self._gains[pair] * [1, -1])))

    @property
    def _folds(self) -> Array:
        return np.asarray(self.works.folds[self._rows.blocks])

    @cached_property
    def _levels_by_turn(self) -> Array:
        turns = self.authors % _MOST_TURNS
        return np.stack([self._levels(turns == turn) for turn in range(turns.max() + 1)], axis=1)

    def _levels(self, absent: Array) -> Array:
        """Two rows, for a model without these rows of known text.

        The first is each candidate's mean score on held-out text, to which all candidates give equally. The second
        is one over the length of their weights, which is short for a candidate with little text.
        """
        targets, sizes = self.authors[:, None] == np.arange(len(self.works.names)), self._rows.samples.sizes
        say = ~absent * sizes / np.bincount(self.authors, sizes)[self.authors]
        centres = say @ targets
        for fold in np.unique(self._folds):
            out = absent | (self._folds == fold)
            centres -= np.linalg.solve(self._inverse[np.ix_(out, out)], say[out]) @ self._duals[out]
        duals = self._duals - self._inverse[:, absent] @ self._residuals(absent)
        squares = (duals * (targets - self._penalties[:, None] * duals)).sum(axis=0) - duals.sum(axis=0) ** 2
        gains = np.where(squares > 1e-9, squares.clip(1e-9) ** -0.5, 0)
        return np.array([centres / say.sum(), gains])

    def _residuals(self, left_out: Array) -> Array:
        """With H the inverse and g the rows left out, the duals α become α − H[:, g] times these."""
        return np.linalg.solve(self._inverse[np.ix_(left_out, left_out)], self._duals[left_out])

    def _without(self, table: FeatureTable, groups: Array, of_rows: Array) -> Array:
        x = _frequencies(table)
        scores: Array = x @ self._weights + self._intercepts
        for group in np.unique(groups):
            own, left_out = np.flatnonzero(groups == group), of_rows == group
            scores[own] -= (x[own] @ self._pulls[left_out].T + self._offsets[left_out]) @ self._residuals(left_out)
        return scores


def _frequencies(table: FeatureTable) -> Any:
    """Sparse, in percent."""
    x = table.counts.tocsr().astype(np.float32)
    rows = np.repeat(np.arange(len(table), dtype=np.int32), np.diff(x.indptr))
    x.data *= (100 / np.maximum(table.divisors, 1)).astype(np.float32)[rows, table.families[x.indices]]
    return x
