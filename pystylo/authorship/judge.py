"""Judge any stretches of text: a score for each candidate, and a probability for each and for none of them."""

from dataclasses import dataclass, field, fields, replace

import numpy as np

from pystylo.authorship.calibration import DEFAULT_OUTSIDERS, TO_DECIDE, Signs, leads
from pystylo.authorship.nearness import Nearness
from pystylo.authorship.styles import Styles
from pystylo.authorship.trials import Trials, trial_length
from pystylo.corpus.samples import Samples
from pystylo.support.arrays import Array, equal_pieces, offsets_of, portions
from pystylo.support.errors import InputError
from pystylo.support.progress import track
from pystylo.wording import option

NONE, UNDECIDED = "none", "undecided"
FEWEST_WORDS = 100
WORDS_FOR_NONE, _SHORT_OF_NONE = 200, 0.6  # in shorter passages, a candidate seems a stranger as often as a stranger
_RULED_OUT = 0.02  # a candidate whom the words give less cannot be named for typography
_BATCH_WORDS, _LEAST_WORDS_OF_A_ROW = 8_000_000, 4000  # so that a batch has 2,000 rows at most


@dataclass(frozen=True, eq=False)
class Judgement:
    """Each array has a row for each text."""

    scores: Array
    probabilities: Array  # a column for each candidate, and a last one for none of them
    words: Array
    trial_lengths: Array  # of the held-out passages that set its scale
    gap: Array  # from the best candidate to the next, in spreads of those passages' scores
    distance: Array  # to the best candidate, as a multiple of that of their own held-out passages
    is_foreign: Array
    is_clear: Array  # whether it would get a name even if an outsider were as likely as the candidates
    is_typed: Array  # whether typography took part

    @property
    def best(self) -> Array:
        return np.asarray(self.scores.argmax(axis=1))

    @property
    def is_named(self) -> Array:
        return np.asarray((self.probabilities[:, :-1].max(axis=1) >= TO_DECIDE) & (self.words >= FEWEST_WORDS))

    def verdicts(self, names: list[str]) -> list[str]:
        is_none = (self.probabilities[:, -1] >= TO_DECIDE) & (self.words >= FEWEST_WORDS)
        return list(np.select([self.is_named, is_none], [np.array(names, object)[self.best], NONE], UNDECIDED))

    def replaced(self, rows: Array, other: "Judgement") -> "Judgement":
        """With the other's rows under a mask."""
        merged = {about.name: getattr(self, about.name).copy() for about in fields(self)}
        for name, values in merged.items():
            values[rows] = getattr(other, name)[rows]
        return Judgement(**merged)


