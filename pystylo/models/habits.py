"""A model of style for long texts. Nearly all of them hold every common word, which tf-idf then cannot weigh."""

import numpy as np
from scipy.sparse import csr_array

from pystylo.distances.measures import style_weights
from pystylo.models.bags import one_hot, summed
from pystylo.support.arrays import Array

_FEATURES, _PENALTY = 8000, 0.25
_MOST_ROWS, _FEWEST_EACH, _BATCH = 800, 5, 1000


class Habits:
    """Ridge regression on weighted z-scores of the features that the groups use most evenly, with cosines for a kernel.

    Every class has the same say in the mean and in the fit, and scores are divided by the length of its weights.
    So a class with few texts is at no disadvantage.
    """

    def __init__(self, counts: csr_array, codes: Array, groups: Array) -> None:
        self._columns = np.sort(np.argsort(-summed(counts, groups).sqrt().sum(axis=0), kind="stable")[:_FEATURES])
        rows = _pooled(codes, groups)
        pooled, codes = summed(counts[:, self._columns], rows), codes[np.unique(rows, return_index=True)[1]]
        x, amounts, sizes = _shares(pooled), np.bincount(codes), pooled.sum(axis=1)
        self._mean = (1 / (len(amounts) * amounts[codes])).astype(np.float32) @ x
        spread = np.sqrt((sizes / max(sizes.sum(), 1e-9)).astype(np.float32) @ (x - self._mean) ** 2)
        self._scale = style_weights(self._mean, spread)
        z = self._directions(x)
        duals = np.linalg.solve(z @ z.T + np.diag(_PENALTY * amounts[codes] / amounts.mean()), one_hot(codes))
        self._weights = _unit(duals.T.astype(np.float32) @ z).T

    def scores(self, counts: csr_array) -> Array:
        """The cosine between each sample and each class's weights."""
        batches = (counts[start : start + _BATCH][:, self._columns] for start in range(0, counts.shape[0], _BATCH))
        return np.vstack([self._directions(_shares(batch)) @ self._weights.astype(float) for batch in batches])

    def _directions(self, shares: Array) -> Array:
        return _unit((shares - self._mean) * self._scale)


def _pooled(codes: Array, groups: Array) -> Array:
    """A row for each sample or, where a class has too many, for each run of its samples."""
    order, amounts = np.lexsort((groups, codes)), np.bincount(codes)
    rows = amounts if len(codes) <= _MOST_ROWS else np.minimum(amounts, max(_MOST_ROWS // len(amounts), _FEWEST_EACH))
    places = np.argsort(order) - (np.cumsum(amounts) - amounts)[codes]
    return np.asarray((np.cumsum(rows) - rows)[codes] + places * rows[codes] // amounts[codes])


def _shares(counts: csr_array) -> Array:
    x = counts.astype(np.float32).toarray()
    return np.asarray(x / x.sum(axis=1, keepdims=True).clip(1e-9))


def _unit(rows: Array) -> Array:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-12))
