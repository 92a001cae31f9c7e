"""N-grams as integer keys, made in batches from spans of tokens."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pystylo.corpus.spans import Spans, gather
from pystylo.corpus.tokens import Tokens
from pystylo.support.arrays import (
    Array,
    Ragged,
    arrow_numbers,
    arrow_strings,
    distinct,
    offsets_of,
    portions,
    ranges,
)
from pystylo.support.threads import parallel_map

_KEY_LIMIT = 1 << 59  # leaves four bits or more of a 64-bit integer for the number of a row


@dataclass(frozen=True, eq=False)
class Batch:
    """Stretches of tokens. N-grams start before `stops`, and may run on to `reaches`."""

    starts: Array
    stops: Array
    reaches: Array
    owners: Array

    def read(self, values: Array) -> Array:
        return gather(values, self.starts, self.reaches)


@dataclass(frozen=True, eq=False)
class Found:
    """The n-grams of a batch."""

    keys: Array  # one for each place where an n-gram starts
    counted: Array | None  # which of those places count; None for all
    places: Array  # how many places each stretch has


class Grams:
    """Word n-grams. A key is the n-gram read as a number, so keys sort as the n-grams do.

    Where that number would overflow, its leading digits are replaced by their rank among those that
    occur in the spans. `skip` marks positions that no counted n-gram may touch.
    """

    separator = " "
    batch_words = 1 << 18

    def __init__(self, tokens: Tokens, n: int, spans: Spans, skip: Array | None = None) -> None:
        self.tokens, self.n, self.spans, self.skip = tokens, n, spans, skip
        self.alphabet = self._alphabet()
        self.base = max(len(self.alphabet), 1)
        self._prefixes: dict[int, Array] = {}
        self.key_space = self.base
        for length in range(1, n):
            if self.key_space * self.base > _KEY_LIMIT:
                self._prefixes[length] = self._distinct_prefixes(length)
                self.key_space = len(self._prefixes[length])
            self.key_space *= self.base

    def batches(self, most_owners: int = 1 << 62) -> list[Batch]:
        """The spans in batches of like size, each within a run of `most_owners` owners."""
        spans, size = self.spans, self.batch_words
        cuts = np.maximum(-(-spans.lengths // size), 1)
        span = np.repeat(np.arange(len(cuts)), cuts)
        starts = spans.starts[span] + size * ranges(np.zeros_like(cuts), cuts)
        stops = np.minimum(starts + size, spans.stops[span])
        reaches, owners = np.minimum(stops + self.n, spans.stops[span]), spans.owners[span]
        bounds = {part.start for part in portions(stops - starts, size)}
        bounds |= set(np.flatnonzero(np.diff(owners.astype(np.int64) // most_owners)) + 1)
        columns = (np.split(column, sorted(bounds)[1:]) for column in (starts, stops, reaches, owners))
        return [Batch(*parts) for parts in zip(*columns, strict=True)]

    def find(self, batch: Batch) -> Found:
        units, skipped, own, extents = self._units(batch)
        places = np.minimum(own, extents - self.n + 1).clip(0)
        firsts, windows = offsets_of(extents)[:-1], max(len(units) - self.n + 1, 0)
        # Narrow keys are made and sorted twice as fast. The engine adds a digit for the owner.
        is_narrow = self.key_space * int(batch.owners[-1] - batch.owners[0] + 1) < 1 << 31
        keys = self._pack([units[k : k + windows] for k in range(self.n)], np.int32 if is_narrow else np.int64)
        counted = self._counted(batch, skipped, windows)
        counted = None if counted is None else gather(counted, firsts, firsts + places)
        return Found(gather(keys, firsts, firsts + places), counted, places)

    def divisors(self, places: Array) -> Array:
        """What turns each owner's counts into frequencies."""
        return places

    def names(self, keys: Array) -> pa.Array:
        digits = []
        for length in reversed(range(self.n)):
            keys, digit = np.divmod(keys, self.base)
            digits.append(digit)
            if length in self._prefixes:
                keys = self._prefixes[length][keys]
        is_used = np.bincount(np.concatenate(digits), minlength=self.base) > 0
        used, places = arrow_strings(compress(self.alphabet, is_used.tolist())), np.cumsum(is_used) - 1
        parts = [used.take(arrow_numbers(places[digit])) for digit in reversed(digits)]
        return pc.binary_join_element_wise(*parts, arrow_strings([self.separator])[0])

    def split(self, name: str) -> list[str]:
        """The units of an n-gram as a user wrote it."""
        return [word for word in self.tokens.spelling(name).split(" ") if word]

    def keys_of(self, grams: Sequence[Sequence[str]]) -> Array:
        """The key of each n-gram, or -1 where it cannot occur."""
        units = list(chain.from_iterable(grams))
        places = {unit: bisect_left(self.alphabet, unit) for unit in set(units)}
        numbers = {unit: i if self.alphabet[i : i + 1] == [unit] else -1 for unit, i in places.items()}
        digits = np.fromiter(map(numbers.__getitem__, units), int, len(units)).reshape(-1, self.n)
        keys = self._pack(list(digits.clip(0).T))
        known = (digits >= 0).all(axis=1)
        if self._prefixes:  # a prefix that never occurs was given its neighbour's rank
            spelt = self.names(keys).to_pylist()
            known &= np.array([self.separator.join(g) == s for g, s in zip(grams, spelt, strict=True)], bool)
        return np.where(known, keys, -1)

    def spell(self, batch: Batch) -> tuple[Array, Array | None]:
        """The units that n-grams run over and, unless they are the words themselves, where each word's begin."""
        return batch.read(self.tokens.ids), None

    def _alphabet(self) -> list[str]:
        return self.tokens.vocabulary

    def _units(self, batch: Batch) -> tuple[Array, Array | None, Array, Array]:
        """The units, which are skipped, and each stretch's length up to its stop and to its reach."""
        (units, offsets), skipped = self.spell(batch), None if self.skip is None else batch.read(self.skip)
        own, extents = batch.stops - batch.starts, batch.reaches - batch.starts
        if offsets is None:
            return units, skipped, own, extents
        skipped, firsts = None if skipped is None else np.repeat(skipped, np.diff(offsets)), offsets_of(extents)
        return units, skipped, offsets[firsts[:-1] + own] - offsets[firsts[:-1]], np.diff(offsets[firsts])

    def _counted(self, batch: Batch, skipped: Array | None, windows: int) -> Array | None:
        if skipped is None:
            return None
        return np.asarray(~np.any([skipped[k : k + windows] for k in range(self.n)], axis=0))

    def _pack(self, digits: Sequence[Array], dtype: type = np.int64) -> Array:
        keys: Array = digits[0].astype(np.int64 if self._prefixes else dtype)
        for length, digit in enumerate(digits[1:], 1):
            if length in self._prefixes:
                order = np.argsort(keys)  # sorted look-ups stay in the processor's cache
                keys[order] = self._prefixes[length][:-1].searchsorted(keys[order])
            keys *= self.base
            keys += digit
        return keys

    def _distinct_prefixes(self, length: int) -> Array:
        def of_batch(batch: Batch) -> Array:
            units = self._units(batch)[0]
            windows = max(len(units) - length + 1, 0)
            return distinct([self._pack([units[k : k + windows] for k in range(length)])])

        return distinct([np.zeros(1, np.int64), *parallel_map(of_batch, self.batches())])


