"""The default score: a cosine in which the ways that one author's passages differ, mostly by topic, are damped."""

from dataclasses import dataclass

import numpy as np

from pystylo.evidence.explanation import Explanation, explain
from pystylo.evidence.uses import Counted
from pystylo.support.arrays import Array, run_starts
from pystylo.verification.calibration import Line
from pystylo.verification.counts import VIEWS
from pystylo.verification.passages import Sides, run_means, spread
from pystylo.verification.scoring import Scorer
from pystylo.wording.verification import RATIO, RIVALS

_SHARES = 0.65, 0.27, 0.08  # of the views, in the score
FEATURES = 4000  # in each view
_PENALTY, _BETWEEN, _LACKING = 0.25, 1.25, 10
_AGREEMENT, _PRIOR = 0.2, 0.5  # the usual cosine among known passages, and how many of them that guess is worth
_MOST_ROWS = 450  # of the reference, that a view learns from
_BATCH = 500


@dataclass(frozen=True, eq=False)
class _View:
    """With W the directions to damp, the inner product is xᵀ(WᵀW + penalty × I)⁻¹y, up to a factor."""

    columns: Array
    centre: Array
    scale: Array
    directions: Array  # D, for which that product is xᵀy − (Dx)ᵀ(Dy)
    usual: float  # the length of a training passage

    @classmethod
    def fit(cls, roots: Array, authors: Array, columns: Array) -> "_View":
        roots, starts = roots.take(columns, axis=1), run_starts(authors)
        sizes = np.diff(starts, append=len(authors))
        centre = roots.mean(axis=0)
        within = _less_means(roots, sizes).std(axis=0)
        scale = np.sqrt(within + np.median(within) / 2 + np.float32(1e-6))
        # Any new text lacks the reference's rarer features. Undamped, that would make any two of them alike.
        users = (run_means(roots, sizes) > 0).sum(axis=0, dtype=np.float32)
        lacking = _LACKING * _unit(np.array([centre / scale, centre / scale / users]))
        scaled = (roots - centre) / scale
        unit, usual = _unit(scaled), float(_lengths(scaled).mean())
        # The authors' means are damped a little too: the chief ways in which they differ are period and genre.
        varying = np.vstack([_less_means(unit, sizes), _BETWEEN * run_means(unit, sizes), lacking])
        lower = np.linalg.cholesky(varying @ varying.T + _PENALTY * np.eye(len(varying), dtype=np.float32))
        return cls(columns, centre, scale, np.linalg.inv(lower) @ varying, usual)

    def vectors(self, roots: Array) -> Array:
        """A passage that lies far out has larger cosines with any text, so it counts for less."""
        directions, lengths = self._directions(roots)
        return np.asarray(directions * self.usual / lengths)

    def weights(self, roots: Array, sizes: Array) -> Array:
        """For each portion of so many passages, what one of the `vectors` is multiplied by to give its score.

        The mean cosine is divided by the root of that among the portion's own passages, so that it holds for any size.
        """
        known = run_means(self._directions(roots)[0], sizes)
        damped = known - (known @ self.directions.T) @ self.directions
        agreement = (sizes * (damped * known).sum(axis=1) - 1 + _PRIOR * _AGREEMENT) / (sizes - 1 + _PRIOR)
        return np.asarray(damped / np.sqrt(agreement.clip(_AGREEMENT / 10))[:, None], np.float32)

    def _directions(self, roots: Array) -> tuple[Array, Array]:
        """Each passage at length 1 in the damped product, and the plain length that it had."""
        scaled = (roots.take(self.columns, axis=1) - self.centre) / self.scale
        lengths = _lengths(scaled)
        return scaled / np.sqrt((lengths**2 - _lengths(scaled @ self.directions.T) ** 2).clip(1e-12)), lengths


class DampedCosine(Scorer):
    steady_from = 10

    def __init__(self, passages: Sides, seed: int) -> None:
        super().__init__(passages, seed)
        self._explaining: list[list[_View]] = []

    def scores(self, training: Array, tested: Array, portions: list[Array]) -> Array:
        views = self._views(training)
        weights, scores = self._weights(views, portions), np.zeros((len(tested), len(portions)))
        for start in range(0, len(tested), _BATCH):
            roots = self.counts.roots[tested[start : start + _BATCH]].toarray()
            for view, own in zip(views, weights, strict=True):
                scores[start : start + _BATCH] += view.vectors(roots) @ own.T
        return scores

    def explain(
        self, trainings: list[Array], text: Array, portions: list[Array], author: str, line: Line
    ) -> Explanation:
        roots, contributions = self.counts.roots[text].toarray(), np.zeros(len(self.counts.kinds))
        self._explaining = self._explaining or list(map(self._views, trainings))
        for views in self._explaining:
            for view, own in zip(views, self._weights(views, portions), strict=True):
                contributions[view.columns] += view.vectors(roots).mean(axis=0) * own.mean(axis=0)
        reference, known, _ = self.counts.sides
        whole = self.passages.whole_text(text)
        counted = Counted(whole, whole.count_like(reference.table, VIEWS), VIEWS)
        candidate = known.take(np.concatenate(portions) - len(reference.table))
        contributions *= line.slope / len(trainings)
        names = author, RIVALS
        return explain(counted, contributions, candidate, reference, names=names, constant=line.intercept, unit=RATIO)

    def _views(self, training: Array) -> list[_View]:
        rows = training[spread(len(training), _MOST_ROWS)]
        roots, authors = self.counts.roots[rows].toarray(), self.passages.reference.owners[rows]
        return [_View.fit(roots, authors, self.counts.commonest(rows, kind, FEATURES)) for kind in range(len(_SHARES))]

    def _weights(self, views: list[_View], portions: list[Array]) -> list[Array]:
        roots, sizes = self.counts.roots[np.concatenate(portions)].toarray(), np.array(list(map(len, portions)))
        return [share * view.weights(roots, sizes) for view, share in zip(views, _SHARES, strict=True)]


def _less_means(rows: Array, sizes: Array) -> Array:
    """Each run of so many rows, less its own mean."""
    return np.asarray(rows - np.repeat(run_means(rows, sizes), sizes, axis=0))


def _lengths(rows: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", rows, rows).clip(1e-18))[:, None])


def _unit(rows: Array) -> Array:
    return np.asarray(rows / _lengths(rows))
