"""The five classifiers of R's stylo, with its settings. Each takes frequencies in percent, a row per sample."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from pystylo.distances.measures import DISTANCES, Distance, DistanceChoice, find_distance, z_scores
from pystylo.models.base import ScoringClassifier
from pystylo.support.arrays import Array, offsets_of
from pystylo.support.errors import at_least, choose

KERNELS = {"linear": "linear", "polynomial": "poly", "radial": "rbf", "sigmoid": "sigmoid"}  # stylo's name: libsvm's
_BLOCK_CELLS = 4_000_000


class _Neighbours(ScoringClassifier):
    """Keeps the training samples, and judges by the distances to them."""

    def _learn(self, x: Array, codes: Array) -> None:
        self.training_ = x

    def _blocks(self, distance: Distance, x: Array) -> Iterator[Array]:
        """The distances to the training samples, for a few rows at a time."""
        rows = max(1, _BLOCK_CELLS // len(self.training_))
        return (distance.between(x[start : start + rows], self.training_) for start in range(0, len(x), rows))

    def _by_class(self, combine: Callable[..., Array], cells: Array) -> Array:
        """Reduce the columns of each class's training samples to one."""
        return combine(cells[:, np.argsort(self.codes_)], offsets_of(np.bincount(self.codes_))[:-1], axis=1)


class DeltaClassifier(_Neighbours):
    """The class of the nearest training sample. A class scores minus the distance to its nearest sample.

    The training samples alone set the z-scores. With `pooled`, the samples to be labelled take part too, as with
    stylo's `z.scores.of.all.samples`; a sample's result then depends on what is labelled with it.
    """

    def __init__(self, distance: DistanceChoice = "burrows", pooled: bool = False) -> None:
        self.distance, self.pooled = distance, pooled

    def distances(self, X: Any) -> Array:
        """From each sample to each training sample."""
        return np.vstack(list(self._distances(self._checked(X))))

    def predict(self, X: Any) -> Array:
        # Not the best class score: the earlier training sample wins a tie.
        nearest = np.concatenate([block.argmin(axis=1) for block in self._distances(self._checked(X))])
        return self.classes_[self.codes_[nearest]]

    def _distances(self, x: Array) -> Iterator[Array]:
        distance = find_distance(self.distance)
        if self.pooled:
            scaling, both = distance.scaling, np.vstack([self.training_, x])
            distance = replace(distance, scaling=lambda rows, reference: scaling(rows, both))
        return self._blocks(distance, x)

    def _score(self, x: Array) -> Array:
        return -np.vstack([self._by_class(np.minimum.reduceat, block) for block in self._distances(x)])


class NearestNeighbours(_Neighbours):
    """A vote of the `k` nearest samples by Euclidean distance; samples tied with the k-th vote too.

    stylo settles a tied vote at random. Here the class with the nearest sample wins it: a class scores its votes,
    plus at most a half for nearness.
    """

    def __init__(self, k: int = 1) -> None:
        self.k = k

    def _learn(self, x: Array, codes: Array) -> None:
        at_least(1, k=self.k)
        super()._learn(x, codes)

    def _score(self, x: Array) -> Array:
        return np.vstack([self._votes(block) for block in self._blocks(DISTANCES["euclidean"], x)])

    def _votes(self, distances: Array) -> Array:
        last = min(self.k, distances.shape[1]) - 1
        voters = distances <= np.partition(distances, last, axis=1)[:, [last]]
        votes = self._by_class(np.add.reduceat, voters.astype(np.int32))
        return votes + 0.5 / (1 + self._by_class(np.minimum.reduceat, distances))


