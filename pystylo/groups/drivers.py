"""The features behind one pair's distance, or behind one branch of a tree."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pystylo.distances.measures import DISTANCES, Distance, DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, choose
from pystylo.support.table import Table
from pystylo.trees.tree import Tree
from pystylo.wording import Message, counted, listing, markers, option


@dataclass(frozen=True, eq=False, repr=False)
class Drivers(Displayed):
    """Features by what each adds to the distance between two sides."""

    sides: tuple[str, str]
    caption: str
    distance: float
    features: Array
    contributions: Array
    frequencies: Array  # the mean of each side, in percent
    notes: tuple[Message, ...] = ()

    @property
    def shares(self) -> Array:
        """Each contribution as a share of all. Where a distance is a sum over features, a share of that sum."""
        return np.asarray(self.contributions / (np.abs(self.contributions).sum() or 1))

    @property
    def higher_in(self) -> Array:
        gap = self.frequencies[0] - self.frequencies[1]
        return np.array([*self.sides, ""], object)[np.where(gap == 0, 2, gap < 0)]

    plot = later.draw_drivers

    def headline(self) -> Message:
        if np.allclose(self.contributions, self.contributions[0], atol=0) or self.contributions[0] <= 0:
            return markers.no_drivers(*self.sides)
        more, less = (self.features[(self.higher_in == side) & (self.contributions > 0)] for side in self.sides)
        return markers.drivers(self.sides[0], self.sides[1], more[:5].tolist(), less[:5].tolist())

    def to_table(self) -> Table:
        header = ["feature", "higher_in", "contribution", "share", "percent_first", "percent_second"]
        return Table(header, [self.features, self.higher_in, self.contributions, self.shares, *self.frequencies])


def explain_pair(table: FeatureTable, first: str, second: str, distance: DistanceChoice = DEFAULT_DISTANCE) -> Drivers:
    """What the distance between two samples is made of.

    Parameters
    ----------
    table : the features to weigh.
    first, second : two samples. A group's name stands for the mean of its samples.
    distance : as for `FeatureTable.distances`.

    Examples
    --------
    >>> import pystylo
    >>> table = pystylo.read({"A_1": "a a a b", "B_1": "a b c c", "C_1": "a b b c"}).slice().count()
    >>> explain_pair(table, "A", "B", "manhattan").to_frame().contribution.to_dict()
    {'a': 50.0, 'c': 50.0, 'b': 0.0}
    """
    one, other = _named(table, first), _named(table, second)
    if (one & other).any():
        raise InputError(f"{option('pair')} needs two different samples or groups, and {first} and {second} overlap.")
    return _drivers(table, (first, second), one, other, find_distance(distance))


def explain_branch(
    table: FeatureTable, tree: Tree, names: Sequence[str], distance: DistanceChoice = DEFAULT_DISTANCE
) -> Drivers:
    """What parts the smallest branch that holds the samples or groups in `names` from the rest of the tree.

    `tree` is that of the `table`. The other arguments are as for `explain_pair`.

    >>> import pystylo
    >>> table = pystylo.read({"A_1": "a a a b", "A_2": "a a b b", "B_1": "b b c c"}).slice().count()
    >>> explain_branch(table, table.distances().cluster(), ["A"], "manhattan").to_frame().index[0]
    'a'
    """
    wanted = set(table.metadata.names[np.any([_named(table, name) for name in names], axis=0)])
    mask = sum(1 << leaf for leaf, name in enumerate(tree.metadata.names) if name in wanted)
    holding = [branch for branch in sorted(tree.branches()) if branch & mask == mask]
    if not holding:
        raise InputError(f"Only the whole tree holds {listing(names)}. Name fewer samples for {option('branch')}.")
    branch = min(holding, key=int.bit_count)
    members = [name for leaf, name in enumerate(tree.metadata.names) if branch >> leaf & 1]
    inside = np.isin(table.metadata.names, members)
    sides = f"the branch of {listing(members, most=3)}", f"the other {counted(int((~inside).sum()), 'sample')}"
    return _drivers(table, sides, inside, ~inside, find_distance(distance))


def _named(table: FeatureTable, name: str) -> Array:
    """A mask of the sample, or else the group, of this name."""
    metadata = table.metadata
    known = dict.fromkeys([*sorted(set(metadata.groups) - {""}), *metadata.names])
    name = choose(name, known, "sample or group")
    return np.asarray(metadata.names == name if name in metadata.names else metadata.groups == name)


def _drivers(table: FeatureTable, sides: tuple[str, str], one: Array, other: Array, distance: Distance) -> Drivers:
    scaled = distance.scaling(table.frequencies, table.frequencies)
    whole, parts = _contributions(scaled[one].mean(axis=0)[None], scaled[other].mean(axis=0)[None], distance)
    parts[np.abs(parts) < 1e-10 * whole] = 0  # rounding
    order = np.argsort(-parts.round(14), kind="stable")
    means = np.array([table.frequencies[side].mean(axis=0)[order] for side in (one, other)])
    caption = f"{distance.title} on {table.caption()}"
    return Drivers(sides, caption, whole, np.array(table.features, object)[order], parts[order], means, table.notes)


def _contributions(a: Array, b: Array, distance: Distance) -> tuple[float, Array]:
    """The distance between two rows, and how far it would fall without each feature."""
    width, ranks = a.shape[1], np.arange(a.shape[1]) + 1
    sums = distance.sums(a, b, ranks)
    whole = float(distance.finish(width, *sums).item())
    if distance.finish is DISTANCES["cosine"].finish:
        # The z-scores of two sides that share out all samples point opposite ways, with any feature or without it.
        # But 1 − cosine is half the squared distance between unit vectors, and that is a sum over features.
        gaps = a[0] / (np.linalg.norm(a) or 1) - b[0] / (np.linalg.norm(b) or 1)
        return whole, whole * gaps**2 / ((gaps**2).sum() or 1)

    def without(j: int) -> float:
        if distance.additive:
            own = distance.sums(a[:, [j]], b[:, [j]], ranks[[j]])
            rest = [(total - part).clip(0) for total, part in zip(sums, own, strict=True)]
        else:
            rest = distance.sums(np.delete(a, j, axis=1), np.delete(b, j, axis=1), np.delete(ranks, j))
        return float(distance.finish(width, *rest).item())

    return whole, np.nan_to_num(whole - np.array([without(j) for j in range(width)]))
