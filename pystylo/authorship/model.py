"""What every way of scoring candidates offers."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from pystylo.authorship.features import KnownFeatures
from pystylo.authorship.works import Parts, Works
from pystylo.corpus.samples import Samples
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array


class Model(ABC):
    """Learnt from the known texts alone. A score is higher the better a candidate fits."""

    title: str
    score_name = "score"  # or "distance", where a score is minus a distance
    works: Works
    features: KnownFeatures
    table: FeatureTable  # of the samples that it learnt from
    authors: Array  # of those samples

    @property
    def caption(self) -> str:
        return f"{self.title} on {self.table.caption()}"

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.works.corpus.notes, *self.table.notes]))

    def shown(self, scores: Array) -> Array:
        """Scores as users know them."""
        return -scores if self.score_name == "distance" else scores

    def count(self, samples: Samples) -> FeatureTable:
        return self.features.count(samples, self.table)

    @cached_property
    def profiles(self) -> Array:
        """Each candidate's frequencies over all their samples, in percent."""
        members = (self.authors == np.arange(len(self.works.names))[:, None]).astype(np.float32)
        totals = np.maximum(members @ self.table.divisors, 1)[:, self.table.families]
        return np.asarray(100 * (members @ self.table.counts) / totals)

    @abstractmethod
    def scores(self, table: FeatureTable) -> Array:
        """Samples by candidates."""

    @abstractmethod
    def without_work(self, table: FeatureTable, parts: Parts) -> Array:
        """The scores of known passages, each from a model that never saw its block."""

    @abstractmethod
    def without_author(self, table: FeatureTable, parts: Parts) -> Array:
        """The same from a model that never saw its author, whose own column means nothing."""

    @abstractmethod
    def contributions(self, frequencies: Array, winner: int, rival: int) -> Array:
        """How far each feature of one text speaks for the winner and against the rival."""
