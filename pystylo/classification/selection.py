"""Samples are counted once. Each fold then chooses its features from its training rows alone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pyarrow.compute as pc

from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.features.association import MweSelection
from pystylo.features.engine import Tally, tally
from pystylo.features.kinds import Family, name_prefix, parse_features
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, arrow_numbers, numpy_numbers
from pystylo.support.errors import InputError

if TYPE_CHECKING:
    from scipy.sparse import csr_array


@dataclass(frozen=True)
class Cut:
    """Which of the ranked features are used; without `mfw`, all from `start_at` on."""

    mfw: int | None = None
    culling: float = 0
    start_at: int = 1
    list_cutoff: int | None = None


@dataclass(frozen=True)
class Counter:
    """How samples are counted; `Samples.count` explains the fields."""

    features: str = "words"
    feature_list: Iterable[str] | None = None
    keep_order: bool = False
    stopwords: Iterable[str] = ()
    pos: Iterable[str] = ()
    mwe: MweSelection = MweSelection()

    def pool(self, samples: Samples) -> "Pool":
        table = samples.count(**vars(replace(self, mwe=_AnyPair(min_count=self.mwe.min_count))), keep_empty=True)
        families = [] if self.feature_list else parse_features(self.features)
        pairs = [_Pairs(samples, table, families, family) for family in families if family.kind.is_mwe]
        return Pool(self, table, pairs)

    def like(self, table: FeatureTable, samples: Samples) -> FeatureTable:
        return samples.count_like(table, self.features, stopwords=self.stopwords, pos=self.pos)


@dataclass(frozen=True, eq=False)
class Pool:
    """The counts of every feature that some choice of training rows could need."""

    counter: Counter
    table: FeatureTable
    pairs: "list[_Pairs]"

    @cached_property
    def rows(self) -> "csr_array":
        return self.table.counts.tocsr()

    def choose(self, training: Array, cut: Cut) -> Array:
        """The columns to use when the samples under this mask are trained on."""
        counts = self.table.counts
        totals = training.astype(np.int64) @ counts
        for pairs in self.pairs:
            totals[pairs.rejected(training, self.counter.mwe)] = 0
        columns = np.flatnonzero(totals)
        if cut.list_cutoff:
            columns = self._leading(columns, totals, cut.list_cutoff)
        if cut.culling:
            found_in = training.astype(np.int64) @ (counts[:, columns] > 0)
            columns = columns[found_in >= cut.culling * training.sum() / 100]
        if cut.mfw or cut.start_at > 1:
            columns = self._leading(columns, totals, cut.start_at - 1 + (cut.mfw or len(columns)))[cut.start_at - 1 :]
        if not len(columns):
            raise InputError(
                f"The training samples leave no {self.table.label} to learn from. "
                "Lower --culling, --start-at or --mwe-min-count, or use other --features."
            )
        return columns

    def _leading(self, columns: Array, totals: Array, number: int) -> Array:
        """The first columns by total count, ties by code point."""
        if self.counter.keep_order:
            return columns[:number]
        if len(columns) > number:
            columns = columns[totals[columns] >= np.partition(totals[columns], -number)[-number]]
        columns = columns[numpy_numbers(pc.sort_indices(self.table.names.take(arrow_numbers(columns))))]
        return columns[np.argsort(-totals[columns], kind="stable")[:number]]

    def chosen(self, cut: Cut) -> FeatureTable:
        """The table of the features to use when all samples are trained on."""
        table = self.table.columns(self.choose(np.ones(len(self.table), bool), cut))
        return replace(table, culling=cut.culling, start_at=cut.start_at)


class _AnyPair(MweSelection):
    def pick(self, n11: Array, n1p: Array, np1: Array, n: float) -> Array:
        return n11 >= self.min_count


class _Pairs:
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
