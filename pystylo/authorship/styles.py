"""The candidates' styles as a classifier learnt them, and what it says when some known text is held out."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from pystylo.authorship.works import Parts, Works
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.features.selection import Features
from pystylo.features.table import FeatureTable
from pystylo.models.model import Model
from pystylo.models.registry import Classifier, class_scores
from pystylo.support.arrays import Array, ranges
from pystylo.support.threads import parallel_map

_LEAST_PIECE = 50  # words; the n-grams that span two pieces are lost
_TURNS, _MANY_CANDIDATES = 5, 50  # authors are held out in turns; of many, one turn holds out enough


@dataclass(frozen=True, eq=False)
class Styles:
    """Learnt from the known texts alone. Scores have a column for each candidate, and higher is better."""

    works: Works
    model: Model
    parts: Parts  # the known text, cut so that any block can be held out
    table: FeatureTable  # of those parts

    @classmethod
    def learn(cls, works: Works, classifier: Classifier, features: Features, chunk_size: int | None = None) -> "Styles":
        """stylo's classifiers learn from whole texts or their chunks, as in stylo, and the others from slices."""
        if classifier.takes == "counts":
            parts = works.units(chunk_size) if chunk_size else works.slices()
            model = Model.train(parts.samples, parts.samples.metadata.names, classifier, features, parts.blocks)
            return cls(works, model, parts, model.selection.table)
        samples, parts = works.corpus.slice(chunk_size=chunk_size), works.units(chunk_size)
        model = Model.train(samples, samples.metadata.authors, classifier, features)
        return cls(works, model, parts, model.selection.transform(parts.samples))

    @property
    def score_name(self) -> str:
        return "distance" if hasattr(self.model.estimator, "distances") else "score"

    def shown(self, scores: Array) -> Array:
        """Scores as users know them: Delta's are minus its distances."""
        return -scores if self.score_name == "distance" else scores

    def count(self, samples: Samples) -> FeatureTable:
        """Windows that overlap are added up from their pieces, except for stylo's classifiers, which must be exact."""
        spans = samples.spans
        edges = np.union1d(spans.starts, spans.stops)
        firsts, lasts = edges.searchsorted([spans.starts, spans.stops])
        pieces, which = np.unique(ranges(firsts, lasts - firsts), return_inverse=True)
        is_worthwhile = len(which) > 3 * len(pieces) and spans.lengths.sum() > _LEAST_PIECE * len(which)
        if self.model.classifier.takes != "counts" or not is_worthwhile:
            return self.model.selection.transform(samples)
        from scipy.sparse import csr_array

        documents = np.empty(len(pieces), int)
        documents[which] = np.repeat(spans.documents, lasts - firsts)
        parts = Spans(edges[pieces], edges[pieces + 1], np.arange(len(pieces)), documents, len(pieces))
        table = self.model.selection.transform(Samples.unnamed(samples.corpus, parts))
        holds = csr_array((np.ones(len(which), np.int32), (np.repeat(spans.owners, lasts - firsts), which)))
        counts, divisors = (holds @ table.counts).tocsc(), holds @ table.divisors
        return replace(table, metadata=samples.metadata, counts=counts, divisors=divisors)

    def scores(self, table: FeatureTable) -> Array:
        return self.model.scores(table)

    def without_work(self, table: FeatureTable, parts: Parts) -> Array:
        """The scores of known passages, each from a model that never saw its block."""
        folds, folds_of_known = self.works.folds[parts.blocks], self.works.folds[self.parts.blocks]

        def score(fold: int) -> Array:
            x, absent = self.model.classifier.matrix(table.take(folds == fold)), folds_of_known == fold
            if hasattr(self.model.estimator, "scores_without"):
                return np.asarray(self.model.estimator.scores_without(x, absent))
            return class_scores(self._refitted(~absent), x)

        scores, taken = np.empty((len(table), len(self.works.names))), np.unique(folds).tolist()
        for fold, found in zip(taken, parallel_map(score, taken), strict=True):
            scores[folds == fold] = found
        return scores

    @cached_property
    def without_authors(self) -> list[Any]:
        """Estimators that each never saw some of the candidates. Of two, that would leave none to compare."""
        candidates = len(self.works.names)
        if candidates < 3:
            return []
        turns = range(min(candidates, _TURNS) if candidates <= _MANY_CANDIDATES else 1)
        return list(parallel_map(lambda turn: self._refitted(self.parts.authors % _TURNS != turn), turns))

    def _refitted(self, rows: Array) -> Any:
        classifier, views = self.model.classifier, self.model.selection.features.kind_numbers(self.table.families)
        parts, x = self.parts.take(rows), classifier.matrix(self.table.take(rows))
        return classifier.fit(x, parts.authors, groups=parts.blocks, views=views)
