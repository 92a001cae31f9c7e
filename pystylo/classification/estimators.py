"""Everything that works in a scikit-learn pipeline. This module imports scikit-learn, so it loads on request."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from pystylo.corpus.samples import Samples
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.features.selection import Features, Selection
from pystylo.models.bags import MultinomialBayes, Ridge
from pystylo.models.blend import Blend
from pystylo.models.model import whole_texts
from pystylo.models.stylo import DeltaClassifier, GaussianBayes, NearestNeighbours, ShrunkenCentroids, StyloSvm
from pystylo.models.svm import LinearSvm, RbfSvm
from pystylo.support.arrays import Array

__all__ = [
    "Blend",
    "DeltaClassifier",
    "FeatureCounter",
    "GaussianBayes",
    "LinearSvm",
    "MultinomialBayes",
    "NearestNeighbours",
    "RbfSvm",
    "Ridge",
    "ShrunkenCentroids",
    "StyloSvm",
]


class FeatureCounter(TransformerMixin, BaseEstimator):
    """From a list of texts to sparse counts or, with `percent`, to the dense frequencies that stylo's classifiers take.

    The features are chosen in `fit`. The options mean what they do in `Samples.count` and `FeatureTable.top`.
    """

    def __init__(
        self,
        features: str = "words",
        mfw: int | None = None,
        culling: float = 0,
        start_at: int = 1,
        percent: bool = False,
        stopwords: tuple[str, ...] = (),
        tokeniser: Tokeniser | None = None,
        language: str | None = None,
    ) -> None:
        self.features, self.mfw, self.culling, self.start_at = features, mfw, culling, start_at
        self.percent, self.stopwords, self.tokeniser, self.language = percent, stopwords, tokeniser, language

    def fit(self, X: Any, y: Any = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Any, y: Any = None) -> Any:
        features = Features(self.features, self.mfw, False, self.culling, self.start_at, stopwords=self.stopwords)
        table = features.fit(self._samples(X)).table
        self.selection_ = Selection(features, table.take(np.arange(0)))
        return table.frequencies if self.percent else table.counts.tocsr()

    def transform(self, X: Any) -> Any:
        check_is_fitted(self)
        table = self.selection_.transform(self._samples(X))
        return table.frequencies if self.percent else table.counts.tocsr()

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        check_is_fitted(self)
        names: Array = self.selection_.table.names.to_numpy(zero_copy_only=False)
        return names

    def _samples(self, texts: Any) -> Samples:
        return whole_texts(
            [texts] if isinstance(texts, str) else list(texts), self.tokeniser or Tokeniser(), self.language
        )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string, tags.input_tags.two_d_array = True, False
        return tags
