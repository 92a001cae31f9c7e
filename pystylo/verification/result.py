"""The likelihood ratios, and all that can be asked about one of them."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import TYPE_CHECKING

import numpy as np

from pystylo.evidence.explanation import Explanation
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, choose
from pystylo.support.table import Table
from pystylo.verification.calibration import Validation
from pystylo.verification.inquiry import Inquiry
from pystylo.wording import Message, counted
from pystylo.wording import verification as say

if TYPE_CHECKING:
    import pandas as pd

_VALIDATION = [
    *("known_words", "questioned_words", "reference_authors", "same_author_cases", "different_author_cases"),
    *("cllr", "cllr_min", "auc", "equal_error_rate", "lowest_log10_lr", "highest_log10_lr"),
]
PRIORS = (0.000001, 0.0001, 0.001, 0.01, 0.1, 0.25, 0.5, 0.75, 0.9)


@dataclass(frozen=True, eq=False, repr=False)
class Verification(Displayed):
    """Each array has a row for each of the `texts` and a column for each of the `authors`.

    A method that takes a `sample` and an `author` speaks of that pair, or of the highest ratio among those meant.
    """

    texts: list[str]
    authors: list[str]
    log10_lr: Array  # NaN where no ratio can be given
    scores: Array  # before calibration
    obstacles: Array  # a key of `wording.verification.OBSTACLES` where there is no ratio; "edge" where it is held down
    calibrations: Array  # of `Validation`s, with None for a text that is too short
    inquiry: Inquiry
    findings: tuple[Message, ...] = ()
    methods: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()

    plot = later.draw_cases
    plot_tippett = later.draw_tippett

    def pair(self, sample: str | None = None, author: str | None = None) -> tuple[int, int]:
        """The row and the column."""
        rows, columns = _places(sample, self.texts, "questioned text"), _places(author, self.authors, "known author")
        ratios = np.nan_to_num(self.log10_lr[np.ix_(rows, columns)], nan=-np.inf)
        best = np.lexsort((-np.nan_to_num(self.scores[np.ix_(rows, columns)]).ravel(), -ratios.ravel()))[0]
        return rows[best // len(columns)], columns[best % len(columns)]

    def leading(self, most: int) -> list[tuple[str, str]]:
        """The texts and authors of the pairs most worth telling: all if they are few, or else each text's best."""
        ratios = np.nan_to_num(self.log10_lr, nan=-np.inf)
        pairs = list(np.ndindex(ratios.shape))
        if len(pairs) > most and len(self.texts) > 1:
            pairs = list(enumerate(ratios.argmax(axis=1).tolist()))
        pairs.sort(key=lambda pair: (-ratios[pair], -np.nan_to_num(self.scores[pair])))
        return [(self.texts[row], self.authors[column]) for row, column in pairs[:most]]

    def statement(self, sample: str | None = None, author: str | None = None) -> Message:
        """A sentence about the evidence, which says nothing of the probability that the author wrote the text."""
        return self._statement(*self.pair(sample, author))

    def calibration(self, sample: str | None = None, author: str | None = None) -> Validation:
        """The made cases behind a ratio, with their `performance`."""
        pair = self.pair(sample, author)
        if self.calibrations[pair] is None:
            raise InputError(self._statement(*pair))
        found: Validation = self.calibrations[pair]
        return found

    def explain(self, sample: str | None = None, author: str | None = None) -> Explanation | None:
        """The ratio traced to words and features. None without a ratio, and for imposters, whose score is no sum."""
        return next(iter(self.explanations([(sample, author)])), None)

    def explanations(self, pairs: Sequence[tuple[str | None, str | None]]) -> list[Explanation]:
        """For those of several pairs that have one."""
        wanted, found = [self.pair(*pair) for pair in pairs], {}
        rated = [pair for pair in wanted if not np.isnan(self.log10_lr[pair]) and self.calibrations[pair].line.slope]
        for sitting in reversed(self.inquiry.sittings):  # the last one's counts are still at hand
            for row, column in rated:
                text, author = np.flatnonzero(sitting.texts == row), np.flatnonzero(sitting.authors == column)
                if sitting.is_due[np.ix_(text, author)].any():
                    found[row, column] = self.inquiry.hear(sitting).explain(text[0], author[0], self.authors[column])
        return [explanation for pair in wanted if (explanation := found.get(pair))]

    def validation_table(self) -> Table:
        """How well the method did on the made cases, for each amount of text and each population."""
        rows = []
        for own in dict.fromkeys(filter(None, self.calibrations.ravel())):
            same, bounds = int(own.cases.is_same.sum()), (own.line.lowest, own.line.highest)
            sizes = own.known_words, own.questioned_words, own.authors, same, len(own.cases) - same
            rows.append((*sizes, *astuple(own.performance), *bounds))
        return Table.of_rows(_VALIDATION, sorted(rows))

    def posteriors(self, priors: tuple[float, ...] = PRIORS) -> "pd.DataFrame":
        """For each pair, the probability of the author's authorship that follows from each prior probability."""
        return self.posterior_table(priors).to_frame()

    def posterior_table(self, priors: tuple[float, ...] = PRIORS) -> Table:
        if not all(0 < prior < 1 for prior in priors):
            raise InputError(f"A prior is a probability between 0 and 1, not {priors}.")
        odds = {prior: 10 ** self.log10_lr.ravel() * prior / (1 - prior) for prior in priors}
        after = {f"prior {np.format_float_positional(prior)}": _cells(own / (1 + own)) for prior, own in odds.items()}
        return Table.of(self._pairs() | after)

    def headline(self) -> str:
        if self.log10_lr.size == 1:
            return self.statement()
        return f"Likelihood ratios for {counted(len(self.texts), 'text')} and {counted(len(self.authors), 'author')}"

    def to_table(self) -> Table:
        pairs = list(np.ndindex(self.log10_lr.shape))
        return Table.of(
            self._pairs()
            | {
                "log10_lr": _cells(self.log10_lr.ravel()),
                "verdict": list(map(say.verdict, self.log10_lr.ravel().tolist())),
                "score": _cells(self.scores.ravel()),
                "statement": [str(self._statement(*pair)) for pair in pairs],
            }
        )

    def _pairs(self) -> dict[str, Array]:
        texts, authors = np.array(self.texts, object), np.array(self.authors, object)
        return {"sample": np.repeat(texts, len(authors)), "author": np.tile(authors, len(texts))}

    def _statement(self, row: int, column: int) -> Message:
        text, author, ratio = self.texts[row], self.authors[column], float(self.log10_lr[row, column])
        if np.isnan(ratio):
            return say.no_ratio(text, author, self.obstacles[row, column])
        line = self.calibrations[row, column].line
        if not line.slope:
            return say.cannot_tell(text, author)
        bound = "cases" if ratio in (line.lowest, line.highest) else ""
        return say.ratio(text, author, ratio, self.obstacles[row, column] or bound)


def _places(name: str | None, names: list[str], what: str) -> list[int]:
    if name is None:
        return list(range(len(names)))
    return [names.index(choose(name, names, what))]


def _cells(values: Array) -> list[float | None]:
    return [None if np.isnan(value) else value for value in values.tolist()]
