"""`pystylo attribute`: who wrote these, if any of the candidates did?"""

from collections import Counter
from typing import Any, ClassVar

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.imposters import DEFAULT_ROUNDS, imposters
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.sample_size import DEFAULT_MFWS, sample_sizes
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import DISTANCES
from pystylo.evidence.explanation import evidence_table
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.models.registry import find_classifier
from pystylo.results.outcome import Outcome
from pystylo.studies.authors import Learning, judging
from pystylo.studies.composition import composed
from pystylo.studies.options import parse_steps, setting
from pystylo.studies.sides import TwoSided
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.wording import authorship, authorship_methods, option


@composed
class Attribute(TwoSided[Attribution | Reliability]):
    """Name the author of each unknown text, or say that no candidate wrote it, and measure how far that holds."""

    example: ClassVar[dict[str, Any]] = {"where": ("year>=1982", "year<=2016"), "test_where": ("year=1996,2012,2019",)}

    learning: Learning

    unknown: str | Corpus | None = setting(
        None,
        "the texts in question; without them, only reliability is measured",
        section="Read",
        position=2,
        is_input=True,
    )
    imposters: bool = judging(False, "also ask the imposters method about each candidate")
    rounds: int = judging(DEFAULT_ROUNDS, "of the imposters method", only_with={"imposters": ("true",)})
    sample_sizes: str | None = judging(
        None, "also classify random samples of each known text at these sizes: 100-10000", metavar="STEPS"
    )

    def check(self) -> None:
        if self.sample_sizes:
            parse_steps(self.sample_sizes, "sample_sizes", least=1)
        self.learning.check(self.command, sweeps=bool(self.sample_sizes))

    def feature_kinds(self) -> str | None:
        return self.learning.chosen_features().kinds

    def test_source(self) -> str | Corpus | None:
        return self.unknown

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[Attribution | Reliability]:
        if self.imposters and test is None:
            raise InputError(
                f"{option('imposters', True)} needs texts in question. Give them, or use {option('test_where')}."
            )
        learning, candidates = self.learning, self.learning.candidates(corpus)
        if test is None:
            outcome = _reliability_outcome(candidates.reliability(outsiders=learning.outsiders))
            learning.describe(candidates.panel, outcome)
        else:
            found = candidates.attribute(test, outsiders=learning.outsiders)
            outcome = _attribution_outcome(found, learning.without_text)
            learning.describe(found.panel, outcome)
            if self.imposters:
                self._add_imposters(outcome, found)
        if self.sample_sizes:
            self._add_sample_sizes(outcome, corpus, self.sample_sizes)
        return outcome

    def _add_imposters(self, outcome: Outcome[Any], attribution: Attribution) -> None:
        learning = self.learning
        found = imposters(
            attribution.panel.works.corpus,
            attribution.samples.corpus,
            features=learning.chosen_features(),
            distance=learning.method if learning.method in DISTANCES else learning.distance or DEFAULT_DISTANCE,
            rounds=self.rounds,
            work_column=learning.work_column,
            seed=self.seed,
        )
        outcome.findings.append(found.compared_with(attribution.verdicts))
        outcome.tables["imposters"], outcome.summary["c_at_1"] = found.to_table(), found.c_at_1
        outcome.notes += found.notes
        outcome.methods.append(authorship_methods.imposters(found.caption, self.seed))

    def _add_sample_sizes(self, outcome: Outcome[Any], known: Corpus, steps: str) -> None:
        learning = self.learning
        found = sample_sizes(
            known,
            parse_steps(steps, "sample_sizes", least=1),
            mfw=learning.counting.mfw_steps() if learning.mfw else DEFAULT_MFWS,
            classifier=learning.method if find_classifier(learning.method).takes == "frequencies" else "delta",
            distance=learning.distance or DEFAULT_DISTANCE,
            features=learning.chosen_features(),
            seed=self.seed,
        )
        outcome.tables["sample-sizes"], outcome.figures["sample-sizes"] = found.to_table(), found.plot
        outcome.findings.append(found.sentence())
        outcome.notes += found.notes
        outcome.methods.append(authorship_methods.sample_sizes(found.caption, self.seed))


def _reliability_outcome(reliability: Reliability) -> Outcome[Any]:
    table = reliability.to_table()
    return Outcome(
        list(reliability.findings),
        list(reliability.notes),
        _reliability_summary(reliability),
        {"reliability": table},
        {"reliability": reliability.plot},
        shown=table.head(len(table), 5 if len(reliability.candidates) > 2 else 4),
        value=reliability,
    )


def _attribution_outcome(found: Attribution, without_text: bool) -> Outcome[Any]:
    found = found.without_text() if without_text else found
    table, explanations = found.to_table(), found.explanations
    shown = ["sample", "author", "probability", "verdict", "words"]
    if any(found.warnings):
        shown.append("warning")
    outcome = Outcome(
        list(found.findings),
        list(found.notes),
        {"texts": len(found), "verdicts": dict(Counter(found.verdicts)), **_reliability_summary(found.reliability)},
        {
            "predictions": table,
            "ranking": found.ranking(),
            "evidence": evidence_table(explanations),
            "reliability": found.reliability.to_table(),
        },
        {"attribution": found.plot, "fit": found.plot_fit},
        shown=Table(shown, [table[name] for name in shown]),
        value=found,
        evidence=explanations,
    )
    if len(found) == 1:
        outcome.figures["evidence"] = found.plot_evidence
    if len(explanations) < (~found.judgement.is_foreign).sum():
        outcome.notes.append(authorship.first_explained(len(explanations), len(found)))
    if right := found.right:
        outcome.summary["accuracy"] = sum(right) / len(right)
    return outcome


def _reliability_summary(reliability: Reliability) -> dict[str, Any]:
    """Each rate by the length of the passages."""
    return {
        "held_out_accuracy": dict(zip(reliability.lengths.tolist(), reliability.accuracy, strict=True)),
        "candidates_found": {rates.words: rates.found for rates in reliability.rates},
        "outsiders_named": {rates.words: rates.outsiders_named for rates in reliability.rates},
    }
