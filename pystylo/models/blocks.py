"""Learn thousands of classes in time that grows only as fast as their number."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from pystylo.models.registry import Classifier, class_scores
from pystylo.support.arrays import Array


class InBlocks(ClassifierMixin, BaseEstimator):
    """A model for each block of at most `size` classes. It suits classifiers whose scores are standardised.

    Classes are dealt to the blocks in turn, so each is told from a fair sample of the others.
    """

    def __init__(self, classifier: Classifier, size: int) -> None:
        self.classifier, self.size = classifier, size

    def fit(self, X: Any, y: Array, groups: Any = None, authors: Any = None, views: Any = None) -> Self:
        self.classes_, codes = np.unique(y, return_inverse=True)
        count, self.estimators_ = -(-len(self.classes_) // self.size), []
        for block in range(count):
            rows = np.flatnonzero(codes % count == block)
            about = {name: own[rows] for name, own in (("groups", groups), ("authors", authors)) if own is not None}
            self.estimators_.append(self.classifier.fit(X[rows], codes[rows], views=views, **about))
        return self

    def class_scores(self, X: Any) -> Array:
        scores = np.empty((X.shape[0], len(self.classes_)))
        for estimator in self.estimators_:
            scores[:, estimator.classes_] = class_scores(estimator, X)
        return scores

    def predict(self, X: Any) -> Array:
        return np.asarray(self.classes_[self.class_scores(X).argmax(axis=1)])
