"""N-grams of the text as it is printed: of words and marks, of characters, or of their shapes."""

from pystylo.corpus.printed import Printed
from pystylo.features.grams import Batch, Grams
from pystylo.support.arrays import Array, Ragged


class PrintedGrams(Grams):
    """Each word stands for several units, and n-grams run over those."""

    tokens: Printed

    def _alphabet(self) -> list[str]:
        self._spellings = Ragged(self.tokens.units, self.tokens.unit_offsets)
        return self.tokens.alphabet

    def spell(self, batch: Batch) -> tuple[Array, Array]:
        return self._spellings.join(batch.read(self.tokens.ids))


class PrintedCharacters(PrintedGrams):
    separator = ""
    batch_words = 1 << 16

    def split(self, name: str) -> list[str]:
        return list(name)
