"""Rolling classification: the author of each window along a text."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields

import numpy as np

from pystylo.authorship.calibration import Calibration
from pystylo.authorship.changes import Change, find_changes, steadiest_hands
from pystylo.authorship.model import Model
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.trials import Trials, trial_length
from pystylo.authorship.windows import Windows
from pystylo.corpus.corpus import Corpus
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.progress import track
from pystylo.support.table import Table

_BATCH = 2000


@dataclass(frozen=True, eq=False, repr=False)
class RollingAttribution(Displayed):
    """Arrays have a row for each window. The probabilities take it that the candidates wrote all of the text."""

    model: Model
    windows: Windows
    scores: Array
    probabilities: Array
    hands: list[str]  # the author of each window once brief wavering is smoothed away
    changes: list[Change]
    reliability: Reliability
    notes: tuple[str, ...] = ()

    @property
    def authors(self) -> list[str]:
        """The best candidate for each window by itself."""
        return [self.model.works.names[best] for best in self.scores.argmax(axis=1)]

    def headline(self) -> str:
        return f"{self.windows.caption()}, by {self.model.caption}"

    def to_table(self) -> Table:
        scores = [f"{self.model.score_name}_{name}" for name in self.model.works.names]
        answers = self.windows.centres, self.authors, self.probabilities.max(axis=1), self.hands
        return Table(
            ["position", "author", "probability", "hand", *scores], [*answers, *self.model.shown(self.scores).T]
        )

    def changes_table(self) -> Table:
        return Table.of_rows([field.name for field in fields(Change)], list(map(astuple, self.changes)))

    plot = chained("plots.rolling.draw_rolling")


def roll(
    model: Model, text: Corpus, window: int | None, step: int | None, milestones: Iterable[int]
) -> RollingAttribution:
    """See `Candidates.rolling`."""
    windows = Windows.along(text, model.works.corpus, window, step, milestones)
    samples = windows.samples
    batches = np.array_split(np.arange(len(samples)), -(-len(samples) // _BATCH))
    scores = np.vstack([model.scores(model.count(samples.take(rows))) for rows in track(batches, "Rolling")])
    trials = Trials.of(model, trial_length(windows.size, model.works))
    probabilities = Calibration.fit(trials, outsiders=0).probabilities(scores)[:, :-1]
    hands, reliability = steadiest_hands(probabilities, windows), Reliability.of(model, [trials])
    named, changes = [model.works.names[hand] for hand in hands], find_changes(model, windows, scores, hands)
    notes = (*reliability.notes, *windows.notes)
    return RollingAttribution(model, windows, scores, probabilities, named, changes, reliability, notes)
