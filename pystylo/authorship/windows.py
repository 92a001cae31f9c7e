"""Windows that move along a text."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans, gather
from pystylo.evaluation.passages import Passages
from pystylo.evaluation.sides import read_like
from pystylo.support.arrays import Array, offsets_of, ranges
from pystylo.support.errors import InputError, at_least
from pystylo.wording import Message, counted, listing, option
from pystylo.wording import hands as say

DEFAULT_WINDOW, _STEPS_IN_WINDOW = 5000, 10
_MILESTONE = "xmilestone"
_MOST_WINDOWS, _MOST_WORDS = 200_000, 2_000_000_000
_MOST_SHARED = 0.05  # of a window's words


@dataclass(frozen=True, eq=False)
class Windows:
    """A position is the number of words before it. Several documents are one text, in corpus order."""

    text: Corpus
    starts: Array
    stops: Array
    size: int  # with `by_division`, that of the usual one
    step: int
    milestones: Array
    by_division: bool = False  # whether each document is a window

    @classmethod
    def along(
        cls,
        text: Corpus,
        known: Corpus,
        size: int | None,
        step: int | None,
        milestones: Iterable[int] = (),
        by_division: bool = False,
    ) -> "Windows":
        """By default a window has 5,000 words, or a fifth of a shorter text, and moves on by a tenth."""
        check_windows(size, step, by_division)
        text = read_like(text, known)
        bounds, marks = offsets_of(text.lengths), _milestones(text, milestones)
        if by_division:
            if len(text) < 2:
                raise InputError(
                    f"{option('by_division', True)} needs a text in parts. Cut it with {option('divide')}."
                )
            usual = int(np.median(text.lengths))
            return cls(text, bounds[:-1], bounds[1:], usual, usual, marks, by_division)
        words = int(bounds[-1])
        size = size or min(DEFAULT_WINDOW, max(words // 500 * 100, 100))
        step = step or max(size // _STEPS_IN_WINDOW, 1)
        check_windows(size, step)
        if size > words:
            raise InputError(
                f"The text has {counted(words, 'word')}, and a window has {size:,}. Lower {option('window')}."
            )
        if words // step > min(_MOST_WINDOWS, _MOST_WORDS // size):
            raise InputError(
                f"{option('step', step)} makes too many windows: about {(words - size) // step:,}. Raise it."
            )
        starts = np.arange(0, words - size + 1, step)
        return cls(text, starts, starts + size, size, step, marks)

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def words(self) -> int:
        return int(self.text.lengths.sum())

    @property
    def centres(self) -> Array:
        return np.asarray(self.starts + np.rint((self.stops - self.starts) / 2).astype(int))

    @property
    def samples(self) -> Samples:
        return self.between(self.starts, self.stops)

    @property
    def notes(self) -> tuple[Message, ...]:
        notes = list(self.text.notes)
        if len(self.text) > 1 and not self.by_division:
            notes.append(say.joined(list(self.text.metadata.names)))
        if rest := self.words - int(self.stops[-1]):
            notes.append(say.unreached(rest))
        return tuple(notes)

    def between(self, begins: Array, ends: Array) -> Samples:
        """Any stretches of the text."""
        return Samples.unnamed(self.text, Spans.of_documents(self.text).cut(begins, ends))

    def touching(self, passages: Passages) -> Array:
        """Whether each window has more than a trace of these passages of the text."""
        is_shared = np.zeros(self.words, bool)
        origins = offsets_of(self.text.lengths)[passages.documents]
        is_shared[ranges(origins + passages.starts, passages.stops - passages.starts)] = True
        before = offsets_of(is_shared)
        return np.asarray(before[self.stops] - before[self.starts] > _MOST_SHARED * (self.stops - self.starts))

    def quote(self, begin: int, end: int) -> str:
        [words] = self.between(np.array([max(begin, 0)]), np.array([min(end, self.words)])).texts()
        return " ".join(words.split())

    def caption(self) -> str:
        if self.by_division:
            return counted(len(self), "division")
        return f"{counted(len(self), 'window')} of {self.size:,} words, {self.step:,} apart"


def check_windows(size: int | None, step: int | None, by_division: bool = False) -> None:
    at_least(1, window=size, step=step)
    if by_division and (size or step):
        raise InputError(f"With {option('by_division', True)} there is no {option('window')} or {option('step')}.")
    if size and step and step > size:
        raise InputError(
            f"{option('step', step)} would skip text between windows of {size:,} words. Give {size} or less."
        )


def _milestones(text: Corpus, positions: Iterable[int]) -> Array:
    """Those given, those marked in the text, and the ends of its documents."""
    given, words = np.array(list(positions), int), int(text.lengths.sum())
    if len(outside := given[(given < 0) | (given > words)]):
        raise InputError(
            f"{option('milestones')}: the text has {counted(words, 'word')}, so none is at {listing(outside)}. "
            "For several, repeat the option or put spaces between them."
        )
    marked = text.tokens.where_in(word for word in text.tokens.vocabulary if _MILESTONE in word.lower())
    found = np.flatnonzero(gather(marked, text.starts, text.starts + text.lengths))
    return np.unique([*given, *found, *offsets_of(text.lengths)[1:-1]]).astype(int)
