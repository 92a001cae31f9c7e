"""Where phrases occur in a corpus."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import Spans
from pystylo.corpus.tokeniser import WILD_CARD, Tokeniser
from pystylo.corpus.tokens import Tokens
from pystylo.features.engine import Tally, locate, tally
from pystylo.features.grams import Grams
from pystylo.features.kinds import LONGEST_GRAM, Kind
from pystylo.reading.read import read
from pystylo.support.arrays import Array, distinct, ranges
from pystylo.support.errors import InputError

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
    """Where each phrase starts. Those of one length are found in one pass."""
    by_length: dict[int, dict[str, list[str]]] = defaultdict(dict)
    for phrase, words in phrases.items():
        if len(words) > LONGEST_GRAM:
            raise InputError(f"“{phrase}” is too long: a phrase has {LONGEST_GRAM} words at most.")
        if words:
            by_length[len(words)][phrase] = words
    found = {phrase: np.empty(0, np.int64) for phrase in phrases}
    for same_length in by_length.values():
        found.update(_positions(corpus, kind, same_length))
    return found


def _positions(corpus: Corpus, kind: Kind, phrases: dict[str, list[str]]) -> dict[str, Array]:
    """Where phrases of one length start, all found in one pass."""
    n = len(next(iter(phrases.values())))
    spans = Spans.of_corpus(corpus)
    if n > 2 and not any(WILD_CARD in word for words in phrases.values() for word in words):
        spans = _where_words_fit(kind.layer(corpus), spans, list(phrases.values()))
        if not len(spans.starts):
            return {}
    grams = Grams(kind.layer(corpus), n, spans)
    plain = grams.keys_of(list(phrases.values()))
    keys = [
        _matching(grams, words) if WILD_CARD in "".join(words) else key[key >= 0]
        for words, key in zip(phrases.values(), plain[:, None], strict=True)
    ]
    wanted = distinct(keys)
    positions, which = map(np.concatenate, zip(*locate(grams, wanted), strict=True))
    order = np.argsort(which, kind="stable")
    bounds = which[order].searchsorted(np.arange(len(wanted) + 1))
    places = (wanted.searchsorted(own) for own in keys)
    lines = (np.sort(order[ranges(bounds[own], bounds[own + 1] - bounds[own])]) for own in places)
    unbroken = np.ones(len(positions), bool)
    for gap in range(n - 1 if kind.is_mwe else 0):
        unbroken &= corpus.tokens.joined[positions + gap]
    return {phrase: positions[own[unbroken[own]]] for phrase, own in zip(phrases, lines, strict=True)}


def _where_words_fit(tokens: Tokens, documents: Spans, phrases: list[list[str]]) -> Spans:
    """The stretches in which each word is some phrase's word at that place. Long n-grams are slow to make elsewhere."""
    n, words = len(phrases[0]), Grams(tokens, 1, documents)
    fits = np.zeros((n, words.base + 1), bool)  # the last column takes the words that the corpus lacks
    for place in range(n):
        fits[place, words.keys_of([[phrase[place]] for phrase in phrases])] = True
    starts = np.flatnonzero(fits[0].take(tokens.ids[: max(len(tokens.ids) - n + 1, 0)]))
    for place in range(1, n):
        starts = starts[fits[place].take(tokens.ids[starts + place])]
    first, last = starts.searchsorted([documents.starts, documents.stops - n + 1])
    found = np.maximum(last - first, 0)
    starts, within = starts[ranges(first, found)], np.repeat(documents.documents, found)
    return Spans(starts, starts + n, np.zeros(len(starts), int), within, 1)


def _matching(grams: Grams, words: list[str]) -> Array:
    """The keys of the n-grams that fit words with wild cards."""
    patterns = [re.escape(word).replace(WILD_CARD, "[^ ]*") for word in words]
    skip = ~grams.tokens.where_in(filter(re.compile("|".join(patterns)).fullmatch, grams.alphabet))
    fitting = type(grams)(grams.tokens, grams.n, grams.spans, skip)
    keys = Tally.join(list(tally(fitting))).keys
    fits = map(re.compile(" ".join(patterns)).fullmatch, fitting.names(keys).to_pylist())
    return np.fromiter(compress(keys, fits), np.int64)
