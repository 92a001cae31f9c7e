"""Interpolated Kneser-Ney language models, many of them over one stock of sentences."""

import numpy as np

from pystylo.support.arrays import Array, offsets_of, ranges

DISCOUNT = 0.75


class Sentences:
    """Sentences of numbered tokens. Each gets an end mark, and each n-gram a number, so that a model is only counts.

    A place is a token or an end mark, counted through all the sentences.
    """

    def __init__(self, tokens: Array, lengths: Array, order: int) -> None:
        self.order, self.offsets = order, offsets_of(lengths + 1)
        marked = np.insert(tokens.astype(np.int64) + 2, np.cumsum(lengths), 1)  # 0 pads a sentence's start
        depth, base = ranges(np.zeros_like(lengths), lengths + 1), marked.max() + 1
        # For each length, the number of the n-gram that ends at each place, and of its context.
        self._grams: list[Array] = []
        self._contexts: list[Array] = []
        contexts = np.zeros(len(marked), np.int64)
        for _ in range(order):
            grams = np.unique(contexts * base + marked, return_inverse=True)[1] + 1
            self._grams.append(grams.astype(np.int32))
            self._contexts.append(contexts.astype(np.int32))
            contexts = np.where(depth > 0, np.roll(grams, 1), 0)

    def places(self, sentences: Array) -> Array:
        return ranges(self.offsets[sentences], np.diff(self.offsets)[sentences])

    def log_probabilities(self, training: Array, tested: Array) -> Array:
        """The log₁₀ probability at each tested place, under the model of the training places."""
        table = np.zeros(self.offsets[-1] + 1, np.int32)

        def look_up(counted: Array, asked: Array) -> Array:
            """How often each of the numbers asked for stands among those counted."""
            np.add.at(table, counted, np.int32(1))
            found = table.take(asked)
            table[counted] = 0
            return found

        def one_of_each(numbers: Array) -> Array:
            """A training place for each distinct n-gram."""
            own, ranks = numbers[training], np.arange(len(training), dtype=np.int32)
            table[own] = ranks
            kept = training[table[own] == ranks]
            table[own] = 0
            return np.asarray(kept)

        kinds = one_of_each(self._grams[0])
        chances, going = np.full(len(tested), 1 / (len(kinds) + 1)), np.arange(len(tested))  # one more for the unseen
        for length, (grams, contexts) in enumerate(zip(self._grams, self._contexts, strict=True), 1):
            # Below the top order, an n-gram counts once for each token that comes before it.
            counted = training if length == self.order else one_of_each(self._grams[length])
            totals = look_up(contexts[counted], contexts[tested[going]])
            going, totals = going[totals > 0], totals[totals > 0]  # an unseen context keeps the shorter one's chances
            followers = look_up(contexts[kinds], contexts[tested[going]])
            counts = look_up(grams[counted], grams[tested[going]])
            chances[going] = ((counts - DISCOUNT).clip(0) + DISCOUNT * followers * chances[going]) / totals
            kinds = counted
        return np.log10(chances)