@dataclass(frozen=True, eq=False)
class Judge:
    """Nothing is learnt from the texts that are judged, and a text's length alone decides which trials scale it."""

    styles: Styles
    nearness: Nearness
    _trials: dict[int, Trials] = field(default_factory=dict, init=False)

    def trials(self, length: int) -> Trials:
        if length not in self._trials:
            self._trials[length] = Trials.of(self.styles, self.nearness, length)
        return self._trials[length]

    def judge(self, samples: Samples, outsiders: float) -> Judgement:
        lengths = self.trial_lengths(samples)
        scores, found = self.scores_and_leads(samples, lengths)
        probabilities, is_foreign = np.empty((len(samples), scores.shape[1] + 1)), np.empty(len(samples), bool)
        gap, distance, at_even_odds = np.empty((3, len(samples)))
        for length in track(np.unique(lengths).tolist(), "Trying held-out passages"):
            own, trials = lengths == length, self.trials(length)
            counts = self.nearness.count(samples.take(own))
            signs = Signs.of(found[own], self.nearness.distances(counts), trials.scale)
            probabilities[own], gap[own], distance[own] = signs.probabilities(outsiders), *placed(signs)
            at_even_odds[own] = signs.probabilities(DEFAULT_OUTSIDERS)[:, :-1].max(axis=1)
            usual = np.quantile(self.nearness.common_ground(trials.counts), 0.05)
            is_foreign[own] = self.nearness.common_ground(counts) < usual / 2
        is_short = lengths < WORDS_FOR_NONE
        probabilities[is_short] = _with_outsider_at_most(probabilities[is_short], max(outsiders, _SHORT_OF_NONE))
        # Nothing that was measured holds for such a text.
        probabilities[is_foreign] = np.eye(1, probabilities.shape[1], scores.shape[1])
        is_clear, is_typed = (at_even_odds >= TO_DECIDE) & ~is_foreign, np.zeros(len(samples), bool)
        return Judgement(scores, probabilities, samples.sizes, lengths, gap, distance, is_foreign, is_clear, is_typed)

    def trial_lengths(self, samples: Samples) -> Array:
        sizes, which = np.unique(samples.sizes, return_inverse=True)
        return np.array([trial_length(words, self.styles.works) for words in sizes.tolist()])[which]

    def scores(self, samples: Samples) -> Array:
        batches = portions(np.maximum(samples.sizes, _LEAST_WORDS_OF_A_ROW), _BATCH_WORDS)
        parts = (samples.take(np.arange(batch.start, batch.stop)) for batch in track(batches, "Scoring"))
        return np.vstack([self.styles.scores(part) for part in parts])

    def scores_and_leads(self, samples: Samples, trial_lengths: Array) -> tuple[Array, Array]:
        """A text much longer than its trials has its leads brought to the size of those of its pieces."""
        pieces, bounds = np.rint(samples.sizes / trial_lengths).astype(int), offsets_of(samples.sizes)
        long = pieces > 1
        stretches = np.hstack([[bounds[:-1], bounds[1:]], equal_pieces(bounds, pieces * long)])
        order = np.argsort(stretches[0], kind="stable")  # so that a text is counted along with its pieces
        scored = self.scores(Samples.unnamed(samples.corpus, samples.spans.cut(*stretches[:, order])))
        scores, of_pieces = np.split(scored[np.argsort(order)], [len(samples)])
        found, sums = leads(scores), np.add.reduceat(leads(of_pieces), offsets_of(pieces[long])[:-1])
        share = (found[long] * sums).sum(axis=1) / pieces[long] / (found[long] ** 2).sum(axis=1).clip(1e-300)
        found[long] *= share.clip(1e-6)[:, None]
        return scores, found


def with_typography(plain: Judgement, typed: Judgement) -> Judgement:
    """Typography may be a printer's, so it speaks only where the words leave doubt, and never against them."""
    among_candidates = plain.probabilities[:, :-1] / plain.probabilities[:, :-1].sum(axis=1, keepdims=True).clip(1e-300)
    is_ruled_out = among_candidates[np.arange(len(typed.best)), typed.best] < _RULED_OUT
    is_backed = (typed.best == plain.best) & (typed.probabilities[:, -1] < plain.probabilities[:, -1])
    speaks = np.where(plain.is_clear, is_backed & typed.is_named, ~is_ruled_out)
    return plain.replaced(speaks, replace(typed, is_typed=speaks))


def placed(signs: Signs) -> tuple[Array, Array]:
    """The `gap` and the `distance` of a judgement."""
    return signs.terms["gap"] ** 2, np.exp(signs.terms["as far as own"] / 2)


def check_outsiders(outsiders: float) -> None:
    if not 0 <= outsiders < 1:
        raise InputError(
            f"{option('outsiders')} is a chance from 0 up to but not including 1, such as 0.5; not {outsiders}."
        )


def _with_outsider_at_most(probabilities: Array, most: float) -> Array:
    """What is taken from the outsider is shared evenly, since it speaks for no candidate."""
    excess = (probabilities[:, -1:] - most).clip(0)
    return np.hstack([probabilities[:, :-1] + excess / (probabilities.shape[1] - 1), probabilities[:, -1:] - excess])
