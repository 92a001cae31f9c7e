"""From scores and distances to probabilities.

The known texts cannot show how much less an author resembles themselves on another subject, or how much a stranger
may resemble them. So they only set the scale. What each sign is then worth was estimated once, on problems with known
answers from several genres and languages: `benchmarks/calibration.py --fit` prints the two tables of weights.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from pystylo.support.arrays import Array

TO_DECIDE = 2 / 3  # the probability that a verdict needs
DEFAULT_OUTSIDERS = 0.5

# They add up to the log odds of the best candidate against an outsider.
AGAINST_OUTSIDER = {
    "constant": -7.99,
    "few": 7.53,
    "lone": 1.16,
    "works": 0.52,
    "gap": 2.35,
    "gap × few": -2.97,
    "gap × clarity": -0.52,
    "lead": 3.03,
    "lead × few": -2.77,
    "as far as rivals": -1.71,
    "as far as own": -0.36,
    "nearer than to others": -2.41,
    "nearer than to others × few": 2.97,
}
# They add up to the logarithm of the log odds, for each unit of the gap, of one candidate against another.
AGAINST_RIVAL = {"constant": 1.0, "lone": -0.35, "few": -1.35}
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


@dataclass(frozen=True, eq=False)
class Signs:
    """What speaks for each text's best candidate. Scores are in units of their spread."""

    best: Array
    gaps: Array  # texts × candidates: how far each is behind the best
    terms: dict[str, Array]

    @classmethod
    def of(cls, scores: Array, distances: Array, works: Array, scale: Scale) -> "Signs":
        """`works` is the number of known works of each candidate."""
        texts, candidates = scores.shape
        best = scores.argmax(axis=1)
        at_best = np.arange(texts), best
        gaps = (scores[at_best][:, None] - scores) / scale.spread
        gap = np.sqrt(np.partition(gaps, 1, axis=1)[:, 1])
        lead = np.sqrt(gaps.sum(axis=1) / (candidates - 1))
        few, clarity = 1 / candidates, np.log(np.clip(scale.lead / scale.spread, 0.3, 30))
        own_works = np.broadcast_to(works, scores.shape)[at_best]

        def level(distance: Array | float) -> Array:
            return np.asarray(np.log(np.maximum(distance, 0) + 0.2 * scale.noise + 1e-9))

        to_best = level(distances[at_best])
        nearer = level((distances.sum(axis=1) - distances[at_best]) / (candidates - 1)) - to_best
        terms = {
            "constant": 1,
            "few": few,
            "least clarity": max(scale.lead - scale.error, 0) / scale.spread,
            "lone": own_works == 1,
            "works": np.log(np.minimum(own_works, 5)),
            "gap": gap,
            "gap × few": gap * few,
            "gap × clarity": gap * clarity,
            "lead": lead,
            "lead × few": lead * few,
            "as far as rivals": to_best - level(scale.rival_distance),
            "as far as own": to_best - level(scale.own_distance),
            "nearer than to others": nearer,
            "nearer than to others × few": nearer * few,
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
