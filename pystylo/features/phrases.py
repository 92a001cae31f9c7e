"""Where phrases occur in a corpus."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.tokeniser import WILD_CARD, Tokeniser
from pystylo.features.kinds import Kind
from pystylo.reading.read import read
from pystylo.support.arrays import Array, ranges, stable_order

_WILD_DIGIT = "\ua620"


def tokeniser_for(phrases: Iterable[str], tokeniser: Tokeniser) -> Tokeniser:
    """One that also keeps numbers, or marks, if a phrase has any: “Chapter 1” is not every “chapter”."""
    with_numbers = replace(tokeniser, numbers="keep") if tokeniser.numbers == "drop" else tokeniser
    if any(spell(with_numbers, phrase) != spell(tokeniser, phrase) for phrase in phrases):
        tokeniser = with_numbers
    with_marks = replace(tokeniser, keep_punctuation=True)
    return with_marks if any(spell(with_marks, phrase) != spell(tokeniser, phrase) for phrase in phrases) else tokeniser


def spell(tokeniser: Tokeniser, phrase: str) -> list[str]:
    """The phrase's tokens. The tokeniser would drop `*`, so a letter or a digit that no text holds stands in for it."""
    phrase = re.sub(r"\*+", WILD_CARD, " ".join(phrase.split()))
    phrase = re.sub(rf"(?<=\d){WILD_CARD}|{WILD_CARD}(?=\d)", _WILD_DIGIT, phrase)
    return [word.replace(_WILD_DIGIT, WILD_CARD) for word in tokeniser.words(phrase)]


def in_layer(word: str, corpus: Corpus, kind: Kind) -> str:
    """The word as a lemma, stem or tag: itself if it is one, and else what the corpus makes of it."""
    if kind.name == "pos":
        return word.upper()
    layer = kind.layer(corpus)
    if layer is corpus.tokens or WILD_CARD in word or word in layer.vocabulary:
        return word
    if not len(readings := layer.ids[corpus.tokens.where_in([word])]):
        layer = kind.layer(read([word], language=corpus.language or "en").tokenised(corpus.tokeniser))
        readings = layer.ids
    return layer.vocabulary[np.bincount(readings).argmax()] if len(readings) else word


def positions(corpus: Corpus, kind: Kind, phrases: Mapping[str, list[str]]) -> dict[str, Array]:
    """Where each phrase starts. One pass over the text narrows the search for all phrases of one length."""
    ids, vocabulary = kind.layer(corpus).ids, kind.layer(corpus).vocabulary
    fitting = {word: _fitting(vocabulary, word) for word in set().union(*phrases.values())}
    found = {phrase: np.empty(0, np.int64) for phrase in phrases}
    for length in set(map(len, phrases.values())) - {0}:
        own = {phrase: words for phrase, words in phrases.items() if len(words) == length}
        fits = np.zeros((length, len(vocabulary)), bool)
        for place, words in enumerate(zip(*own.values(), strict=True)):
            fits[place, np.concatenate([fitting[word] for word in words])] = True
        starts = np.flatnonzero(fits[0][ids])
        first, last = starts.searchsorted([corpus.starts, corpus.starts + corpus.lengths - length + 1])
        starts = starts[ranges(first, np.maximum(last - first, 0))]
        for place in range(1, length):
            starts = starts[fits[place][ids[starts + place]]]
            starts = starts[corpus.tokens.joined[starts + place - 1]] if kind.is_mwe else starts
        starts = starts[stable_order(ids[starts])]
        heads = ids[starts].astype(np.int64)
        for phrase, (head, *rest) in own.items():
            first, last = heads.searchsorted([fitting[head], fitting[head] + 1])
            uses = starts[ranges(first, last - first)]
            for place, word in enumerate(rest, 1):
                uses = uses[np.isin(ids[uses + place], fitting[word])]
            found[phrase] = np.sort(uses)
    return found


def _fitting(vocabulary: list[str], word: str) -> Array:
    """The ids of the words that it stands for."""
    if WILD_CARD not in word:
        return np.arange(bisect_left(vocabulary, word), bisect_right(vocabulary, word))
    fits = re.compile(re.escape(word).replace(WILD_CARD, "[^ ]*")).fullmatch
    return np.flatnonzero([bool(fits(known)) for known in vocabulary])
