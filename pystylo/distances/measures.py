"""A distance is a scaling of the frequencies followed by a metric.

The built-in metrics are written as sums over features and a closing formula. A sweep then adds each
new stretch of features to running sums, and costs no more than its last step.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from pystylo.support.arrays import Array
from pystylo.support.errors import choose

Scaling = Callable[[Array, Array], Array]  # (frequencies, those of the samples that set the scale)
Sums = Callable[[Array, Array, Array], list[Array]]  # (rows, other rows, the features' ranks)
Metric = Callable[[Array, Array], float]


def unscaled(x: Array, reference: Array) -> Array:
    return x


def z_scores(x: Array, reference: Array) -> Array:
    """(x − mean) / sd of the `reference` rows, with n − 1 in the sd, as in stylo. A constant feature scores 0.

    >>> z_scores(np.array([[4.0, 9.0]]), np.array([[1.0, 5.0], [2.0, 5.0], [3.0, 5.0]])).tolist()
    [[2.0, 0.0]]
    """
    varies = np.ptp(reference, axis=0) > 0
    spread = reference.std(axis=0, ddof=1) if len(reference) > 1 else 1
    return np.divide(x - reference.mean(axis=0), spread, out=np.zeros(x.shape), where=varies)


def square_roots(x: Array, reference: Array) -> Array:
    return np.sqrt(x)


def entropy_weighted(x: Array, reference: Array) -> Array:
    shares = (reference + 1) / (reference + 1).sum(axis=0)
    entropy = -(shares * np.log(shares)).sum(axis=0)
    return np.log(x + 2) / np.where(entropy > 0, entropy, 1)


def _total(p: int, total: Array) -> Array:
    return total


@dataclass(frozen=True)
class Distance:
    """`finish(p, *sums)` turns the `sums` over p scaled features into distances."""

    title: str
    scaling: Scaling
    sums: Sums
    finish: Callable[..., Array] = _total
    additive: bool = True  # whether the sums over two sets of features add up to the sums over both

    @classmethod
    def of(cls, metric: Metric | str, scaling: Scaling = unscaled, title: str = "") -> "Distance":
        """Your own: a function of two rows, or the name of a SciPy metric, on scaled frequencies."""
        name = metric if isinstance(metric, str) else getattr(metric, "__name__", "custom")
        return cls(title or f"{name} distance", scaling, partial(_one_sum, metric), additive=False)

    def between(self, x: Array, reference: Array) -> Array:
        """From each row of `x` to each row of `reference`, which alone sets the scale."""
        ranks = np.arange(1, x.shape[1] + 1)
        scaled = self.scaling(x, reference), self.scaling(reference, reference)
        return self.finish(len(ranks), *self.sums(*scaled, ranks))


def _pairs(a: Array, b: Array, metric: Metric | str) -> Array:
    from scipy.spatial.distance import cdist

    return np.asarray(cdist(a, b, metric))


def _one_sum(metric: Metric | str, a: Array, b: Array, ranks: Array) -> list[Array]:
    return [_pairs(a, b, metric)]


_absolute, _squared = partial(_one_sum, "cityblock"), partial(_one_sum, "sqeuclidean")


def _ratio(top: Array, bottom: Array) -> Array:
    return np.divide(top, bottom, out=np.zeros(top.shape), where=bottom > 0)


def _mean(p: int, total: Array) -> Array:
    return total / p


def _root(p: int, total: Array) -> Array:
    return np.sqrt(total)


def _argamon(p: int, total: Array) -> Array:
    return np.sqrt(total) / p


def _eder(p: int, plain: Array, ranked: Array) -> Array:
    return ((p + 2) * plain - ranked) / p


def _eder_sums(a: Array, b: Array, ranks: Array) -> list[Array]:
    return [_pairs(a, b, "cityblock"), _pairs(a * ranks, b * ranks, "cityblock")]


def _cosine_sums(a: Array, b: Array, ranks: Array) -> list[Array]:
    return [_pairs(a, b, "sqeuclidean"), (a * a).sum(axis=1)[:, None], (b * b).sum(axis=1)[None, :]]


def _cosine(p: int, apart: Array, a: Array, b: Array) -> Array:
    """From |a − b|², |a|² and |b|². A row of zeros is at 1 from every row but its like."""
    lengths = 2 * np.sqrt(a * b)
    return np.where(lengths > 0, _ratio(apart - (np.sqrt(a) - np.sqrt(b)) ** 2, lengths), apart > 0).clip(0)


def _minmax_sums(a: Array, b: Array, ranks: Array) -> list[Array]:
    return [_pairs(a, b, "cityblock"), np.add.outer(a.sum(axis=1), b.sum(axis=1))]


def _minmax(p: int, gap: Array, both: Array) -> Array:
    return _ratio(2 * gap, both + gap)


def _canberra(p: int, total: Array, terms: Array) -> Array:
    return _ratio(p * total, terms)


def _canberra_sums(a: Array, b: Array, ranks: Array) -> list[Array]:
    both_zero = (a == 0).astype(np.float32) @ (b == 0).T.astype(np.float32)
    return [_pairs(a, b, "canberra"), len(ranks) - both_zero.astype(float)]


DISTANCES = {
    "burrows": Distance("Burrows's Delta", z_scores, _absolute, _mean),
    "eder": Distance("Eder's Delta", z_scores, _eder_sums, _eder),
    "argamon": Distance("Argamon's Delta", z_scores, _squared, _argamon),
    "cosine-delta": Distance("Cosine Delta", z_scores, _cosine_sums, _cosine),
    "eder-simple": Distance("Eder's Simple distance", square_roots, _absolute),
    "cosine": Distance("cosine distance", unscaled, _cosine_sums, _cosine),
    "manhattan": Distance("Manhattan distance", unscaled, _absolute),
    "euclidean": Distance("Euclidean distance", unscaled, _squared, _root),
    "minmax": Distance("min-max distance", unscaled, _minmax_sums, _minmax),
    "canberra": Distance("Canberra distance", unscaled, _canberra_sums, _canberra),
    "entropy": Distance("entropy distance", entropy_weighted, _absolute),
}

DistanceChoice = str | Distance | Metric


def find_distance(choice: DistanceChoice) -> Distance:
    if isinstance(choice, str):
        return DISTANCES[choose(choice, DISTANCES, "distance")]
    return choice if isinstance(choice, Distance) else Distance.of(choice)
