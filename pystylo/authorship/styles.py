"""The candidates' styles as a classifier learnt them, and what it says when some known text is held out."""

from dataclasses import dataclass, field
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
_WINDOWS = 64  # added up at a time
_ENOUGH_OTHERS = 12  # with fewer, an absent candidate's part in the features' means flatters, and a new fit is needed


@dataclass(frozen=True, eq=False)
class Styles:
    """Learnt from the known texts alone. Scores have a column for each candidate, and higher is better."""

    works: Works
    model: Model
    parts: Parts  # the known text, cut so that any block can be held out
    table: FeatureTable  # of those parts
    _refitted: dict[bytes, Any] = field(default_factory=dict, init=False)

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
        return self.model.selection.transform(samples)

    def scores(self, samples: Samples) -> Array:
        """Windows that overlap are added up from their pieces, except for stylo's classifiers, which must be exact."""
        spans = samples.spans
        edges = np.union1d(spans.starts, spans.stops)
        firsts, lasts = edges.searchsorted([spans.starts, spans.stops])
        pieces, which = np.unique(ranges(firsts, lasts - firsts), return_inverse=True)
        is_worthwhile = len(which) > 3 * len(pieces) and spans.lengths.sum() > _LEAST_PIECE * len(which)
        if self.model.classifier.takes != "counts" or not is_worthwhile:
            return self.model.scores(self.count(samples))
        from scipy.sparse import csr_array

        documents = np.empty(len(pieces), int)
        documents[which] = np.repeat(spans.documents, lasts - firsts)
        parts = Spans(edges[pieces], edges[pieces + 1], np.arange(len(pieces)), documents, len(pieces))
        counts = self.count(Samples.unnamed(samples.corpus, parts)).counts.tocsr()
        holds = csr_array((np.ones(len(which), np.int32), (np.repeat(spans.owners, lasts - firsts), which)))
        batches = [holds[start : start + _WINDOWS] for start in range(0, len(samples), _WINDOWS)]
        return np.vstack(list(parallel_map(lambda batch: class_scores(self.model.estimator, batch @ counts), batches)))

    def without_work(self, table: FeatureTable, parts: Parts) -> Array:
        """The scores of known passages, each from a model that never saw its block."""
        folds, folds_of_known = self.works.folds[parts.blocks], self.works.folds[self.parts.blocks]
        scores, taken = np.empty((len(table), len(self.works.names))), np.unique(folds).tolist()
        found = parallel_map(lambda fold: self.scores_without(table.take(folds == fold), folds_of_known == fold), taken)
        for fold, own in zip(taken, found, strict=True):
            scores[folds == fold] = own
        return scores

    def scores_without(self, table: FeatureTable, absent: Array) -> Array:
        """If the parts under this mask had not been learnt. Only candidates who have other parts have a column."""
        classifier, estimator, kept = self.model.classifier, self.model.estimator, self.parts.take(~absent)
        others = np.unique(kept.authors)
        if hasattr(estimator, "scores_without") and len(others) >= min(len(self.works.names), _ENOUGH_OTHERS):
            return np.asarray(estimator.scores_without(classifier.matrix(table), absent)[:, others])
        if (key := absent.tobytes()) not in self._refitted:
            views = self.model.selection.features.kind_numbers(self.table.families)
            x = classifier.matrix(self.table.take(~absent))
            self._refitted[key] = classifier.fit(x, kept.authors, groups=kept.blocks, views=views)
        return class_scores(self._refitted[key], classifier.matrix(table))
