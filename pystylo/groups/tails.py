"""A p-value for each of thousands of features by relabelling, and the false discovery rate."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from pystylo.groups.relabelling import LEVEL
from pystylo.support.arrays import Array

# Given a number of tries and some columns: for sets of those columns, a matrix of weights with a row for each try.
Weights = Callable[[int, Array], Iterable[tuple[Array, Any]]]

_BATCHES, _SETTLED = (200, 2000), 20
_MOST_TRIES, _MOST_SHUFFLED = 500_000, 100_000_000  # the latter is tries times samples


def upper_tails(values: Array, sums: Array, weights: Weights, sides: int) -> Array:
    """How often random weights give each column so large a sum, times the number of `sides` that could have had it.

    Only the rarest sums get many tries (Besag and Clifford 1991).
    """
    reached, tries, unsettled = np.ones(len(sums)), np.ones(len(sums)), np.flatnonzero(sums > 0)
    batch = _BATCHES[0]
    while len(unsettled):
        for columns, rows in weights(batch, unsettled):
            for part in np.array_split(columns, len(columns) * rows.shape[0] // 2**21 + 1):
                reached[part] += (rows @ values[:, part] >= sums[part] - 1e-9).sum(axis=0)
            tries[columns] += rows.shape[0]
        unsettled, batch = unsettled[reached[unsettled] < _SETTLED], _BATCHES[1]
        # More tries help only the p-values that lie at the floor, until it is a fifth of what a discovery needs.
        floored = int((reached[unsettled] <= 2).sum())
        enough = 5 * sides * len(sums) / (LEVEL * floored) if floored else _BATCHES[1]
        if tries.max() >= min(enough, _MOST_TRIES, _MOST_SHUFFLED / len(values)):
            break
    return np.asarray(np.minimum(sides * reached / tries, 1))


def false_discovery_rates(p_values: Array) -> Array:
    """Benjamini and Hochberg's q-values. SciPy has them too, but loading `scipy.stats` adds a tenth to a run."""
    order = np.argsort(-p_values, kind="stable")
    rates = np.empty(len(order))
    rates[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return rates
