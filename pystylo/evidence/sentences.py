"""The text as it was typed, word by word, and where its sentences end."""

import numpy as np
import regex

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.printed import plain_text, printed_words
from pystylo.support.arrays import Array, run_starts

LONGEST_SENTENCE = 80  # words; a text without full stops is cut into pieces of this length
_STOP = regex.compile(r"[.!?…。！？؟।][^\p{L}\p{N},;:]*$")
_ABBREVIATION = regex.compile(r"\P{L}*\p{Lu}(?:[bcdfghj-np-tv-xz]{0,2})\. ?$")  # Mr. and J., but not No.
_SMALL_START = regex.compile(r"\P{L}*\p{Ll}")


def typed_words(corpus: Corpus, positions: Array) -> list[str]:
    """The word at each position, with its capitals and the marks and space that follow it."""
    text = printed_words(corpus)
    return [text.vocabulary[word] for word in text.ids[positions].tolist()]


def sentence_starts(corpus: Corpus, positions: Array) -> Array:
    """The places among `positions` at which a sentence starts: after a stop, after a gap, and at a new document.

    A stop before a small letter ends no sentence, unless the writer seldom uses capitals at all.
    """
    text = plain_text(corpus)
    words, which = np.unique(text.ids[positions], return_inverse=True)
    spelt = [text.vocabulary[word] for word in words.tolist()]
    stops = np.array([bool(_STOP.search(word)) and not _ABBREVIATION.match(word) for word in spelt], bool)[which]
    is_small = np.array([bool(_SMALL_START.match(word)) for word in spelt], bool)[which]
    is_start = np.roll(stops, 1)
    if (is_start & is_small).sum() < is_start.sum() / 2:
        is_start &= ~is_small
    is_start |= (np.diff(positions, prepend=-2) != 1) | np.isin(positions, text.offsets)
    sentences = np.cumsum(is_start) - 1
    places = np.arange(len(positions)) - run_starts(sentences)[sentences]
    return np.flatnonzero(places % LONGEST_SENTENCE == 0)
