"""A corpus: documents with their metadata, and ways to select among them."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from pystylo.corpus.conditions import Condition, meets
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.texts import Texts
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.corpus.tokens import Tokens, tokenise
from pystylo.support import later
from pystylo.support.arrays import Array, factorise
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError
from pystylo.support.languages import language_code
from pystylo.support.table import Table
from pystylo.wording import Message, counted, embed, listing
from pystylo.wording.corpora import documents_left_out

T = TypeVar("T")
_REMEMBERED = 24


@dataclass(frozen=True, eq=False, repr=False)
class Corpus(Displayed):
    """Documents and their metadata. A selection shares the text and tokens of the corpus it came from."""

    metadata: Metadata
    texts: Texts
    rows: Array  # the text of each document
    tokeniser: Tokeniser = field(default_factory=Tokeniser)
    language: str | None = None
    notes: tuple[Message, ...] = ()
    files: Table | None = field(default=None, kw_only=True)  # how each file was read, or why it was not
    removed: Table | None = field(default=None, kw_only=True)  # the words that each rule took out of each file
    origin: dict[str, Any] | None = field(default=None, kw_only=True)  # the options that read it; a selection has none
    _memory: OrderedDict[Hashable, Any] = field(default_factory=OrderedDict)  # shared by all selections

    def __post_init__(self) -> None:
        code = language_code(self.language) if self.language else None
        if self.tokeniser.language != code:
            object.__setattr__(self, "tokeniser", replace(self.tokeniser, language=code))

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def tokens(self) -> Tokens:
        return self.remember("tokens", lambda: tokenise(self.texts, self.tokeniser))

    def remember(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, made once for these texts and this tokeniser while it is in recent use."""
        key = self.tokeniser, key
        value: T = self._memory[key] if key in self._memory else self._memory.setdefault(key, make())
        self._memory.move_to_end(key)
        for oldest in list(self._memory)[:-_REMEMBERED]:
            del self._memory[oldest]
        return value

    @property
    def starts(self) -> Array:
        """The position of each document's first word in `tokens`."""
        return self.tokens.offsets[self.rows]

    @property
    def lengths(self) -> Array:
        """The number of words in each document."""
        return self.tokens.offsets[self.rows + 1] - self.starts

    def tokenised(self, tokeniser: Tokeniser) -> "Corpus":
        """The same documents under another tokeniser. Nothing is read again."""
        return replace(self, tokeniser=tokeniser)

    def take(self, documents: Array) -> "Corpus":
        """The documents that a mask or an index array picks."""
        return replace(self, metadata=self.metadata.take(documents), rows=self.rows[documents], origin=None)

    def keep(self, kept: Array, reason: str, *, by_name: bool = False) -> "Corpus":
        """The documents under a mask, with a note of how many were left out and why."""
        if kept.all():
            return self
        if not kept.any():
            which = f"all {len(self):,} documents are" if len(self) > 1 else "the only document is"
            raise InputError(f"Nothing is left to analyse: {which} {embed(reason)}.")
        note = documents_left_out(
            int((~kept).sum()), Message.of(reason), self.metadata.names[~kept].tolist() if by_name else []
        )
        return replace(self.take(kept), notes=(*self.notes, note))

    def with_value(self, column: str) -> "Corpus":
        """The documents that have a value in this column."""
        return self.keep(self.metadata[column] != "", f"without a value for {column}")

    def with_words(self) -> "Corpus":
        """The documents that are not empty."""
        return self.keep(self.lengths > 0, "without any word", by_name=True)

    def where(self, *conditions: str, **equal: object) -> "Corpus":
        """The documents that meet every condition: `where("year>=1990", party=["LDS", "SDP"])`."""
        tests = [Condition.parse(text) for text in conditions]
        for column, value in equal.items():
            values = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
            tests.append(Condition(column, "=", tuple(map(str, values))))
        readable = self
        for test in tests:
            reason = f"whose {test.column} is not a number or a date"
            readable = readable.keep(~test.unreadable(readable.metadata), reason, by_name=True)
        return readable.keep(meets(readable.metadata, tests), f"outside {' and '.join(map(str, tests))}")

    def min_words(self, words: int) -> "Corpus":
        """The documents of at least this many words."""
        return self.keep(self.lengths >= words, f"shorter than {counted(words, 'word')}")

    def min_documents(self, documents: int) -> "Corpus":
        """The documents of authors who have at least this many."""
        known = self.keep(self.metadata.authors != "", "without an author")
        _, authors = factorise(known.metadata.authors)
        reason = f"by authors with fewer than {counted(documents, 'document')}"
        return known.keep(np.bincount(authors)[authors] >= documents, reason)

    def largest(self, number: int, by: str | None = None) -> "Corpus":
        """The documents that have the most words, or those of the values of a column that do."""
        corpus = self.with_value(by) if by else self
        _, owners = factorise(corpus.metadata[by] if by else corpus.metadata.names)
        chosen = np.argsort(-np.bincount(owners, corpus.lengths), kind="stable")[:number]
        what = f"values of {by} with the most words" if by else "longest"
        return corpus.keep(np.isin(owners, chosen), f"outside the {number:,} {what}")

    def drop_switchers(self, column: str, among: "Corpus | None" = None) -> "Corpus":
        """Without authors who have several values in a column, within each `term` if there is such a column.

        `among` is a wider selection in which to look for their other values.
        """
        held: dict[tuple[str, str], set[str]] = defaultdict(set)
        for seat, cell in zip(*_seats(among or self, column), strict=True):
            held[seat].update(filter(None, map(str.strip, cell.split(";"))))
        seats, _ = _seats(self, column)
        kept: Array = np.array([not author or len(held[author, term]) < 2 for author, term in seats], bool)
        switchers = sorted(set(self.metadata.authors[~kept]))
        return self.keep(kept, f"by {counted(len(switchers), 'author')} who changed {column} ({listing(switchers)})")

    slice = later.slice_corpus
    describe = later.describe

    def headline(self) -> str:
        return f"Corpus of {counted(len(self), 'document')} and {counted(int(self.lengths.sum()), 'word')}"

    def to_table(self) -> Table:
        columns = self.metadata.columns
        return Table(["document", *columns, "words"], [self.metadata.names, *columns.values(), self.lengths])


def _seats(corpus: Corpus, column: str) -> tuple[list[tuple[str, str]], Array]:
    """The author and term of each document, and its value in the column."""
    terms = corpus.metadata.columns.get("term", [""] * len(corpus))
    return list(zip(corpus.metadata.authors, terms, strict=True)), corpus.metadata[column]
