"""Accuracy on held-out known texts, by the length of the passage."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.authorship.model import Model
from pystylo.authorship.trials import Trials
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.support.wording import counted, listing


@dataclass(frozen=True, eq=False, repr=False)
class Reliability(Displayed):
    """How often the best candidate for a held-out passage is its author."""

    candidates: list[str]
    lengths: Array
    passages: Array  # how many were tried at each length
    by_author: Array  # lengths × candidates
    lone: Array  # whether each candidate has only one work, so that their figure flatters
    caption: str
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, model: Model, trials: Iterable[Trials]) -> "Reliability":
        rows = {tried.words: (len(tried), tried.accuracies) for tried in trials}
        passages, by_author = map(np.array, zip(*rows.values(), strict=True))
        works, notes = model.works, model.notes
        if works.lone.any():
            lone = np.array(works.names, object)[works.lone]
            notes += (
                f"Only one work is known of {counted(len(lone), 'candidate')} ({listing(lone)}), so parts of it were "
                "held out. They share its topic, which makes the measured accuracy too high. The probabilities allow "
                "for this, but a second work would be better.",
            )
        return cls(works.names, np.array(list(rows)), passages, by_author, works.lone, model.caption, notes)

    @property
    def accuracy(self) -> Array:
        """At each length, the mean over the candidates."""
        return np.asarray(self.by_author.mean(axis=1))

    @property
    def chance(self) -> float:
        return 1 / len(self.candidates)

    def sentence(self, row: int = -1) -> str:
        held = (
            "parts of works" if self.lone.all() else "whole works where possible" if self.lone.any() else "whole works"
        )
        return (
            f"Holding out {held}, the best candidate is right for {self.accuracy[row]:.0%} of {self.passages[row]:,} "
            f"known passages of {self.lengths[row]:,} words; chance would give {self.chance:.0%}."
        )

    def headline(self) -> str:
        return self.sentence().rstrip(".")

    def to_table(self) -> Table:
        header = ["words", "passages", "accuracy", *(f"accuracy_{name}" for name in self.candidates)]
        return Table(header, [self.lengths, self.passages, self.accuracy, *self.by_author.T])

    plot = chained("plots.lengths.draw_reliability")
