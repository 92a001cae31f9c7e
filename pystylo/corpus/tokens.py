"""The words of all texts as one array of integers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pystylo.corpus.segmenting import GLUE, SEAM, segment
from pystylo.corpus.texts import Texts
from pystylo.corpus.tokeniser import PASSED_OVER, Tokeniser, respace
from pystylo.support.arrays import (
    Array,
    Ragged,
    arrow_numbers,
    arrow_strings,
    factorise,
    numpy_numbers,
    offsets_of,
    portions,
    ranges,
)
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map

_BATCH = 1 << 18
_BREAK, _PIECE_END = -1, -2


@dataclass(frozen=True, eq=False)
class Tokens:
    """A position in `ids` is the address of a word; samples, counts and quotations all use it."""

    vocabulary: list[str]  # in code point order, so that ids sort as words do
    ids: Array
    joined: Array  # whether only white space parts a word from the next one
    offsets: Array  # where each text starts in `ids`
    texts: Texts
    tokeniser: Tokeniser
    piece_words: Array  # how many words each distinct piece of `texts` holds
    spelling: Callable[[str], str]  # from what a user writes to the vocabulary's spelling
    glued: Array | None  # in scripts without spaces, whether nothing at all parts a word from the next

    def where_in(self, words: Iterable[str]) -> Array:
        """For each position, whether one of these words stands there."""
        wanted = set(map(self.spelling, words))
        return np.array([word in wanted for word in self.vocabulary], bool)[self.ids]

    def respelt(self, respell: Callable[[list[str]], list[str]]) -> "Tokens":
        """The same positions with each distinct word replaced, by its stem for example."""
        vocabulary, new_ids = factorise(respell(self.vocabulary))
        return replace(self, vocabulary=vocabulary, ids=new_ids[self.ids])

    def quote(self, starts: Array, stops: Array) -> list[str]:
        """The original spelling of each stretch of positions, up to the end of the text where it starts."""
        homes = np.searchsorted(self.offsets, starts, "right") - 1
        stops = np.minimum(stops, self.offsets[np.minimum(homes + 1, len(self.texts))])
        order, quotes = np.flatnonzero(starts < stops), np.full(len(starts), "", object)
        order = order[np.argsort(homes[order], kind="stable")]
        work = (stops - starts)[order] + np.diff(self.offsets)[homes[order]] * (np.diff(homes[order], prepend=-1) > 0)
        parts = [order[part] for part in portions(work, _BATCH)]
        spelt = parallel_map(lambda own: self._quote(homes[own], starts[own], stops[own]), parts)
        for own, found in zip(parts, spelt, strict=True):
            quotes[own] = np.array(found, object)
        return list(quotes)

    def _quote(self, homes: Array, starts: Array, stops: Array) -> list[str]:
        """Positions are moved to where they fall when just these texts are laid end to end."""
        texts, which = np.unique(homes, return_inverse=True)
        piece_ids = np.concatenate([self.texts.ids_of(text) for text in texts.tolist()])
        bounds = offsets_of(self.piece_words[piece_ids])
        shifts = offsets_of(self.offsets[texts + 1] - self.offsets[texts])[which] - self.offsets[homes]
        starts, stops = starts + shifts, stops + shifts
        first, last = bounds.searchsorted([starts, stops - 1], "right") - 1
        quotes = self.texts.spell(piece_ids[ranges(first, last + 1 - first)], offsets_of(last + 1 - first))
        for edges, split, end in (first, str.partition, 0), (np.where(last > first, last, -1), str.rpartition, 2):
            for i in np.flatnonzero((edges >= 0) & ((bounds[edges] < starts) | (bounds[edges + 1] > stops))):
                parts, passed = list(split(quotes[i], " ")), bounds[edges[i]]
                parts[end] = self.tokeniser.cut(parts[end], max(starts[i] - passed, 0), stops[i] - passed)
                quotes[i] = "".join(parts)
        return [quote.replace(PASSED_OVER, "").replace(SEAM, "").replace(GLUE, "") for quote in quotes]


def tokenise(texts: Texts, tokeniser: Tokeniser) -> Tokens:
    """Find the words of each distinct piece, then spell the texts out with them."""
    if callable(splitter := tokeniser.tokens):
        rows = track(range(len(texts)), "Tokenising")
        texts = Texts.intern([respace(texts[row], splitter).encode()] for row in rows)
    whole = texts
    if tokeniser.segments:
        texts = segment(texts)
    vocabulary, symbols, symbol_offsets = _scan_pieces(texts, tokeniser)
    piece_words = np.diff(offsets_of(symbols >= 0)[symbol_offsets]).astype(np.int32)
    pa.default_memory_pool().release_unused()  # what the scan has freed, before the words take their room

    ids, joined, offsets = _expand(texts, Ragged(symbols, symbol_offsets), piece_words)
    if tokeniser.keep_punctuation or tokeniser.token_pattern or callable(tokeniser.tokens):
        is_mark = np.array([not any(map(str.isalnum, word)) for word in vocabulary], bool)[ids]
        joined &= ~(is_mark | np.roll(is_mark, -1))  # a mark that is a token still parts two words
    glued = None if texts is whole else joined & _before_glue(texts, piece_words)
    return Tokens(vocabulary, ids, joined, offsets, texts, tokeniser, piece_words, tokeniser.normalise, glued)


def _before_glue(texts: Texts, piece_words: Array) -> Array:
    """For each word, whether it is the last of a piece that no space follows."""
    has_glue = numpy_numbers(pc.find_substring(texts.pieces, GLUE)) >= 0
    offsets = offsets_of(piece_words)
    marks = np.zeros(offsets[-1], np.uint8)
    marks[offsets[1:][has_glue & (piece_words > 0)] - 1] = 1
    return Ragged(marks, offsets).join(texts.ids)[0] > 0


def _expand(texts: Texts, spellings: Ragged, piece_words: Array) -> tuple[Array, Array, Array]:
    """The `ids`, `joined` and `offsets` of `Tokens`."""
    starts = range(0, len(texts.ids), _BATCH)

    def text_ends(start: int) -> Array:
        """The number of words up to the end of each text that ends in a batch, and last in the whole batch."""
        so_far = np.cumsum(piece_words.take(texts.ids[start : start + _BATCH]))
        first, last = texts.offsets.searchsorted([start, start + len(so_far)], "right")
        return np.append(so_far[texts.offsets[first:last] - start - 1], so_far[-1])

    ends = list(parallel_map(text_ends, starts))
    bounds = offsets_of([own[-1] for own in ends])
    ids, joined = np.empty(bounds[-1], np.int32), np.empty(bounds[-1], bool)

    def fill(number: int) -> None:
        start, own = starts[number], slice(*bounds[number : number + 2])
        stream, _ = spellings.join(texts.ids[start : start + _BATCH])
        ahead, _ = spellings.join(texts.ids[start + _BATCH : start + _BATCH + 16])
        is_word = np.concatenate([stream, ahead[:1] if len(ahead) else [_BREAK]]) >= 0
        words = np.flatnonzero(is_word[:-1])
        ids[own], joined[own] = stream.take(words), is_word[1:].take(words)

    list(track(parallel_map(fill, range(len(starts))), "Tokenising", len(starts)))
    leading = np.zeros(texts.offsets.searchsorted(0, "right"), np.int64)
    return ids, joined, np.concatenate([leading, *(bound + own[:-1] for bound, own in zip(bounds, ends, strict=False))])


def _scan_pieces(texts: Texts, tokeniser: Tokeniser) -> tuple[list[str], Array, Array]:
    """The vocabulary, and each distinct piece as word ids and breaks, with their offsets."""
    parts = portions(np.ones(len(texts.pieces), int), _BATCH // 4)
    scans = (tokeniser.scan("\n".join(texts.pieces[part].to_pylist()) + "\n") for part in parts)
    # Arrow numbers words faster than a dict. They go over joined by carriage returns, which no piece holds.
    signs = ["", "\n"]  # of a break and of a piece's end; these come first, and so are numbered 0 and 1
    joined = arrow_strings(map("\r".join, chain([signs], scans)))
    found = pc.split_pattern(joined, "\r").flatten().dictionary_encode()
    order = numpy_numbers(pc.sort_indices(found.dictionary))
    order = order[order >= len(signs)]
    vocabulary = found.dictionary.take(arrow_numbers(order)).to_pylist()
    numbers = np.empty(len(found.dictionary), np.int32)
    numbers[: len(signs)], numbers[order] = (_BREAK, _PIECE_END), np.arange(len(order))
    symbols = numbers[numpy_numbers(found.indices)[len(signs) :]]
    ends = np.flatnonzero(symbols == _PIECE_END)
    return vocabulary, symbols[symbols != _PIECE_END], np.concatenate([[0], ends - np.arange(len(ends))])