class ShrunkenCentroids(ScoringClassifier):
    """Nearest shrunken centroids (Tibshirani et al. 2002). The softmax of the scores is the posterior."""

    def __init__(self, threshold: float = 1.0) -> None:
        self.threshold = threshold

    def predict_proba(self, X: Any) -> Array:
        from scipy.special import softmax

        return np.asarray(softmax(self.class_scores(X), axis=1))

    def _learn(self, x: Array, codes: Array) -> None:
        sizes, means = np.bincount(codes), _class_means(x, codes)
        spread = _spread_within_classes(x, codes)
        self.centre_, self.priors_ = x.mean(axis=0), sizes / len(x)
        self.scale_ = np.where(spread + np.median(spread) > 0, spread + np.median(spread), 1)
        offsets = (means - self.centre_) / self.scale_
        shrinkage = self.threshold * np.sqrt(1 / sizes - 1 / len(x))[:, None]
        self.centroids_ = np.sign(offsets) * np.maximum(np.abs(offsets) - shrinkage, 0)

    def _score(self, x: Array) -> Array:
        standard = (x - self.centre_) / self.scale_
        return standard @ self.centroids_.T - (self.centroids_**2).sum(axis=1) / 2 + np.log(self.priors_)


class StyloSvm(ScoringClassifier):
    """libsvm on z-scores, a machine for each pair of classes. A class scores the mean of its decision values."""

    def __init__(self, kernel: str = "linear", cost: float = 1.0, degree: int = 3, coef0: float = 0.0) -> None:
        self.kernel, self.cost, self.degree, self.coef0 = kernel, cost, degree, coef0

    def _learn(self, x: Array, codes: Array) -> None:
        from sklearn.svm import SVC

        kernel = KERNELS[choose(self.kernel, KERNELS, "SVM kernel")]
        gamma = 1 / max(1, int(x.any(axis=0).sum()))  # stylo drops the features that never occur
        how = {"degree": self.degree, "coef0": self.coef0, "gamma": gamma, "decision_function_shape": "ovo"}
        self.training_, self.machine_ = x, SVC(C=self.cost, kernel=kernel, **how).fit(z_scores(x, x), codes)

    def _score(self, x: Array) -> Array:
        classes = len(self.classes_)
        values = self.machine_.decision_function(z_scores(x, self.training_))
        if classes == 2:  # scikit-learn then signs its one value in favour of the second class
            values = -values[:, None]
        scores = np.zeros((len(x), classes))
        for value, (first, second) in zip(values.T, combinations(range(classes), 2), strict=True):
            scores[:, first] += value
            scores[:, second] -= value
        return scores / (classes - 1)


class GaussianBayes(ScoringClassifier):
    """Naive Bayes with a normal curve for each class and feature. Scores are log joint densities.

    As in stylo, 0.001 stands in for an sd of 0 and for a density too small to hold. A class with one sample, which
    stylo never predicts, borrows the sd within the other classes.
    """

    _STAND_IN = 0.001

    def _learn(self, x: Array, codes: Array) -> None:
        sizes, borrowed = np.bincount(codes), _spread_within_classes(x, codes)
        spreads = np.array([x[codes == k].std(axis=0, ddof=1) if n > 1 else borrowed for k, n in enumerate(sizes)])
        self.means_, self.priors_ = _class_means(x, codes), sizes / len(x)
        self.spreads_ = np.where(spreads > 0, spreads, self._STAND_IN)

    def _score(self, x: Array) -> Array:
        def log_density(mean: Array, spread: Array) -> Array:
            logs = -(((x - mean) / spread) ** 2) / 2 - np.log(spread * np.sqrt(2 * np.pi))
            return np.where(np.exp(logs) > 0, logs, np.log(self._STAND_IN)).sum(axis=1)

        return np.column_stack(list(map(log_density, self.means_, self.spreads_))) + np.log(self.priors_)


def _class_means(x: Array, codes: Array) -> Array:
    return np.array([x[codes == k].mean(axis=0) for k in range(codes.max() + 1)])


def _spread_within_classes(x: Array, codes: Array) -> Array:
    """The pooled sd of each feature. Where every class has one sample, only the sd over all samples can be had."""
    if len(x) == codes.max() + 1:
        codes = np.zeros_like(codes)
    means = _class_means(x, codes)
    return np.sqrt(((x - means[codes]) ** 2).sum(axis=0) / max(1, len(x) - len(means)))
