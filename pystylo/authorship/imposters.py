"""Verification by the imposters method (Koppel and Winter 2014; Kestemont et al. 2016)."""

from dataclasses import dataclass

import numpy as np

from pystylo.authorship.judge import NONE, UNDECIDED
from pystylo.authorship.trials import trial_length
from pystylo.authorship.works import Works
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.measures import Distance, DistanceChoice, find_distance
from pystylo.evaluation.copies import Overlap
from pystylo.evaluation.sides import read_like
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.models.registry import CLASSIFIERS
from pystylo.support.arrays import Array, run_starts
from pystylo.support.display import Displayed
from pystylo.support.errors import at_least
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.wording import Message, counted
from pystylo.wording import authorship as say

DEFAULT_ROUNDS = 100
_PASSAGES, _MOST_REFERENCES = 400, 500
_GRID = np.arange(101) / 100


@dataclass(frozen=True)
class Thresholds:
    """A score from `low` to `high` is undecided."""

    low: float
    high: float
    c_at_1: float  # on the scores that they were chosen for

    @classmethod
    def best(cls, scores: Array, same: Array) -> "Thresholds":
        """The pair on a grid of hundredths with the highest c@1; of equals, the one that leaves most room undecided.

        c@1 = (right + undecided × right / n) / n, after Peñas and Rodrigo (2011).
        """
        values, which = np.unique(scores, return_inverse=True)
        yes, no = np.bincount(which.ravel(), same.ravel()), np.bincount(which.ravel(), ~same.ravel())
        grid, n = _GRID[:, None], scores.size
        below, above = values < grid, values > grid
        right_below = (below * np.where(grid * values > 0.5, yes, no)).sum(axis=1)
        right_above = (above * np.where(grid + (1 - grid) * values > 0.5, yes, no)).sum(axis=1)
        right = right_below[:, None] + right_above
        undecided = n - (below @ (yes + no))[:, None] - above @ (yes + no)
        merit = np.where(grid <= _GRID, right * (n + undecided), -1)
        low, high = max(np.argwhere(merit == merit.max()), key=lambda pair: pair[1] - pair[0])
        return cls(float(_GRID[low]), float(_GRID[high]), float(merit.max() / n**2))

    def answers(self, scores: Array) -> Array:
        """`same`, `different` or `undecided`."""
        shifted = np.where(scores < self.low, self.low * scores, self.high + (1 - self.high) * scores)
        decided = np.where(shifted > 0.5, "same", "different")
        return np.where((self.low <= scores) & (scores <= self.high), "undecided", decided)


@dataclass(frozen=True, eq=False, repr=False)
class ImposterScores(Displayed):
    """For each text and candidate, the share of rounds in which the candidate beat the imposters."""

    texts: list[str]
    candidates: list[str]
    scores: Array
    thresholds: list[Thresholds]  # for each text, from known passages of its length
    caption: str
    notes: tuple[Message, ...] = ()

    @property
    def answers(self) -> Array:
        return np.array([limits.answers(row) for limits, row in zip(self.thresholds, self.scores, strict=True)])

    @property
    def c_at_1(self) -> float:
        return float(np.mean([limits.c_at_1 for limits in self.thresholds]))

    def compared_with(self, verdicts: list[str]) -> Message:
        """Where this method and the verdicts of `attribute` agree, and where they do not."""
        agree, disagree, names = 0, {}, np.array(self.candidates, object)
        for text, verdict, answers in zip(self.texts, verdicts, self.answers, strict=True):
            accepted, possible = list(names[answers == "same"]), list(names[answers != "different"])
            expected = [] if verdict == NONE else [verdict]
            if verdict == UNDECIDED:
                continue
            if not set(accepted) <= set(expected) <= set(possible):
                disagree[text] = verdict, accepted
            elif accepted == expected and (accepted or not possible):
                agree += 1
        return say.imposters_compared(agree, disagree, len(verdicts) - agree - len(disagree), self.c_at_1)

    def headline(self) -> str:
        return f"{counted(len(self.texts), 'text')} verified by {self.caption}"

    def to_table(self) -> Table:
        each = [(limits.low, limits.high, limits.c_at_1) for limits in self.thresholds]
        texts, candidates = np.array(self.texts, object), np.array(self.candidates, object)
        pairs = np.repeat(texts, len(candidates)), np.tile(candidates, len(texts))
        columns = *pairs, self.scores.ravel(), self.answers.ravel(), *np.repeat(each, len(candidates), axis=0).T
        return Table(["sample", "author", "score", "answer", "p1", "p2", "c_at_1"], columns)


