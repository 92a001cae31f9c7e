"""N-grams of the text as it is printed: of words and marks, of characters, or of their shapes."""

import numpy as np

from pystylo.corpus.printed import Printed
from pystylo.features.grams import Batch, Grams
from pystylo.support.arrays import Array, Ragged, offsets_of


class PrintedGrams(Grams):
    """Each word stands for several units, and n-grams run over those."""

    tokens: Printed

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
    batch_words = 1 << 16

    def split(self, name: str) -> list[str]:
        return list(name)
