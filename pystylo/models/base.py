"""What all our classifiers share, in scikit-learn's terms."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from pystylo.support.arrays import Array


class ScoringClassifier(ClassifierMixin, BaseEstimator, ABC):
    """Gives each sample a score for each class, and predicts the class that scores highest."""

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, accept_sparse="csr")
        if y.dtype.kind not in "iubU":  # scikit-learn's own check warns where classes have a text or two each
            check_classification_targets(y)
        self.classes_, self.codes_ = np.unique(y, return_inverse=True)
        self._learn(self._prepare(X), self.codes_)
        return self

    def class_scores(self, X: Any) -> Array:
        """Samples by `classes_`; higher is better."""
        return self._score(self._checked(X))

    def predict(self, X: Any) -> Array:
        best = self.class_scores(X).argmax(axis=1)
        return self.classes_[best]

    def _checked(self, X: Any) -> Any:
        check_is_fitted(self)
        return self._prepare(validate_data(self, X, accept_sparse="csr", reset=False))

    def _prepare(self, X: Any) -> Any:
        """The form of matrix that the classifier works on."""
        return np.asarray(X.toarray() if hasattr(X, "toarray") else X, float)

    @abstractmethod
    def _learn(self, x: Any, codes: Array) -> None: ...

    @abstractmethod
    def _score(self, x: Any) -> Array: ...

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
