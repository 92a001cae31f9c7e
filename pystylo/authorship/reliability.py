"""What held-out known passages show of a model, by their length."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.authorship.calibration import TO_DECIDE, Signs
from pystylo.authorship.judge import FEWEST_WORDS, WORDS_FOR_NONE, placed
from pystylo.authorship.panel import Panel
from pystylo.authorship.trials import Trials
from pystylo.authorship.works import Parts
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import authorship as say


@dataclass(frozen=True, eq=False)
class Rates:
    """At one length."""

    words: int
    passages: int
    by_author: Array  # how often the best candidate is right
    found: float  # how often the verdict names the author
    denied: float  # how often it is that no candidate wrote the passage
    outsiders_named: float | None  # how often it names someone when the author is left out; None with two candidates
    genuine: Array  # the passages' gaps and distances, as in a `Judgement`
    outsiders: Array | None

    @classmethod
    def of(cls, trials: Trials, outsiders: float) -> "Rates":
        def is_named(signs: Signs, parts: Parts) -> Array:
            is_long = parts.samples.sizes >= FEWEST_WORDS
            return np.asarray(is_long & (signs.probabilities(outsiders)[:, :-1].max(axis=1) >= TO_DECIDE))

        own, others = trials.as_candidates(), list(trials.as_outsiders())
        shortest = WORDS_FOR_NONE if outsiders < TO_DECIDE else FEWEST_WORDS
        is_right = own.best == trials.parts.authors
        return cls(
            words=trials.words,
            passages=len(trials),
            by_author=trials.by_author(is_right),
            found=trials.mean(is_right & is_named(own, trials.parts)),
            denied=trials.mean((own.probabilities(outsiders)[:, -1] >= TO_DECIDE) & (trials.words >= shortest)),
            outsiders_named=float(np.concatenate([is_named(*turn) for turn in others]).mean()) if others else None,
            genuine=np.array(placed(own)),
            outsiders=np.hstack([placed(signs) for signs, _ in others]) if others else None,
        )


@dataclass(frozen=True, eq=False, repr=False)
class Reliability(Displayed):
    """How often a held-out passage goes to its author, and how often an outsider's gets a name."""

    candidates: list[str]
    tried: list[str]  # all of them, or a hundred of very many
    rates: list[Rates]  # from short to long
    lone: list[str]  # the candidates with only one work, whose figures flatter
    outsiders: float  # the prior
    caption: str
    notes: tuple[Message, ...] = ()

    @classmethod
    def of(cls, panel: Panel, lengths: Iterable[int], outsiders: float) -> "Reliability":
        trials = {own.words: own for own in map(panel.leading.trials, lengths)}
        names = np.array(panel.works.names, object)
        tried, lone = names[np.unique(next(iter(trials.values())).parts.authors)], list(names[panel.works.counts == 1])
        notes = (*panel.notes, say.only_one_work(lone)) if lone else panel.notes
        rates = [Rates.of(own, outsiders) for own in trials.values()]
        return cls(list(names), list(tried), rates, lone, outsiders, panel.caption, notes)

    @property
    def lengths(self) -> Array:
        return np.array([rates.words for rates in self.rates])

    @property
    def by_author(self) -> Array:
        """Lengths by tried candidates."""
        return np.array([rates.by_author for rates in self.rates])

    @property
    def accuracy(self) -> Array:
        """At each length, how often the best candidate is right."""
        return np.asarray(self.by_author.mean(axis=1))

    @property
    def chance(self) -> float:
        return 1 / len(self.candidates)

    @property
    def findings(self) -> list[Message]:
        enough = self.lengths[np.minimum.accumulate(self.accuracy[::-1])[::-1] >= 0.9]
        reach = say.length_needed(int(enough[0]) if len(enough) else None, int(self.lengths[-1]), bool(self.lone))
        return [self.sentence(self.nearest(1000)), reach]

    def nearest(self, words: float) -> int:
        """The row whose length is most like this."""
        return int(np.abs(np.log(self.lengths / max(words, 1))).argmin())

    def sentence(self, row: int = -1) -> Message:
        rates = self.rates[row]
        return say.reliability(
            rates.words,
            rates.passages,
            float(self.accuracy[row]),
            rates.found,
            rates.denied,
            rates.outsiders_named,
            candidates=len(self.candidates),
            lone=len(self.lone),
            outsiders=self.outsiders,
        )

    def headline(self) -> str:
        return self.sentence().rstrip(".")

    def to_table(self) -> Table:
        header = ["words", "passages", "accuracy", "found", "outsiders_named"]
        rows = [
            (own.words, own.passages, accuracy, own.found, own.outsiders_named, *own.by_author.tolist())
            for own, accuracy in zip(self.rates, self.accuracy.tolist(), strict=True)
        ]
        return Table.of_rows([*header, *(f"accuracy_{name}" for name in self.tried)], rows)

    plot = later.draw_reliability
