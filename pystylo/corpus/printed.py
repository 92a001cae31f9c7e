"""Readings of the words as they stand on the page, with their capitals and punctuation.

Each word owns the marks that follow it, so positions and lengths stay in words.
"""

from dataclasses import dataclass, fields, replace

import numpy as np
import regex

from pystylo.corpus.annotation import unannotated
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.segmenting import SEAM
from pystylo.corpus.spelling import composed
from pystylo.corpus.tokeniser import PASSED_OVER
from pystylo.corpus.tokens import Tokens
from pystylo.support.arrays import Array, Ragged, factorise, offsets_of

LINE_END = "↵"
_MOST_FOLLOWERS = 6  # a longer run of pieces without a word is a table or an ornament
# What a printer decides, and the one form that stands for each. The first has a transcriber's signs, and
# numbers, which count lines, pages and notes.
_PLAIN_TYPOGRAPHY = {
    r"\p{Nd}[\p{Nd}.,]*(?<=\d)(?!\p{L})|[_*\[\]]": "",
    r"[’ʼ]": "'",
    r"[\u00a0\u2009\u202f]": " ",
    r"""["“”„‟«»‹›‘‚`]|(?<![\p{L}\p{M}])'|'(?![\p{L}\n])""": ' " ',
    r"-{2,}|[‒–—―]+|(?<!\S)-|-(?= )": " — ",
    r"\.(?: ?\.){2,}": "…",
    r"(?m)^ +| +(?=[ ,.;:!?…])": "",
}
_TOKEN = r"[\p{L}\p{M}\p{N}]+|[^ ]"
_WORD_WITH_MARKS = regex.compile(r"\P{L}*\p{L}[\p{L}\p{M}]*\P{L}*")


@dataclass(frozen=True, eq=False)
class Printed(Tokens):
    """Tokens whose vocabulary holds printed words, each spelt out in units such as characters."""

    alphabet: list[str]  # the units, in code point order
    units: Array  # of the vocabulary's words, one after another
    unit_offsets: Array


def printed_words(corpus: Corpus) -> Tokens:
    """Each word as it was typed, with its marks and the space after it."""
    return corpus.remember("printed words", lambda: _printed_words(corpus, with_line_ends=False))


def words_and_marks(corpus: Corpus) -> Printed:
    """In plain typography. The units are words and punctuation marks."""

    def make() -> Printed:
        words = _plain(corpus)
        lines = corpus.tokeniser.normalise(_lines(words))
        alphabet, units = factorise(regex.findall(_TOKEN, lines, concurrent=False))
        return _spelt(words, alphabet, units)

    return corpus.remember("words and marks", make)


def plain_text(corpus: Corpus) -> Printed:
    """Characters, with one form for all quotation marks, all dashes and all white space."""
    return corpus.remember("plain text", lambda: _characters(_plain(corpus)))


def typed_text(corpus: Corpus) -> Printed:
    """Characters as they were typed, line ends too."""
    return corpus.remember("typed text", lambda: _characters(_printed_words(corpus, with_line_ends=True)))


def plain_shapes(corpus: Corpus) -> Printed:
    return corpus.remember("plain shapes", lambda: _shapes(plain_text(corpus)))


def typed_shapes(corpus: Corpus) -> Printed:
    return corpus.remember("typed shapes", lambda: _shapes(typed_text(corpus)))


def _plain(corpus: Corpus) -> Tokens:
    def make() -> Tokens:
        words = printed_words(corpus)
        lines = _lines(words)
        for forms, plain in _PLAIN_TYPOGRAPHY.items():
            lines = regex.sub(forms, plain, lines, concurrent=False)
        return replace(words, vocabulary=lines.split("\n")[:-1])

    return corpus.remember("plain words", make)