class AdjacentPairs(Grams):
    """Two words with only white space between them: the candidates for multiword expressions."""

    def divisors(self, places: Array) -> Array:
        return self.spans.sizes

    def _counted(self, batch: Batch, skipped: Array | None, windows: int) -> Array:
        joined, allowed = batch.read(self.tokens.joined)[:windows], super()._counted(batch, skipped, windows)
        return joined if allowed is None else joined & allowed


class CharacterGrams(Grams):
    """Character n-grams, over the words joined by single spaces."""

    separator = ""
    batch_words = 1 << 16

    def split(self, name: str) -> list[str]:
        return list(self.tokens.spelling(name))

    def _alphabet(self) -> list[str]:
        spaced = " ".join([*self.tokens.vocabulary, ""]) or " "
        code_points = np.frombuffer(spaced.encode("utf-32-le"), np.uint32)
        is_used = np.bincount(code_points) > 0
        numbers = (np.cumsum(is_used) - 1).astype(np.min_scalar_type(is_used.sum()))
        self._space = numbers[ord(" ")]
        lengths = [len(word) + 1 for word in self.tokens.vocabulary]
        self._spellings = Ragged(numbers[code_points], offsets_of(lengths))
        return [chr(code_point) for code_point in np.flatnonzero(is_used)]

    def spell(self, batch: Batch) -> tuple[Array, Array]:
        units, offsets = self._spellings.join(batch.read(self.tokens.ids))
        if self.tokens.glued is None:
            return units, offsets
        glued, extents = batch.read(self.tokens.glued), batch.reaches - batch.starts  # no space follows these words
        glued[np.cumsum(extents)[extents > 0] - 1] = False
        return np.delete(units, offsets[1:][glued] - 1), offsets - offsets_of(glued)

    def _units(self, batch: Batch) -> tuple[Array, Array | None, Array, Array]:
        """A space is never skipped, and no n-gram may take in that after a span's last word."""
        units, skipped, own, extents = super()._units(batch)
        skipped = None if skipped is None else skipped & (units != self._space)
        return units, skipped, np.minimum(own, extents - self.n), extents
