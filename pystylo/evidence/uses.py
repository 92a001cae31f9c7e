"""Where in the text a table's features stand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.features.engine import KeySet
from pystylo.features.grams import Batch, Grams
from pystylo.features.kinds import Family, name_prefix, parse_features
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, arrow_numbers, offsets_of, ranges

_SPACE_SHARE = 1e-6  # a space belongs to the word before it, which should not take the credit for the next one


@dataclass(frozen=True, eq=False)
class FeatureUses:
    """A row for each use of a feature, with the first and the last word that it touches."""

    columns: Array
    firsts: Array
    lasts: Array


@dataclass(frozen=True, eq=False)
class Counted:
    """Samples and their table, row for row. `features` is what was given to `count`, such as `tokens:1-2`."""

    samples: Samples
    table: FeatureTable
    features: str

    def take(self, rows: Array | list[int]) -> "Counted":
        picked = np.asarray(rows)
        return replace(self, samples=self.samples.take(picked), table=self.table.take(picked))

    @cached_property
    def rates(self) -> Array:
        """Each feature's uses in 1,000 words of all the samples."""
        return np.asarray(1000 * self.table.counts.sum(axis=0) / max(self.samples.sizes.sum(), 1))

    @cached_property
    def families(self) -> list[Family]:
        return parse_features(self.features)

    def family(self, column: int) -> Family:
        return self.families[int(self.table.families[column])]

    def grams(self, columns: Array) -> list[str]:
        """The features' names, without their kinds."""
        prefixes = [name_prefix(family.kind, self.families) for family in self.families]
        names, families = self.table.names.take(arrow_numbers(columns)).to_pylist(), self.table.families[columns]
        return [name.removeprefix(prefixes[family]) for name, family in zip(names, families.tolist(), strict=True)]

    def traces(self, columns: Array, samples: Samples) -> Iterator[tuple[Array, Array, Array]]:
        """Family by family: the column of each use, the word of each of its units, and each unit's share in it."""
        for family, own in self._by_family(columns):
            if not len(own):
                continue
            grams = family.grams(samples.corpus, samples.spans)
            spelt = [name.split(grams.separator) if grams.separator else name for name in self.grams(own)]
            keys = grams.keys_of(spelt)
            wanted, own = KeySet(keys[keys >= 0]), own[keys >= 0]
            shares = np.array([[_SPACE_SHARE if unit == " " else 1 for unit in gram] for gram in spelt])[keys >= 0]
            shares = shares / shares.sum(axis=1, keepdims=True)
            for batch in grams.batches():
                which, words = _find(grams, wanted, batch)
                yield own[which], words, shares[which]

    def _by_family(self, columns: Array) -> Iterator[tuple[Family, Array]]:
        """Whole expressions are sought length by length as plain n-grams, and so also within longer ones."""
        for number, family in enumerate(self.families):
            own = columns[self.table.families[columns] == number]
            if not family.is_phrases:
                yield family, own
                continue
            lengths = np.array([len(name.split(" ")) for name in self.grams(own)], int)
            for length in family.lengths:
                yield Family(replace(family.kind, grams=Grams), length), own[lengths == length]

    def uses(self, columns: Array, samples: Samples) -> FeatureUses:
        """Where these features stand in any samples that have the same tokeniser."""
        found = [np.empty((3, 0), np.int64)]
        for which, words, shares in self.traces(columns, samples):
            is_written = shares >= shares.max(axis=1, keepdims=True)
            firsts = np.where(is_written, words, words[:, -1:]).min(axis=1)
            found.append(np.array([which, firsts, np.where(is_written, words, 0).max(axis=1)]))
        return FeatureUses(*np.concatenate(found, axis=1))


def _find(grams: Grams, wanted: KeySet, batch: Batch) -> tuple[Array, Array]:
    """Which of the wanted n-grams each use is, and the position of the word that holds each of its n units."""
    found, extents, (units, offsets) = grams.find(batch), batch.reaches - batch.starts, grams.spell(batch)
    sizes = np.ones(len(units), int) if offsets is None else np.diff(offsets)
    likely = wanted.sift(found.keys)
    hits = np.flatnonzero(likely if found.counted is None else likely & found.counted)
    which = wanted.places(found.keys[hits])
    starts = ranges(offsets_of(sizes)[offsets_of(extents)[:-1]], found.places)[hits[which >= 0]]
    words = np.repeat(ranges(batch.starts, extents), sizes)
    return which[which >= 0], words[starts[:, None] + np.arange(grams.n)]
