"""From scores and distances to probabilities.

The known texts cannot show how much less an author resembles themselves on another subject, or how much a stranger
may resemble them. So they only set the scale. What each sign is then worth was estimated once, on problems with known
answers from several genres and languages: `benchmarks/calibration.py --fit` estimates both tables of weights.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array

TO_DECIDE = 2 / 3  # the probability that a verdict needs
DEFAULT_OUTSIDERS = 0.5

# They add up to the log odds of the best candidate against an outsider.
AGAINST_OUTSIDER = {
    "constant": -5.86,
    "few": 4.7,
    "lone": 1.01,
    "works": -1.38,
    "gap": 2.03,
    "gap × few": -4.65,
    "gap × many": 0.2,
    "lead": 1.06,
    "as usual": 0.67,
    "as usual × works": 1.74,
    "as far as rivals × few": -0.68,
    "as far as own": -0.47,
    "remote": -1.26,
}
# They add up to the logarithm of the log odds, for each unit of the gap, of one candidate against another.
AGAINST_RIVAL = {"constant": 0.78, "works": 0.06, "few": -2.62}
# Some outsiders write much like a candidate, so log odds against them beyond the first count for less.
_SURE, _BEYOND_SURE = 1, 0.65
_DOUBT = 0.005  # no trials could support more certainty


@dataclass(frozen=True)
class Scale:
    """What held-out known passages show."""

    lead: float  # of their author over the mean of the other candidates
    error: float  # the standard error of that lead
    spread: float  # of leads
    own_distance: float
    rival_distance: float
    noise: float  # the distance that chance alone gives
    own_leads: Array  # each candidate's usual lead, where the passage is theirs
    works: Array  # how many each candidate has


@dataclass(frozen=True, eq=False)
class Signs:
    """What speaks for each text's best candidate. Scores are in units of their spread."""

    best: Array
    gaps: Array  # texts × candidates: how far each is behind the best
    terms: dict[str, Array]

    @classmethod
    def of(cls, scores: Array, distances: Array, scale: Scale) -> "Signs":
        texts, columns = scores.shape
        best = scores.argmax(axis=1)
        at_best = np.arange(texts), best
        gaps = (scores[at_best][:, None] - scores) / scale.spread
        gap = np.sqrt(np.partition(gaps, 1, axis=1)[:, 1])
        lead = np.sqrt(gaps.sum(axis=1) / (columns - 1))
        as_usual = np.minimum(lead / np.sqrt(np.maximum(scale.own_leads[best] / scale.spread, 1)), 1.3)
        few, works = 1 / columns, np.log(np.minimum(scale.works[best], 5))

        def level(distance: Array | float) -> Array:
            return np.asarray(np.log(np.maximum(distance, 0) + 0.2 * scale.noise + 1e-9))

        to_best = level(distances[at_best])
        # A text that is farther from the other candidates than these are from each other is of some other sort.
        remote = level((distances.sum(axis=1) - distances[at_best]) / (columns - 1)) - level(scale.rival_distance)
        terms = {
            "constant": 1,
            "few": few,
            "least clarity": max(scale.lead - scale.error, 0) / scale.spread,
            "lone": works == 0,
            "works": works,
            "gap": gap,
            "gap × few": gap * few,
            "lead": lead,
            "gap × many": gap * np.clip((columns - 6) / 6, 0, 1),
            "as usual": as_usual,
            "as usual × works": as_usual * works,
            "as far as rivals × few": (to_best - level(scale.rival_distance)) * few,
            "as far as own": to_best - level(scale.own_distance),
            "remote": remote,
        }
        return cls(best, gaps, {name: np.broadcast_to(term, texts).astype(float) for name, term in terms.items()})

    def log_odds(
        self,
        against_outsider: Mapping[str, float] = AGAINST_OUTSIDER,
        against_rival: Mapping[str, float] = AGAINST_RIVAL,
    ) -> Array:
        """Against the best candidate: a column for each candidate, and a last one for an outsider at even odds."""
        outsider, slope = (
            np.sum([weight * self.terms[name] for name, weight in weights.items()], axis=0)
            for weights in (against_outsider, against_rival)
        )
        # A gap is worth no more than it was on the known texts, and nothing where those cannot be told apart.
        worth = np.minimum(np.exp(slope), self.terms["least clarity"])
        outsider = np.minimum(outsider, _SURE + (outsider - _SURE) * _BEYOND_SURE)
        return -np.column_stack([worth[:, None] * self.gaps, outsider])

    def probabilities(self, outsiders: float) -> Array:
        """`outsiders` is the chance, before a text is read, that no candidate wrote it."""
        odds = np.exp(self.log_odds().clip(-50, 50))
        priors = np.append(np.full(odds.shape[1] - 1, 1 - outsiders), outsiders)
        odds *= priors
        chances = odds / odds.sum(axis=1, keepdims=True)
        return np.asarray((1 - _DOUBT) * chances + _DOUBT * (priors > 0) / (priors > 0).sum())


def leads(scores: Array) -> Array:
    """Each candidate's score less the mean of the others'."""
    return np.asarray((scores - scores.mean(axis=1, keepdims=True)) * scores.shape[1] / (scores.shape[1] - 1))
