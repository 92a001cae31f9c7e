"""The features that lead on either side: each habit once, with its three rates and lines from the known works."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.evidence.naming import is_part_of_word, reader_name
from pystylo.evidence.sentences import typed_words
from pystylo.evidence.uses import Counted, FeatureUses
from pystylo.support.arrays import Array, ranges
from pystylo.wording import evidence as say

HEADER = ["feature", "counted_as", "favours", "weight", "rate_in_text", "rate_in_author", "rate_in_rivals", "remark"]
EACH_SIDE, LINES, LINE_WORDS = 8, 2, 5  # a line has so many words on either side of the feature
_SHORTLIST = 60  # n-grams of either side among which the habits are found
_SAME_HABIT = 0.55  # the cosine between the words that two n-grams cover
_PART_OF_HABIT = 0.45  # of the words that a run of characters covers; one that joins two words has half in either
_LEAST_CONTRAST = 1.1  # between the sides' rates
_STRETCHES, _STRETCH_WORDS = 10, 1000  # of either side's known text, where lines are looked for


@dataclass(frozen=True)
class Quotation:
    document: str
    left: str
    match: str
    right: str


@dataclass(frozen=True)
class Lead:
    """A habit. Rates are uses in 1,000 words, of the n-gram that names it."""

    name: str
    example: str  # for a part of a word, the commonest word that has it
    feature: str  # as the table spells it
    favours: str
    weight: float  # of all the n-grams that tell of this habit
    in_text: float
    in_candidate: float
    in_rivals: float
    remark: str
    lines: tuple[Quotation, ...] = ()

    @property
    def title(self) -> str:
        return say.with_example(self.name, self.example)

    @property
    def rates(self) -> tuple[float, float, float]:
        return self.in_text, self.in_candidate, self.in_rivals

    def row(self) -> tuple[object, ...]:
        return self.title, self.feature, self.favours, self.weight, *self.rates, self.remark


def leading_features(
    text: Counted, contributions: Array, candidate: Counted, rivals: Counted, names: tuple[str, str]
) -> tuple[Lead, ...]:
    """Those for the candidate and then those against, the strongest first.

    A model also gives weight to features merely to offset others. Those are no evidence that a reader can check,
    so a feature is listed only where the text's rate is nearer to that of the side which it speaks for.
    """
    own, other = candidate.rates, rivals.rates
    leaning = np.sign((text.rates - (own + other) / 2) * (own - other))
    differs = np.maximum(own, other) > _LEAST_CONTRAST * np.minimum(own, other)
    checkable = np.where(differs & (leaning == np.sign(contributions)), contributions, 0)
    shortlists = _highest(checkable), _highest(-checkable)
    sources = [text.samples, _excerpts(candidate.samples), _excerpts(rivals.samples)]
    uses = [text.uses(np.concatenate(shortlists), source) for source in sources]

    def lead(column: int, name: str, weight: float) -> Lead:
        favoured, opposed = names if weight > 0 else names[::-1]
        rates = float(text.rates[column]), float(own[column]), float(other[column])
        is_more = bool(own[column] > other[column]) == (weight > 0)
        remark = say.feature_remark(favoured, opposed, is_more, is_absent=not rates[0])
        user = 1 if own[column] > other[column] else 2
        shown = 0 if rates[0] else user
        example = ""
        if is_part_of_word(text.family(column), text.grams(np.array([column]))[0]):
            example = _commonest(sources[shown], uses[shown], column)
        plain = Lead(name, example, text.table.names[column].as_py(), favoured, weight, *rates, remark)
        return replace(plain, lines=_lines(sources[user], uses[user], column))

    return tuple(lead(*habit) for columns in shortlists for habit in _habits(text, columns, checkable, uses))


def _highest(weights: Array) -> Array:
    best = np.argsort(-weights, kind="stable")[:_SHORTLIST]
    return best[weights[best] > 0]


def _habits(text: Counted, columns: Array, weights: Array, uses: list[FeatureUses]) -> list[tuple[int, str, float]]:
    """The column, name and weight of each habit. N-grams that stand at the same words are one, named by whole words."""
    grams = dict(zip(columns.tolist(), text.grams(columns), strict=True))
    names = {column: reader_name(text.family(column), gram) for column, gram in grams.items()}
    covered = {column: _covered(column, uses) for column in grams}
    of_words = {column for column in grams if text.family(column).kind.grams.separator}
    habits: dict[int, float] = {}

    def is_same(one: int, other: int) -> bool:
        shared = len(covered[one] & covered[other])
        if other in of_words and one not in of_words and shared > _PART_OF_HABIT * len(covered[one]):
            return True
        return names[one] == names[other] or shared**2 > _SAME_HABIT**2 * len(covered[one]) * len(covered[other])

    for column in sorted(grams, key=lambda column: column not in of_words):
        if names[column]:
            habit = next((other for other in habits if is_same(column, other)), column)
            habits[habit] = habits.get(habit, 0) + float(weights[column])
    strongest = sorted(habits, key=lambda column: -abs(habits[column]))[:EACH_SIDE]
    return [(column, names[column], habits[column]) for column in strongest]


def _covered(column: int, uses: list[FeatureUses]) -> set[int]:
    """The words that a feature covers, numbered apart for each source."""
    words: set[int] = set()
    for number, found in enumerate(uses):
        firsts, lasts = found.firsts[found.columns == column], found.lasts[found.columns == column]
        words.update((ranges(firsts, lasts + 1 - firsts) * len(uses) + number).tolist())
    return words


def _excerpts(samples: Samples) -> Samples:
    """Evenly spread stretches, so that the search does not grow with the known works."""
    total = int(samples.spans.lengths.sum())
    stretches = min(_STRETCHES, -(-total // _STRETCH_WORDS))
    bounds = total * np.arange(stretches + 1) // stretches
    ends = np.minimum(bounds[:-1] + _STRETCH_WORDS, bounds[1:])
    return Samples.unnamed(samples.corpus, samples.spans.cut(bounds[:-1], ends))


def _commonest(samples: Samples, uses: FeatureUses, column: int) -> str:
    own = np.flatnonzero(uses.columns == column)[:100]
    found = ("".join(typed_words(samples.corpus, np.arange(uses.firsts[i], uses.lasts[i] + 1))) for i in own)
    return next((words for words, _ in Counter(map(str.strip, found)).most_common(1)), "")


def _lines(samples: Samples, uses: FeatureUses, column: int) -> tuple[Quotation, ...]:
    corpus, spans, own, lines = samples.corpus, samples.spans, np.flatnonzero(uses.columns == column), []
    shown = min(LINES, len(own))
    for use in own[(2 * np.arange(shown) + 1) * len(own) // max(2 * shown, 1)]:
        first, stop = uses.firsts[use], uses.lasts[use] + 1
        span = np.argmax((spans.starts <= first) & (first < spans.stops))
        bounds = max(first - LINE_WORDS, spans.starts[span]), first, stop, min(stop + LINE_WORDS, spans.stops[span])
        parts = ("".join(typed_words(corpus, np.arange(bounds[i], bounds[i + 1]))) for i in range(3))
        lines.append(Quotation(str(corpus.metadata.names[spans.documents[span]]), *parts))
    return tuple(lines)
