"""Character n-grams within words."""

from dataclasses import replace

import numpy as np

from pystylo.corpus.spans import Spans
from pystylo.corpus.tokens import Tokens
from pystylo.features.grams import Batch, CharacterGrams
from pystylo.support.arrays import Array


class Subwords(CharacterGrams):
    """The n-grams of each word with a space at either end: stems and endings, in any language."""

    def __init__(self, tokens: Tokens, n: int, spans: Spans, skip: Array | None = None) -> None:
        padded = replace(tokens, vocabulary=[f" {word} " for word in tokens.vocabulary], glued=None)
        super().__init__(padded, n, spans, skip)

    def divisors(self, places: Array) -> Array:
        return self.spans.sizes

    def _units(self, batch: Batch) -> tuple[Array, Array | None, Array, Array]:
        units, skipped, own, extents = super()._units(batch)
        is_space = units == self._space
        between = is_space & np.roll(is_space, 1) & np.roll(is_space, -1)  # the middle one of three parts two words
        return units, between if skipped is None else between | skipped, own, extents
