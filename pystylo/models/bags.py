"""What the classifiers for bags of n-grams share. They take sparse counts, a row per sample."""

from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.utils.validation import check_consistent_length, check_non_negative

from pystylo.models.base import ScoringClassifier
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
    """Multinomial naive Bayes; `alpha` 1 is Laplace's smoothing. Scores are log joint probabilities."""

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


class TfIdf:
    """(1 + ln count) × (1 + ln((1 + n) / (1 + samples with the feature))), each row then of length 1."""

    def __init__(self, training: csr_array, columns: Array | None = None) -> None:
        self.columns = columns
        idf = (1 + np.log((1 + training.shape[0]) / (1 + presence(training)))).astype(np.float32)
        self.idf = idf if columns is None else idf[columns]

    def __call__(self, counts: csr_array) -> csr_array:
        x = counts if self.columns is None else counts[:, self.columns]
        values = x.data.astype(np.float32)
        values = np.minimum(values, 1) + np.log(np.maximum(values, 1))  # a fraction of a count stays as it is
        values *= self.idf.take(x.indices)
        x = csr_array((values, x.indices.astype(np.int32), x.indptr.astype(np.int32)), x.shape)
        x.data /= np.repeat(np.sqrt(squared_lengths(x)).clip(1e-12), np.diff(x.indptr))
        return x


def squared_lengths(x: csr_array) -> Array:
    return np.asarray(csr_array((x.data**2, x.indices, x.indptr), x.shape).sum(axis=1))


def presence(x: csr_array) -> Array:
    """How many rows have each feature."""
    return np.bincount(x.indices, minlength=x.shape[1])


def one_hot(codes: Array, dtype: type = np.float32) -> Array:
    return (codes[:, None] == np.arange(codes.max() + 1)).astype(dtype)


def numbered(values: Any, y: Any) -> Array | None:
    if values is None:
        return None
    check_consistent_length(values, y)
    return np.unique(np.asarray(values), return_inverse=True)[1]
