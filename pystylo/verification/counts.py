"""The passages' features, counted once. Each fold then chooses among them by its own authors."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pyarrow.compute as pc

from pystylo.evidence.uses import Counted
from pystylo.features.selection import Features
from pystylo.support.arrays import Array, factorise, numpy_numbers, summed
from pystylo.verification.passages import Sides, run_means

if TYPE_CHECKING:
    from scipy.sparse import csr_array

VIEWS = "tokens:1-2+text:1-4+shapes:1-5"
_POOL = 6000  # features of each kind


@dataclass(frozen=True, eq=False)
class Counts:
    sides: list[Counted]  # the reference, the known and the questioned passages
    kinds: Array  # the number of each column's kind
    roots: "csr_array"  # of the frequencies, in the passages of all three

    @classmethod
    def of(cls, passages: Sides) -> "Counts":
        from scipy.sparse import vstack

        table = passages.reference.samples.count(VIEWS, needed=_POOL, keep_empty=True)
        kinds = Features(VIEWS).kind_numbers(table.families)
        commonest = np.argsort(-np.diff(table.counts.indptr), kind="stable")
        table = table.columns(np.concatenate([commonest[kinds[commonest] == k][:_POOL] for k in np.unique(kinds)]))
        table = table.columns(numpy_numbers(pc.sort_indices(table.names)))  # so that ties owe nothing to held-out text
        tables = [table, *(side.count_like(table, VIEWS) for side in passages.sides[1:])]
        roots = [own.root_frequencies(per=1, dtype=np.float32) for own in tables]
        sides = [Counted(samples, own, VIEWS) for samples, own in zip(passages.sides, tables, strict=True)]
        return cls(sides, Features(VIEWS).kind_numbers(table.families), vstack(roots, "csr"))

    def means(self, groups: list[Array], columns: Array) -> Array:
        """The mean passage of each group of rows."""
        return run_means(self.roots[np.concatenate(groups)][:, columns].toarray(), list(map(len, groups)))

    def commonest(self, training: Array, kind: int, most: int) -> Array:
        """The columns of one kind that the most of these reference passages have."""
        own = np.flatnonzero(self.kinds == kind)
        found_in = np.bincount(self.roots[training].indices, minlength=len(self.kinds))[own]
        best = np.argsort(-found_in, kind="stable")[:most]
        return np.sort(own[best[found_in[best] > 0]])

    @cached_property
    def words(self) -> "csr_array":
        """Every passage's counts of all words, also of those that the reference lacks."""
        from scipy.sparse import block_diag

        tables = [side.samples.count("words", keep_empty=True) for side in self.sides]
        numbers = factorise([word for table in tables for word in table.features])[1]
        return summed(block_diag([table.counts for table in tables], "csr").T, numbers).T.tocsr()
