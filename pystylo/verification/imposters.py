"""The imposters method (Koppel and Winter 2014; Kestemont et al. 2016), with the reference as the imposters."""

import numpy as np

from pystylo.support.arrays import Array, run_starts
from pystylo.verification.scoring import Scorer

ROUNDS, FEATURES = 100, 2000


class Imposters(Scorer):
    """The share of rounds in which the known text is nearer by Cosine Delta than all the imposters drawn.

    Each round draws half of the features and half of the imposters, who have as much text as the known author.
    """

    def scores(self, training: Array, tested: Array, portions: list[Array]) -> Array:
        columns = self.counts.commonest(training, 0, FEATURES)
        learnt = self.counts.roots[training][:, columns].toarray()
        centre, scale = learnt.mean(axis=0), learnt.std(axis=0).clip(1e-6)

        def vectors(groups: list[Array]) -> Array:
            return np.asarray((self.counts.means(groups, columns) - centre) / scale)

        by_author = np.split(training, run_starts(self.passages.reference.owners[training])[1:])
        questioned, scores = vectors(list(tested[:, None])), np.empty((len(tested), len(portions)))
        sizes = np.array(list(map(len, portions)))
        for size in np.unique(sizes):
            imposters = [part for own in by_author for part in np.array_split(own, max(len(own) // size, 1))]
            known = vectors([portion for portion in portions if len(portion) == size])
            scores[:, sizes == size] = self._wins(questioned, known, vectors(imposters))
        return scores

    def _wins(self, questioned: Array, known: Array, imposters: Array) -> Array:
        random, wins = np.random.default_rng(self.seed), np.zeros((len(questioned), len(known)))
        for _ in range(ROUNDS):
            half = np.array(random.random(known.shape[1]) < 0.5, np.float32)
            drawn = random.permutation(len(imposters))[: (len(imposters) + 1) // 2]
            rivals = np.vstack([known, imposters[drawn]]) * half
            nearness = questioned @ rivals.T / np.linalg.norm(rivals, axis=1).clip(1e-9)
            wins += nearness[:, : len(known)] > nearness[:, len(known) :].max(axis=1, keepdims=True)
        return wins / ROUNDS
