"""What a model counts, and which of those features it uses. The training samples alone choose them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pyarrow.compute as pc

from pystylo.corpus.samples import Samples
from pystylo.features.association import MweSelection
from pystylo.features.counting import Needed
from pystylo.features.kinds import parse_features
from pystylo.features.ranking import COMMON_WORDS, RANKS, AnyPair, CommonWords, TrainingPairs, reranked
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, arrow_numbers, numpy_numbers
from pystylo.support.errors import InputError, at_least, choose
from pystylo.wording import option

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_SHORTLIST = 12_000  # or half as many again as are wanted: the most frequent features, which are masked or ranked anew


@dataclass(frozen=True)
class Features:
    """What is counted. The fields mean what the options of these names do.

    `kinds` is text such as `words:1-2+chars:4`, and `mfw` the number of features; where either is None, a classifier
    has its own default. `mask_topic` keeps only the 300 commonest words and their n-grams. `rank` orders features by
    their total `count`, by the number of `works` that use them, or by their `spread`: the sum of the square roots of
    their counts in each work. With `each_kind`, `mfw` features of every kind are taken.

    >>> import pystylo
    >>> chosen = Features(mfw=2).fit(pystylo.read(["to be or not to be"]).slice())
    >>> chosen.table.features, chosen.transform(pystylo.read(["let it be, let it"]).slice()).frequencies.tolist()
    (['be', 'to'], [[20.0, 0.0]])
    """

    kinds: str | None = None
    mfw: int | None = None
    mask_topic: bool = False
    culling: float = 0
    start_at: int = 1
    list_cutoff: int | None = None
    feature_list: Sequence[str] | None = None
    keep_order: bool = False
    stopwords: Collection[str] = ()
    pos: Collection[str] = ()
    mwe: MweSelection = field(default_factory=MweSelection)
    rank: str = RANKS[0]
    each_kind: bool = False

    def __post_init__(self) -> None:
        at_least(1, mfw=self.mfw, start_at=self.start_at, list_cutoff=self.list_cutoff)
        object.__setattr__(self, "rank", choose(self.rank, RANKS, "ranking"))
        if not 0 <= self.culling <= 100:
            raise InputError(f"{option('culling')} is a percentage from 0 to 100, not {self.culling}.")
        names = {family.kind.name for family in parse_features(self.counted)}
        if self.mask_topic and names not in ({"words"}, {"tokens"}):
            kinds = option("features", self.kinds)
            raise InputError(f"{option('mask_topic', True)} works on words and word n-grams, not on {kinds}.")

    @property
    def counted(self) -> str:
        return self.kinds or "words"

    @property
    def recounts(self) -> bool:
        """Whether each fold must `fit` anew: the choice of long or filtered expressions is not in any table."""
        expressions = [family for family in parse_features(self.counted) if family.kind.is_mwe]
        return not self.feature_list and any(family.is_phrases or self.mwe.filters for family in expressions)

    def fit(self, samples: Samples, works: Array | None = None) -> "Selection":
        """The features that these samples rank first. `works` numbers the work of each sample."""
        enough = self.list_cutoff or self.shortlist
        pool = self.pool(samples, Needed(enough, (0 if self.list_cutoff else self.culling,)) if enough else None)
        return pool.selection(self, pool.choose(self, works=works))

    def pool(self, samples: Samples, needed: Needed | None = None) -> "Pool":
        """Count once, so that each fold of a cross-validation can choose its own features."""
        samples = samples.alone() if self.recounts else samples
        table = samples.count(
            self.counted,
            feature_list=self.feature_list,
            keep_order=self.keep_order,
            stopwords=self.stopwords,
            pos=self.pos,
            mwe=self.mwe if self.recounts else AnyPair(min_count=self.mwe.min_count),
            needed=needed,
            keep_empty=True,
        )
        families = [] if self.feature_list or self.recounts else parse_features(self.counted)
        pairs = [TrainingPairs(samples, table, families, family) for family in families if family.kind.is_mwe]
        return Pool(table, pairs, CommonWords(samples, table) if self.mask_topic else None)

    def shares_pool(self, other: "Features") -> bool:
        """Whether the two differ only in which of the counted features they keep."""
        cut = ("mfw", "culling", "start_at", "list_cutoff", "rank", "each_kind")
        return self == replace(other, **{name: getattr(self, name) for name in cut})

    def kind_numbers(self, families: Array) -> Array:
        """From a table's `families` to the place of each feature's kind in `kinds`."""
        names = [family.kind.name for family in parse_features(self.counted)]
        return np.array([list(dict.fromkeys(names)).index(name) for name in names])[families]

    @property
    def shortlist(self) -> int | None:
        """How many of the most frequent features can matter."""
        if self.mfw is None:
            return None
        wanted = self.start_at - 1 + self.mfw
        return max(_SHORTLIST, 3 * wanted // 2) if self.mask_topic or self.rank != "count" else wanted


@dataclass(frozen=True, eq=False)
class Selection:
    """Features as some training samples chose them, with the `table` of those samples."""

    features: Features
    table: FeatureTable

    def transform(self, samples: Samples) -> FeatureTable:
        """The same features in other samples."""
        features = self.features
        return samples.count_like(self.table, features.counted, stopwords=features.stopwords, pos=features.pos)


@dataclass(frozen=True, eq=False)
class Pool:
    """The counts of every feature that some choice of training samples could need."""

    table: FeatureTable
    pairs: Sequence[TrainingPairs] = ()
    common: CommonWords | None = None

    @cached_property
    def rows(self) -> "csr_array":
        return self.table.counts.tocsr()

    def choose(self, features: Features, training: Array | None = None, works: Array | None = None) -> Array:
        """The columns to use when the samples under the mask `training` are trained on; by default, all are."""
        training = np.ones(len(self.table), bool) if training is None else training
        amounts = abs(self.table.counts) if self.table.measured else self.table.counts
        totals = training.astype(np.int64) @ amounts
        for pairs in self.pairs:
            totals[pairs.rejected(training, features.mwe)] = 0
        parts = [np.flatnonzero(totals)]
        if features.each_kind:
            kinds = features.kind_numbers(self.table.families[parts[0]])
            parts = [parts[0][kinds == kind] for kind in range(kinds.max(initial=0) + 1)]
        columns = np.concatenate([self._cut(features, part, totals, training, works) for part in parts])
        if not len(columns):
            raise InputError(
                f"The training samples leave no {self.table.label} to learn from. Lower {option('culling')}, "
                f"{option('start_at')} or {option('mwe_min_count')}, or use other {option('features')}."
            )
        return columns

    def selection(self, features: Features, columns: Array) -> Selection:
        label = f"{self.table.label} (topic masked)" if features.mask_topic else self.table.label
        table = replace(self.table.columns(columns), label=label, culling=features.culling, start_at=features.start_at)
        return Selection(features, table)

    def _cut(self, features: Features, columns: Array, totals: Array, training: Array, works: Array | None) -> Array:
        if features.list_cutoff:
            columns = self._leading(features, columns, totals, features.list_cutoff)
        if features.culling:
            found_in = training.astype(np.int64) @ (self.table.counts[:, columns] > 0)
            columns = columns[found_in >= features.culling * training.sum() / 100]
        if features.mfw or features.start_at > 1:
            columns = self._leading(features, columns, totals, features.shortlist or len(columns))
        if self.common:
            columns = columns[self.common.mask(COMMON_WORDS, training, works)[columns]]
        if features.rank != "count" and not features.keep_order:
            columns = columns[reranked(self.table.counts[:, columns], features.rank, training, works)]
        return columns[features.start_at - 1 :][: features.mfw]

    def _leading(self, features: Features, columns: Array, totals: Array, number: int) -> Array:
        """The first columns by total count, ties by code point."""
        if features.keep_order:
            return columns[:number]
        if len(columns) > number:
            columns = columns[totals[columns] >= np.partition(totals[columns], -number)[-number]]
        columns = columns[numpy_numbers(pc.sort_indices(self.table.names.take(arrow_numbers(columns))))]
        return columns[np.argsort(-totals[columns], kind="stable")[:number]]
