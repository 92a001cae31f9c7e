"""Join documents into groups, and cut groups or documents into samples."""

from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements, needs_texts
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.samples import Draw, Samples
from pystylo.corpus.spans import Spans
from pystylo.support.arrays import Array, factorise, ranges, run_starts
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.wording import Message, counted, option
from pystylo.wording import samples as say


@dataclass(frozen=True)
class Slicing:
    """A checked recipe for samples; `Corpus.slice` explains the fields."""

    by: str | None = None
    chunks: int | None = None
    chunk_size: int | None = None
    overlap: int = 0
    random_samples: int | None = None
    color_by: str | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        at_least(1, chunks=self.chunks, chunk_size=self.chunk_size, random_samples=self.random_samples)
        at_least(0, overlap=self.overlap, seed=self.seed)
        if self.chunks and self.chunk_size:
            raise InputError(f"Give {option('chunks')} (how many) or {option('chunk_size')} (how long), not both.")
        if (self.overlap or self.random_samples) and not self.chunk_size:
            raise InputError(f"{option('overlap')} and {option('random_samples')} need a {option('chunk_size')}.")
        if self.overlap and self.random_samples:
            raise InputError(f"Random samples have no {option('overlap')}. Leave one of the two options out.")
        if self.chunk_size and self.overlap >= self.chunk_size:
            raise InputError(f"{option('overlap')} must be below {option('chunk_size')}: 0 to {self.chunk_size - 1}.")

    def apply(self, corpus: Corpus) -> Samples:
        if isinstance(corpus, Measurements) and (self.chunks or self.chunk_size):
            raise needs_texts(option("chunks" if self.chunks else "chunk_size"))
        colour = self.color_by or self.by or corpus.metadata.author
        corpus = replace(corpus, metadata=corpus.metadata.grouped_by(colour))
        if self.by:
            corpus = corpus.with_value(self.by)
        corpus = corpus.with_words()
        labels, owners = factorise(corpus.metadata[self.by]) if self.by else (corpus.metadata.names, None)
        names, wholes = np.array(labels, object), Spans.of_documents(corpus, owners)

        sizes = wholes.sizes
        whole, number, begins, ends = self.bounds(sizes)
        spans = wholes.within(whole, begins, ends)
        notes = [*corpus.notes, *self._losses(names, sizes, whole, ends)]
        names = names[whole]
        if self.chunks or self.chunk_size:
            names = np.array([f"{name}_{n + 1}" for name, n in zip(names, number, strict=True)], object)
        draw = Draw(self.chunk_size, self.seed) if self.chunk_size and self.random_samples else None
        samples = Samples(corpus, shared_metadata(corpus.metadata, spans, names), spans, draw)
        return replace(samples, notes=(*notes, *_cautions(samples)))

    def bounds(self, sizes: Array) -> tuple[Array, Array, Array, Array]:
        """For each sample of texts of these sizes: its text, its number in it, and its two ends."""
        if self.chunk_size and not self.random_samples:
            step = self.chunk_size - self.overlap
            pieces = np.maximum((sizes - self.overlap) // step, 0)
        else:
            pieces = np.where(sizes >= self._least, self.chunks or self.random_samples or 1, 0)
        must_fit(500 * pieces.sum(), counted(int(pieces.sum()), "sample"), "Ask for fewer samples.")
        whole, number = np.repeat(np.arange(len(sizes)), pieces), ranges(np.zeros_like(pieces), pieces)
        if self.chunks:
            begins, ends = (sizes[whole] * n // self.chunks for n in (number, number + 1))
        elif self.chunk_size and not self.random_samples:
            begins, ends = number * step, number * step + self.chunk_size
        else:
            begins, ends = np.zeros_like(number), sizes[whole]
        return whole, number, begins, ends

    @property
    def _least(self) -> int:
        return self.chunks or self.chunk_size or 1

    def _losses(self, names: Array, sizes: Array, whole: Array, ends: Array) -> list[Message]:
        noun = "group" if self.by else "text"
        notes: list[Message] = []
        if not len(whole):
            size = option("chunks" if self.chunks else "chunk_size")
            raise InputError(f"The longest {noun} has {counted(sizes.max(), 'word')}. Lower {size} to that or less.")
        if (short := sizes < self._least).any():
            lost = dict(zip(names[short], sizes[short].tolist(), strict=True))
            notes.append(say.too_short_to_cut(lost, self._least, noun))
        last = np.append(run_starts(whole)[1:], len(whole)) - 1
        if remainder := int((sizes[whole[last]] - ends[last]).sum()):
            notes.append(say.remainder(remainder, remainder / int(sizes.sum()), noun))
        return notes


def shared_metadata(documents: Metadata, spans: Spans, names: Array) -> Metadata:
    """For each sample, the values on which all of its documents agree."""
    firsts = run_starts(spans.owners)
    columns = {}
    for column, values in documents.columns.items():
        own = values[spans.documents]
        agree = np.logical_and.reduceat(own == own[firsts][spans.owners], firsts)
        columns[column] = np.where(agree, own[firsts], "")
    return replace(documents, names=names, columns=columns)


def _cautions(samples: Samples) -> list[Message]:
    sizes, metadata = samples.sizes, samples.metadata
    notes: list[Message] = []
    if sizes.max() > 2 * sizes.min() and not isinstance(samples.corpus, Measurements):
        notes.append(say.unequal_sizes(int(sizes.min()), int(sizes.max())))
    if metadata.group and (ungrouped := metadata.names[metadata.groups == ""]).size:
        notes.append(say.no_single_group(metadata.group, ungrouped.tolist()))
    return notes


def slice_corpus(
    corpus: Corpus,
    by: str | None = None,
    *,
    chunks: int | None = None,
    chunk_size: int | None = None,
    overlap: int = 0,
    random_samples: int | None = None,
    color_by: str | None = None,
    seed: int = 0,
) -> Samples:
    """Samples: the documents of `corpus`, or the groups of the column `by` joined in their order, whole or cut.

    `chunks` cuts each into that many equal samples. `chunk_size` cuts by length, with `overlap`;
    with `random_samples` it is the size of that many random draws instead, which `seed` fixes.
    `color_by` names the column that colours plots, if that is not `by` or the author.

    >>> import pystylo
    >>> pystylo.read({"A_1": "to be or not", "A_2": "to be"}).slice("author", chunks=2).texts()
    ['to be or', 'not\\n\\nto be']
    """
    return Slicing(by, chunks, chunk_size, overlap, random_samples, color_by, seed).apply(corpus)
