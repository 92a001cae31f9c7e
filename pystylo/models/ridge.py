"""The model of style: a ridge regression in each view of the text, with the views' scores averaged."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from pystylo.features.roots import root_deviations
from pystylo.support.arrays import Array, portions, summed, turns
from pystylo.support.errors import must_fit
from pystylo.support.threads import parallel_map
from pystylo.wording import option

_FOLDS = 5
_MOST_ROWS = 1000  # beyond which a class's samples are added up in runs
_SPREAD_FLOOR = 0.3  # times the median spread, so that rare features are not blown up
_ROUNDING = 1e-6  # a smaller spread is the error of 32-bit numbers
_FULL_SAY = 0.6  # a view that parts the classes this well, as a share of the best view, counts in full
_FIRST_VIEW_WEIGHT = 1.3
_BATCH_CELLS = 1 << 20


@dataclass(eq=False)
class ViewRidge:
    """Ridge regression on standardised roots of frequencies, in which every class weighs the same.

    A feature is weighted by its frequency to the `frequency_power`, since rare ones tell more of topic and edition.

    It is solved here in the dual, since what it would say without some samples then follows from the one inverse.
    scikit-learn's would need a new fit for every work and author that is held out.
    """

    penalty: float = 0.2
    frequency_power: float = 1 / 3

    def fit(self, x: csr_array, y: Array, groups: Array | None = None, views: Array | None = None) -> Self:
        """`views` numbers each column's kind of feature. A view counts for less if it fails on held-out `groups`."""
        self.classes_, codes = np.unique(y, return_inverse=True)
        folds = _folds(codes, np.arange(len(codes)) if groups is None else groups)
        self.rows_ = _pooled(codes, folds)
        _, firsts = np.unique(self.rows_, return_index=True)
        way_out = f"Choose fewer with {option('min_documents')}."
        must_fit(48 * len(firsts) ** 2, f"Learning the styles of {len(self.classes_):,} classes", way_out)
        counts = _dense(x if len(firsts) == len(codes) else summed(x, self.rows_))
        kinds = np.zeros(x.shape[1], int) if views is None else np.asarray(views)

        def learn(kind: int) -> _Regression:
            return _Regression(counts, np.flatnonzero(kinds == kind), codes[firsts], folds[firsts], self)

        self.views_ = list(parallel_map(learn, np.unique(kinds).tolist()))
        merits = np.array([max(view.separation, 0.1) for view in self.views_])
        weights = np.minimum(merits / merits.max(), _FULL_SAY) ** 2
        weights[0] *= _FIRST_VIEW_WEIGHT
        self.view_weights_ = weights / weights.sum() / [view.spread for view in self.views_]
        return self

    def class_scores(self, x: csr_array) -> Array:
        def score(rows: slice) -> Array:
            batch = _dense(x[rows])
            return self._averaged([view.directions(batch) @ view.weights for view in self.views_])

        return np.vstack(list(parallel_map(score, portions(np.full(x.shape[0], x.shape[1]), _BATCH_CELLS))))

    def predict(self, x: csr_array) -> Array:
        return np.asarray(self.classes_[self.class_scores(x).argmax(axis=1)])

    def scores_without(self, x: csr_array, absent: Array) -> Array:
        """The class scores if the training samples under this mask had been left out of the regressions."""
        counts, rows = _dense(x), np.bincount(self.rows_, absent) > 0
        return self._averaged([view.scores_without(counts, rows) for view in self.views_])

    def contributions(self, x: csr_array, winner: int, rival: int) -> Array:
        """Samples by features: terms that add up to the lead of one class over another, by their places."""
        counts, terms = _dense(x), np.zeros(x.shape)
        for view, weight in zip(self.views_, self.view_weights_, strict=True):
            lead = view.weights[:, winner] - view.weights[:, rival]
            terms[:, view.columns] = weight * view.directions(counts) * lead
        return terms

    def _averaged(self, scores: list[Array]) -> Array:
        return np.asarray(np.tensordot(self.view_weights_, scores, 1))


