"""PERMANOVA (Anderson 2001): an analysis of variance on distances, with a p-value from relabelling."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pystylo.groups.regression import Term
from pystylo.groups.relabelling import Labels
from pystylo.support.arrays import Array, offsets_of
from pystylo.support.threads import parallel_map

MOST_FOLDS = 250
_SMALL = 12  # a group with less than this part of the samples is quicker summed by its pairs than by a product


def permanova(squared: Array, labels: Labels, permutations: int, random: np.random.Generator) -> Term:
    """The share of the squared distances that lies between the groups, for the real labels and for others."""
    rows = np.vstack([labels.groups, labels.others(permutations, random)])
    batches = np.array_split(rows, min(rows.size // 2**16 + 1, len(rows)))
    inside = np.concatenate(list(parallel_map(partial(_inside, squared), batches)))
    shares, groups = _explained(inside, squared.sum() / (2 * len(squared))), int(labels.groups.max()) + 1
    return Term(shares, groups - 1, len(squared) - groups, 1 - float(shares[0]))


def shares_without(squared: Array, groups: Array, folds: Array) -> Array:
    """That share with each fold of the samples left out in turn."""
    return _explained(_inside_without(squared, groups, folds), _inside_without(squared, np.zeros_like(groups), folds))


def jackknife_margin(without: Callable[[Array], Array], units: Array, most: int, random: np.random.Generator) -> float:
    """Half of a 95% interval. A bootstrap would put an author at distance 0 from their copy."""
    from scipy.special import stdtrit

    number = np.unique(units, return_inverse=True)[1]
    folds = min(number.max() + 1, most)
    if folds < 4:
        return 1.0
    shares = without(random.permutation(number.max() + 1)[number] % folds)
    return float(stdtrit(folds - 1, 0.975) * np.sqrt((folds - 1) * shares.var()))


def _explained(inside: Array, total: Array | float) -> Array:
    return np.where(np.asarray(total) > 1e-12, 1 - inside / np.maximum(total, 1e-12), 0).clip(0, 1)


def _inside(squared: Array, rows: Array) -> Array:
    """The sum of squares inside the groups, for each row of labels."""
    sizes, total = np.bincount(rows[0]), np.zeros(len(rows))
    is_large = sizes * _SMALL >= len(squared)
    for group in np.flatnonzero(is_large):
        members = (rows == group).astype(float)
        total += np.einsum("ij,ij->i", members @ squared, members) / (2 * sizes[group])
    if not is_large.all():
        by_group, firsts = np.argsort(rows, axis=1), offsets_of(sizes)[:-1]
        for size in np.unique(sizes[~is_large]):
            members = by_group[:, firsts[sizes == size, None] + np.arange(size)]
            for place in range(1, size):
                total += squared[members[..., place, None], members[..., :place]].sum(axis=(1, 2)) / size
    return total


def _inside_without(squared: Array, groups: Array, folds: Array) -> Array:
    shape = folds.max() + 1, groups.max() + 1
    by_fold_and_group = partial(np.bincount, np.ravel_multi_index((folds, groups), shape), minlength=np.prod(shape))
    same_group = groups[:, None] == groups
    to_group = squared.sum(axis=1, where=same_group)
    to_fold = squared.sum(axis=1, where=same_group & (folds[:, None] == folds))
    sums = np.bincount(groups, to_group) - by_fold_and_group(2 * to_group - to_fold).reshape(shape)
    sizes = np.bincount(groups) - by_fold_and_group().reshape(shape)
    return np.asarray((sums / (2 * sizes.clip(1))).sum(axis=1))
