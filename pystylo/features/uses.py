"""Find and count given expressions of any length, each only outside a longer one (O'Donnell 2011)."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from pystylo.corpus.spans import Spans
from pystylo.corpus.tokens import Tokens
from pystylo.features.grams import Batch, Found, Grams
from pystylo.support.arrays import (
    Array,
    Rows,
    arrow_numbers,
    arrow_strings,
    places_among,
    portions,
    ranges,
)
from pystylo.support.threads import parallel_map


@dataclass(frozen=True, eq=False)
class Uses(Rows):
    """Where expressions stand in the token array, in order. No two start at one position."""

    starts: Array
    lengths: Array
    expressions: Array  # which one stands at each start

    def outermost(self) -> "Uses":
        """Without those that lie wholly inside another."""
        ends = self.starts + self.lengths
        return self.take(ends > np.maximum.accumulate(np.concatenate([[0], ends[:-1]])))


def linked_words(tokens: Tokens, documents: Spans) -> Array:
    """For each position, whether it and the next are in one of the documents, with only white space between."""
    is_chosen = np.zeros(len(tokens.offsets), bool)
    is_chosen[tokens.offsets.searchsorted(documents.starts[documents.lengths > 0], "right") - 1] = True
    linked = tokens.joined & np.repeat(is_chosen[:-1], np.diff(tokens.offsets))
    linked[tokens.offsets[tokens.offsets > 0] - 1] = False
    return linked


def text_batches(tokens: Tokens, words: int = 1 << 18) -> list[slice]:
    """The token array in stretches of whole texts, without its last word, at which nothing starts."""
    last = max(len(tokens.ids) - 1, 0)
    parts = portions(np.diff(tokens.offsets), words)
    return [slice(*tokens.offsets[[part.start, part.stop]].clip(0, last)) for part in parts]


def find_uses(tokens: Tokens, expressions: Sequence[str], documents: Spans, skip: Array | None = None) -> Uses:
    """The uses of the expressions that touch no skipped word and lie inside no longer use."""
    linked, base = linked_words(tokens, documents), len(tokens.vocabulary)
    if skip is not None:
        linked &= ~(skip | np.roll(skip, -1))
    steps, ending_at = _trie(tokens.vocabulary, expressions)
    leads_on = np.isin(np.arange(len(steps)) + base, steps // base)
    may_be_first, may_be_next = np.zeros((2, base), bool)
    may_be_first[steps[steps < base * base] // base], may_be_next[steps % base] = True, True

    def in_batch(batch: slice) -> Uses:
        """Walk down the trie from every start at once. A longer match replaces a shorter one."""
        firsts, seconds = tokens.ids[batch], tokens.ids[1:][batch]
        starts = batch.start + np.flatnonzero(linked[batch] & may_be_first.take(firsts) & may_be_next.take(seconds))
        found, lengths = np.full(len(starts), -1, np.int32), np.zeros(len(starts), np.int8)
        alive, at, length = np.arange(len(starts)), starts + 1, 2
        nodes = tokens.ids[starts].astype(np.int64)
        while len(alive):
            step = places_among(arrow_numbers(nodes * base + tokens.ids[at]), arrow_numbers(steps))
            going = np.flatnonzero(step >= 0)
            alive, at, step = alive[going], at[going], step[going]
            whole = np.flatnonzero(ending_at[step] >= 0)
            found[alive[whole]], lengths[alive[whole]] = ending_at[step[whole]], length
            going = np.flatnonzero(leads_on[step] & linked[at])
            alive, at, nodes = alive[going], at[going] + 1, step[going].astype(np.int64) + base
            length += 1
        return Uses(starts, lengths, found).take(np.flatnonzero(lengths)).outermost()

    return Uses.join(list(parallel_map(in_batch, text_batches(tokens))))


def _trie(vocabulary: list[str], expressions: Sequence[str]) -> tuple[Array, Array]:
    """Each step as `node × base + word`, and the expression that ends there. The first nodes are the words."""
    base = len(vocabulary)
    places = {word: bisect_left(vocabulary, word) for word in set(" ".join(expressions).split(" "))}
    ids = {word: place for word, place in places.items() if vocabulary[place : place + 1] == [word]}
    steps: dict[int, int] = {}
    ending_at = {}
    for number, expression in enumerate(expressions):
        words = [ids.get(word, -1) for word in expression.split(" ")]
        if min(words) >= 0:
            node = words[0]
            for word in words[1:]:
                node = base + steps.setdefault(node * base + word, len(steps))
            ending_at[node - base] = number
    return np.array(list(steps), np.int64), np.array([ending_at.get(step, -1) for step in range(len(steps))], np.int32)


class Phrases(Grams):
    """Given expressions, for the counting engine. A key is an expression's place in code point order."""

    def __init__(
        self, tokens: Tokens, expressions: Sequence[str], documents: Spans, spans: Spans, skip: Array | None = None
    ) -> None:
        super().__init__(tokens, 1, spans, skip)
        self.alphabet = sorted(set(expressions))
        self.key_space = max(len(self.alphabet), 1)
        self._uses = find_uses(tokens, self.alphabet, documents, skip)
        self.n = int(self._uses.lengths.max(initial=2))  # how far a batch must reach

    def find(self, batch: Batch) -> Found:
        first, last = self._uses.starts.searchsorted([batch.starts, batch.stops])
        uses = self._uses.take(ranges(first, last - first))
        within = uses.starts + uses.lengths <= np.repeat(batch.reaches, last - first)
        return Found(uses.expressions.astype(np.int64), within, last - first)

    def divisors(self, places: Array) -> Array:
        return self.spans.sizes

    def names(self, keys: Array) -> pa.Array:
        return arrow_strings(self.alphabet).take(arrow_numbers(keys))

    def keys_of(self, grams: Sequence[Sequence[str]]) -> Array:
        places = {expression: key for key, expression in enumerate(self.alphabet)}
        return np.array([places.get(" ".join(words), -1) for words in grams], np.int64)
