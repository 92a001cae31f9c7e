"""Find the passages that documents share, by looking up each run of eight words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from zlib import crc32

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import gather
from pystylo.support.arrays import Array, Rows, offsets_of, portions, run_starts
from pystylo.support.threads import parallel_map

PHRASE = 8  # words; shorter texts, such as "Thank you", repeat by themselves
_LONG = 50  # words: so long a passage counts wherever it stands
_GAP = 24  # words without a shared phrase that end a passage; a misprint or a page number does not
_MOST_HOLDERS = 8  # a phrase in more documents is a formula
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93], np.uint64)
_SIEVE_BITS = 24
_BATCH = 1 << 17  # phrases
_LARGE = 1 << 23  # words, beyond which only half of the phrases are held at a time


@dataclass(frozen=True, eq=False)
class Passages(Rows):
    """Stretches of a corpus's documents that also stand in other documents, their `sources`.

    A passage has 50 words or more, or else is half of the shorter document; a formula must be nearly all of both.
    Where many documents hold a passage, its source is the shortest of them.
    """

    documents: Array
    starts: Array  # in words from the start of the document
    stops: Array
    sources: Array
    is_formula: Array  # whether more than eight documents hold it

    def words_by(self, owners: Array, count: int) -> Array:
        """The words of each owner's passages, given each passage's owner. Where passages overlap, words count once."""
        order = np.lexsort((self.starts, self.documents, owners))
        is_new = (np.diff(owners[order], prepend=-1) != 0) | (np.diff(self.documents[order], prepend=-1) != 0)
        shift = np.cumsum(is_new) << 32
        starts, reach = self.starts[order] + shift, np.maximum.accumulate(self.stops[order] + shift)
        return np.bincount(owners[order], reach - np.maximum(starts, np.append(0, reach)[:-1]), count).astype(np.int64)


def passages_within(corpus: Corpus) -> Passages:
    """The passages that repeat a shorter or, at equal length, an earlier document of the same corpus."""
    layout = _Layout(corpus, _bits(corpus))
    halves = [lambda keys: keys < 1 << 63, lambda keys: keys >= 1 << 63] if layout.bounds[-1] > _LARGE else [None]

    def repeats(half: Callable[[Array], Array] | None) -> Iterator[Array]:
        keys = layout.phrases(half)
        yield from _matches(layout, keys, layout, keys)

    return _passages(layout, layout, _joined(chain.from_iterable(map(repeats, halves))))


def passages_between(first: Corpus, second: Corpus) -> tuple[Passages, Passages]:
    """The passages of the first corpus that stand in the second, and those of the second that stand in the first."""
    if first.lengths.sum() < second.lengths.sum():
        return passages_between(second, first)[::-1]
    large, small = _Layout(first, _bits(first)), _Layout(second, _bits(first))
    few, sieve = small.phrases(), np.zeros(1 << _SIEVE_BITS, bool)
    sieve[few >> (64 - _SIEVE_BITS)] = True
    many = large.phrases(lambda keys: sieve.take((keys >> (64 - _SIEVE_BITS)).view(np.int64)))
    return (
        _passages(large, small, _joined(_matches(large, many, small, few))),
        _passages(small, large, _joined(_matches(small, few, large, many))),
    )


def _bits(corpus: Corpus) -> int:
    return int(corpus.lengths.sum()).bit_length()


def _joined(parts: Iterator[Array]) -> Array:
    keys = bytearray()  # grows in place, where joining the parts would need twice the room
    for part in parts:
        keys.extend(part.data)
    return np.frombuffer(keys, np.uint64)


class _Layout:
    """A corpus's documents laid end to end, shortest first. A place among them takes so many `bits`."""

    def __init__(self, corpus: Corpus, bits: int) -> None:
        self.corpus, self.bits, self.lengths = corpus, bits, corpus.lengths
        self.order = np.argsort(self.lengths, kind="stable")
        self.bounds = offsets_of(self.lengths[self.order])
        # Every phrase covers a place that is a multiple of its length, so the documents at those places will do.
        self._ranks = np.repeat(np.arange(len(self.order), dtype=np.int32), np.diff(-(-self.bounds // PHRASE)))

    def places(self, keys: Array) -> Array:
        return np.asarray(keys & (1 << self.bits) - 1).view(np.int64)

    def ranks(self, places: Array) -> Array:
        """The rank of the document in which each phrase stands."""
        return self._ranks.take((places + PHRASE - 1) // PHRASE)

    def phrases(self, wanted: Callable[[Array], Array] | None = None) -> Array:
        """Sorted keys: a phrase's hash and, in the last bits, its place."""
        ids, starts, words = self.corpus.tokens.ids, self.corpus.starts[self.order], _word_hashes(self.corpus)
        has_marks = not words.all()

        def keys_of(part: slice) -> Array:
            bounds = self.bounds[part.start : part.stop + 1]
            hashes = words.take(gather(ids, starts[part], starts[part] + np.diff(bounds)))
            places = np.arange(bounds[0], bounds[-1], dtype=np.uint64)
            if has_marks:
                hashes, places = hashes[hashes > 0], places[hashes > 0]
            for doubling, mixer in enumerate(_MIXERS):  # of two words, of four, of eight
                hashes = hashes[: -(1 << doubling)] * mixer + hashes[1 << doubling :]
            is_kept = wanted(hashes) if wanted else np.ones(len(hashes), bool)
            astride = (places.searchsorted(bounds.astype(np.uint64))[:, None] - np.arange(1, PHRASE)).ravel()
            is_kept[astride[(astride >= 0) & (astride < len(hashes))]] = False
            kept = np.flatnonzero(is_kept)
            return np.asarray(hashes.take(kept) >> self.bits << self.bits | places.take(kept))

        keys = _joined(parallel_map(keys_of, portions(np.diff(self.bounds), 1 << 16)))
        keys.sort()
        return keys


def _word_hashes(corpus: Corpus) -> Array:
    """A number for each word that is the same in every corpus and in any letter case; 0 for a punctuation mark."""

    def hashed() -> Array:
        words = corpus.tokens.vocabulary
        numbers = (crc32(word.casefold().encode()) if word[1:] or word.isalnum() else 0 for word in words)
        return np.asarray(np.fromiter(numbers, np.uint64, len(words)) * _MIXERS[0])

    return corpus.remember("word hashes", hashed)


def _matches(text: _Layout, phrases: Array, pool: _Layout, pooled: Array) -> Iterator[Array]:
    """Each phrase points to its first holder in the pool, so the work stays linear however many hold it.

    A match is one number: that holder's rank, the phrase's place, and whether it is a formula.
    """
    bits, cuts = text.bits, pooled[_BATCH::_BATCH] >> text.bits << text.bits

    def among(keys: tuple[Array, Array]) -> Array:
        own, others = keys
        if text is pool:
            repeats = np.append((own[1:] ^ own[:-1]) < 1 << bits, False)[: len(own)]
            own = others = own[repeats | np.roll(repeats, 1)]
        hashes, holders = others >> bits, pool.ranks(pool.places(others))
        firsts = run_starts(hashes)
        is_holder = np.diff(holders, prepend=-1) != 0
        is_holder[firsts] = True
        crowds = np.diff(offsets_of(is_holder)[np.append(firsts, len(hashes))])
        if text is pool:
            which = np.repeat(np.arange(len(firsts)), np.diff(firsts, append=len(hashes)))
            found = np.flatnonzero(holders != holders[firsts][which])
        else:
            which = hashes[firsts].searchsorted(own >> bits)
            found = np.flatnonzero(which < len(firsts))
            found = found[hashes[firsts[which[found]]] == own[found] >> bits]
        sources, is_formula = holders[firsts][which[found]].astype(np.int64), crowds[which[found]] > _MOST_HOLDERS
        return np.asarray((sources << bits | text.places(own[found])) << 1 | is_formula).view(np.uint64)

    parts = (np.split(keys, keys.searchsorted(cuts)) for keys in (phrases, pooled))
    return parallel_map(among, list(zip(*parts, strict=True)))


def _passages(text: _Layout, pool: _Layout, matches: Array) -> Passages:
    matches.sort()
    cuts = matches[_BATCH::_BATCH] >> (text.bits + 1) << (text.bits + 1)  # a source's matches stay together
    found = list(parallel_map(lambda part: _runs(text, pool, part), np.split(matches, matches.searchsorted(cuts))))
    return Passages.join(found)


def _runs(text: _Layout, pool: _Layout, matches: Array) -> Passages:
    sources, places = (matches >> (text.bits + 1)).view(np.int64), text.places(matches >> 1)
    ranks, is_formula = text.ranks(places), matches & 1 > 0
    steps = np.diff(places, prepend=-1)
    is_start = (steps > PHRASE + _GAP) | (np.diff(ranks, prepend=-1) != 0) | (np.diff(sources, prepend=-1) != 0)
    runs = np.append(np.flatnonzero(is_start), len(places))
    first, last = runs[:-1], runs[1:] - 1
    words = np.diff(offsets_of(np.where(is_start, PHRASE, np.minimum(steps, PHRASE)))[runs])
    formulas = 2 * np.diff(offsets_of(is_formula)[runs]) > np.diff(runs)
    documents, sources, origins = text.order[ranks[first]], pool.order[sources[first]], text.bounds[ranks[first]]
    lengths = text.lengths[documents], pool.lengths[sources]
    enough = np.where(formulas, 0.8 * np.maximum(*lengths), 0.5 * np.minimum(*lengths)).clip(max=_LONG)
    passages = Passages(documents, places[first] - origins, places[last] + PHRASE - origins, sources, formulas)
    return passages.take(np.flatnonzero(words >= enough))
