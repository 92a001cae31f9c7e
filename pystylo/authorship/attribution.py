"""Rank the candidates for each unknown text, and reach a verdict."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.authorship.calibration import Calibration
from pystylo.authorship.evidence import evidence
from pystylo.authorship.model import Model
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.trials import Trials, trial_length
from pystylo.authorship.works import read_like
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, choose
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.support.wording import counted

if TYPE_CHECKING:
    from pystylo.plots.canvas import Plot

NONE, UNDECIDED = "none", "undecided"
DEFAULT_OUTSIDERS = 0.5
TO_DECIDE = 2 / 3  # the probability that a verdict needs
FEWEST_WORDS, AMPLE_WORDS = 100, 2000
_MOST_RANKED, _COMMONEST = 30, 100


@dataclass(frozen=True, eq=False, repr=False)
class Attribution(Displayed):
    """The answer for each unknown text. Arrays have a row for each text and a column for each candidate."""

    model: Model
    table: FeatureTable  # of the unknown texts
    words: Array
    scores: Array
    probabilities: Array
    outsider: Array  # the probability that no candidate wrote the text
    accuracy: Array  # on held-out known passages of the text's length
    foreign: Array  # whether the text is far outside all that is known
    reliability: Reliability
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.table)

    @property
    def texts(self) -> list[str]:
        return list(self.table.metadata.names)

    @property
    def candidates(self) -> list[str]:
        return self.model.works.names

    @property
    def authors(self) -> list[str]:
        """The best candidate for each text, however poor."""
        return [self.candidates[best] for best in self.scores.argmax(axis=1)]

    @property
    def verdicts(self) -> list[str]:
        """A name, `none` or `undecided`."""
        tests = [self.words < FEWEST_WORDS, self.outsider >= TO_DECIDE, self.probabilities.max(axis=1) >= TO_DECIDE]
        return list(np.select(tests, [UNDECIDED, NONE, np.array(self.authors, object)], UNDECIDED))

    @property
    def warnings(self) -> list[str]:
        """Why a verdict is weak, or an empty string."""
        weak = self.accuracy < (1 + self.reliability.chance) / 2  # not even halfway from chance to certainty
        reasons = {
            "too short to judge": self.words < FEWEST_WORDS,
            "unlike all the known texts, perhaps in language or spelling": self.foreign,
            "too short to be reliable": weak & (self.words < AMPLE_WORDS),
            "the candidates are hard to tell apart": weak,
        }
        return list(np.select(list(reasons.values()), list(reasons), "").tolist())

    def order(self) -> Array:
        """For each text, the numbers of the candidates from best to worst."""
        return np.argsort(-self.scores, axis=1, kind="stable")

    def ranking(self) -> Table:
        """A row for each text and each of its first 30 candidates."""
        order = self.order()[:, :_MOST_RANKED]
        rows, columns = np.repeat(np.arange(len(self)), order.shape[1]), order.ravel()
        return Table.of(
            {
                "sample": self.table.metadata.names[rows],
                "rank": np.tile(np.arange(1, order.shape[1] + 1), len(self)),
                "author": np.array(self.candidates, object)[columns],
                "probability": self.probabilities[rows, columns],
                self.model.score_name: self.model.shown(self.scores[rows, columns]),
            }
        )

    def evidence(self, text: str | None = None) -> Table:
        """The features that speak most for the winner and for the runner-up: in one text, or in each."""
        rows = np.arange(len(self)) if text is None else [self.texts.index(choose(text, self.texts, "text"))]
        return evidence(self.model, self.table.take(np.array(rows)), self.order()[rows, :2])

    def headline(self) -> str:
        return f"{counted(len(self), 'text')} among {len(self.candidates):,} candidates, by {self.model.caption}"

    def to_table(self) -> Table:
        return Table.of(
            {
                "sample": self.texts,
                "author": self.authors,
                "probability": self.probabilities.max(axis=1),
                "verdict": self.verdicts,
                "probability_none": self.outsider,
                "runner_up": [self.candidates[second] for second in self.order()[:, 1]],
                "words": self.words,
                "held_out_accuracy": self.accuracy,
                "warning": self.warnings,
            }
        )

    plot = chained("plots.attribution.draw_attribution")

    def plot_evidence(self, text: str | None = None, **style: Any) -> "Plot":
        """The features for and against the winner in one text; by default the first."""
        from pystylo.plots.attribution import draw_evidence

        return draw_evidence(self.evidence(text or self.texts[0]), self.model.caption, **style)


def check_outsiders(outsiders: float) -> None:
    if not 0 <= outsiders < 1:
        raise InputError(f"--outsiders is a chance from 0 up to but not including 1, such as 0.5; not {outsiders}.")


def attribute(model: Model, unknown: Corpus, outsiders: float) -> Attribution:
    """See `Candidates.attribute`. A text's length alone decides which trials calibrate its answer."""
    check_outsiders(outsiders)
    samples = Samples.of_documents(read_like(unknown, model.works.corpus))
    table, words = model.count(samples), samples.sizes
    scores, overlap = model.scores(table), _overlap(model, table)
    steps = np.array([trial_length(length, model.works) for length in words])

    probabilities, accuracy = np.empty((len(table), scores.shape[1] + 1)), np.empty(len(table))
    foreign, tried = np.empty(len(table), bool), []
    for length in track(np.unique(steps).tolist(), "Measuring reliability"):
        trials, own = Trials.of(model, length), steps == length
        probabilities[own] = Calibration.fit(trials, outsiders).probabilities(scores[own])
        accuracy[own] = trials.accuracies.mean()
        foreign[own] = overlap[own] < np.quantile(_overlap(model, trials.table), 0.05) / 2
        tried.append(trials)
    # Nothing that was measured holds for such a text, and a linear model can be very sure of nonsense.
    probabilities[foreign] = np.eye(scores.shape[1] + 1)[-1]
    reliability = Reliability.of(model, tried)
    answer = scores, probabilities[:, :-1], probabilities[:, -1], accuracy, foreign
    return Attribution(model, table, words, *answer, reliability, (*reliability.notes, *samples.notes))


def _overlap(model: Model, table: FeatureTable) -> Array:
    """How much of the known texts' use of their commonest features each sample shares."""
    usual = model.profiles[:, :_COMMONEST].mean(axis=0)
    return np.asarray(np.minimum(table.columns(np.arange(len(usual))).frequencies, usual).sum(axis=1))
