"""How well a tree sorts its samples into their groups."""

import heapq

import numpy as np

from pystylo.support.arrays import Array, factorise
from pystylo.trees.tree import Tree


def can_separate(groups: Array) -> bool:
    """Whether the question arises: it takes four samples, two groups, and one group with two samples."""
    named = groups[groups != ""]
    return len(groups) > 3 and 1 < len(set(named)) < len(named)


def separated_groups(tree: Tree) -> dict[str, bool]:
    """For each group of two or more, whether the tree as it is drawn has a branch with exactly its samples."""
    masks: dict[str, int] = {}
    for leaf, group in enumerate(tree.metadata.groups):
        masks[group] = masks.get(group, 0) | 1 << leaf
    branches = tree.branches()
    return {group: mask in branches for group, mask in masks.items() if group and mask.bit_count() > 1}


def clusters(tree: Tree, wanted: int) -> Array:
    """A cluster number for each sample, from undoing the highest joins of a dendrogram."""
    lengths = np.ones(tree.root) if tree.lengths is None else tree.lengths
    heights = [0.0] * (tree.root + 1)
    for node, (parent, length) in enumerate(zip(tree.parents.tolist(), lengths.tolist(), strict=True)):
        heights[parent] = max(heights[parent], heights[node] + max(length, 0))
    tops = [(0.0, -tree.root)]
    while len(tops) < wanted:
        for child in tree.children[-heapq.heappop(tops)[1]]:
            heapq.heappush(tops, (-heights[child], -child))
    labels = np.full(tree.root + 1, -1)
    labels[[-node for _, node in tops]] = range(len(tops))
    for node in reversed(range(tree.root)):
        if labels[node] < 0:
            labels[node] = labels[tree.parents[node]]
    return labels[: len(tree)]


def adjusted_rand(tree: Tree) -> float:
    """Agreement between the groups and as many top branches: 1 is perfect, 0 is chance.

    Hubert and Arabie's (1985) index, over the samples that have a group. scikit-learn has it too, but loading that
    would double the time of a small study.
    """
    named = tree.metadata.groups != ""
    names, groups = factorise(tree.metadata.groups[named])
    branches = clusters(tree, len(names))[named]

    def pairs(labels: Array) -> float:
        sizes = np.unique(labels, return_counts=True)[1]
        return float((sizes * (sizes - 1)).sum() / 2)

    together, in_groups, in_branches = pairs(branches * len(names) + groups), pairs(groups), pairs(branches)
    expected = in_groups * in_branches / pairs(np.zeros(len(groups)))
    return (together - expected) / ((in_groups + in_branches) / 2 - expected)
