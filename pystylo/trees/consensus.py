"""The tree of the splits on which most trees agree."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from pystylo.support.errors import InputError
from pystylo.trees.tree import Tree
from pystylo.wording import option


def check_strength(strength: float) -> None:
    if not 0.5 <= strength <= 1:
        raise InputError(f"{option('consensus')} is a share from 0.5 to 1, not {strength}.")


def strength_in_words(strength: float) -> str:
    return "more than half" if strength == 0.5 else f"at least {100 * strength:g}%"


def consensus(trees: Iterable[Tree], strength: float, title: str, caption: str) -> Tree:
    """The splits found in more than half of the trees, and in no smaller a share than `strength`."""
    check_strength(strength)
    votes: Counter[int] = Counter()
    total = 0
    for tree in trees:
        votes.update(tree.splits())
        total += 1
    kept = [side for side, count in votes.items() if 2 * count > total and count / total >= strength]
    kept.sort(key=lambda side: (side.bit_count(), side))

    # Smaller sides are nested or disjoint. Each adopts the largest clades yet made inside it.
    leaves = len(tree)
    parents = np.full(leaves + len(kept), leaves + len(kept))
    largest = {1 << leaf: (leaf, 1 << leaf) for leaf in range(leaves)}  # by lowest leaf: node and mask
    for node, side in enumerate(kept, leaves):
        rest = side
        while rest:
            child, mask = largest.pop(rest & -rest)
            parents[child] = node
            rest ^= mask
        largest[side & -side] = node, side
    supports = np.array([1.0] * leaves + [votes[side] / total for side in kept])
    return Tree(tree.metadata, parents, None, supports, title, caption, tree.notes, is_rooted=False)
