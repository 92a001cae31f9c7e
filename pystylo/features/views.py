"""N-grams of the text as it is printed: of words and marks, of characters, or of their shapes."""

import numpy as np

from pystylo.corpus.printed import Printed
from pystylo.features.grams import Batch, Found, Grams
from pystylo.support.arrays import Array, Ragged, offsets_of, ranges


class PrintedGrams(Grams):
    """Each word stands for several units, and n-grams run over those."""

    tokens: Printed

    def positions(self, batch: Batch, found: Found) -> Array:
        extents = batch.reaches - batch.starts
        sizes = np.diff(self.tokens.unit_offsets)[batch.read(self.tokens.ids)]
        words = np.repeat(ranges(batch.starts, extents), sizes)
        return words[ranges(offsets_of(sizes)[offsets_of(extents)[:-1]], found.places)]

    def _alphabet(self) -> list[str]:
        self._spellings = Ragged(self.tokens.units, self.tokens.unit_offsets)
        return self.tokens.alphabet

    def _units(self, batch: Batch) -> tuple[Array, Array | None, Array, Array]:
        words, skipped, own, extents = super()._units(batch)
        units, offsets = self._spellings.join(words)
        if skipped is not None:
            skipped = np.repeat(skipped, np.diff(offsets))
        firsts = offsets_of(extents)
        return units, skipped, offsets[firsts[:-1] + own] - offsets[firsts[:-1]], np.diff(offsets[firsts])


class PrintedCharacters(PrintedGrams):
    separator = ""

    def split(self, name: str) -> list[str]:
        return list(name)
