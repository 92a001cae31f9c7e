"""One way to classify: a classifier, and the features that it learns from."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pystylo.classification.design import Design
from pystylo.features.selection import Features, Pool
from pystylo.models.model import Model
from pystylo.models.registry import Classifier
from pystylo.support.arrays import Array

DEFAULT_CLASSIFIER = "blend"
_LITTLE_TEXT = 500_000  # words


@dataclass(frozen=True, eq=False)
class Recipe:
    classifier: Classifier
    features: Features

    @classmethod
    def of(cls, classifier: Classifier, given: Features, design: Design) -> "Recipe":
        is_open = not (given.kinds or given.feature_list or given.pos or given.mask_topic)
        if classifier.name == "blend" and is_open and given.mfw:
            given = replace(given, kinds="words")
        elif classifier.name == "blend" and is_open and design.samples.sizes.sum() < _LITTLE_TEXT:
            given = replace(given, kinds="words:1-2+subwords:3-5")  # most words are then too rare to learn from
        return cls(classifier, classifier.completed(given))

    def matrix(self, pool: Pool, rows: Array, columns: Array) -> Any:
        if self.classifier.takes == "counts":  # a pool keeps them by rows, for all folds
            return pool.rows[np.flatnonzero(rows)][:, columns]
        return self.classifier.matrix(pool.table.columns(columns).take(rows))

    def fit(self, pool: Pool, design: Design, rows: Array) -> tuple[Any, Array]:
        """The estimator, trained on the samples under this mask, and the columns that it takes."""
        columns = pool.choose(self.features, rows, design.units)
        estimator = self.classifier.fit(
            self.matrix(pool, rows, columns),
            design.codes[rows],
            groups=design.units[rows],
            authors=design.clusters[rows] if design.familiar_authors else None,
            views=self.features.kind_numbers(pool.table.families[columns]),
        )
        return estimator, columns

    def train(self, design: Design) -> Model:
        labels, authors = design.classes[design.codes], design.clusters if design.familiar_authors else None
        return Model.train(design.samples, labels, self.classifier, self.features, design.units, authors=authors)