def _printed_words(corpus: Corpus, with_line_ends: bool) -> Tokens:
    """Marks that stand alone go with the word before them."""
    tokens = corpus.tokens
    texts, parts = tokens.texts, np.maximum(tokens.piece_words, 1)
    pieces = composed(unannotated("\n".join([*texts.pieces.to_pylist(), ""]))).split("\n")[:-1]
    spellings: list[str] = []
    for piece, words in zip(pieces, parts.tolist(), strict=True):
        spaced = (piece.lstrip(PASSED_OVER) + " ").removesuffix(SEAM)
        spellings += [spaced] if words == 1 else _parts(spaced, words)
    stream, starts = Ragged(np.arange(len(spellings), dtype=np.int32), offsets_of(parts)).join(texts.ids)
    is_word = np.append(np.repeat(tokens.piece_words > 0, parts), [False, False])
    line_end, text_end = len(spellings), len(spellings) + 1
    spellings += [LINE_END, ""]

    line_ends = texts.line_ends if with_line_ends else texts.line_ends[:0]
    places = np.concatenate([starts[texts.offsets[1:]], starts[line_ends + 1]])
    stream = np.insert(stream, places, np.repeat([text_end, line_end], [len(texts), len(line_ends)]))
    at_word = is_word[stream]
    ids = stream[at_word]
    marks = np.flatnonzero(~at_word)
    firsts = np.flatnonzero((marks > 0) & at_word[marks - 1])  # of the runs of marks that follow a word
    ahead, words = marks[firsts] - 1, marks[firsts] - 1 - firsts
    for _ in range(_MOST_FOLLOWERS):
        ahead += 1
        follows = ~at_word[ahead] & (stream[ahead] != text_end)
        words, ahead = words[follows], ahead[follows]
        pairs, which = np.unique(ids[words].astype(np.int64) << 32 | stream[ahead], return_inverse=True)
        ids[words] = len(spellings) + which
        spellings += [spellings[pair >> 32] + spellings[pair & 0xFFFFFFFF] for pair in pairs.tolist()]
    return replace(tokens, vocabulary=spellings, ids=ids)


def _parts(piece: str, words: int) -> list[str]:
    """A piece such as `well--then ` cut where its words begin, in so many parts whatever the tokeniser's rule."""
    parts = _WORD_WITH_MARKS.findall(piece, concurrent=False) + [""] * words
    return [*parts[: words - 1], "".join(parts[words - 1 :]) or " "]


def _lines(words: Tokens) -> str:
    return "\n".join([*words.vocabulary, ""])


def _characters(words: Tokens) -> Printed:
    code_points = np.frombuffer(_lines(words).encode("utf-32-le"), np.uint32)
    is_used = np.bincount(code_points) > 0
    return _spelt(words, list(map(chr, np.flatnonzero(is_used))), (np.cumsum(is_used) - 1)[code_points])


def _shapes(text: Printed) -> Printed:
    """Each run of small letters becomes `a`, each capital `A` and each digit `0`."""

    def shape(character: str) -> str:
        if character.isupper():
            return "A"
        if regex.match(r"[\p{L}\p{M}]", character):
            return "a"
        return "0" if character.isdigit() else character

    alphabet, shapes = factorise([*map(shape, text.alphabet), "a"])
    units = np.insert(shapes[text.units], text.unit_offsets[1:], alphabet.index("\n"))
    is_small = units == alphabet.index("a")
    return _spelt(text, alphabet, units[~(is_small & np.roll(is_small, 1))])


def _spelt(words: Tokens, alphabet: list[str], units: Array) -> Printed:
    """`units` spells the vocabulary, with the alphabet's newline after each word."""
    is_end = units == alphabet.index("\n")
    offsets = offsets_of(np.diff(np.flatnonzero(is_end), prepend=-1) - 1)
    units = units[~is_end].astype(np.min_scalar_type(len(alphabet)))
    inherited = {about.name: getattr(words, about.name) for about in fields(Tokens)}
    return Printed(**inherited, alphabet=alphabet, units=units, unit_offsets=offsets)
