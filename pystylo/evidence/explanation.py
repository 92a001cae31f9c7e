"""One score, traced to the words and sentences of the text that got it."""

from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.evidence.leading import HEADER, Lead, leading_features
from pystylo.evidence.sentences import sentence_starts, typed_words
from pystylo.evidence.uses import Counted
from pystylo.support.arrays import Array, ranges
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import evidence as say


@dataclass(frozen=True, eq=False, repr=False)
class Explanation(Displayed):
    """A positive weight speaks for the `candidate`, and a negative one for the `rivals`.

    The words' weights, `absent` and `constant` add up to `score`.
    """

    sample: str
    candidate: str
    rivals: str
    words: list[str]  # as typed, each with the marks and the space after it
    weights: Array  # of each word
    starts: Array  # the word at which each sentence starts
    absent: float = 0  # the part of the score that is owed to features which the text lacks
    constant: float = 0  # the part that is the same for any text
    leads: tuple[Lead, ...] = ()
    unit: str = "score"
    notes: tuple[Message, ...] = ()

    @classmethod
    def of_words(cls, sample: Samples, weights: Array, candidate: str, rivals: str) -> "Explanation":
        """For a model that weighs the words of one sample itself."""
        corpus, positions = sample.corpus, ranges(sample.spans.starts, sample.spans.lengths)
        words, starts = typed_words(corpus, positions), sentence_starts(corpus, positions)
        return cls(str(sample.metadata.names[0]), candidate, rivals, words, weights, starts)

    @property
    def score(self) -> float:
        return float(self.weights.sum() + self.absent + self.constant)

    def sentences(self) -> list[slice]:
        """The words of each sentence, the one with the greatest weight for either side first."""
        stops = np.append(self.starts[1:], len(self.words))
        order = np.argsort(-abs(np.add.reduceat(self.weights, self.starts)), kind="stable")
        return list(map(slice, self.starts[order].tolist(), stops[order].tolist()))

    def sentence_table(self) -> Table:
        rows = [(own.start + 1, self.weights[own].sum(), "".join(self.words[own]).strip()) for own in self.sentences()]
        return Table.of_rows(["position", "weight", "sentence"], rows)

    def without_text(self) -> "Explanation":
        """The same figures, with no word in context from the questioned or the known texts."""
        return replace(self, words=[], leads=tuple(replace(lead, example="", lines=()) for lead in self.leads))

    def headline(self) -> str:
        return say.sum_of_parts(self.unit, self.score, float(self.weights.sum()), self.absent, self.constant)

    def to_table(self) -> Table:
        return evidence_table([self])


def evidence_table(explanations: list[Explanation]) -> Table:
    """The leading features of several texts, with their rates in 1,000 words."""
    rows = [(each.sample, each.candidate, each.rivals, *lead.row()) for each in explanations for lead in each.leads]
    return Table.of_rows(["sample", "author", "rivals", *HEADER], rows)


def explain(
    text: Counted,
    contributions: Array,
    candidate: Counted,
    rivals: Counted,
    *,
    names: tuple[str, str],
    constant: float = 0,
    unit: str = "score",
) -> Explanation:
    """Trace a score that is a sum over features to the words of the text, and name the features that lead.

    A feature's contribution is shared equally among its uses, and each use's among the words that it covers.

    Parameters
    ----------
    text
        One sample and its row of counts.
    contributions
        What each column of the table adds to the score. Positive speaks for the candidate.
    candidate, rivals
        The known texts of either side, counted into the same columns. They give rates and lines.
    names
        What to call the two sides, such as `("Eliot", "the other candidates")`.
    constant
        The rest of the score, such as an intercept.
    unit
        What to call the score.

    Examples
    --------
    >>> import pystylo
    >>> samples = pystylo.read({"Q": "Well, so be it, so.", "A": "so, so, and so", "B": "be it or not"}).slice()
    >>> counted = Counted(samples, samples.count("tokens").among([",", "so"], keep_order=True), "tokens")
    >>> text, a, b = (counted.take(samples.metadata.names == name) for name in "QAB")
    >>> found = explain(text, np.array([1.0, 3.0]), a, b, names=("A", "B"))
    >>> found.weights.tolist(), [lead.name for lead in found.leads]
    ([0.5, 1.5, 0.0, 0.5, 1.5], ['the word *so*', 'commas'])
    """
    weights, absent = word_weights(text, contributions)
    leads = leading_features(text, contributions, candidate, rivals, names)
    plain = Explanation.of_words(text.samples, weights, *names)
    return replace(plain, absent=absent, constant=constant, leads=leads, unit=unit)


def word_weights(text: Counted, contributions: Array) -> tuple[Array, float]:
    """A weight for each word of one sample, and what is left for the features that it lacks."""
    spans = text.samples.spans
    positions = ranges(spans.starts, spans.lengths)
    order, weights = np.argsort(positions, kind="stable"), np.zeros(len(positions))
    traces = list(text.traces(np.flatnonzero(text.rates * contributions), text.samples))
    uses = np.zeros(len(contributions))
    for columns, _, _ in traces:
        uses += np.bincount(columns, minlength=len(uses))
    for columns, words, shares in traces:
        parts = (contributions[columns] / uses[columns])[:, None] * shares
        weights += np.bincount(order[positions[order].searchsorted(words.ravel())], parts.ravel(), len(weights))
    return weights, float(contributions[uses == 0].sum())
