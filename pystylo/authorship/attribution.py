"""The answer for each unknown text: a ranking of the candidates, a verdict, and what it rests on."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pystylo.authorship.explaining import explained
from pystylo.authorship.findings import TOLD_SINGLY, on_all_texts, on_each_text
from pystylo.authorship.judge import FEWEST_WORDS, UNDECIDED, Judgement
from pystylo.authorship.judged import Judged
from pystylo.authorship.panel import Panel
from pystylo.authorship.reliability import Reliability
from pystylo.corpus.samples import Samples
from pystylo.evaluation.copies import Overlap
from pystylo.evidence.explanation import Explanation, evidence_table
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.errors import choose
from pystylo.support.table import Table
from pystylo.wording import Message, counted
from pystylo.wording import authorship as say

MOST_EXPLAINED = 12
_AMPLE_WORDS, _MOST_RANKED = 2000, 30


@dataclass(frozen=True, eq=False, repr=False)
class Attribution(Judged):
    """For each text, the `authors`, their `probabilities` and the `verdicts`; and the `findings` in words."""

    samples: Samples
    without_typography: Judgement
    reliability: Reliability
    copies: dict[str, list[str]]  # the known documents in which much of a text stood
    notes: tuple[Message, ...] = ()
    quotes: bool = True  # whether the evidence holds words in context

    @classmethod
    def of(cls, panel: Panel, overlap: Overlap, outsiders: float) -> "Attribution":
        samples, shared = Samples.of_documents(overlap.test), overlap.in_test
        judgement, plain = panel.judge(samples, outsiders)
        reliability = Reliability.of(panel, np.unique(judgement.trial_lengths).tolist(), outsiders)
        sources = overlap.known.metadata.names[shared.sources]
        copies = {
            samples.metadata.names[text]: sorted(set(sources[shared.documents == text]))
            for text in np.flatnonzero(overlap.test_shares >= 0.5)
        }
        return cls(panel, judgement, samples, plain, reliability, copies, (*reliability.notes, *samples.notes))

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def texts(self) -> list[str]:
        return list(self.samples.metadata.names)

    @cached_property
    def without_topic(self) -> Judgement | None:
        """What the commonest words alone say. There is none if the user chose the features."""
        masked = self.panel.masked
        return masked.judge(self.samples, self.reliability.outsiders) if masked else None

    @property
    def accuracy(self) -> Array:
        """Of the best candidate, on held-out known passages of each text's length."""
        passages = (self.panel.leading.trials(length).words for length in self.judgement.trial_lengths.tolist())
        return self.reliability.accuracy[list(map(self.reliability.nearest, passages))]

    @property
    def warnings(self) -> list[str]:
        """Why a verdict is weak, or an empty string."""
        words = self.judgement.words
        is_weak = self.accuracy < (1 + self.reliability.chance) / 2  # not even halfway from chance to certainty
        reasons = {
            "too short to judge": words < FEWEST_WORDS,
            "unlike all the known texts, perhaps in language or spelling": self.judgement.is_foreign,
            "too short to be reliable": is_weak & (words < _AMPLE_WORDS),
            "the candidates are hard to tell apart": is_weak,
        }
        return list(np.select(list(reasons.values()), list(reasons), "").tolist())

    @property
    def right(self) -> list[bool]:
        """For each text that is labelled with a candidate's name, whether that one is the best."""
        metadata = self.samples.metadata
        pairs = zip(metadata.authors, self.authors, strict=True) if metadata.author else ()
        return [stated == best for stated, best in pairs if stated in self.candidates]

    @cached_property
    def findings(self) -> list[Message]:
        table, works, reliability = self.to_table(), self.panel.works, self.reliability
        told = list(on_each_text(table, self.explanations) if len(self) <= TOLD_SINGLY else on_all_texts(table))
        if self.copies:
            told.append(say.stands_in_known(self.copies))
        told.append(say.candidates(dict(zip(works.names, works.counts.tolist(), strict=True))))
        if UNDECIDED in self.verdicts and reliability.outsiders:
            told.append(say.room_for_outsiders())
        told.append(reliability.sentence(reliability.nearest(float(np.median(self.judgement.words)))))
        if works.come_in_pairs:
            told.append(say.judged_from_half())
        if right := self.right:
            told.append(say.against_labels(len(right), sum(right)))
        return told

    def order(self) -> Array:
        """For each text, the numbers of the candidates from best to worst."""
        return np.argsort(-self.scores, axis=1, kind="stable")

    def ranking(self) -> Table:
        """A row for each text and each of its first 30 candidates."""
        order, styles = self.order()[:, :_MOST_RANKED], self.panel.plain.styles
        rows, columns = np.repeat(np.arange(len(self)), order.shape[1]), order.ravel()
        return Table.of(
            {
                "sample": self.samples.metadata.names[rows],
                "rank": np.tile(np.arange(1, order.shape[1] + 1), len(self)),
                "author": np.array(self.candidates, object)[columns],
                "probability": self.probabilities[rows, columns],
                styles.score_name: styles.shown(self.scores[rows, columns]),
            }
        )

    def explain(self, text: str | None = None) -> Explanation:
        """How far each word and habit of a text, by default the first, speaks for the winner or the runner-up."""
        name = text or self.texts[0]
        row = self.texts.index(choose(name, self.texts, "text"))
        return self._explained(np.array([row]))[0]

    @cached_property
    def explanations(self) -> list[Explanation]:
        """For the first twelve texts that are in the known texts' language."""
        return self._explained(np.flatnonzero(~self.judgement.is_foreign)[:MOST_EXPLAINED])

    def evidence(self, text: str | None = None) -> Table:
        """The habits that speak most for the winner and for the runner-up: in one text, or in the first twelve."""
        return evidence_table(self.explanations if text is None else [self.explain(text)])

    def without_text(self) -> "Attribution":
        """With no word in context in its evidence."""
        return replace(self, quotes=False)

    def headline(self) -> str:
        return f"{counted(len(self), 'text')} among {len(self.candidates):,} candidates, by {self.panel.caption}"

    def to_table(self) -> Table:
        columns = {
            "sample": self.texts,
            "author": self.authors,
            "probability": self.probabilities.max(axis=1),
            "verdict": self.verdicts,
            "probability_none": self.outsider,
            "runner_up": [self.candidates[second] for second in self.order()[:, 1]],
            "words": self.judgement.words,
            "held_out_accuracy": self.accuracy,
            "warning": self.warnings,
        }
        if self.without_topic:
            columns["without_topic"] = self.without_topic.verdicts(self.candidates)
            columns["without_typography"] = self.without_typography.verdicts(self.candidates)
        return Table.of(columns)

    plot = later.draw_attribution
    plot_evidence = later.draw_evidence

    def _explained(self, rows: Array) -> list[Explanation]:
        found, is_typed = dict[int, Explanation](), self.judgement.is_typed[rows]
        for judge, own in (self.panel.leading, rows[is_typed]), (self.panel.plain, rows[~is_typed]):
            if len(own):
                found |= zip(own, explained(judge.styles, self.samples.take(own), self.order()[own, :2]), strict=True)
        return [found[row] if self.quotes else found[row].without_text() for row in rows]
