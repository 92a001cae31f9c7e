"""Ridge regression from root frequencies to a place on the scale."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from pystylo.support.arrays import Array

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_PENALTIES = np.array([0.01, 0.03, 0.1, 0.3, 1, 3, 10])  # times the mean squared length of a row
_WIDESPREAD, _FEWEST_FEATURES = 0.5, 1000
_COMMON, _NEAREST, _MOST_LANDMARKS = 200, 3, 500  # features, works, works


@dataclass(frozen=True, eq=False)
class Clock:
    """All that it knows comes from its training works: the features, their scale and their weights."""

    columns: Array
    mean: Array
    scale: Array
    weights: Array
    middle: float
    common: Array  # the columns of the most frequent features, which even a short text measures
    landmarks: Array  # the training works in those columns

    @classmethod
    def fit(cls, roots: "csr_array", values: Array, mfw: int) -> "Clock":
        """On the most frequent features that half of the works use. Rarer ones tell subjects, not times."""
        users = np.bincount(roots.indices, minlength=roots.shape[1])
        least = min(_WIDESPREAD * len(values), np.sort(users)[-_FEWEST_FEATURES:][0])
        able = np.flatnonzero(users >= max(least, 1))
        totals = np.bincount(roots.indices, roots.data**2, roots.shape[1])
        columns = np.sort(able[np.argsort(-totals[able], kind="stable")[:mfw]])
        rows = roots[:, columns].toarray()
        mean, spread = rows.mean(axis=0), rows.std(axis=0)
        scale = spread + np.median(spread) / 2 + 1e-6
        weights = _ridge((rows - mean) / scale, values - values.mean())
        common = np.argsort(-mean, kind="stable")[:_COMMON]
        landmarks = rows[:: 1 + len(rows) // _MOST_LANDMARKS, common]
        return cls(columns, mean, scale, weights, float(values.mean()), columns[common], landmarks)

    def read(self, roots: "csr_array") -> Array:
        """A row for each text: its place, and the three signs by which it may be unlike the training works.

        These are its distance from the mean work, the share that the features make up, and its distance from the
        nearest works.
        """
        rows, weights = roots[:, self.columns], self.weights / self.scale
        squares, precision = rows.power(2), self.scale**-2
        apart = squares @ precision - 2 * (rows @ (self.mean * precision)) + self.mean**2 @ precision
        places = self.middle + rows @ weights - self.mean @ weights
        from_mean = np.sqrt(apart.clip(0) / len(self.columns))
        return np.column_stack([places, from_mean, squares.sum(axis=1), self._from_nearest(roots)])

    def _from_nearest(self, roots: "csr_array") -> Array:
        """Hellinger's distance. In a short text, the noise of rare features would drown another genre's habits."""
        rows, works = roots[:, self.common].toarray(), self.landmarks
        squared = (rows**2).sum(axis=1)[:, None] - 2 * rows @ works.T + (works**2).sum(axis=1)
        return np.asarray(np.sqrt(np.sort(squared, axis=1)[:, :_NEAREST].clip(0)).mean(axis=1))


def _ridge(rows: Array, targets: Array) -> Array:
    """With the penalty by generalised cross-validation. Loading scikit-learn's would add a quarter to a small study."""
    is_wide = rows.shape[1] >= len(rows)
    squares, vectors = np.linalg.eigh(rows @ rows.T if is_wide else rows.T @ rows)
    kept = squares > 1e-10 * max(squares[-1], 1)
    squares, vectors = squares[kept], vectors[:, kept]
    along = targets @ vectors if is_wide else targets @ rows @ vectors / np.sqrt(squares)
    penalties = _PENALTIES[:, None] * squares.sum() / len(rows)
    fitted = squares / (squares + penalties)
    errors = targets @ targets - ((2 - fitted) * fitted * along**2).sum(axis=1)
    penalty = penalties[np.argmin(errors / (len(rows) - 1 - fitted.sum(axis=1)).clip(1e-9) ** 2)]
    if is_wide:
        return np.asarray(rows.T @ (vectors @ (along / (squares + penalty))))
    return np.asarray(vectors @ (along * np.sqrt(squares) / (squares + penalty)))
