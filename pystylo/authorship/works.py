"""The known texts, arranged so that whole works can be held out."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.evaluation.copies import Overlap, copy_groups
from pystylo.evaluation.sides import need_corpora
from pystylo.support.arrays import Array, equal_pieces, factorise, offsets_of, ranges, run_starts
from pystylo.support.errors import InputError
from pystylo.wording import embed, listing, option

MOST_BLOCKS = 5  # of one candidate
_MANY_CANDIDATES = 500  # beyond which each has two blocks, since the ridge's time is cubic in their number
_FEWEST_WORDS = 50  # of one candidate
_SLICES, _SHORTEST_SLICE = 700, 500


@dataclass(frozen=True, eq=False)
class Parts:
    """Stretches of known text. Each lies within one block, and so has one author."""

    samples: Samples
    blocks: Array
    authors: Array

    def __len__(self) -> int:
        return len(self.blocks)

    def take(self, rows: Array) -> "Parts":
        return Parts(self.samples.take(rows), self.blocks[rows], self.authors[rows])


@dataclass(frozen=True, eq=False)
class Works:
    """The works laid end to end, author by author, and divided into the blocks that are held out in turn.

    A block is one work, or a run of works if the author has many. Only an author's sole work is ever cut.
    """

    corpus: Corpus
    names: list[str]  # of the candidates
    spans: Spans  # an owner for each work
    bounds: Array  # where each block starts, and where the last one ends
    authors: Array  # of each block
    counts: Array  # of each candidate's works
    work_column: str | None
    least_words: int | None  # of a document

    @classmethod
    def of(cls, corpus: Corpus, work_column: str | None = None, least_words: int | None = None) -> "Works":
        """A work is a document, or all of an author's that share a value in `work_column` or are copies."""
        need_corpora(corpus)
        if least_words:
            reason = f"shorter than {option('chunk_size', least_words)}"
            corpus = corpus.keep(corpus.lengths >= least_words, reason, by_name=True)
        corpus = _usable(corpus)
        names, authors = factorise(corpus.metadata.authors)
        if len(names) < 2:
            raise InputError(
                f"All the known texts are by {names[0]}, and style can only be judged against other writers. Add "
                f"texts by at least one more, in files named Author_Title.txt or with {option('author_column')}."
            )
        titles = corpus.metadata[work_column] if work_column else corpus.metadata.works
        firsts: dict[object, int] = {}
        keys = enumerate(zip(authors.tolist(), titles, strict=True))
        first = np.array([firsts.setdefault(key if key[1] else row, row) for row, key in keys])
        groups = copy_groups(corpus, np.unique(first, return_inverse=True)[1])
        first = np.unique(groups, return_index=True)[1][np.unique(groups, return_inverse=True)[1]]
        works, owners = np.unique(authors.astype(np.int64) * len(corpus) + first, return_inverse=True)
        spans, counts = Spans.of_documents(corpus, owners), np.bincount(works // len(corpus))
        most = 2 if len(names) > _MANY_CANDIDATES else MOST_BLOCKS
        sizes = [_block_sizes(own, most) for own in np.split(spans.sizes, np.cumsum(counts)[:-1])]
        of_blocks = np.repeat(np.arange(len(names)), list(map(len, sizes)))
        return cls(corpus, names, spans, offsets_of(np.concatenate(sizes)), of_blocks, counts, work_column, least_words)

    def without(self, overlap: Overlap) -> "Works":
        """Without the passages that also stand in the texts to be judged."""
        if not len(overlap.in_known):
            return self
        try:
            return Works.of(overlap.known_without(), self.work_column, self.least_words)
        except InputError as error:
            sources = listing(sorted(set(self.corpus.metadata.names[overlap.in_known.documents])))
            raise InputError(
                f"The text in question also stands in {sources}, and a shared passage is no evidence of style. Without "
                f"it too little is known. {embed(error)}"
            ) from None

    @property
    def sizes(self) -> Array:
        """The words in each block."""
        return np.diff(self.bounds)

    @property
    def come_in_pairs(self) -> bool:
        """Whether the usual candidate has two works, so that holding one out takes half of their text."""
        return bool(np.median(self.counts) == 2)

    @property
    def folds(self) -> Array:
        """Each block's place among its author's. A fold is held out at once, so that no author alone loses text."""
        return np.asarray(np.arange(len(self.authors)) - self.authors.searchsorted(self.authors))

    def shares(self, each: int) -> Array:
        """So many items for each author, dealt to the blocks by their size; one at least to each."""
        totals = np.bincount(self.authors, self.sizes)[self.authors]
        return np.maximum(np.rint(each * self.sizes / totals), 1).astype(int)

    def divided(self, pieces: Array, bounds: Array | None = None) -> Parts:
        """Each block, or each stretch between other bounds, in so many equal pieces."""
        return self._parts(*equal_pieces(self.bounds if bounds is None else bounds, pieces))

    def units(self, chunk_size: int | None = None) -> Parts:
        """The works, with an author's sole work in its blocks; in chunks of about this size if one is given."""
        bounds = np.union1d(self.bounds, offsets_of(self.spans.sizes))
        return self.divided(np.maximum(np.diff(bounds) // (chunk_size or bounds[-1]), 1), bounds)

    def slices(self) -> Parts:
        """All the text in about 700 slices, equally many for each author who has enough. Short works stay whole."""
        bounds = np.union1d(self.bounds, offsets_of(self.spans.sizes)) if self.spans.rows <= _SLICES else self.bounds
        authors = self.authors[self.bounds.searchsorted(bounds[:-1], "right") - 1]
        lengths = np.maximum(np.bincount(self.authors, self.sizes) * len(self.names) // _SLICES, _SHORTEST_SLICE)
        return self.divided(np.maximum(np.diff(bounds) // lengths[authors], 1).astype(int), bounds)

    def passages(self, length: int, each: int) -> Parts:
        """Up to `each` evenly spaced passages of an author, overlapping by half at most. A shorter block is whole."""
        room = np.maximum(self.sizes - length, 0)
        pieces = np.minimum(self.shares(each), 1 + 2 * room // length)
        block, number = np.repeat(np.arange(len(pieces)), pieces), ranges(np.zeros_like(pieces), pieces)
        begins = self.bounds[block] + room[block] * (2 * number + 1) // (2 * pieces[block])
        return self._parts(begins, begins + np.minimum(length, self.sizes[block]))

    def _parts(self, begins: Array, ends: Array) -> Parts:
        blocks = self.bounds.searchsorted(begins, "right") - 1
        metadata = Metadata(np.array(self.names, object)[self.authors[blocks]])
        return Parts(Samples(self.corpus, metadata, self.spans.cut(begins, ends)), blocks, self.authors[blocks])


def _usable(corpus: Corpus) -> Corpus:
    corpus = corpus.with_words()
    corpus = corpus.keep(corpus.metadata.authors != "", "without an author", by_name=True)
    names, authors = factorise(corpus.metadata.authors)
    enough = np.bincount(authors, corpus.lengths) >= _FEWEST_WORDS
    slight = listing(np.array(names, object)[~enough])
    return corpus.keep(enough[authors], f"by authors with fewer than {_FEWEST_WORDS} known words ({slight})")


def _block_sizes(works: Array, most: int) -> Array:
    """From the sizes of one author's works."""
    if len(works) == 1:
        return np.diff(works[0] * np.arange(most + 1) // most)
    if len(works) <= most:
        return works
    middles = np.cumsum(works) - works / 2
    return np.add.reduceat(works, run_starts(middles * most // works.sum()))
