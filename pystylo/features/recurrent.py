"""Runs of words that recur, and those among them that may be whole expressions."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from pystylo.corpus.spans import Spans, gather
from pystylo.corpus.tokens import Tokens
from pystylo.features.uses import linked_words, text_batches
from pystylo.support.arrays import Array, Rows, arrow_numbers, places_among, run_starts
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map

_BATCH_WORDS = 1 << 20  # each batch builds a hash table of all frequent runs
_USUALLY = 2 / 3  # the share of a run's uses from which a word next to it belongs to it
_LEAST_COHESION = 0.1  # how well a run's first and last words follow from the rest: the product of the two chances


@dataclass(frozen=True, eq=False)
class Level:
    """The recurrent runs of one length. Each is two overlapping runs of the level below."""

    heads: Array  # the run without its last word
    tails: Array  # the run without its first word
    counts: Array


@dataclass(frozen=True, eq=False)
class RecurrentRuns(Rows):
    """Runs of words, each with the counts of a 2 × 2 table."""

    words: Array  # a row of word ids for each, filled up with -1
    counts: Array
    first_counts: Array
    second_counts: Array


def whole_runs(tokens: Tokens, documents: Spans, pairs: Level, lengths: range, min_count: int) -> RecurrentRuns:
    """The runs of these lengths that are no scraps, grown from the frequent pairs.

    Each is scored as a pair of parts, cut where the parts are likeliest to meet by chance (Schone and Jurafsky 2001).
    """
    linked, base = linked_words(tokens, documents), len(tokens.vocabulary)
    ids = gather(tokens.ids, documents.starts, documents.stops)
    uses = np.bincount(ids, minlength=base)
    dangles = _seldom_last(uses, np.bincount(ids[~gather(linked, documents.starts, documents.stops)], minlength=base))
    levels = {1: Level(np.arange(base), np.arange(base), uses), 2: pairs}

    def from_pairs(batch: slice) -> tuple[Array, Array]:
        starts = batch.start + np.flatnonzero(linked[batch])
        keys = tokens.ids[starts].astype(np.int64) * base + tokens.ids[starts + 1]
        return _extended(pairs.heads * base + pairs.tails, (starts, keys))

    # A run is frequent only where its head and its tail are, so each level is sought at fewer positions.
    batches = list(parallel_map(from_pairs, text_batches(tokens, _BATCH_WORDS)))
    for length in track(range(3, lengths[-1] + 2), "Finding expressions"):
        keys = np.sort(np.concatenate([keys for _, keys in batches]))
        firsts = run_starts(keys)
        counts = np.diff(firsts, append=len(keys))
        frequent = keys[firsts[counts >= min_count]]
        heads, tails = np.divmod(frequent, max(len(levels[length - 1].counts), 1))
        levels[length] = Level(heads, tails, counts[counts >= min_count])
        batches = list(parallel_map(partial(_extended, frequent), batches))
    return RecurrentRuns.join([_whole(levels, length, dangles, lengths[-1]) for length in lengths])


def _seldom_last(uses: Array, last: Array) -> Array:
    """Words such as `the`, which stand before punctuation less than a tenth as often as others do."""
    expected = uses * last.sum() / max(uses.sum(), 1)
    return np.asarray((expected >= 10) & (last < expected / 10))


def _extended(frequent: Array, batch: tuple[Array, Array]) -> tuple[Array, Array]:
    """Where one frequent run is followed by another a word later, and the key of the run that the two make."""
    starts, keys = batch
    runs = places_among(arrow_numbers(keys), arrow_numbers(frequent))
    both = np.flatnonzero((runs[:-1] >= 0) & (runs[1:] >= 0) & (np.diff(starts) == 1))
    return starts[both], runs[both].astype(np.int64) * len(frequent) + runs[both + 1]


def _whole(levels: dict[int, Level], length: int, dangles: Array, width: int) -> RecurrentRuns:
    level, above = levels[length], levels[length + 1]
    inside = np.zeros_like(level.counts)  # uses within the commonest run that is a word longer
    np.maximum.at(inside, above.heads, above.counts)
    np.maximum.at(inside, above.tails, above.counts)
    counts = np.where(inside >= _USUALLY * level.counts, level.counts - inside, level.counts)

    words, left, right = _parts(levels, length)
    last_follows, first_follows = counts / left[-1], counts / right[0]
    whole = ~dangles[words[:, -1]] | (last_follows >= _USUALLY)
    if length > 2:
        whole &= last_follows * first_follows >= _LEAST_COHESION
    weakest = (left * right).argmax(axis=0), np.arange(len(counts))
    padded = np.pad(words, [(0, 0), (0, width - length)], constant_values=-1)
    return RecurrentRuns(padded, counts, left[weakest], right[weakest]).take(whole)


def _parts(levels: dict[int, Level], length: int) -> tuple[Array, Array, Array]:
    """The words of each run, and the counts of its left and right parts, with a row for each place to cut it."""
    heads, tails = levels[length].heads, levels[length].tails
    left, right = [], []
    for shorter in range(length - 1, 0, -1):
        left.append(levels[shorter].counts[heads])
        right.append(levels[shorter].counts[tails])
        heads, tails = levels[shorter].heads[heads], levels[shorter].tails[tails]
    words = np.column_stack([levels[2].heads, levels[2].tails]).astype(np.int32)
    for longer in range(3, length + 1):
        words = np.column_stack([words[levels[longer].heads], words[levels[longer].tails, -1]])
    return words, np.array(left[::-1]), np.array(right)
