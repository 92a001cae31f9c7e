"""What a tree, and a sweep of trees, show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np

from pystylo.distances.matrix import Distances
from pystylo.distances.measures import DISTANCES, DistanceChoice, find_distance
from pystylo.exploration.neighbours import Neighbours, Sources
from pystylo.support.arrays import offsets_of
from pystylo.trees.consensus import strength_in_words
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.trees.sweep import FEWEST_FOR_CONSENSUS, Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import Message
from pystylo.wording import delta as say

_FEW_SAMPLES, _SHUFFLES = 10, 300  # with more samples, groups hardly ever separate by chance


def on_tree(tree: Tree, distances: Distances, at: str = "") -> Iterator[Message]:
    """Findings and cautions on the tree of these distances. `at` names its step, where a sweep's steps disagree."""
    if not distances.condensed.any():
        yield say.no_difference(distances.caption)
        return
    if len(tree) == 2:
        yield say.two_samples(float(distances.condensed[0]), distances.caption)
    elif not can_separate(tree.metadata.groups):
        yield _closest(distances)
        yield say.unscored()
    else:
        yield from _on_groups(tree, distances, at)
    if twins := int((distances.condensed == 0).sum()):
        yield say.twins(twins)


def summarise(
    sweep: Sweep, distance: DistanceChoice, consensus: float, bootstrap: int | None, seed: int
) -> tuple[dict[str, Tree], list[Message]]:
    """The consensus and bootstrap trees, and all that there is to say of the sweep."""
    measure, strength, table = find_distance(distance), strength_in_words(consensus), sweep.table
    said = [
        *sweep.notes,
        *_on_sweep(sweep),
        say.described(_swept_features(sweep), len({run.mfw for run in sweep.runs}), table.measured),
        say.measured(measure.title, next((name for name, known in DISTANCES.items() if known is measure), None)),
        say.joined(sweep.linkage),
    ]
    trees = {}
    if len(sweep.runs) >= FEWEST_FOR_CONSENSUS:
        trees["consensus"] = sweep.consensus(consensus)
        said.append(say.consensus(strength, len(sweep.runs)))
    elif len(sweep.runs) > 1:
        said.append(say.no_consensus())
    if bootstrap:
        trees["bootstrap"] = table.bootstrap(
            bootstrap, distance=distance, linkage=sweep.linkage, consensus=consensus, seed=seed
        )
        said.append(say.bootstrapped(strength, bootstrap, seed))
    if can_separate(table.metadata.groups):
        said.append(say.scored())
    return trees, said


def _on_sweep(sweep: Sweep) -> Iterator[Message]:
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
        yield say.along_sweep(sum(scores["separated"]), len(sweep.runs), stretches, _swept_features(sweep))


def _swept_features(sweep: Sweep) -> str:
    """`100 to 500 most frequent words`."""
    sizes = [run.mfw for run in sweep.runs]
    return replace(sweep.table, culling=0).caption(" to ".join(f"{n:,}" for n in sorted({min(sizes), max(sizes)})))


def _closest(distances: Distances) -> Message:
    best, names = int(distances.condensed.argmin()), distances.metadata.names
    starts = offsets_of(np.arange(len(distances))[::-1])
    row = int(starts.searchsorted(best, "right")) - 1
    ties = int(np.isclose(distances.condensed, distances.condensed[best], rtol=1e-9, atol=0).sum()) - 1
    return say.closest(names[row], names[row + 1 + best - starts[row]], ties, distances.caption)


def _on_groups(tree: Tree, distances: Distances, at: str) -> Iterator[Message]:
    column, sources = tree.metadata.group or "", Sources.of(tree.metadata)
    is_apart = separated_groups(tree)
    apart, mixed = ([group for group in is_apart if is_apart[group] is wanted] for wanted in (True, False))
    near = Neighbours.of(distances, sources)
    are_neighbours = near.scored >= _FEW_SAMPLES and near.alike > (near.by_chance + near.scored) / 2
    yield say.clustered(column, apart, mixed, are_neighbours, at)
    if near.scored:
        yield say.neighbours(column, near.alike, near.scored, near.by_chance, distances.caption, sources.kind)
    else:
        yield say.one_source_each(column, sources.kind, distances.caption)
    sizes = Counter(tree.metadata.groups.tolist())
    ungrouped, lone = sizes.pop("", 0), [group for group, size in sizes.items() if size == 1]
    if ungrouped or lone:
        yield say.unjudged(lone, ungrouped, column)
    if near.scored and not mixed:
        yield from _by_chance(tree, sources)


def _by_chance(tree: Tree, sources: Sources) -> Iterator[Message]:
    """Groups are dealt out to whole sources, unless a source is in several."""
    metadata, random = tree.metadata, np.random.default_rng(0)
    if len(set(zip(sources.numbers, metadata.groups, strict=True))) > len(set(sources.numbers)):
        sources = Sources.none(metadata)
    firsts = np.unique(sources.numbers, return_index=True)[1]
    if len(firsts) < _FEW_SAMPLES:
        dealt = (metadata.take(random.permutation(firsts)[sources.numbers]) for _ in range(_SHUFFLES))
        chance = sum(all(separated_groups(replace(tree, metadata=one)).values()) for one in dealt) / _SHUFFLES
        if chance >= 0.05:
            yield say.easily_separated(len(firsts), chance, sources.kind or "sample")
