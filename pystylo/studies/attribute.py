"""`pystylo attribute`: who wrote these, if any of the candidates did?"""

from collections import Counter
from typing import Any, ClassVar

import numpy as np

from pystylo.authorship.attribution import (
    DEFAULT_OUTSIDERS,
    NONE,
    TO_DECIDE,
    UNDECIDED,
    Attribution,
    check_outsiders,
)
from pystylo.authorship.evidence import described
from pystylo.authorship.imposters import DEFAULT_ROUNDS, imposters
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.sample_size import DEFAULT_MFWS, sample_sizes
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.distances.measures import DISTANCES
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.results.outcome import Outcome
from pystylo.studies.authors import Learning, judging
from pystylo.studies.composition import composed
from pystylo.studies.options import parse_steps, setting
from pystylo.studies.sides import TwoSided
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import counted, listing

_TOLD_SINGLY = 3
_IMPOSTERS = [
    "Koppel, M. and Winter, Y. (2014). Determining if two documents are written by the same author. "
    "Journal of the Association for Information Science and Technology, 65(1), 178–187.",
    "Peñas, A. and Rodrigo, A. (2011). A simple measure to assess non-response. Proceedings of the 49th Annual "
    "Meeting of the Association for Computational Linguistics, 1415–1424.",
]


@composed
class Attribute(TwoSided):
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
    outsiders: float = judging(
        DEFAULT_OUTSIDERS, "the prior chance that no candidate wrote a text; 0 if one must have", metavar="SHARE"
    )
    imposters: bool = judging(False, "also verify each candidate by the imposters method")
    rounds: int = judging(DEFAULT_ROUNDS, "of the imposters method")
    sample_sizes: str | None = judging(
        None, "also classify random samples of each known text at these sizes: 100-10000", metavar="STEPS"
    )

    def check(self) -> None:
        check_outsiders(self.outsiders)
        at_least(1, rounds=self.rounds)
        if self.sample_sizes:
            parse_steps(self.sample_sizes, "sample_sizes", least=1)
        self.learning.refuse_ranges(self.command, sweeps=bool(self.sample_sizes))

    def feature_kinds(self) -> str:
        return self.learning.feature_kinds()

    def test_source(self) -> str | Corpus | None:
        return self.unknown

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome:
        if self.imposters and test is None:
            raise InputError("--imposters needs texts to verify: give UNKNOWN, or choose some with --test-where.")
        candidates = self.learning.candidates(corpus)
        if test is None:
            outcome = _reliability_outcome(candidates.reliability())
        else:
            outcome = _attribution_outcome(candidates.attribute(test, outsiders=self.outsiders))
        outcome.summary.update(corpus_summary(candidates.model.works.corpus), outsiders=self.outsiders)
        self.learning.describe_model(candidates.model, outcome)
        outcome.methods.append("Accuracy was measured on passages of known works that were held out of training.")
        if test is not None:
            outcome.methods.append(
                "Probabilities were calibrated on such passages of each text's length, and on stand-ins for "
                f"outsiders that were made from them, with a prior of {self.outsiders:g} for an author outside the "
                f"candidates. A verdict needed a probability of {TO_DECIDE:.2f}."
            )
            if self.imposters:
                self._add_imposters(outcome, corpus, test)
        if self.sample_sizes:
            self._add_sample_sizes(outcome, corpus, self.sample_sizes)
        outcome.notes = list(dict.fromkeys(outcome.notes))
        return outcome

    def _add_imposters(self, outcome: Outcome, known: Corpus, unknown: Corpus) -> None:
        distance = (
            self.learning.method if self.learning.method in DISTANCES else self.learning.distance or DEFAULT_DISTANCE
        )
        how: dict[str, Any] = {"rounds": self.rounds, "work_column": self.learning.work_column, "seed": self.seed}
        found = imposters(known, unknown, features=self.learning.chosen_features(), distance=distance, **how)
        same, best = found.answers == "same", outcome.value.scores.argmax(axis=1)
        merit = float(np.mean([limits.c_at_1 for limits in found.thresholds]))
        outcome.findings.append(
            f"The imposters method confirms the best candidate for {same[np.arange(len(best)), best].sum():,} of "
            f"{counted(len(best), 'text')}, and no candidate for {(~same.any(axis=1)).sum():,}. "
            f"Its thresholds reach a c@1 of {merit:.2f} on the known passages that they were chosen for."
        )
        outcome.tables["imposters"], outcome.summary["c_at_1"] = found.to_table(), merit
        outcome.notes += found.notes
        outcome.methods.append(
            f"Each candidate was verified by {found.caption} (Koppel and Winter 2014; Kestemont et al. 2016; seed "
            f"{self.seed}), with thresholds that maximise c@1 (Peñas and Rodrigo 2011) on held-out passages."
        )
        outcome.references += _IMPOSTERS

    def _add_sample_sizes(self, outcome: Outcome, known: Corpus, steps: str) -> None:
        found = sample_sizes(
            known,
            parse_steps(steps, "sample_sizes", least=1),
            mfw=self.learning.counting.mfw_steps() if self.learning.counting.mfw else DEFAULT_MFWS,
            classifier="delta" if self.learning.method == "ridge" else self.learning.method,
            distance=self.learning.distance or DEFAULT_DISTANCE,
            features=self.learning.chosen_features(),
            seed=self.seed,
        )
        outcome.tables["sample-sizes"], outcome.figures["sample-sizes"] = found.to_table(), found.plot
        outcome.findings.append(found.sentence())
        outcome.notes += found.notes
        outcome.methods.append(
            f"Random samples of each known text were classified against all other texts by {found.caption} "
            f"(seed {self.seed})."
        )


