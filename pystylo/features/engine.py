"""The counting engine: n-gram keys in, a sparse matrix of counts out, in bounded memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from pystylo.features.grams import Batch, Grams
from pystylo.support.arrays import Array, run_starts, stable_order
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map

if TYPE_CHECKING:
    from scipy.sparse import csc_array

_ENTRIES_PER_PASS = 20_000_000
_ENTRIES_PER_PART = 200_000  # few enough to be merged in the processor's cache
_MOST_PASSES = 6


@dataclass(frozen=True, eq=False)
class Tally:
    """How often each owner has each n-gram."""

    keys: Array  # ascending
    counts: "csc_array"  # owners × keys
    divisors: Array

    @property
    def totals(self) -> Array:
        return np.asarray(self.counts.sum(axis=0, dtype=np.int64))

    def take(self, columns: Array) -> "Tally":
        return Tally(self.keys[columns], self.counts[:, columns], self.divisors)

    @staticmethod
    def join(parts: "list[Tally]") -> "Tally":
        from scipy.sparse import hstack

        if len(parts) == 1:
            return parts[0]
        keys = np.concatenate([part.keys for part in parts])
        joined = Tally(keys, hstack([part.counts for part in parts], format="csc"), parts[0].divisors)
        return joined if (keys[1:] > keys[:-1]).all() else joined.take(np.argsort(keys, kind="stable"))


class KeySet:
    """Some keys, to be looked for in long streams of keys."""

    _SIEVE = 1_048_573  # a prime, small enough for the processor's cache

    def __init__(self, keys: Array) -> None:
        self._order = np.argsort(keys)
        self._sorted = np.append(keys[self._order], -1)
        self._may_hold = np.zeros(self._SIEVE, bool)
        self._may_hold[_remainder(keys, self._SIEVE)] = True

    def sift(self, stream: Array) -> Array:
        """A mask over the stream that covers every match, and a few keys besides."""
        return self._may_hold.take(_remainder(stream, self._SIEVE))

    def places(self, stream: Array) -> Array:
        """The place of each key of the stream among ours, or -1."""
        at = self._sorted[:-1].searchsorted(stream)
        return np.where(self._sorted[at] == stream, np.append(self._order, -1)[at], -1)


def tally(grams: Grams, only: Array | None = None) -> Iterator[Tally]:
    """Count the n-grams of the spans, or `only` those with these keys, of which -1 is none.

    They come in parts with disjoint keys, so that the caller can discard the rare ones of each part.
    Where there are very many, the text is passed over several times, each for a share of the keys.
    """
    wanted = None if only is None else KeySet(only[only >= 0])
    batches = grams.batches(most_owners=(1 << 63) // grams.key_space - 1)
    trial = _count_batch(grams, wanted, 0, 1, batches[0])
    passes = min(1 + len(trial.keys) * len(batches) // _ENTRIES_PER_PASS, _MOST_PASSES)
    for number in range(passes):
        done = [trial] if passes == 1 else []
        rest = parallel_map(partial(_count_batch, grams, wanted, number, passes), batches[len(done) :])
        task = "Counting" if passes == 1 else f"Counting, pass {number + 1} of {passes}"
        for part in _merge(grams, batches, list(track(chain(done, rest), task, len(batches)))):
            yield part if wanted is None else part.take(np.flatnonzero(wanted.places(part.keys) >= 0))


@dataclass(frozen=True, eq=False)
class _Entries:
    keys: Array
    owners: Array
    counts: Array
    places: Array


def _remainder(keys: Array, divisor: int) -> Array:
    return keys - keys // divisor * divisor  # NumPy vectorises division by a constant, but not `%`


def _count_batch(grams: Grams, wanted: KeySet | None, number: int, passes: int, batch: Batch) -> _Entries:
    """Sort keys with their owner in the last digit: each run of equal values is then one count."""
    found = grams.find(batch)
    masks = [] if found.counted is None else [found.counted]
    if wanted is not None:
        masks.append(wanted.sift(found.keys))
    if passes > 1:
        masks.append(_remainder(found.keys, passes) == number)
    first, width = int(batch.owners[0]), int(batch.owners[-1] - batch.owners[0]) + 1
    marked = found.keys
    if width > 1:
        marked *= width
        marked += np.repeat((batch.owners - first).astype(marked.dtype), found.places)
    if masks:
        marked = marked.compress(np.logical_and.reduce(masks))
    marked.sort()
    starts = run_starts(marked)
    marked, counts = marked.take(starts), np.diff(starts, append=len(marked))
    keys = marked // width
    return _Entries(keys, (marked - keys * width + first).astype(np.int32), counts.astype(np.int32), found.places)


def _merge(grams: Grams, batches: list[Batch], entries: list[_Entries]) -> Iterator[Tally]:
    """The batches' counts added up, in rising ranges of keys that hold about equally many entries."""
    from scipy.sparse import csc_array

    rows, owners = grams.spans.rows, np.concatenate([batch.owners for batch in batches])
    places = np.bincount(owners, np.concatenate([batch.places for batch in entries]), rows)
    divisors = grams.divisors(places.astype(np.int64))
    spacing = 1 + _ENTRIES_PER_PART // 100
    sampled = [batch.keys[n * 617 % spacing :: spacing] for n, batch in enumerate(entries)]
    limits = np.sort(np.concatenate(sampled))[100::100]
    cuts = [[0, *batch.keys.searchsorted(limits).tolist(), None] for batch in entries]

    def merge_range(number: int) -> Tally:
        own = [(batch, slice(*cut[number : number + 2])) for batch, cut in zip(entries, cuts, strict=True)]
        keys, owners, counts = (
            np.concatenate([getattr(batch, field)[stretch] for batch, stretch in own])
            for field in ("keys", "owners", "counts")
        )
        order = stable_order(keys)
        firsts = run_starts(keys := keys.take(order))
        bounds = np.append(firsts, len(keys)).astype(np.int32)
        matrix = csc_array((counts.take(order), owners.take(order), bounds), (rows, len(firsts)))
        matrix.sum_duplicates()
        return Tally(keys.take(firsts).astype(np.int64), matrix, divisors)

    return parallel_map(merge_range, range(len(limits) + 1))
