"""`pystylo rolling`: where does the hand change?"""

from collections import Counter
from functools import partial
from typing import Any, ClassVar

from pystylo.authorship.candidates import CLASSIFIERS
from pystylo.authorship.changes import Change
from pystylo.authorship.rolling_delta import rolling_delta
from pystylo.authorship.windows import DEFAULT_WINDOW, check_step
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.distances.measures import DISTANCES
from pystylo.results.outcome import Outcome
from pystylo.studies.authors import CLASSIFIER_HELP, Learning, judging
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.sides import TwoSided
from pystylo.support.errors import InputError, at_least
from pystylo.wording import counted, listing

_slice = partial(setting, section="Slice")
_MOST_TOLD = 5
_ROLLING = "Eder, M. (2016). Rolling stylometry. Digital Scholarship in the Humanities, 31(3), 457–469."
_ROLLING_DELTA = (
    "Rybicki, J., Hoover, D. and Kestemont, M. (2014). Collaborative authorship: Conrad, Ford and Rolling Delta. "
    "Literary and Linguistic Computing, 29(3), 422–431."
)


@composed
class Rolling(TwoSided):
    """Attribute windows along a text, and find the points where one hand gives way to another."""

    example: ClassVar[dict[str, Any]] = {"where": ("year>=1982", "year<=2016"), "test_where": ("year=2000,2002",)}

    learning: Learning

    text: str | Corpus | None = setting(None, "the text in question", section="Read", position=2, is_input=True)
    classifier: str | None = judging(None, CLASSIFIER_HELP, choices=[*CLASSIFIERS, "rolling-delta", *DISTANCES])
    window: int | None = _slice(None, f"words in a window (default: {DEFAULT_WINDOW}, or a fifth of a shorter text)")
    step: int | None = _slice(None, "words from one window to the next (default: a tenth of the window)")
    milestones: str | None = _slice(
        None,
        "word positions to mark, such as 1200,8000, besides each xmilestone in the text",
        metavar="N,N",
        is_list=True,
    )

    def check(self) -> None:
        at_least(1, window=self.window, step=self.step)
        check_step(self.window, self.step)
        self._milestones()
        self.learning.refuse_ranges(self.command)
        if self.learning.method == "rolling-delta" and (
            self.learning.distance or self.learning.chunk_size or self.learning.work_column
        ):
            raise InputError(
                "Rolling Delta has its own distance and slices: no --distance, --chunk-size, --work-column."
            )

    def feature_kinds(self) -> str:
        return self.learning.feature_kinds()

    def test_source(self) -> str | Corpus | None:
        return self.text

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome:
        if test is None:
            raise InputError("Name the text to roll along: pystylo rolling KNOWN TEXT. Or choose it with --test-where.")
        how: dict[str, Any] = {"window": self.window, "step": self.step, "milestones": self._milestones()}
        outcome = (self._by_delta if self.learning.method == "rolling-delta" else self._by_classifier)(
            corpus, test, how
        )
        found = outcome.value
        windows, table = found.windows, found.to_table()
        shares = Counter(table["author"]).most_common()
        best = listing((f"{name} in {number / len(table):.0%}" for name, number in shares), most=5)
        outcome.findings.append(f"Of {windows.caption()}, the best candidate is {best}.")
        outcome.tables = {"windows": table, **outcome.tables}
        outcome.figures["rolling"] = found.plot
        outcome.summary.update(corpus_summary(corpus), windows=len(table), window=windows.size, step=windows.step)
        outcome.summary["milestones"] = windows.milestones
        return outcome

    def _by_classifier(self, known: Corpus, text: Corpus, how: dict[str, Any]) -> Outcome:
        found = self.learning.candidates(known).rolling(text, **how)
        changes = found.changes
        if changes:
            findings = [
                f"The text starts in the hand of {found.hands[0]}, and has {counted(len(changes), 'change')} of hand."
            ]
        else:
            findings = [f"The hand does not change: of these candidates, {found.hands[0]} fits best throughout."]
        findings += map(_told, changes[:_MOST_TOLD])
        findings += [f"All {len(changes):,} changes are in changes.csv."] * (len(changes) > _MOST_TOLD)
        outcome = Outcome([*findings, found.reliability.sentence()], list(found.notes), value=found)
        outcome.tables["changes"] = found.changes_table()
        outcome.summary["changes"] = [change.position for change in changes]
        self.learning.describe_model(found.model, outcome)
        outcome.methods.append(
            f"The text was classified in {found.windows.caption()} (Eder 2016). Changes of hand were found by Viterbi "
            "decoding of probabilities that were calibrated on held-out known passages."
        )
        outcome.references.append(_ROLLING)
        return outcome

    def _by_delta(self, known: Corpus, text: Corpus, how: dict[str, Any]) -> Outcome:
        self.learning.counting.stopping.check_pronouns(known)
        found = rolling_delta(known, text, features=self.learning.chosen_features(), **how)
        outcome = Outcome(
            [], list(found.notes), {"classifier": self.learning.method}, value=found, references=[_ROLLING_DELTA]
        )
        outcome.methods.append(
            f"{found.windows.caption()}, were compared with each known text by rolling Delta (Rybicki et al. 2014) "
            f"on the {found.features}."
        )
        return outcome

    def _milestones(self) -> list[int]:
        positions = [part.strip() for part in self.milestones.split(",")] if self.milestones else []
        if not all(position.isdecimal() and len(position) < 15 for position in positions):
            raise InputError(f"--milestones {self.milestones}: give word positions with commas between: 1200,8000.")
        return list(map(int, positions))


def _told(change: Change) -> str:
    quoted = f"“… {change.text_before} ‖ {change.text_after} …”"
    return f"{change.after} takes over from {change.before} near word {change.position:,}: {quoted}"
