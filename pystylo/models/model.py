"""A trained classifier, with all that it needs to label new texts."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.features.selection import Features, Selection
from pystylo.features.table import FeatureTable
from pystylo.models.registry import Classifier, class_scores
from pystylo.reading.read import read
from pystylo.support.arrays import Array, factorise


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """A classifier that has learnt its features and classes from some samples, as `Classify.train` returns it."""

    classifier: Classifier
    selection: Selection
    estimator: Any
    classes: Array
    tokeniser: Tokeniser
    language: str | None

    @classmethod
    def train(
        cls,
        samples: Samples,
        labels: Array,
        classifier: Classifier,
        features: Features | None = None,
        groups: Array | None = None,
        **about: Array | None,
    ) -> "Model":
        """`groups` numbers the samples that belong together, as the chunks of a work do."""
        selection, (classes, codes) = classifier.completed(features).fit(samples, groups), factorise(labels)
        views = selection.features.kind_numbers(selection.table.families)
        estimator = classifier.fit(classifier.matrix(selection.table), codes, groups=groups, views=views, **about)
        corpus = samples.corpus
        return cls(classifier, selection, estimator, np.array(classes, object), corpus.tokeniser, corpus.language)

    def scores(self, table: FeatureTable) -> Array:
        """Samples by `classes`, from what `selection.transform` counted; higher is better."""
        return class_scores(self.estimator, self.classifier.matrix(table))

    def predict(self, texts: Any) -> dict[str, str]:
        """The class of each text by its name, for `Samples`, a `Corpus` or whatever `read` takes.

        A text without any of the model's features gets an empty string.
        """
        samples = texts if isinstance(texts, Samples) else whole_texts(texts, self.tokeniser, self.language)
        table = self.selection.transform(samples)
        labels = self.classes[self.estimator.predict(self.classifier.matrix(table))]
        return dict(zip(samples.metadata.names, np.where(table.counts.sum(axis=1) > 0, labels, ""), strict=True))

    def __repr__(self) -> str:
        return f"<Model: {self.classifier.name} on {self.selection.table.width:,} {self.selection.table.label}>"


def whole_texts(texts: Any, tokeniser: Tokeniser, language: str | None) -> Samples:
    corpus = texts if isinstance(texts, Corpus) else read(texts)
    return Samples.of_documents(replace(corpus, tokeniser=tokeniser, language=language))
