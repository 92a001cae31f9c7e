"""Whether two sets of predictions for the same samples really differ."""

import numpy as np

from pystylo.evaluation.scores import Scores, f_scores
from pystylo.support.arrays import Array, factorise

LEVEL, SHUFFLES = 0.05, 999


def mcnemar(first: Scores, second: Scores) -> float:
    """The exact two-sided p for equal accuracy. It takes every sample to be independent."""
    from scipy.special import bdtr

    wins, losses = int((first.right & ~second.right).sum()), int((second.right & ~first.right).sum())
    return min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5))) if wins + losses else 1.0


def unpaired(first: Array, first_clusters: Array, second: Array, second_clusters: Array) -> float:
    """Two-sided p for equal shares of right answers in two sets of samples, whose named clusters may overlap."""
    from scipy.special import stdtr

    names, clusters = factorise(np.concatenate([first_clusters, second_clusters]))
    errors = np.concatenate([(first - first.mean()) / len(first), (second.mean() - second) / len(second)])
    freedom = min(len(set(first_clusters)), len(set(second_clusters))) - 1
    variance = (np.bincount(clusters, errors) ** 2).sum() * (freedom + 1) / max(freedom, 1)
    variance = max(variance, 1 / len(names) ** 2)  # all right against all wrong is no certainty in a few clusters
    return float(2 * stdtr(freedom, -abs(first.mean() - second.mean()) / variance**0.5)) if freedom else 1.0


def randomisation(first: Scores, second: Scores, seed: int = 0) -> tuple[float, float]:
    """Two-sided p for equal accuracy and for equal macro-F, from swapping the predictions of whole clusters."""
    size, differ = len(first.classes), first.predicted != second.predicted
    moved, clusters = np.unique(first.clusters[differ], return_inverse=True)

    def tallies(scores: Scores, rows: Array | slice, owners: Array | int, count: int) -> Array:
        """For each owner, how often each class was rightly named, then how often it was named."""
        cells = owners * size + scores.predicted[rows]
        parts = [np.bincount(cells, weights, count * size) for weights in (scores.right[rows], None)]
        return np.hstack([part.reshape(count, size) for part in parts])

    def merits(totals: Array) -> Array:
        hits, named, true = totals[:, :size], totals[:, size:], np.bincount(first.true, minlength=size)
        return np.array([hits.sum(axis=1), f_scores(hits, true, named).sum(axis=1) / (true + named > 0).sum(axis=1)])

    change = tallies(second, differ, clusters, len(moved)) - tallies(first, differ, clusters, len(moved))
    random = np.random.default_rng(seed)
    swaps = (random.integers(2, size=len(moved), dtype=bool) @ change for _ in range(SHUFFLES))
    shifts = np.array([np.zeros(2 * size), *swaps])  # the first is what was observed
    one, other = (tallies(scores, slice(None), 0, 1) for scores in (first, second))
    gaps = np.abs(merits(one + shifts) - merits(other - shifts))
    accuracy, macro = (gaps >= gaps[:, :1] - 1e-12).mean(axis=1)
    return float(accuracy), float(macro)
