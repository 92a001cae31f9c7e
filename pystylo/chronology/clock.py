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
class Profiles:
    """A row for each text."""

    roots: "csr_array"  # of the features' frequencies
    words: "csr_array"  # 1 for each word that it has

    def __getitem__(self, rows: Array) -> "Profiles":
        return Profiles(self.roots[rows], self.words[rows])


@dataclass(frozen=True, eq=False)
class Clock:
    """All that it knows comes from its training works: the features and their weights."""

    columns: Array
    weights: Array
    intercept: float
    middle: float
    is_new: Array  # for each word, whether no training work has it
    common: Array  # the columns of the most frequent features, which even a short text measures
    landmarks: Array  # the training works in those columns

    @classmethod
    def fit(cls, works: Profiles, values: Array, mfw: int) -> "Clock":
        """On the most frequent features that half of the works use. Rarer ones tell subjects, not times."""
        roots, is_new = works.roots, works.words.sum(axis=0) == 0
        users = np.bincount(roots.indices, minlength=roots.shape[1])
        least = min(_WIDESPREAD * len(values), np.sort(users)[-_FEWEST_FEATURES:][0])
        able = np.flatnonzero(users >= max(least, 1))
        totals = np.bincount(roots.indices, roots.data**2, roots.shape[1])
        columns = np.sort(able[np.argsort(-totals[able], kind="stable")[:mfw]])
        rows = roots[:, columns].toarray()
        mean, spread = rows.mean(axis=0), rows.std(axis=0)
        scale = spread + np.median(spread) / 2 + 1e-6
        weights = _ridge((rows - mean) / scale, values - values.mean()) / scale
        common = np.argsort(-mean, kind="stable")[:_COMMON]
        landmarks = rows[:: 1 + len(rows) // _MOST_LANDMARKS, common]
        return cls(columns, weights, values.mean() - mean @ weights, values.mean(), is_new, columns[common], landmarks)

    def read(self, texts: Profiles) -> Array:
        """A row for each text: its place, its distance from the nearest works, and the root share of new words."""
        places = self.intercept + texts.roots[:, self.columns] @ self.weights
        new = (texts.words @ self.is_new + 0.5) / texts.words.sum(axis=1).clip(1)
        return np.column_stack([places, self._from_nearest(texts.roots), np.sqrt(new)])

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
