"""Deal whole units into stratified folds."""

import numpy as np

from pystylo.support.arrays import Array


def stratified_folds(classes: Array, units: Array, folds: int, seed: int) -> Array:
    """Each sample's fold. Whole units are dealt out, largest first, each to the fold with least of its classes.

    With as many folds as units, or more, each unit is a fold of its own. scikit-learn's `StratifiedGroupKFold`
    takes fifty times as long: 4 s for 16,000 speeches.
    """
    count = int(units.max()) + 1
    if folds >= count:
        return units
    cells, amounts = np.unique(units.astype(np.int64) * len(classes) + classes, return_counts=True)
    bounds, kinds = cells.searchsorted(np.arange(count + 1) * len(classes)), cells % len(classes)
    unit_sizes, shares = np.bincount(units), amounts * (1 / np.bincount(classes)[kinds])
    order = np.random.default_rng(seed).permutation(count)
    loads, sizes, fold_of = np.zeros((classes.max() + 1, folds)), np.zeros(folds), np.empty(count, int)
    for unit in order[np.argsort(-unit_sizes[order], kind="stable")].tolist():
        own = slice(bounds[unit], bounds[unit + 1])
        fold = fold_of[unit] = np.lexsort((sizes, shares[own] @ loads[kinds[own]]))[0]
        loads[kinds[own], fold] += amounts[own]
        sizes[fold] += unit_sizes[unit]
    return np.asarray(fold_of[units])
