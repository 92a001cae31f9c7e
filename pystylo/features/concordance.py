"""Phrases in context, in their original spelling."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import regex

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spelling import composed
from pystylo.corpus.tokeniser import WILD_CARD, Tokeniser
from pystylo.features.kinds import KINDS
from pystylo.features.phrases import in_layer, positions, spell, tokeniser_for
from pystylo.support.arrays import Array, factorise, turns
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.table import Table
from pystylo.wording import Message, counted, listing, option
from pystylo.wording import corpora as say

DEFAULT_WIDTH = 8
SEARCHABLE = ("words", "mwe", "lemmas", "lemma-mwe", "stems", "pos", "tokens")


@dataclass(frozen=True, eq=False, repr=False)
class ConcordanceLines(Displayed):
    """A line for each use of a phrase, by phrase and then in corpus order. Text is quoted when asked for."""

    corpus: Corpus
    tokeniser: Tokeniser  # the one whose positions `starts` and `stops` are
    found: dict[str, int]  # how often each phrase occurs, whatever the limit
    phrases: Array  # of each line, as a place in `found`
    documents: Array
    starts: Array
    stops: Array
    width: int = DEFAULT_WIDTH
    notes: tuple[Message, ...] = ()

    def __len__(self) -> int:
        return len(self.starts)

    def take(self, lines: Array) -> "ConcordanceLines":
        fields = ("phrases", "documents", "starts", "stops")
        return replace(self, **{name: getattr(self, name)[lines] for name in fields})

    def at_most(self, limit: int) -> "ConcordanceLines":
        """So many lines for each phrase, taken from its authors in turn."""
        at_least(1, limit=limit)
        metadata = self.corpus.metadata
        authors = factorise(metadata.authors if metadata.author else metadata.names)[1][self.documents]
        turn = turns(self.phrases * len(metadata) + authors)
        early = np.flatnonzero(turn < limit)
        # Within a turn the golden ratio spreads the picks over the corpus, where corpus order would take its start.
        order = early[np.lexsort((authors[early] * (5**0.5 - 1) / 2 % 1, turn[early]))]
        return self.take(np.sort(order[turns(self.phrases[order]) < limit]))

    def by(self, column: str) -> Table:
        """Each value of a column with its lines and their rate per million words, the highest rate first."""
        values, codes = factorise(self.corpus.metadata[column])
        uses = np.bincount(codes[self.documents], minlength=len(values))
        words = np.bincount(codes, self.corpus.lengths).astype(np.int64)
        rates = 1e6 * uses / words.clip(1)
        order = np.argsort(-rates, kind="stable")
        columns = {"group": np.array(values, object), "uses": uses, "words": words, "per_million": rates}
        return Table.of({name: cells[order] for name, cells in columns.items()})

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
        phrases = np.array(list(self.found), object)[self.phrases]
        return Table(header, [phrases, metadata.names, *sides, *metadata.columns.values()])

    def _lines(self) -> Iterator[tuple[str, str, str]]:
        corpus = self.corpus.tokenised(self.tokeniser)
        first = corpus.starts[self.documents]
        before, after = np.maximum(self.starts - self.width, first), self.stops + self.width
        # Each side is quoted with the match, so that a dash or a number between the two is not lost.
        stretches = (before, self.stops), (self.starts, self.stops), (self.starts, after)
        quotes = (map(composed, corpus.tokens.quote(*stretch)) for stretch in stretches)
        letters = r"\p{L}\p{M}" if self.tokeniser.numbers == "drop" else r"\p{L}\p{M}\p{N}"
        around = regex.compile(rf"([^\w]*+)(.+?)([^{letters}]*)", regex.DOTALL)  # a quote takes in the marks beside it
        for left, match, right in zip(*quotes, strict=True):
            edges = None if self.tokeniser.keep_punctuation else around.fullmatch(match)
            opening, words, closing = edges.groups() if edges else ("", match, "")
            yield (left.removesuffix(match) + opening).strip(), words, (closing + right.removeprefix(match)).strip()


def concordance(
    corpus: Corpus,
    phrases: str | Sequence[str],
    *,
    width: int = DEFAULT_WIDTH,
    limit: int | None = None,
    features: str = "words",
) -> ConcordanceLines:
    """Find each use of each phrase, and quote it with its context (a keyword-in-context index).

    Parameters
    ----------
    corpus : Corpus
    phrases : str or sequence of str
        ``*`` stands for any letters of a word. Numbers are passed over, and so are marks, unless a phrase has some.
    width : int
        Words of context on each side.
    limit : int, optional
        Keep at most this many lines for each phrase, spread over the authors.
    features : str
        What the phrases are made of. ``words`` run across punctuation, and an ``mwe`` does not. With ``lemmas`` or
        ``stems``, a word finds all its forms; ``pos`` takes tags.

    Returns
    -------
    ConcordanceLines
        With the counts in `found`, `by(column)`, `notes` and `to_frame()`.

    Examples
    --------
    >>> import pystylo
    >>> lines = pystylo.concordance(pystylo.read(["To be, or not to be."]), "to b*", width=2)
    >>> lines.to_frame()[["left", "match", "right"]].values.tolist()
    [['', 'To be', ', or not'], ['or not', 'to be', '.']]
    """
    at_least(0, width=width)
    phrases = [phrases] if isinstance(phrases, str) else phrases
    name = choose(features.partition(":")[0], KINDS, "kind of feature")
    if name not in SEARCHABLE:
        raise InputError(f"A concordance finds words. For a part of a word, write *part* without {option('features')}.")
    tokeniser = replace(corpus.tokeniser, keep_punctuation=True) if name == "tokens" else corpus.tokeniser
    searched = corpus.tokenised(tokeniser_for(phrases, tokeniser))
    kind, notes, sought = KINDS["words" if name == "tokens" else name], list(corpus.notes), {}
    for phrase in phrases:
        words = spell(searched.tokeniser, phrase)
        sought[phrase] = [in_layer(word, searched, kind) for word in words]
        if sought[phrase] != words and name != "pos":
            notes.append(say.sought_as(phrase, f"{kind.unit}s", " ".join(sought[phrase]).replace(WILD_CARD, "*")))
    uses = positions(searched, kind, sought)

    found = {phrase: len(starts) for phrase, starts in uses.items()}
    starts, repeats = np.concatenate([np.empty(0, np.int64), *uses.values()]), list(found.values())
    stops = starts + np.repeat(np.array([len(words) for words in sought.values()], int), repeats)
    in_order = np.lexsort((searched.lengths, searched.starts))
    documents = in_order[searched.starts[in_order].searchsorted(starts, "right") - 1]
    if len(found) > 1 and (absent := [phrase for phrase, number in found.items() if not number]):
        notes.append(say.unused(absent))
    places = np.repeat(np.arange(len(found)), repeats)
    lines = ConcordanceLines(corpus, searched.tokeniser, found, places, documents, starts, stops, width, tuple(notes))
    return lines if limit is None else lines.at_most(limit)
