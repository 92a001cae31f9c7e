"""What some training samples make of features that were counted in more samples than those."""

from typing import TYPE_CHECKING

import numpy as np
import pyarrow.compute as pc

from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.features.association import MweSelection
from pystylo.features.engine import Tally, tally
from pystylo.features.kinds import Family, name_prefix
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, arrow_numbers, numpy_numbers, offsets_of, places_among

if TYPE_CHECKING:
    from scipy.sparse import csc_array

RANKS = ("count", "works", "spread")
COMMON_WORDS = 300


def reranked(counts: "csc_array", rank: str, training: Array, works: Array | None) -> Array:
    """The columns by `works` or by `spread`, in both of which a name that fills one work is low. Ties stay in order."""
    from scipy.sparse import csc_array

    rows = np.flatnonzero(training)
    owners = rows if works is None else works[rows]
    by_work = csc_array((np.ones(len(rows), counts.dtype), (owners, rows)), (owners.max() + 1, len(training))) @ counts
    merits = np.diff(by_work.indptr) if rank == "works" else by_work.sqrt().sum(axis=0)
    return np.argsort(-merits, kind="stable")


class CommonWords:
    """Tells which word n-grams of a table are made of the commonest words alone."""

    def __init__(self, samples: Samples, table: FeatureTable) -> None:
        words, parts = samples.count(keep_empty=True), pc.split_pattern(table.names, " ")
        self._counts = words.counts
        self._words = places_among(pc.list_flatten(parts), words.names)  # -1 for a mark
        self._firsts = offsets_of(numpy_numbers(pc.list_value_length(parts)))[:-1]

    def mask(self, words: int, training: Array, works: Array | None) -> Array:
        is_common = np.zeros(self._counts.shape[1] + 1, bool)
        is_common[reranked(self._counts, "spread", training, works)[:words]] = True
        return np.logical_and.reduceat(is_common[self._words], self._firsts)


class AnyPair(MweSelection):
    """Every pair that is frequent enough for some training samples to take it for an expression."""

    def pick(self, n11: Array, n1p: Array, np1: Array, n: float) -> Array:
        return n11 >= self.min_count


class TrainingPairs:
    """Each document's word pairs, from which any set of training documents scores its own expressions."""

    def __init__(self, samples: Samples, table: FeatureTable, families: list[Family], family: Family) -> None:
        grams = family.grams(samples.corpus, Spans.of_documents(samples.corpus))
        self._spans, self._tally = samples.spans, Tally.join(list(tally(grams)))
        self._first, self._second = np.divmod(self._tally.keys, grams.base)
        self._columns = np.flatnonzero(table.families == families.index(family))
        names = pc.utf8_replace_slice(grams.names(self._tally.keys), 0, 0, name_prefix(family.kind, families))
        self._places = numpy_numbers(pc.index_in(table.names.take(arrow_numbers(self._columns)), names))

    def rejected(self, training: Array, selection: MweSelection) -> Array:
        """The table's columns for pairs that are no expressions in the training documents."""
        documents = np.zeros(self._tally.counts.shape[0], np.int64)
        documents[self._spans.documents[training[self._spans.owners]]] = 1
        totals = documents @ self._tally.counts
        margins = (np.bincount(words, totals)[words] for words in (self._first, self._second))
        return self._columns[~selection.pick(totals, next(margins), next(margins), totals.sum())[self._places]]
