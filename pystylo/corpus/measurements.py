"""Numbers that were measured elsewhere, with a row for each text."""

from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.texts import Texts
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.wording import Message, counted

_TELLING_WIDTH = 10  # rows that agree in so many numbers are one text, twice; in fewer they may agree by chance


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Measurements(Corpus):
    """A corpus whose documents are rows of numbers, which stand in for any features that would be counted.

    Each row is held as a text of one token, which is the same for copies. So it is selected, grouped, held out and
    relabelled as a text is.
    """

    features: list[str]
    values: Array  # a row for each of `texts`

    @classmethod
    def of(
        cls, metadata: Metadata, features: list[str], values: Array, notes: tuple[Message, ...] = ()
    ) -> "Measurements":
        by_column = np.ascontiguousarray(values[:, np.argsort(features)])
        names = [""] * len(values) if len(features) >= _TELLING_WIDTH else metadata.names
        digests = (sha256(name.encode() + row.tobytes()).digest() for name, row in zip(names, by_column, strict=True))
        texts = Texts.intern([[b"%d" % int.from_bytes(digest[:8]) for digest in digests]])
        rows = np.arange(len(values))
        return cls(metadata, texts, rows, Tokeniser(numbers="keep"), notes=notes, features=features, values=values)

    def tokenised(self, tokeniser: Tokeniser) -> "Measurements":
        return self

    def headline(self) -> str:
        return f"Table of {counted(len(self), 'row')} and {counted(len(self.features), 'measurement')}"

    def to_table(self) -> Table:
        columns = self.metadata.columns
        header = ["sample", *columns, *self.features]
        return Table(header, [self.metadata.names, *columns.values(), *self.values[self.rows].T])


def needs_texts(what: str) -> InputError:
    return InputError(f"{what} needs texts, and this is a table of numbers. Give the texts instead.")
