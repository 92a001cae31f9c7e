"""Delta and stylo's other classifiers as models: trained on whole texts, or on chunks of them, as stylo does."""

from functools import cached_property

import numpy as np
from sklearn.base import clone

from pystylo.authorship.features import KnownFeatures
from pystylo.authorship.model import Model
from pystylo.authorship.works import MOST_BLOCKS, Parts, Works
from pystylo.features.table import FeatureTable
from pystylo.models.base import ScoringClassifier
from pystylo.models.stylo import DeltaClassifier
from pystylo.support.arrays import Array, factorise
from pystylo.support.progress import track


class Classical(Model):
    """Works and authors are held out in five folds."""

    def __init__(
        self,
        works: Works,
        features: KnownFeatures,
        classifier: ScoringClassifier,
        title: str,
        chunk_size: int | None = None,
    ) -> None:
        self.works, self.features, self.title, self._chunk_size = works, features, title, chunk_size
        samples = works.corpus.slice(chunk_size=chunk_size)
        self.table, self.authors = features.choose(samples), factorise(samples.metadata.authors)[1]
        self.classifier = clone(classifier).fit(self.table.frequencies, self.authors)
        self.score_name = "distance" if isinstance(classifier, DeltaClassifier) else "score"

    def scores(self, table: FeatureTable) -> Array:
        return np.asarray(self.classifier.class_scores(table.frequencies))

    def without_work(self, table: FeatureTable, parts: Parts) -> Array:
        folds = self.works.folds
        return self._without(table, folds[parts.blocks], folds[self._units[0].blocks])

    def without_author(self, table: FeatureTable, parts: Parts) -> Array:
        return self._without(table, parts.authors % MOST_BLOCKS, self._units[0].authors % MOST_BLOCKS)

    def contributions(self, frequencies: Array, winner: int, rival: int) -> Array:
        """How much nearer the text is to the winner's mean than to the rival's, in standard deviations."""
        profiles, spread = self.profiles, self.table.frequencies.std(axis=0, ddof=1)
        nearer = np.abs(frequencies - profiles[rival]) - np.abs(frequencies - profiles[winner])
        return np.divide(nearer, spread, out=np.zeros(len(spread)), where=spread > 0)

    @cached_property
    def _units(self) -> tuple[Parts, Array]:
        units = self.works.units(self._chunk_size)
        return units, self.count(units.samples).frequencies

    def _without(self, table: FeatureTable, folds: Array, of_units: Array) -> Array:
        units, x = self._units
        scores = np.empty((len(table), len(self.works.names)))
        for fold in track(np.unique(folds), "Holding out"):
            fitted = clone(self.classifier).fit(x[of_units != fold], units.authors[of_units != fold])
            found = fitted.class_scores(table.frequencies[folds == fold])
            scores[folds == fold] = found.mean(axis=1, keepdims=True)  # for the candidates who are held out
            scores[np.ix_(folds == fold, fitted.classes_)] = found
        return scores
