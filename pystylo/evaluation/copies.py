"""Text that stands in two places must never count as style. Copies are kept together, or cut out."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.texts import Texts
from pystylo.evaluation.passages import PHRASE, Passages, passages_between, passages_within
from pystylo.support.arrays import Array, offsets_of, ranges
from pystylo.wording.copies import cut_from_known, cut_repeats


def linked(first: Array, second: Array, count: int) -> Array:
    """A number for each of `count` things, the same for those that a chain of these pairs joins."""
    if not len(first):  # as is usual, and the import takes a tenth of a second
        return np.arange(count)
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(first), bool), (first, second)), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1])


def copy_groups(corpus: Corpus, owners: Array | None = None, passages: Passages | None = None) -> Array:
    """A number for each document, the same for documents of which one is half or more a copy of the other.

    So a copy with a preface joins its original, and a work joins the collected works that hold it. A formula that many
    documents hold joins only those that consist of little else. Given `owners`, a number for each document's work or
    author, the same rule joins whole owners.
    """
    passages = passages_within(corpus) if passages is None else passages
    owners = np.arange(len(corpus)) if owners is None else owners
    sizes, count = np.bincount(owners, corpus.lengths), int(owners.max()) + 1
    pairs, which = np.unique(
        owners[passages.documents] * np.int64(count) + owners[passages.sources], return_inverse=True
    )
    first, second = np.divmod(pairs, count)
    rare = passages.take(~passages.is_formula).words_by(which[~passages.is_formula], len(pairs))
    is_part = rare >= 0.5 * np.minimum(sizes[first], sizes[second])
    is_same = passages.words_by(which, len(pairs)) >= 0.8 * np.maximum(sizes[first], sizes[second])
    return np.asarray(linked(first[is_part | is_same], second[is_part | is_same], count)[owners])


def kept_apart(corpus: Corpus, owners: Array | None = None) -> tuple[Corpus, Array]:
    """The `copy_groups`, and the corpus with all that different groups still share cut from all but one of them."""
    passages = passages_within(corpus)
    groups = copy_groups(corpus, owners, passages)
    crossing = passages.take(groups[passages.documents] != groups[passages.sources])
    if not len(crossing):
        return corpus, groups
    words = crossing.words_by(crossing.documents, len(corpus))
    note = cut_repeats(int(words.sum()), int(corpus.lengths.sum()), list(corpus.metadata.names[words > 0]))
    return replace(without(corpus, crossing), notes=(*corpus.notes, note)), groups


@dataclass(frozen=True, eq=False)
class Overlap:
    """What a known and a test corpus share: the passages `in_known`, whose sources are test documents, and back."""

    known: Corpus
    test: Corpus
    in_known: Passages
    in_test: Passages

    @classmethod
    def of(cls, known: Corpus, test: Corpus) -> "Overlap":
        return cls(known, test, *passages_between(known, test))

    @property
    def test_shares(self) -> Array:
        """How much of each test document stands in the known corpus, from 0 to 1."""
        return self.in_test.words_by(self.in_test.documents, len(self.test)) / np.maximum(self.test.lengths, 1)

    def known_without(self) -> Corpus:
        """The known corpus without the shared passages, and without documents that held little else. Notes say so."""
        known, words = self.known, self.in_known.words_by(self.in_known.documents, len(self.known))
        rest = known.lengths - words
        is_copy = (words > 0) & (rest < np.minimum(words / 4, 1000))  # what is left is a title or a preface
        is_copy |= same_documents(known, self.test, shorter_than=PHRASE)
        if (is_cut := (words > 0) & ~is_copy).any():
            note = cut_from_known(int(words[is_cut].sum()), list(known.metadata.names[is_cut]))
            known = replace(without(known, self.in_known), notes=(*known.notes, note))
        return known.keep(~is_copy, "on the test side too, which is never trained on", by_name=True)


def same_documents(known: Corpus, test: Corpus, shorter_than: float = np.inf) -> Array:
    """Whether each known document is a test document, letter for letter. A very short one must have its name too."""

    def identities(corpus: Corpus, other: Corpus) -> Iterator[tuple[int, tuple[int, str]]]:
        lengths = corpus.lengths
        for document in np.flatnonzero(np.isin(lengths, other.lengths) & (lengths < shorter_than)).tolist():
            name = corpus.metadata.names[document] if lengths[document] < PHRASE else ""
            yield document, (hash(corpus.texts[corpus.rows[document]]), name)

    tested, found = {identity for _, identity in identities(test, known)}, np.zeros(len(known), bool)
    found[[document for document, identity in identities(known, test) if identity in tested]] = True
    return found


def without(corpus: Corpus, passages: Passages) -> Corpus:
    """The same documents with these passages cut out, along with the punctuation in them."""
    tokens, texts = corpus.tokens, corpus.tokens.texts
    documents, which = np.unique(corpus.rows[passages.documents], return_inverse=True)
    sizes = np.diff(texts.offsets)[documents]
    pieces = ranges(texts.offsets[documents], sizes)  # of the texts that lose something, laid end to end
    words_before = offsets_of(tokens.piece_words[texts.ids[pieces]])
    origins = words_before[offsets_of(sizes)[which]]
    first, last = words_before.searchsorted([origins + passages.starts, origins + passages.stops - 1], "right") - 1
    cut_pieces = np.unique(pieces[ranges(first, last + 1 - first)])
    starts = corpus.starts[passages.documents] + words_before[first] - origins
    cut_words = np.unique(ranges(starts, words_before[last + 1] - words_before[first]))

    is_used = np.bincount(corpus.rows, minlength=len(texts)) > 0  # texts outside the selection are not copied

    def remaining(offsets: Array, cut: Array) -> tuple[Array, Array]:
        """A mask over the items of all texts, and the offsets of what it keeps."""
        is_kept = np.repeat(is_used, np.diff(offsets))
        is_kept[cut] = False
        return is_kept, offsets_of(np.diff(offsets) * is_used - np.diff(cut.searchsorted(offsets)))

    is_kept, offsets = remaining(texts.offsets, cut_pieces)
    breaks = np.zeros(len(is_kept), np.uint8)
    np.add.at(breaks, texts.line_ends, 1)
    ends = np.flatnonzero(breaks := breaks[is_kept])
    texts = Texts(texts.pieces, texts.ids[is_kept], offsets, np.repeat(ends, breaks[ends]))
    is_kept, offsets = remaining(tokens.offsets, cut_words)
    tokens = replace(tokens, ids=tokens.ids[is_kept], joined=tokens.joined[is_kept], offsets=offsets, texts=texts)
    corpus = replace(corpus, texts=texts, _memory=OrderedDict())
    corpus.remember("tokens", lambda: tokens)  # which saves tokenising again
    return corpus
