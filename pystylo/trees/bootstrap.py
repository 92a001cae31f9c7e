"""Supports for a tree's branches, from resampling its features."""

import numpy as np

from pystylo.distances.matrix import Distances, check_distances_fit, condensed_along
from pystylo.distances.measures import DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_CONSENSUS, DEFAULT_DISTANCE, DEFAULT_LINKAGE, FeatureTable
from pystylo.support.arrays import Array
from pystylo.support.errors import at_least
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map
from pystylo.trees.consensus import consensus as consensus_tree
from pystylo.trees.consensus import strength_in_words
from pystylo.trees.linkage import tree_caption
from pystylo.trees.tree import Tree


def bootstrap(
    table: FeatureTable,
    trees: int,
    *,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    linkage: str = DEFAULT_LINKAGE,
    consensus: float = DEFAULT_CONSENSUS,
    seed: int = 0,
) -> Tree:
    """The consensus of so many `trees` on features drawn anew with replacement (Felsenstein 1985).

    Each feature keeps the weight of its rank. The other arguments are those of `pystylo.delta`.

    >>> import pystylo
    >>> table = pystylo.read({"a": "so so it", "b": "so so it", "c": "it is is", "d": "it is is"}).slice().count()
    >>> table.bootstrap(10).to_newick()
    "('a','b',('c','d')1);\\n"
    """
    at_least(1, bootstrap=trees)
    check_distances_fit(len(table))
    distance, random = find_distance(distance), np.random.default_rng(seed)
    scaled = distance.scaling(table.frequencies, table.frequencies)

    def resampled(drawn: Array) -> Tree:
        condensed = next(condensed_along(distance, scaled.take(drawn, axis=1), [table.width], drawn + 1))
        return Distances(table.metadata, condensed, distance.title, notes=table.notes).cluster(linkage)

    caption = tree_caption(f"{distance.title} on {table.caption()}", linkage) + (
        f" Branches found in {strength_in_words(consensus)} of {trees:,} trees, each on features drawn with "
        f"replacement (seed {seed}). Supports are shares of those trees."
    )
    draws = (random.integers(table.width, size=table.width) for _ in track(range(trees), "Resampling"))
    return consensus_tree(parallel_map(resampled, draws), consensus, "Bootstrap consensus tree", caption)