def _reliability_outcome(reliability: Reliability) -> Outcome:
    table, usual = reliability.to_table(), int(np.abs(reliability.lengths - 1000).argmin())
    enough = reliability.lengths[np.minimum.accumulate(reliability.accuracy[::-1])[::-1] >= 0.9]
    reach = f"It is right for 90% or more from {enough[0]:,} words on." if len(enough) else "No length gives 90%."
    findings = [reliability.sentence(usual), reach]
    outcome = Outcome(findings, list(reliability.notes), tables={"reliability": table}, value=reliability)
    outcome.figures["reliability"], outcome.shown = reliability.plot, Table(table.header[:3], table.columns[:3])
    outcome.summary["held_out_accuracy"] = dict(zip(reliability.lengths.tolist(), reliability.accuracy, strict=True))
    return outcome


def _attribution_outcome(found: Attribution) -> Outcome:
    table, reliability = found.to_table(), found.reliability
    findings = [_story(found, row) for row in range(len(found))] if len(found) <= _TOLD_SINGLY else [_tally(found)]
    if UNDECIDED in found.verdicts and found.outsider.any():
        findings.append(
            "The probabilities leave room for an author outside the candidates. If there can be none, add "
            "--outsiders 0."
        )
    findings += [reliability.sentence(row) for row in sorted({0, len(reliability.lengths) - 1})]
    tables = {"predictions": table, "ranking": found.ranking(), "evidence": found.evidence()}
    outcome = Outcome(findings, list(found.notes), {"texts": len(found)}, value=found)
    outcome.tables = tables | {"reliability": reliability.to_table()}
    outcome.figures = {"attribution": found.plot} | ({"evidence": found.plot_evidence} if len(found) == 1 else {})
    shown = ["sample", "author", "probability", "verdict", "words", *["warning"] * any(found.warnings)]
    outcome.shown = Table(shown, [table[name] for name in shown])
    outcome.summary["verdicts"] = dict(Counter(found.verdicts))
    outcome.summary["held_out_accuracy"] = dict(zip(reliability.lengths.tolist(), reliability.accuracy, strict=True))
    if found.table.metadata.author:
        pairs = zip(found.table.metadata.authors, found.authors, strict=True)
        if right := [stated == best for stated, best in pairs if stated in found.candidates]:
            outcome.summary["accuracy"] = float(np.mean(right))
            findings.append(
                f"Of the {counted(len(right), 'text')} labelled with a candidate's name, that one is the best "
                f"candidate for {sum(right):,} ({np.mean(right):.0%})."
            )
    return outcome


def _story(found: Attribution, row: int) -> str:
    text, author, verdict = found.texts[row], found.authors[row], found.verdicts[row]
    chance, warning = f"probability {found.probabilities[row].max():.2f}", found.warnings[row]
    told = {
        NONE: f"{text} is by none of the candidates (probability {found.outsider[row]:.2f}); {author} is nearest",
        UNDECIDED: f"{text} is undecided: the best candidate is {author} ({chance})",
    }.get(verdict, f"{text} is by {author} ({chance})") + (f". Warning: {warning}." if warning else ".")
    if verdict == NONE:
        return told
    evidence = found.evidence(text)
    rows = list(zip(described(evidence), evidence["weight"], strict=True))
    sides = {"For": [row for row in rows if row[1] > 0], "Against": [row for row in reversed(rows) if row[1] < 0]}
    for side, own in sides.items():
        told += f" {side}: {listing(name for name, _ in own[:5])}." * bool(own)
    return told


def _tally(found: Attribution) -> str:
    verdicts = Counter(found.verdicts)
    none, undecided = verdicts.pop(NONE, 0), verdicts.pop(UNDECIDED, 0)
    names = listing((f"{name} {number:,}" for name, number in verdicts.most_common()), most=5)
    warned = Counter(filter(None, found.warnings))
    return (
        f"The verdicts on {len(found):,} texts: {verdicts.total():,} by a candidate{f' ({names})' if names else ''}, "
        f"{none:,} by none of them, {undecided:,} undecided."
    ) + "".join(f" Warning for {counted(number, 'text')}: {warning}." for warning, number in warned.items())
