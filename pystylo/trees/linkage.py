"""From distances to a tree. The linkages carry R's names."""

import numpy as np

from pystylo.distances.matrix import Distances
from pystylo.features.table import DEFAULT_LINKAGE
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, choose
from pystylo.trees.joining import neighbour_joining
from pystylo.trees.tree import Tree
from pystylo.wording import sentence
from pystylo.wording.distances import needs_two_samples

_SCIPY_METHODS = {
    "ward.D": "ward",
    "ward.D2": "ward",
    "complete": "complete",
    "average": "average",
    "single": "single",
    "mcquitty": "weighted",
}
LINKAGES = (*_SCIPY_METHODS, "nj")


def tree_caption(distances: str, linkage: str) -> str:
    linkage = choose(linkage, LINKAGES, "linkage")
    return sentence(f"{distances}; {'neighbour joining' if linkage == 'nj' else linkage + ' linkage'}")


def cluster(distances: Distances, linkage: str = DEFAULT_LINKAGE, *, overwrite: bool = False) -> Tree:
    """Join the samples into a tree, the nearest first, as R's `hclust` and `ape::nj` do.

    `linkage` is `ward.D`, `ward.D2` (Murtagh and Legendre 2014), `complete`, `average`, `single`, `mcquitty` or `nj`.
    With `overwrite` the distances are spoilt, which spares a copy of them.

    >>> import pystylo
    >>> corpus = pystylo.read({"a": "so so it", "b": "so so so it", "c": "it it so"})
    >>> corpus.slice().count().distances().cluster("average").leaf_order()
    [2, 0, 1]
    """
    linkage = choose(linkage, LINKAGES, "linkage")
    if len(distances) < 2:
        raise InputError(needs_two_samples("tree"))
    if linkage == "nj":
        title, (parents, lengths) = "Neighbour-joining tree", neighbour_joining(distances.square)
    else:
        title, (parents, lengths) = "Dendrogram", _agglomerate(distances.condensed, linkage, overwrite)
    caption = tree_caption(distances.caption, linkage)
    return Tree(distances.metadata, parents, lengths, None, title, caption, distances.notes, is_rooted=linkage != "nj")


def _agglomerate(condensed: Array, linkage: str, overwrite: bool) -> tuple[Array, Array]:
    from scipy.cluster import hierarchy

    # SciPy's Ward squares the distances, as R's ward.D2 does; ward.D takes them as they are.
    power = 2 if linkage == "ward.D" else 1
    if power == 2:
        condensed = np.sqrt(condensed, out=condensed if overwrite else None)
    merges = hierarchy.linkage(condensed, _SCIPY_METHODS[linkage])
    leaves = len(merges) + 1
    parents = np.empty(2 * leaves - 2, int)
    parents[merges[:, :2].astype(int)] = leaves + np.arange(leaves - 1)[:, None]
    # As in R's ape, the path between two leaves is as long as the height at which they join.
    heights = np.concatenate([np.zeros(leaves), merges[:, 2] ** power]) / 2
    return parents, heights[parents] - heights[:-1]