class _Regression:
    """One regression. A score is the cosine between a text and a class's weights, so little text is no handicap."""

    def __init__(self, counts: Array, columns: Array, codes: Array, folds: Array, ridge: ViewRidge) -> None:
        self.columns = columns
        x, sizes = counts.take(self.columns, axis=1), np.bincount(codes)
        balance = (1 / (len(sizes) * sizes[codes])).astype(np.float32)
        self.usual = (balance / x.sum(axis=1).clip(1)) @ x
        roots = root_deviations(x, self.usual)
        self.centre = balance @ roots
        spread = np.sqrt(balance @ np.square(np.subtract(roots, self.centre, out=x), out=x))
        self.scale = self.usual**ridge.frequency_power / (spread + _SPREAD_FLOOR * np.median(spread) + 1e-6)
        if spread.max() < _ROUNDING:  # the samples are all alike, so the view has nothing to say
            self.scale[:] = 0
        self.training = self._standardised(roots)

        is_own = codes[:, None] == np.arange(len(sizes))
        targets = is_own.astype(np.float32) - 1 / len(sizes)
        kernel = self.training @ self.training.T
        kernel[np.diag_indices(len(codes))] += ridge.penalty * sizes[codes] / sizes.mean()
        self.inverse = _inverted(kernel)
        self.duals = summed(self.inverse, codes).T - self.inverse.sum(axis=1, keepdims=True) / len(sizes)
        weights = self.training.T @ self.duals
        lengths = np.linalg.norm(weights, axis=0)
        self.gains = np.where(lengths > 0, 1 / lengths.clip(1e-6), 0)
        self.weights = (weights * self.gains).astype(float)  # in 32 bits, a score would depend on its batch

        for fold in np.unique(folds):
            targets[folds == fold] -= self._solve(folds == fold, self.duals[folds == fold])
        held_out = targets * self.gains
        others = held_out[~is_own] if len(sizes) > 1 else np.zeros(1)
        self.spread = max(float(others.std()), 1e-3)
        self.separation = float(held_out[is_own].mean() - others.mean()) / self.spread

    def directions(self, counts: Array) -> Array:
        """Each sample as a vector of length 1."""
        return self._standardised(root_deviations(counts.take(self.columns, axis=1), self.usual))

    def scores_without(self, counts: Array, absent: Array) -> Array:
        directions = self.directions(counts)
        pulls = self._solve(absent, self.inverse[absent] @ (self.training @ directions.T))
        return np.asarray(directions @ self.weights - pulls.T @ self.duals[absent] * self.gains)

    def _solve(self, rows: Array, values: Array) -> Array:
        """With the rows' duals for values, this gives by how much a model without them misses their targets."""
        return np.asarray(_inverted(self.inverse[np.ix_(rows, rows)]) @ values)

    def _standardised(self, roots: Array) -> Array:
        roots -= self.centre
        roots *= self.scale
        roots /= np.sqrt(np.einsum("rf,rf->r", roots, roots)).clip(1e-6)[:, None]
        return roots


def _inverted(square: Array) -> Array:
    """NumPy inverts in 64 bits. SciPy stays in 32, which repays its import only for very many classes."""
    if len(square) < _MOST_ROWS:
        return np.linalg.inv(square)
    from scipy.linalg import inv

    return np.asarray(inv(square, overwrite_a=True, check_finite=False))


def _dense(counts: csr_array) -> Array:
    """Not by `astype`, which would first sort each row."""
    return np.asarray(
        csr_array((counts.data.astype(np.float32), counts.indices, counts.indptr), counts.shape).toarray()
    )


def _folds(codes: Array, groups: Array) -> Array:
    """Each class's groups are dealt to the folds in turn, so that no class alone loses text."""
    _, firsts, which = np.unique(groups, return_index=True, return_inverse=True)
    return np.asarray(turns(codes[firsts])[which] % _FOLDS)


def _pooled(codes: Array, folds: Array) -> Array:
    """The row of the regression for each sample."""
    if len(codes) <= _MOST_ROWS:
        return np.arange(len(codes))
    _, cells, sizes = np.unique(codes * _FOLDS + folds, return_inverse=True, return_counts=True)
    rows = np.minimum(sizes, max(_MOST_ROWS // len(sizes), 1))
    return np.asarray((np.cumsum(rows) - rows)[cells] + turns(cells) * rows[cells] // sizes[cells])
