"""The table of features: a row for each sample, a column for each feature in rank order."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from pystylo.corpus.metadata import Metadata
from pystylo.support import later
from pystylo.support.arrays import Array, arrow_numbers
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.support.table import Table
from pystylo.wording import Message, counted, option
from pystylo.wording.distances import featureless

if TYPE_CHECKING:
    from scipy.sparse import csc_array, csr_array

DEFAULT_MFW, DEFAULT_DISTANCE, DEFAULT_LINKAGE, DEFAULT_CONSENSUS = 100, "burrows", "ward.D", 0.5


def survives_culling(counts: "csc_array", percent: float, samples: int) -> Array:
    """Whether each feature occurs in at least this share of the samples."""
    return np.diff(counts.indptr) >= percent * samples / 100


@dataclass(frozen=True, eq=False, repr=False)
class FeatureTable(Displayed):
    """Sparse counts, with the divisors that make them frequencies."""

    metadata: Metadata
    names: pa.Array
    counts: "csc_array"  # samples × features
    divisors: Array  # samples × families of features
    families: Array  # the column of `divisors` for each feature
    label: str = "words"  # the rest describes the table in captions
    culling: float = 0
    start_at: int = 1
    from_list: bool = False
    notes: tuple[Message, ...] = ()
    measured: bool = False  # elsewhere, so that the numbers may be of any kind, and negative
    # The whole list of each kind of long expression, since a fragment's count depends on all of it.
    phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.metadata)

    @property
    def width(self) -> int:
        """The number of features."""
        return len(self.names)

    @property
    def features(self) -> list[str]:
        return list(self.names.to_pylist())

    @cached_property
    def frequencies(self) -> Array:
        """A dense array, in percent."""
        work = f"A table of {len(self):,} samples by {self.width:,} features"
        must_fit(32 * len(self) * self.width, work, f"Use fewer features ({option('mfw')}) or fewer samples.")
        return 100.0 * self.counts.toarray(order="C") / np.maximum(self.divisors, 1)[:, self.families]

    def root_frequencies(self, per: float = 100.0, dtype: type = float) -> "csr_array":
        """The square roots of the uses `per` so many places, kept sparse."""
        cells = self.counts.tocoo()
        cells.data = np.sqrt(per * cells.data / self.divisors[cells.row, self.families[cells.col]], dtype=dtype)
        return cells.tocsr()

    def columns(self, features: Array) -> "FeatureTable":
        """The features that an index array picks."""
        names = self.names.take(arrow_numbers(features))
        return replace(self, names=names, counts=self.counts[:, features], families=self.families[features])

    def take(self, samples: Array) -> "FeatureTable":
        """The samples that a mask or an index array picks. Features keep their order."""
        rows = np.arange(len(self))[samples]
        return replace(self, metadata=self.metadata.take(rows), counts=self.counts[rows], divisors=self.divisors[rows])

    def among(self, features: Iterable[str], keep_order: bool = False) -> "FeatureTable":
        """Those of the named features that the table has, in its order or in theirs."""
        column = {name: i for i, name in enumerate(self.features)}
        found = [column[name] for name in dict.fromkeys(features) if name in column]
        return self.columns(np.array(found if keep_order else sorted(found), int))

    def without_empty_samples(self) -> "FeatureTable":
        empty = self.divisors.sum(axis=1) == 0
        if not empty.any():
            return self
        note = featureless(self.metadata.names[empty].tolist(), self.label)
        return replace(self.take(~empty), notes=(*self.notes, note))

    def cull(self, percent: float) -> "FeatureTable":
        """The features that occur in at least this share of the samples."""
        if not 0 <= percent <= 100:
            raise InputError(f"{option('culling')} is a percentage from 0 to 100, not {percent}.")
        kept = np.flatnonzero(survives_culling(self.counts, percent, len(self)))
        return replace(self.columns(kept) if len(kept) < self.width else self, culling=max(percent, self.culling))

    def top(self, mfw: int, start_at: int = 1) -> "FeatureTable":
        """`mfw` features from the rank `start_at` on, or as many as there are."""
        at_least(1, mfw=mfw, start_at=start_at)
        if start_at > self.width:
            culled = f" after culling at {self.culling:g}%" if self.culling else ""
            raise InputError(
                f"There are {self.width:,} {self.label}{culled}, so none has the rank {start_at:,}. "
                f"Lower {option('culling')} or {option('start_at')}."
            )
        kept = np.arange(start_at - 1, min(start_at - 1 + mfw, self.width))
        return replace(self.columns(kept), start_at=self.start_at + start_at - 1)

    distances = later.distances
    sweep = later.sweep
    bootstrap = later.bootstrap

    def caption(self, amount: str = "", culling: str = "") -> str:
        """The features in words: `300 most frequent words, culling 20%`."""
        chosen = "listed " if self.from_list else "most frequent "
        parts = [f"{amount or format(self.width, ',')} {'' if self.measured else chosen}{self.label}"]
        if self.start_at > 1:
            parts[0] += f" from rank {self.start_at:,}"
        if culling or self.culling:
            parts.append(f"culling {culling or format(self.culling, 'g')}%")
        return ", ".join(parts)

    def headline(self) -> str:
        return f"{counted(len(self), 'sample')} by {self.caption()}"

    def _preview(self) -> Table:
        return self.columns(np.arange(min(self.width, 15))).to_table()

    def to_table(self) -> Table:
        return Table.of_matrix("sample", self.metadata.names, self.features, self.frequencies)


def last_run(table: FeatureTable, mfw: int, culling: Sequence[float], start_at: int) -> FeatureTable:
    """The features of a sweep's last step, at the highest of the rising levels of culling that leaves any."""
    culled = next((part for part in map(table.cull, reversed(culling)) if part.width >= start_at), None)
    return (culled or table.cull(culling[0])).top(mfw, start_at)
