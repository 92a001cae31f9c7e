"""Phrases in context, in their original spelling."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
import regex

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import Spans
from pystylo.corpus.spelling import composed
from pystylo.corpus.tokeniser import WILD_CARD, Tokeniser
from pystylo.features.engine import Tally, locate, tally
from pystylo.features.grams import CharacterGrams, Grams
from pystylo.features.kinds import KINDS, LONGEST_GRAM, Kind
from pystylo.support.arrays import Array, distinct, factorise, ranges
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.table import Table
from pystylo.support.wording import counted, listing

DEFAULT_WIDTH = 8
_EDGES = regex.compile(r"([^\w]*+)(.+?)([^\p{L}\p{M}]*)", regex.DOTALL)


@dataclass(frozen=True, eq=False, repr=False)
class Concordance(Displayed):
    """A line for each use of a phrase, by phrase and then in corpus order. Text is quoted when asked for."""

    corpus: Corpus
    found: dict[str, int]  # how often each phrase occurs, whatever the limit
    phrases: Array
    documents: Array
    starts: Array
    stops: Array
    width: int = DEFAULT_WIDTH
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.starts)

    def take(self, lines: Array) -> "Concordance":
        fields = ("phrases", "documents", "starts", "stops")
        return replace(self, **{name: getattr(self, name)[lines] for name in fields})

    def at_most(self, limit: int) -> "Concordance":
        """So many lines for each phrase, taken from its authors in turn."""
        at_least(1, limit=limit)
        metadata = self.corpus.metadata
        authors = factorise(metadata.authors if metadata.author else metadata.names)[1][self.documents]
        phrases = factorise(self.phrases)[1]
        turns = _numbered(phrases.astype(np.int64) * len(metadata) + authors)
        # Within a turn the golden ratio spreads the picks over the corpus, where corpus order would take its start.
        order = np.lexsort((authors * (5**0.5 - 1) / 2 % 1, turns))
        return self.take(np.sort(order[_numbered(phrases[order]) < limit]))

    def headline(self) -> str:
        total = sum(self.found.values())
        shown = "" if total == len(self) else f"{len(self):,} of "
        return f"{shown}{counted(total, 'use')} of {listing(f'“{phrase}”' for phrase in self.found)}"

    def _preview(self) -> Table:
        return self.at_most(20).to_table()

    def to_table(self) -> Table:
        metadata = self.corpus.metadata.take(self.documents)
        header = ["phrase", "document", "left", "match", "right", *metadata.columns]
        sides = list(zip(*self._lines(), strict=True)) or [(), (), ()]
        return Table(header, [self.phrases, metadata.names, *sides, *metadata.columns.values()])

    def _lines(self) -> Iterator[tuple[str, str, str]]:
        first = self.corpus.starts[self.documents]
        before, after = np.maximum(self.starts - self.width, first), self.stops + self.width
        # Each side is quoted with the match, so that a dash or a number between the two is not lost.
        stretches = (before, self.stops), (self.starts, self.stops), (self.starts, after)
        quotes = (map(composed, self.corpus.tokens.quote(*stretch)) for stretch in stretches)
        for left, match, right in zip(*quotes, strict=True):
            edges = _EDGES.fullmatch(match)
            opening, words, closing = edges.groups() if edges else ("", match, "")
            yield (left.removesuffix(match) + opening).strip(), words, (closing + right.removeprefix(match)).strip()


def concordance(
    corpus: Corpus,
    phrases: Sequence[str],
    *,
    width: int = DEFAULT_WIDTH,
    limit: int | None = None,
    features: str = "words",
) -> Concordance:
    """Each use of each phrase, with `width` words on either side; `*` stands for any letters of a word.

    `limit` keeps at most that many lines for each phrase, spread over authors. `features` is the kind
    that the phrases are of: `words` run across punctuation, and an `mwe` does not.
    """
    at_least(0, width=width)
    kind = KINDS[choose(features.partition(":")[0], KINDS, "kind of feature")]
    if kind.grams is CharacterGrams:
        raise InputError("A concordance finds words. For a part of a word, write *part* without --features.")
    spelt = {
        phrase: _words(corpus.tokeniser, phrase) for phrase in ([phrases] if isinstance(phrases, str) else phrases)
    }
    by_length: dict[int, dict[str, list[str]]] = defaultdict(dict)
    for phrase, words in spelt.items():
        if len(words) > LONGEST_GRAM:
            raise InputError(f"“{phrase}” is too long: a phrase has {LONGEST_GRAM} words at most.")
        if words:
            by_length[len(words)][phrase] = words
    uses = {phrase: np.empty(0, np.int64) for phrase in spelt}
    for same_length in by_length.values():
        uses.update(_positions(corpus, kind, same_length))

    found = {phrase: len(positions) for phrase, positions in uses.items()}
    starts, repeats = np.concatenate([np.empty(0, np.int64), *uses.values()]), list(found.values())
    stops = starts + np.repeat(np.array([len(words) for words in spelt.values()], int), repeats)
    in_order = np.lexsort((corpus.lengths, corpus.starts))
    documents = in_order[corpus.starts[in_order].searchsorted(starts, "right") - 1]
    absent = [f"“{phrase}”" for phrase, number in found.items() if not number]
    notes = (*corpus.notes, *([f"No use was found of {listing(absent)}."] if absent else []))
    names = np.repeat(np.array(list(found), object), repeats)
    lines = Concordance(corpus, found, names, documents, starts, stops, width, notes)
    return lines if limit is None else lines.at_most(limit)


def _words(tokeniser: Tokeniser, phrase: str) -> list[str]:
    return tokeniser.words(re.sub(r"\*+", WILD_CARD, " ".join(phrase.split())))


def _positions(corpus: Corpus, kind: Kind, phrases: dict[str, list[str]]) -> dict[str, Array]:
    """Where phrases of one length start, all found in one pass."""
    n = len(next(iter(phrases.values())))
    spans = Spans.of_corpus(corpus)
    grams = (kind.grams if n == 2 else Grams)(kind.layer(corpus), n, spans)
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
    return {phrase: positions[own] for phrase, own in zip(phrases, lines, strict=True)}


def _matching(grams: Grams, words: list[str]) -> Array:
    """The keys of the n-grams that fit words with wild cards."""
    patterns = [re.escape(word).replace(WILD_CARD, "[^ ]*") for word in words]
    skip = ~grams.tokens.where_in(filter(re.compile("|".join(patterns)).fullmatch, grams.alphabet))
    fitting = type(grams)(grams.tokens, grams.n, grams.spans, skip)
    keys = Tally.join(list(tally(fitting))).keys
    fits = map(re.compile(" ".join(patterns)).fullmatch, fitting.names(keys).to_pylist())
    return np.fromiter(compress(keys, fits), np.int64)


def _numbered(values: Array) -> Array:
    """For each value, how often it has come before."""
    order = np.argsort(values, kind="stable")
    numbers = np.empty(len(values), np.int64)
    numbers[order] = np.arange(len(values)) - values[order].searchsorted(values[order])
    return numbers
