"""What a tree, and a sweep of trees, show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from pystylo.distances.matrix import Distances
from pystylo.support.arrays import factorise, offsets_of
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.trees.sweep import Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import Message
from pystylo.wording import delta as say

_FEW_SAMPLES, _SHUFFLES = 10, 300  # with more samples, groups hardly ever separate by chance


def on_tree(tree: Tree, distances: Distances, at: str = "") -> Iterator[Message]:
    """Findings and cautions on the tree of these distances. `at` names its step, where a sweep's steps disagree."""
    groups, column = tree.metadata.groups, tree.metadata.group or ""
    if not distances.condensed.any():
        yield say.no_difference(distances.caption)
        return
    if len(tree) == 2:
        yield say.two_samples(float(distances.condensed[0]), distances.caption)
    elif not can_separate(groups):
        yield _closest(distances)
        yield say.unscored()
    else:
        sizes = Counter(groups.tolist())
        ungrouped = sizes.pop("", 0)
        scored = sum(size for size in sizes.values() if size > 1)
        alike, by_chance = _nearest_own(distances), sum(n * (n - 1) for n in sizes.values()) / (len(tree) - 1)
        is_apart = separated_groups(tree)
        apart, mixed = ([group for group in is_apart if is_apart[group] is wanted] for wanted in (True, False))
        are_neighbours = scored >= _FEW_SAMPLES and alike > (by_chance + scored) / 2
        yield say.clustered(column, apart, mixed, are_neighbours, at)
        yield say.neighbours(column, alike, scored, by_chance, distances.caption)
        if scored < len(tree):
            yield say.unjudged([group for group, size in sizes.items() if size == 1], ungrouped, column)
        if not mixed and len(tree) < _FEW_SAMPLES and (chance := _separation_by_chance(tree)) >= 0.05:
            yield say.easily_separated(len(tree), chance)
    if twins := int((distances.condensed == 0).sum()):
        yield say.twins(twins)


def on_sweep(sweep: Sweep) -> Iterator[Message]:
    """The same for a sweep's last tree, and whether the others agree."""
    scores = sweep.to_table()
    is_steady = len(set(scores["groups_separated"])) == 1
    yield from on_tree(sweep.runs[-1].tree, sweep.last, "" if is_steady else sweep.table.caption())
    if len(sweep.runs) > 1 and can_separate(sweep.table.metadata.groups) and sweep.last.condensed.any():
        stretches = []
        steps = zip(sweep.runs, scores["separated"], strict=True)
        for (culling, separated), stretch in groupby(steps, key=lambda step: (step[0].culling, step[1])):
            if separated:
                first, *rest = (f"{run.mfw:,}" for run, _ in stretch)
                stretches.append("–".join([first, *rest[-1:]]) + (f" (culling {culling:g}%)" if culling else ""))
        yield say.along_sweep(sum(scores["separated"]), len(sweep.runs), stretches, swept_features(sweep))


def swept_features(sweep: Sweep) -> str:
    """`100 to 500 most frequent words`."""
    sizes = [run.mfw for run in sweep.runs]
    return replace(sweep.table, culling=0).caption(" to ".join(f"{n:,}" for n in sorted({min(sizes), max(sizes)})))


def _closest(distances: Distances) -> Message:
    best, names = int(distances.condensed.argmin()), distances.metadata.names
    starts = offsets_of(np.arange(len(distances))[::-1])
    row = int(starts.searchsorted(best, "right")) - 1
    ties = int(np.isclose(distances.condensed, distances.condensed[best], rtol=1e-9, atol=0).sum()) - 1
    return say.closest(names[row], names[row + 1 + best - starts[row]], ties, distances.caption)


def _nearest_own(distances: Distances) -> int:
    """How many samples are nearer to one of their own group than to any other sample."""
    size, named = len(distances), distances.metadata.groups != ""
    groups = factorise(distances.metadata.groups)[1]
    own, other = np.full(size, np.inf), np.full(size, np.inf)
    starts = offsets_of(np.arange(size)[::-1])
    for row in range(size - 1):
        later, is_own = distances.condensed[starts[row] : starts[row + 1]], groups[row + 1 :] == groups[row]
        for nearest, wanted in (own, is_own), (other, ~is_own):
            candidates = np.where(wanted, later, np.inf)
            nearest[row] = min(nearest[row], candidates.min())
            np.minimum(nearest[row + 1 :], candidates, out=nearest[row + 1 :])
    return int((named & (own < other)).sum())


def _separation_by_chance(tree: Tree) -> float:
    random = np.random.default_rng(0)
    shuffled = (replace(tree, metadata=tree.metadata.take(random.permutation(len(tree)))) for _ in range(_SHUFFLES))
    return sum(all(separated_groups(other).values()) for other in shuffled) / _SHUFFLES
