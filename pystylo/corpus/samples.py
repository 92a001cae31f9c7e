"""Samples: the units that are counted and compared."""

from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.spans import Spans
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message, counted


@dataclass(frozen=True)
class Draw:
    """Each sample is this many items drawn at random from its spans, once n-grams are made."""

    size: int
    seed: int


@dataclass(frozen=True, eq=False, repr=False)
class Samples(Displayed):
    """Named spans over a corpus's tokens. A column has a value where a sample's documents agree."""

    corpus: Corpus
    metadata: Metadata
    spans: Spans
    draw: Draw | None = None
    notes: tuple[Message, ...] = ()

    @classmethod
    def of_documents(cls, corpus: Corpus) -> "Samples":
        """A sample for each document, even an empty one."""
        return Samples(corpus, corpus.metadata, Spans.of_documents(corpus), notes=corpus.notes)

    @classmethod
    def unnamed(cls, corpus: Corpus, spans: Spans) -> "Samples":
        """Samples that are only to be counted, and go by their numbers."""
        return Samples(corpus, Metadata(np.arange(spans.rows).astype(str).astype(object)), spans)

    def __len__(self) -> int:
        return len(self.metadata)

    @property
    def sizes(self) -> Array:
        """The number of words in each sample."""
        return np.full(len(self), self.draw.size) if self.draw else self.spans.sizes

    def take(self, samples: Array) -> "Samples":
        """The samples that a mask or an index array picks."""
        rows = np.arange(len(self))[samples]
        return replace(self, metadata=self.metadata.take(rows), spans=self.spans.take(rows))

    def alone(self) -> "Samples":
        """The same samples, in a corpus without the documents that none of them touches."""
        documents, renumbered = np.unique(self.spans.documents, return_inverse=True)
        return replace(self, corpus=self.corpus.take(documents), spans=replace(self.spans, documents=renumbered))

    count = later.count
    count_like = later.count_like

    def texts(self) -> list[str]:
        """Each sample as text, a paragraph for each document. A random sample is a bag of words."""
        if self.draw:
            table = self.count("words")
            words, bags = np.array(table.features, object), table.counts.tocsr()
            return ["\n".join(np.repeat(words, bags[[row]].toarray()[0])) for row in range(len(self))]
        quotes = self.corpus.tokens.quote(self.spans.starts, self.spans.stops)
        bounds = self.spans.owners.searchsorted(np.arange(len(self) + 1))
        return ["\n\n".join(quotes[bounds[row] : bounds[row + 1]]) for row in range(len(self))]

    def headline(self) -> str:
        shortest, longest = self.sizes.min(), self.sizes.max()
        size = f"{longest:,}" if shortest == longest else f"{shortest:,} to {longest:,}"
        if isinstance(self.corpus, Measurements):
            return counted(len(self), "sample") + (f", each the mean of {size} rows" if longest > 1 else "")
        return f"{counted(len(self), 'sample')} of {size} words"

    def to_table(self) -> Table:
        unit = "rows" if isinstance(self.corpus, Measurements) else "tokens"
        return Table.of({"sample": self.metadata.names, "group": self.metadata.groups, unit: self.sizes})
