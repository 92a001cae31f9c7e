"""Deal whole units into stratified folds."""

import numpy as np

from pystylo.support.arrays import Array


def stratified_folds(classes: Array, units: Array, folds: int, seed: int) -> Array:
    """Each sample's fold. Whole units are dealt out, largest first, each to the fold with least of its classes.

    With as many folds as units, or more, each unit is a fold of its own.
    """
    if folds > units.max():
        return units
    held = np.zeros((units.max() + 1, classes.max() + 1), np.int32)
    np.add.at(held, (units, classes), 1)
    order = np.random.default_rng(seed).permutation(len(held))
    order = order[np.argsort(-held.sum(axis=1)[order], kind="stable")]
    scarcity = 1 / np.maximum(held.sum(axis=0), 1)
    loads, sizes, fold_of = np.zeros((folds, held.shape[1])), np.zeros(folds), np.empty(len(held), int)
    for unit in order:
        fold = fold_of[unit] = np.lexsort((sizes, loads @ (held[unit] * scarcity)))[0]
        loads[fold] += held[unit]
        sizes[fold] += held[unit].sum()
    return fold_of[units]
