"""What is relabelled, and among which others: authors as a rule, or else works or documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.metadata import Metadata
from pystylo.evaluation.copies import copy_groups
from pystylo.groups.relabelling import crossed
from pystylo.support.arrays import Array, factorise, run_starts
from pystylo.support.errors import InputError
from pystylo.wording import Message, option
from pystylo.wording import groups as say

_FEWEST_PAIRED = 6  # five who are each compared with themselves cannot give a p below 0.06
_NEARLY = 0.75
_MANY_VALUES = 5  # from here on, `trend` can test a column of numbers


@dataclass(frozen=True, eq=False)
class GroupDesign:
    """A cell is what one unit said in one group and stratum. All arrays but `cells` have a row for each."""

    corpus: Corpus  # its `metadata.group` is the column that is compared
    within: tuple[str, ...]  # what the members of a stratum share
    unit: str  # `author`, `work`, `character`, `scene` or `document`
    names: list[str]  # of the units
    cells: Array  # of each document
    units: Array
    groups: Array
    strata: Array
    words: Array
    scope: tuple[str, ...] = ()  # the few authors or works inside which smaller units are relabelled

    @classmethod
    def of(cls, corpus: Corpus, by: str, within: Sequence[str] = ()) -> "GroupDesign":
        """With the largest units that can be relabelled. Too few that each span the groups become strata."""
        corpus = replace(corpus, metadata=corpus.metadata.grouped_by(by))
        within = tuple(dict.fromkeys(map(corpus.metadata.column, within)))
        if corpus.metadata.group in within:
            raise InputError(f"{option('within', by)} is the column that is compared. Name another, such as a period.")
        for column in (by, *within):
            corpus = corpus.with_value(column)
        corpus = corpus.with_words()
        if knows_authors(corpus.metadata):
            corpus = corpus.keep(corpus.metadata.authors != "", "without an author, in the checks of the groups")
        corpus = without_repeats(corpus, crossed(copy_groups(corpus), factorise(corpus.metadata.groups)[1]))

        metadata, scope = corpus.metadata, tuple[str, ...]()
        groups = factorise(metadata.groups)[1]
        strata = crossed(np.zeros(len(corpus), int), *(factorise(metadata[column])[1] for column in within))
        for unit, labels in _units(metadata):
            names, units = factorise(labels)
            _, firsts, cells = np.unique(crossed(units, groups, strata), return_index=True, return_inverse=True)
            words = np.bincount(cells, corpus.lengths).astype(np.int64)
            design = cls(
                corpus, within, unit, names, cells, units[firsts], groups[firsts], strata[firsts], words, scope
            )
            if not 0 < design.in_several_groups.sum() < _FEWEST_PAIRED or not design.is_paired:
                break
            within, strata, scope = (*within, unit), crossed(strata, units), tuple(names)
        return design

    @cached_property
    def group_names(self) -> list[str]:
        return sorted(set(self.corpus.metadata.groups))

    @property
    def knows_authors(self) -> bool:
        return knows_authors(self.corpus.metadata)

    @property
    def token(self) -> str:
        """What the samples are made of."""
        return "row" if isinstance(self.corpus, Measurements) else "word"

    @cached_property
    def in_several_groups(self) -> Array:
        """For each unit."""
        return np.bincount(self.units[run_starts(crossed(self.units, self.groups))]) > 1

    @cached_property
    def is_paired(self) -> bool:
        """Where most units sit in several groups, such as periods, each is compared with itself.

        So too where all said most in one group, which would leave nothing else to compare.
        """
        return bool(self.in_several_groups.mean() > 0.5 or np.ptp(self.groups[self.main_cells]) == 0)

    @cached_property
    def blocks(self) -> Array:
        """For each cell, the number of the set of cells among which labels change places."""
        return crossed(self.units, self.strata) if self.is_paired else self.strata

    @cached_property
    def main_cells(self) -> Array:
        """For each unit, the cell in which it said most."""
        order = np.lexsort((-self.words, self.units))
        return order[run_starts(self.units[order])]

    def notes(self) -> Iterator[Message]:
        """What a reader must know about who was relabelled."""
        metadata = self.corpus.metadata
        if metadata.author == metadata.group:
            yield say.groups_are_authors(self.unit)
        if self.is_paired:
            yield say.paired(self.unit, metadata.group or "")
        elif several := [self.names[unit] for unit in np.flatnonzero(np.bincount(self.units) > 1)]:
            yield say.counted_once(self.unit, [metadata.group or "", *self.within], several)
        if len(self.group_names) >= _MANY_VALUES and all(map(str.isdecimal, self.group_names)):
            yield say.unordered(metadata.group or "", len(self.group_names))


def knows_authors(metadata: Metadata) -> bool:
    return bool(metadata.author and (metadata.authors != "").any())


def without_repeats(corpus: Corpus, copies: Array) -> Corpus:
    """With one of the documents that have one number: a copy is no second witness.

    It is the shortest that is nearly as long as any. What the others add, such as a preface, is not the author's.
    """
    copies, lengths = crossed(copies), corpus.lengths
    longest = np.zeros(copies.max() + 1, np.int64)
    np.maximum.at(longest, copies, lengths)
    order = np.lexsort((lengths, lengths < _NEARLY * longest[copies], copies))
    kept = np.isin(np.arange(len(corpus)), order[run_starts(copies[order])])
    return corpus.keep(kept, "for repeating another", by_name=True)


def _units(metadata: Metadata) -> Iterator[tuple[str, Array]]:
    """From the largest to the smallest, each with its name for every document."""
    if knows_authors(metadata) and metadata.author != metadata.group:
        yield "author", metadata.authors
    if metadata.work not in (None, metadata.group) and (metadata.works != metadata.names).any():
        yield "work", metadata.works
    if "character" in metadata.columns and metadata.group != "character":
        place = metadata.columns[metadata.work] + ": " if metadata.work else ""
        yield "character", np.where(metadata["character"] == "", metadata.names, place + metadata["character"])
    yield smallest_units(metadata)


def smallest_units(metadata: Metadata) -> tuple[str, Array]:
    """Documents, or for speeches their scenes, such as `othello 1.3`: they answer one another, and share a subject."""
    if not {"character", "scene"} <= metadata.columns.keys() or (metadata["scene"] == "").all():
        return "document", metadata.names
    work, act, scene = (metadata.columns.get(name, [""] * len(metadata)) for name in ("work", "act", "scene"))
    places = (".".join(filter(None, numbers)) for numbers in zip(act, scene, strict=True))
    return "scene", np.array([" ".join(filter(None, parts)) for parts in zip(work, places, strict=True)], object)
