"""What the classifiers for bags of n-grams share. They take sparse counts, a row per sample."""

from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.utils.validation import check_consistent_length, check_non_negative

from pystylo.models.base import ScoringClassifier
from pystylo.models.ridge import ViewRidge
from pystylo.support.arrays import Array, summed


class BagClassifier(ScoringClassifier):
    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        """`groups` marks the samples that belong together, as the chunks of a book or the texts of an author do."""
        self.groups_ = numbered(groups, y)
        return super().fit(X, y)

    def _prepare(self, X: Any) -> csr_array:
        check_non_negative(X, type(self).__name__)
        return csr_array(X)

    def _groups(self) -> Array:
        return np.arange(len(self.codes_)) if self.groups_ is None else self.groups_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.positive_only = True
        tags.classifier_tags.poor_score = True  # on scikit-learn's test blobs, which are not counts
        return tags


class MultinomialBayes(BagClassifier):
    """Multinomial naive Bayes; `alpha` 1 is Laplace's smoothing. Scores are log joint probabilities.

    scikit-learn's gives the same labels from dense tables of classes by features, which take gigabytes for n-grams.
    """

    def __init__(self, alpha: float = 1.0) -> None:
        self.alpha = alpha

    def _learn(self, x: csr_array, codes: Array) -> None:
        counts = summed(x, codes)
        # The log probability of a feature that a class never has, and what the others have above that, which is sparse.
        self.floors_ = np.log(self.alpha / (counts.sum(axis=1) + self.alpha * x.shape[1]))
        self.gains_ = (counts / self.alpha).log1p().T.tocsr()
        self.priors_ = np.bincount(codes) / len(codes)

    def _score(self, x: csr_array) -> Array:
        return np.asarray((x @ self.gains_).toarray() + np.outer(x.sum(axis=1), self.floors_) + np.log(self.priors_))


class Ridge(BagClassifier):
    """`ViewRidge`, the model of style, with scikit-learn's checks and parameters."""

    def __init__(self, penalty: float = ViewRidge.penalty, frequency_power: float = ViewRidge.frequency_power) -> None:
        self.penalty, self.frequency_power = penalty, frequency_power

    def fit(self, X: Any, y: Any, groups: Any = None, views: Any = None) -> Self:
        self.column_views_ = views
        return super().fit(X, y, groups)

    def _learn(self, x: csr_array, codes: Array) -> None:
        self.model_ = ViewRidge(self.penalty, self.frequency_power).fit(x, codes, self.groups_, self.column_views_)

    def _score(self, x: csr_array) -> Array:
        return self.model_.class_scores(x)


def numbered(values: Any, y: Any) -> Array | None:
    if values is None:
        return None
    check_consistent_length(values, y)
    return np.unique(np.asarray(values), return_inverse=True)[1]