def imposters(
    known: Corpus,
    unknown: Corpus,
    *,
    features: Features | None = None,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    rounds: int = DEFAULT_ROUNDS,
    work_column: str | None = None,
    seed: int = 0,
) -> ImposterScores:
    """Ask of each known author in turn whether they wrote each `unknown` text, with the others' works as imposters.

    In each of the `rounds` (Koppel and Winter 2014), half of the `features` and of the imposters are drawn with the
    `seed`, and the candidate wins if one of their works is nearest by the `distance`. `work_column` is as in
    `Candidates`. Passages that stand on both sides are first cut from the known texts.

    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is, and so on " * 60, "Bo_1": "but is it? but no " * 60})
    >>> imposters(known, pystylo.read(["and so it is, so on " * 20]), rounds=10).scores.argmax().item()
    0
    """
    at_least(1, rounds=rounds)
    works, unknown, measure = Works.of(known, work_column), read_like(unknown, known), find_distance(distance)
    works, samples = works.without(Overlap.of(works.corpus, unknown)), Samples.of_documents(unknown)
    many = works.spans.rows > _MOST_REFERENCES
    units = works.divided(np.ones_like(works.sizes)) if many else works.units()
    selection = CLASSIFIERS["delta"].completed(features).fit(units.samples)
    table = selection.table

    def scores(x: Array, among: Array) -> Array:
        return imposter_scores(x, table.frequencies[among], units.authors[among], measure, rounds, seed)

    steps, limits = [trial_length(words, works) for words in samples.sizes], {}
    for length in track(set(steps), "Choosing thresholds"):
        parts = works.passages(length, max(_PASSAGES // len(works.names), 1))
        x, folds = selection.transform(parts.samples).frequencies, works.folds[parts.blocks]
        tried = np.empty((len(x), len(works.names)))
        for fold in set(folds):
            tried[folds == fold] = scores(x[folds == fold], works.folds[units.blocks] != fold)
        limits[length] = Thresholds.best(tried, parts.authors[:, None] == np.arange(len(works.names)))

    found = scores(selection.transform(samples).frequencies, np.ones(len(table), bool))
    notes = [*works.corpus.notes, *table.notes, *samples.notes]
    if many:
        notes.append(say.imposters_joined(works.spans.rows, len(table)))
    caption = f"{counted(rounds, 'round')} of imposters with {measure.title} on {table.caption()}"
    texts, thresholds = list(samples.metadata.names), [limits[length] for length in steps]
    return ImposterScores(texts, works.names, found, thresholds, caption, tuple(dict.fromkeys(notes)))


def imposter_scores(x: Array, references: Array, authors: Array, distance: Distance, rounds: int, seed: int) -> Array:
    """Each round draws half of the features, and for each candidate half of the other authors' references.

    `authors` numbers the references, and is sorted. A tie goes to the imposter.
    """
    random, firsts = np.random.default_rng(seed), run_starts(authors)
    wins, others = np.zeros((len(x), len(firsts))), [np.flatnonzero(authors != author) for author in authors[firsts]]

    def half(items: Array) -> Array:
        return np.sort(random.permutation(items)[: max(round(len(items) / 2), 1)])

    for _ in track(range(rounds), "Drawing imposters"):
        columns = half(np.arange(x.shape[1]))
        apart = np.ascontiguousarray(distance.between(x[:, columns], references[:, columns]).T)
        imposters = np.array([apart[half(rows)].min(axis=0) for rows in others])
        wins += (np.minimum.reduceat(apart, firsts) < imposters).T
    return wins / rounds
