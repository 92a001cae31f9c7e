"""A tree for each number of features and each level of culling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import pyarrow as pa

from pystylo.distances.matrix import Distances, distances_along
from pystylo.distances.measures import DistanceChoice
from pystylo.features.table import DEFAULT_CONSENSUS, DEFAULT_DISTANCE, DEFAULT_LINKAGE, FeatureTable
from pystylo.support import later
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.trees.consensus import consensus, strength_in_words
from pystylo.trees.linkage import tree_caption
from pystylo.trees.separation import adjusted_rand, can_separate, separated_groups
from pystylo.trees.tree import Tree
from pystylo.wording import Message, counted
from pystylo.wording import sweeps as say

FEWEST_FOR_CONSENSUS = 3


@dataclass(frozen=True, eq=False)
class SweepRun:
    mfw: int
    culling: float
    tree: Tree


@dataclass(frozen=True, eq=False, repr=False)
class Sweep(Displayed):
    """Every run's tree, the distances of the first and the last, and the features of the last."""

    runs: list[SweepRun]
    first: Distances
    last: Distances
    table: FeatureTable
    linkage: str
    notes: tuple[Message, ...] = ()

    @property
    def caption(self) -> str:
        mfw, culling = _extent([run.mfw for run in self.runs]), _extent([run.culling for run in self.runs])
        basis = self.table.caption(mfw, "" if culling == "0" else culling)
        return tree_caption(f"{self.last.title} on {basis}", self.linkage)

    def consensus(self, strength: float = DEFAULT_CONSENSUS) -> Tree:
        """What stylo calls the bootstrap consensus tree. Nothing is resampled; see `bootstrap`."""
        if len(self.runs) < FEWEST_FOR_CONSENSUS:
            raise InputError(f"A consensus needs three runs or more, and this sweep has {len(self.runs)}.")
        caption = (
            f"{self.caption} Branches found in {strength_in_words(strength)} of {len(self.runs)} trees. "
            "Supports are shares of these settings, over nested lists of features, not bootstrap values."
        )
        return consensus((run.tree for run in self.runs), strength, "Consensus tree", caption)

    plot = later.draw_sweep

    @cached_property
    def _scores(self) -> Table:
        trees, last = [run.tree for run in self.runs], self.runs[-1].tree.splits()
        scored = can_separate(self.table.metadata.groups)
        apart = [list(separated_groups(tree).values()) for tree in trees]
        blank = [""] * len(trees)
        return Table.of(
            {
                "mfw": [run.mfw for run in self.runs],
                "culling": [run.culling for run in self.runs],
                "separated": [all(groups) for groups in apart] if scored else blank,
                "groups_separated": [sum(groups) for groups in apart] if scored else blank,
                "adjusted_rand": [adjusted_rand(tree) for tree in trees] if scored else blank,
                "shared_with_last": [len(tree.splits() & last) / len(last) if last else 1.0 for tree in trees],
            }
        )

    def headline(self) -> str:
        return f"Sweep of {counted(len(self.runs), 'tree')}. {self.caption}"

    def to_table(self) -> Table:
        return self._scores


def sweep(
    table: FeatureTable,
    mfw: Iterable[int],
    *,
    culling: Sequence[float] = (0,),
    start_at: int = 1,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    linkage: str = DEFAULT_LINKAGE,
) -> Sweep:
    """A tree for each number of features in `mfw` at each level of `culling`, as in stylo (Eder et al. 2016).

    Steps past the list's end become one run. The other arguments are those of `pystylo.delta`.

    >>> import pystylo
    >>> table = pystylo.read(["so so it is", "so so so it", "it is is"]).slice().count()
    >>> [run.mfw for run in table.sweep([1, 2, 50]).runs]
    [1, 2, 3]
    """
    mfw = sorted(mfw)
    at_least(1, mfw=min(mfw, default=0))
    runs: list[SweepRun] = []
    notes = []
    for level in culling:
        culled = table.cull(level)
        if runs and culled.width < start_at:
            notes.append(say.level_without_features(level, table.label))
            continue
        used = culled.top(mfw[-1], start_at)
        if used.width < mfw[-1]:
            notes.append(say.fewer_features(mfw[-1], used.width, table.label, level))
        steps = sorted({min(p, used.width) for p in mfw})
        for p, last in zip(track(steps, "Clustering"), distances_along(used, distance, steps), strict=True):
            if p == steps[-1]:
                pa.default_memory_pool().release_unused()  # the running sums, before the linkage copies the distances
            runs.append(SweepRun(p, level, last.cluster(linkage, overwrite=p < steps[-1])))
    # Measured again, since holding these distances all along would add to the peak of memory.
    first = last if len(runs) == 1 else table.cull(culling[0]).top(runs[0].mfw, start_at).distances(distance)
    return Sweep(runs, first, last, used, linkage, (*last.notes, *notes))


def _extent(values: Sequence[float]) -> str:
    return "–".join(f"{value:,.10g}" for value in sorted({min(values), max(values)}))
