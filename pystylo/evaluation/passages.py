"""Find the passages that documents share, by looking up each run of eight words."""

from dataclasses import dataclass, fields
from zlib import crc32

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import gather
from pystylo.support.arrays import Array, offsets_of, portions, run_starts
from pystylo.support.threads import parallel_map

PHRASE = 8  # words; shorter texts, such as "Thank you", repeat by themselves
_LONG = 50  # words: so long a passage counts wherever it stands
_GAP = 24  # words without a shared phrase that end a passage; a misprint or a page number does not
_MOST_HOLDERS = 8  # a phrase in more documents is a formula
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93], np.uint64)
_SIEVE_BITS = 24


@dataclass(frozen=True, eq=False)
class Passages:
    """Stretches of a corpus's documents that also stand in other documents, their `sources`.

    A passage has 50 words or more, or else is half of the shorter document; a formula must be nearly all of both.
    Where many documents hold a passage, its source is the shortest of them.
    """

    documents: Array
    starts: Array  # in words from the start of the document
    stops: Array
    sources: Array
    is_formula: Array  # whether more than eight documents hold it

    def __len__(self) -> int:
        return len(self.documents)

    def take(self, passages: Array) -> "Passages":
        return Passages(*(getattr(self, field.name)[passages] for field in fields(self)))

    def words_by(self, owners: Array, count: int) -> Array:
        """The words of each owner's passages, given each passage's owner. Where passages overlap, words count once."""
        order = np.lexsort((self.starts, self.documents, owners))
        is_new = np.diff(owners[order], prepend=-1).astype(bool) | np.diff(self.documents[order], prepend=-1).astype(
            bool
        )
        shift = np.cumsum(is_new) << 32
        starts, reach = self.starts[order] + shift, np.maximum.accumulate(self.stops[order] + shift)
        return np.bincount(owners[order], reach - np.maximum(starts, np.append(0, reach)[:-1]), count).astype(np.int64)


def passages_within(corpus: Corpus) -> Passages:
    """The passages that repeat a shorter or, at equal length, an earlier document of the same corpus."""
    phrases = _Phrases(corpus, _bits(corpus))
    is_repeat = np.empty(len(phrases.keys), bool)
    for start in range(0, len(is_repeat), 1 << 20):  # in parts, to need no second array of all the phrases
        hashes = phrases.keys[start : start + (1 << 20) + 1] >> phrases.bits
        is_repeat[start : start + len(hashes) - 1] = hashes[1:] == hashes[:-1]
    is_repeat[-1:] = False
    phrases.keys = phrases.keys[is_repeat | np.roll(is_repeat, 1)]
    return _passages(phrases, phrases)


def passages_between(first: Corpus, second: Corpus) -> tuple[Passages, Passages]:
    """The passages of the first corpus that stand in the second, and those of the second that stand in the first."""
    if first.lengths.sum() < second.lengths.sum():
        return passages_between(second, first)[::-1]
    few = _Phrases(second, _bits(first))
    sieve = np.zeros(1 << _SIEVE_BITS, bool)
    sieve[few.keys >> np.uint64(64 - _SIEVE_BITS)] = True
    many = _Phrases(first, few.bits, sieve)
    return _passages(many, few), _passages(few, many)


def _bits(corpus: Corpus) -> np.uint64:
    return np.uint64(int(corpus.lengths.sum()).bit_length())


class _Phrases:
    """Sorted keys: a phrase's hash and, in the last `bits`, its place among the documents laid out shortest first."""

    def __init__(self, corpus: Corpus, bits: np.uint64, sieve: Array | None = None) -> None:
        self.bits, self.lengths = bits, corpus.lengths
        self.order = np.argsort(self.lengths, kind="stable")
        self.bounds = offsets_of(self.lengths[self.order])
        ids, starts, words = corpus.tokens.ids, corpus.starts[self.order], _word_hashes(corpus)
        has_marks = not words.all()

        def keys_of(part: slice) -> Array:
            bounds = self.bounds[part.start : part.stop + 1]
            hashes = words.take(gather(ids, starts[part], starts[part] + np.diff(bounds)))
            places = np.arange(bounds[0], bounds[-1], dtype=np.uint64)
            if has_marks:
                hashes, places = hashes[hashes > 0], places[hashes > 0]
            for doubling, mixer in enumerate(_MIXERS):  # of two words, of four, of eight
                hashes = hashes[: -(1 << doubling)] * mixer + hashes[1 << doubling :]
            is_kept = np.ones(len(hashes), bool) if sieve is None else sieve[hashes >> np.uint64(64 - _SIEVE_BITS)]
            astride = (places.searchsorted(bounds.astype(np.uint64))[:, None] - np.arange(1, PHRASE)).ravel()
            is_kept[astride[(astride >= 0) & (astride < len(hashes))]] = False
            return hashes[is_kept] >> bits << bits | places[: len(hashes)][is_kept]

        keys = bytearray()  # grows in place, where joining the parts would need twice the room
        for part in parallel_map(keys_of, portions(np.diff(self.bounds), 1 << 16)):
            keys.extend(part.data)
        self.keys = np.frombuffer(keys, np.uint64)
        self.keys.sort()

    def unpacked(self) -> tuple[Array, Array, Array]:
        """Each phrase's hash, place, and the rank of its document."""
        hashes = self.keys >> self.bits
        places = (self.keys - (hashes << self.bits)).astype(np.int64)
        return hashes, places, np.repeat(np.arange(len(self.order), dtype=np.int32), np.diff(self.bounds))[places]


def _word_hashes(corpus: Corpus) -> Array:
    """A number for each word that is the same in every corpus and in any letter case; 0 for a punctuation mark."""

    def hashed() -> Array:
        words = corpus.tokens.vocabulary
        numbers = (crc32(word.casefold().encode()) if word[1:] or word.isalnum() else 0 for word in words)
        return np.asarray(np.fromiter(numbers, np.uint64, len(words)) * _MIXERS[0])

    return corpus.remember("word hashes", hashed)


def _passages(text: _Phrases, pool: _Phrases) -> Passages:
    """Each phrase points to its first holder in the pool, so the work stays linear however many hold it."""
    pooled, _, holders = unpacked = pool.unpacked()
    hashes, places, ranks = unpacked if text is pool else text.unpacked()
    firsts = run_starts(pooled)
    is_holder = np.diff(holders, prepend=-1) != 0
    is_holder[firsts] = True
    crowds = np.diff(offsets_of(is_holder)[np.append(firsts, len(pooled))])
    which = pooled[firsts].searchsorted(hashes)
    found = np.flatnonzero(which < len(firsts))
    found = found[pooled[firsts[which[found]]] == hashes[found]]
    sources = holders[firsts[which[found]]]
    if text is pool:
        found, sources = found[sources != ranks[found]], sources[sources != ranks[found]]
    order = np.argsort(sources.astype(np.int64) * text.bounds[-1] + places[found])
    found, sources = found[order], sources[order]
    places, ranks, is_formula = places[found], ranks[found], crowds[which[found]] > _MOST_HOLDERS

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
