"""The three sides cut into passages of one length, so that made cases and real ones are alike."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.support.arrays import Array, equal_pieces, factorise, offsets_of, run_starts

# Fixed steps, so that a ratio never depends on the lengths of other texts.
LENGTHS = np.array([50, 70, 100, 140, 200, 300, 500, 700, 1000, 1400, 2000, 3000, 5000])  # in words
AMOUNTS = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30, 50])  # of known text, in passages
MOST_KNOWN_WORDS, MOST_KNOWN_PASSAGES = 100_000, 250  # of one author
_MOST_REFERENCE_PASSAGES = 1500
_SHORTEST = 0.7  # of the length, for a work to stand alone


def nearest(steps: Array, amounts: Array) -> Array:
    """The step that is nearest to each amount by ratio."""
    return np.asarray(steps[np.sqrt(steps[:-1] * steps[1:]).searchsorted(amounts)])


@dataclass(frozen=True, eq=False)
class Cut:
    """Passages in the order of their owners: authors, or questioned texts."""

    samples: Samples
    owners: Array
    works: Array  # numbered across all owners; short works are joined

    @classmethod
    def of(cls, corpus: Corpus, owners: Array, length: int, most: int | None = None) -> "Cut":
        """`owners` numbers the documents. Of an owner with more than `most` passages, evenly spread ones are taken."""
        _, titles = factorise(corpus.metadata.works)
        _, firsts, works = np.unique(owners * np.int64(len(corpus)) + titles, return_index=True, return_inverse=True)
        order = np.lexsort((firsts, owners[firsts]))
        spans = Spans.of_documents(corpus, np.argsort(order)[works])
        bounds, edges = offsets_of(spans.sizes), offsets_of(np.bincount(owners[firsts]))
        joined = np.unique(np.concatenate([_joined(bounds[a : b + 1], length) for a, b in pairwise(edges)]))
        begins, ends = equal_pieces(joined, (np.diff(joined) / length + 0.6).astype(int).clip(1))
        kept = np.concatenate(
            [a + spread(b - a, most or b - a) for a, b in pairwise(begins.searchsorted(bounds[edges]))]
        )
        owners, works = (own.searchsorted(begins[kept], "right") - 1 for own in (bounds[edges], joined))
        return cls(Samples.unnamed(corpus, spans.cut(begins[kept], ends[kept])), owners, works)

    def __len__(self) -> int:
        return len(self.owners)

    def rows(self, first: int = 0) -> list[Array]:
        """Each owner's rows, counted from the first."""
        return np.split(first + np.arange(len(self)), run_starts(self.owners)[1:])


@dataclass(frozen=True, eq=False)
class Sides:
    """A method knows a passage by its row: the reference's come first, then the known, then the questioned."""

    length: int
    reference: Cut
    known: Cut
    questioned: Cut

    @classmethod
    def of(cls, reference: Corpus, known: Corpus, questioned: Corpus, length: int) -> "Sides":
        names, authors = factorise(reference.metadata.authors)
        most_known = min(MOST_KNOWN_PASSAGES, MOST_KNOWN_WORDS // length)
        return cls(
            length,
            Cut.of(reference, authors, length, _MOST_REFERENCE_PASSAGES // len(names)),
            Cut.of(known, factorise(known.metadata.authors)[1], length, most_known),
            Cut.of(questioned, np.arange(len(questioned)), length),
        )

    @cached_property
    def sides(self) -> tuple[Samples, Samples, Samples]:
        return self.reference.samples, self.known.samples, self.questioned.samples

    def whole_text(self, rows: Array) -> Samples:
        """The questioned text of which these are the passages."""
        text = self.questioned.owners[rows[:1] - len(self.reference) - len(self.known)]
        return Samples.of_documents(self.questioned.samples.corpus.take(text))


def spread(count: int, most: int) -> Array:
    """Up to `most` of so many places, evenly spread."""
    taken = min(count, most)
    return (2 * np.arange(taken) + 1) * count // max(2 * taken, 1)


def run_means(rows: Array, sizes: Array | list[int]) -> Array:
    """The mean of each run of so many rows."""
    return np.array([own.mean(axis=0) for own in np.split(rows, np.cumsum(sizes)[:-1])])


def _joined(bounds: Array, length: int) -> list[int]:
    """The bounds of one owner's works, where each that is too short for a passage has joined the next."""
    kept = [int(bounds[0])]
    for bound in bounds[1:-1].tolist():
        if min(bound - kept[-1], bounds[-1] - bound) >= _SHORTEST * length:
            kept.append(bound)
    return [*kept, int(bounds[-1])]
