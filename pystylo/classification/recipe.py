"""One way to classify: a classifier, and the features that it learns from."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pystylo.classification.design import Design
from pystylo.corpus.measurements import Measurements
from pystylo.features.selection import Features, Pool
from pystylo.models.model import Model
from pystylo.models.registry import CLASSIFIERS, Classifier, for_measurements
from pystylo.support.arrays import Array

_LITTLE_TEXT = 500_000  # words
_MANY_AUTHORS = 100
_STYLE_WORDS = 250  # in the usual sample; in shorter ones, rare words tell more than rates of common ones
_RIDGE_MFW = 3000  # of each kind
_MOST_CLASSES, _BLOCK = 300, 250


@dataclass(frozen=True, eq=False)
class Recipe:
    classifier: Classifier
    features: Features

    @classmethod
    def of(cls, classifier: Classifier | None, given: Features, design: Design) -> "Recipe":
        """With the defaults that depend on the design filled in."""
        if isinstance(source := design.samples.corpus, Measurements):
            listed = given.feature_list or tuple(source.features)
            in_order = replace(given, feature_list=listed, keep_order=given.keep_order or not given.feature_list)
            return cls(for_measurements(classifier), in_order)
        is_long = np.median(design.samples.sizes) >= _STYLE_WORDS
        if classifier is None:
            suits_ridge = design.label_is_author and (is_long or len(design.classes) > _MANY_AUTHORS)
            classifier = CLASSIFIERS["ridge" if suits_ridge else "blend"]
        is_open = not (given.kinds or given.feature_list or given.pos or given.mask_topic)
        if is_open and classifier.name == "blend" and given.mfw:
            given = replace(given, kinds="words")
        elif is_open and (
            classifier.name == "ridge" or (classifier.name == "blend" and is_long and design.label_is_author)
        ):
            given = CLASSIFIERS["ridge"].completed(replace(given, mfw=given.mfw or _RIDGE_MFW))
        elif is_open and classifier.name == "blend" and design.samples.sizes.sum() < _LITTLE_TEXT:
            given = replace(given, kinds="words:1-2+subwords:3-5")  # most words are then too rare to learn from
        features = classifier.completed(given)
        if classifier.name in ("ridge", "blend") and len(design.classes) > _MOST_CLASSES:
            title = f"{classifier.title}, fitted to at most {_BLOCK} classes at a time"
            settings = {"classifier": classifier, "size": _BLOCK}
            in_blocks = "pystylo.models.blocks:InBlocks"
            classifier = replace(classifier, title=title, estimator=in_blocks, core="", settings=settings)
        return cls(classifier, features)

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
            authors=None if design.familiar_authors is None else design.familiar_authors[rows],
            views=self.features.kind_numbers(pool.table.families[columns]),
        )
        return estimator, columns

    def train(self, design: Design) -> Model:
        about = {"groups": design.units, "authors": design.familiar_authors}
        return Model.train(design.samples, design.labels, self.classifier, self.features, **about)
