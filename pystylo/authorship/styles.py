"""The candidates' styles as a classifier learnt them, and what it says when some known text is held out."""

from dataclasses import dataclass, replace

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
_TURNS = 5  # in which the authors are held out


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
        folds = self.works.folds
        return self._in_turns(table, folds[parts.blocks], folds[self.parts.blocks])

    def without_author(self, table: FeatureTable, parts: Parts) -> Array:
        """The same from a model that never saw its author, whose own column means nothing."""
        return self._in_turns(table, parts.authors % _TURNS, self.parts.authors % _TURNS)

    def without(self, table: FeatureTable, absent: Array) -> Array:
        """The scores from a model that never saw the known parts under this mask."""
        x = self.model.classifier.matrix(table)
        if hasattr(self.model.estimator, "scores_without"):
            return np.asarray(self.model.estimator.scores_without(x, absent))
        classifier, views = self.model.classifier, self.model.selection.features.kind_numbers(table.families)
        parts, known = self.parts.take(~absent), classifier.matrix(self.table.take(~absent))
        estimator = classifier.fit(known, parts.authors, groups=parts.blocks, views=views)
        found = class_scores(estimator, x)
        scores = np.repeat(found.mean(axis=1, keepdims=True), len(self.works.names), axis=1)
        scores[:, estimator.classes_] = found
        return scores

    def _in_turns(self, table: FeatureTable, turns: Array, turns_of_parts: Array) -> Array:
        def score(turn: int) -> Array:
            return self.without(table.take(turns == turn), turns_of_parts == turn)

        scores, taken = np.empty((len(table), len(self.works.names))), np.unique(turns).tolist()
        for turn, found in zip(taken, parallel_map(score, taken), strict=True):
            scores[turns == turn] = found
        return scores
