"""`pystylo rolling`: where does the hand change?"""

import re
from functools import partial
from typing import Any, ClassVar

from pystylo.authorship.rolling import RollingAttribution
from pystylo.authorship.rolling_delta import RollingDelta, rolling_delta
from pystylo.authorship.windows import DEFAULT_WINDOW, check_windows
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.results.outcome import Outcome
from pystylo.studies.authors import ROLLING_DELTA, Learning, classifier_setting
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.sides import TwoSided
from pystylo.support.errors import InputError
from pystylo.wording import authorship_methods, option

_slice = partial(setting, section="Slice")
_POSITION = re.compile(r"(?<!\d)(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12})(?!\d)")  # 51,146 is one, and 1200,8000 are two


@composed
class Rolling(TwoSided[RollingAttribution | RollingDelta]):
    """Attribute windows along a text, and find the points where one hand gives way to another."""

    example: ClassVar[dict[str, Any]] = {"where": ("year>=1982", "year<=2016"), "test_where": ("year=2000,2002",)}

    learning: Learning

    text: str | Corpus | None = setting(None, "the text in question", section="Read", position=2, is_input=True)
    classifier: str | None = classifier_setting(ROLLING_DELTA)
    window: int | None = _slice(
        None, f"words in a window (default: {DEFAULT_WINDOW}, or a fifth of a shorter text)", up_front=True
    )
    step: int | None = _slice(None, "words from one window to the next (default: a tenth of the window)")
    by_division: bool = _slice(False, "judge each document or division, such as a scene, in place of windows")
    milestones: tuple[str, ...] = _slice(
        (), "word positions to mark, such as 51,146 or 1200,8000, besides each xmilestone in the text", metavar="N,N"
    )

    def check(self) -> None:
        learning = self.learning
        check_windows(self.window, self.step, self.by_division)
        self._milestones()
        learning.check(self.command)
        if learning.method == ROLLING_DELTA:
            for name in "distance", "chunk_size", "work_column", "by_division":
                if getattr(self, name):
                    raise InputError(f"Rolling Delta has its own distance and windows, and takes no {option(name)}.")

    def feature_kinds(self) -> str | None:
        return self.learning.chosen_features().kinds

    def test_source(self) -> str | Corpus | None:
        return self.text

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[RollingAttribution | RollingDelta]:
        if test is None:
            raise InputError(
                f"Give the text in question after the known texts, or choose it with {option('test_where')}."
            )
        analyse = self._by_delta if self.learning.method == ROLLING_DELTA else self._by_classifier
        outcome = analyse(corpus, test)
        found, windows = outcome.value, outcome.value.windows
        outcome.tables = {"windows": found.to_table(), **outcome.tables}
        outcome.figures = {"rolling": found.plot, **outcome.figures}
        outcome.summary.update(windows=len(windows), window=windows.size, step=windows.step)
        outcome.summary["milestones"] = windows.milestones
        return outcome

    def _by_classifier(self, known: Corpus, text: Corpus) -> Outcome[Any]:
        learning = self.learning
        found = learning.candidates(known).rolling(
            text,
            window=self.window,
            step=self.step,
            milestones=self._milestones(),
            by_division=self.by_division,
            outsiders=learning.outsiders,
        )
        evidence = found.explanations()
        if learning.without_text:
            found, evidence = found.without_text(), [each.without_text() for each in evidence]
        summary = {"changes": [change.position for change in found.changes]}
        tables, figures = {"changes": found.changes_table()}, {"fit": found.plot_fit}
        outcome = Outcome(
            list(found.findings), list(found.notes), summary, tables, figures, value=found, evidence=evidence
        )
        learning.describe(found.panel, outcome)
        outcome.methods.append(authorship_methods.rolling(found.windows.caption()))
        return outcome

    def _by_delta(self, known: Corpus, text: Corpus) -> Outcome[Any]:
        self.learning.counting.stopping.check_pronouns(known)
        features, milestones = self.learning.chosen_features(), self._milestones()
        found = rolling_delta(known, text, window=self.window, step=self.step, milestones=milestones, features=features)
        summary = {**corpus_summary(known), "classifier": ROLLING_DELTA}
        outcome = Outcome(list(found.findings), list(found.notes), summary, value=found)
        outcome.methods.append(authorship_methods.rolling_delta(found.windows.caption(), found.features))
        return outcome

    def _milestones(self) -> list[int]:
        given = " ".join(self.milestones)
        if _POSITION.sub("", given).strip(",; "):
            raise InputError(f"{option('milestones', given)}: give word positions, such as 51,146 or 1200,8000.")
        return [int(position.replace(",", "")) for position in _POSITION.findall(given)]
