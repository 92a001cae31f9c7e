"""Stretches of the token array."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.support.arrays import Array, offsets_of, ranges


@dataclass(frozen=True, eq=False)
class Spans:
    """Stretches of token positions, in the order of their owners. None crosses the end of a document."""

    starts: Array
    stops: Array
    owners: Array  # the sample, or other row of counts, that each belongs to
    documents: Array  # the document of the corpus that each lies in
    rows: int  # the number of owners

    @classmethod
    def of_documents(cls, corpus: Corpus, owners: Array | None = None) -> "Spans":
        """Whole documents: each its own owner, or under the owner numbers given."""
        owners = np.arange(len(corpus)) if owners is None else owners
        order = np.argsort(owners, kind="stable")
        starts = corpus.starts[order]
        return cls(starts, starts + corpus.lengths[order], owners[order], order, int(owners.max()) + 1)

    @classmethod
    def of_corpus(cls, corpus: Corpus) -> "Spans":
        """All documents under one owner."""
        return cls.of_documents(corpus, np.zeros(len(corpus), int))

    @property
    def lengths(self) -> Array:
        return self.stops - self.starts

    @property
    def sizes(self) -> Array:
        """The number of words of each owner."""
        return np.bincount(self.owners, self.lengths, self.rows).astype(np.int64)

    def cut(self, begins: Array, ends: Array) -> "Spans":
        """New owners, each a stretch `begin .. end` of these spans laid end to end."""
        offsets = offsets_of(self.lengths)
        first = offsets.searchsorted(begins, "right") - 1
        pieces = offsets.searchsorted(ends, "left") - first
        span, owners = ranges(first, pieces), np.repeat(np.arange(len(begins)), pieces)
        shift = self.starts[span] - offsets[span]
        starts = np.maximum(offsets[span], begins[owners]) + shift
        stops = np.minimum(offsets[span + 1], ends[owners]) + shift
        return Spans(starts, stops, owners, self.documents[span], len(begins))

    def within(self, owners: Array | slice, begins: Array | int, ends: Array | int) -> "Spans":
        """New owners, each a stretch `begin .. end` of the words of one of these."""
        origins = offsets_of(self.sizes)[:-1][owners]
        return self.cut(origins + begins, origins + ends)

    def take(self, owners: Array) -> "Spans":
        """The spans of these owners, numbered anew in the order given."""
        first = self.owners.searchsorted(owners)
        pieces = self.owners.searchsorted(owners, "right") - first
        span, renumbered = ranges(first, pieces), np.repeat(np.arange(len(owners)), pieces)
        return Spans(self.starts[span], self.stops[span], renumbered, self.documents[span], len(owners))


def gather(values: Array, starts: Array, stops: Array) -> Array:
    """The stretches of an array, one after another."""
    stretches = [values[start:stop] for start, stop in zip(starts.tolist(), stops.tolist(), strict=True)]
    return np.concatenate(stretches) if stretches else values[:0]
