"""What a tree of the groups' chunks is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.distances.measures import DistanceChoice
from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.chance import DEFAULT_TREES, chance_separation
from pystylo.groups.relabelling import LEVEL
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.trees.tree import Tree
from pystylo.wording import Message
from pystylo.wording import scans as say

MOST_CHUNKS = 300  # beyond this a hundred more trees take far longer than the study itself


@dataclass(frozen=True, eq=False)
class ChunkTree:
    """The tree, and the share of `trees` of random groups that are separated, if any were built."""

    authors: AuthorSamples
    samples: Samples
    table: FeatureTable
    tree: Tree
    chance: float | None = None
    trees: int = 0
    notes: tuple[Message, ...] = ()

    def findings(self) -> Iterator[Message]:
        if self.chance is None:
            return
        design, grouped = self.authors.design, self.tree.metadata.grouped_by(self.authors.metadata.group)
        if not all(separated_groups(replace(self.tree, metadata=grouped)).values()):
            yield say.mixed_tree(self.chance, self.trees, design.unit)
        elif self.chance >= LEVEL:
            yield say.chance_tree(self.chance, self.trees, design.unit)
        elif design.knows_authors and self.chance * self.trees + 1 < LEVEL * (self.trees + 1):
            yield say.telling_tree(self.chance, self.trees, design.unit, self.authors.adjust_for)
        else:
            yield say.unchecked_tree(design.knows_authors)


def check_tree(
    authors: AuthorSamples,
    samples: Samples,
    table: FeatureTable,
    slicing: Slicing,
    distance: DistanceChoice,
    linkage: str,
    trees: int | None,
    **counting: Any,
) -> ChunkTree:
    """Cluster the chunks' table, which `slicing` and `counting` made, and hold it against random groups."""
    found = ChunkTree(authors, samples, table, table.distances(distance).cluster(linkage), notes=table.notes)
    if trees == 0 or slicing.random_samples or not can_separate(table.metadata.grouped_by(slicing.by).groups):
        return found
    if trees is None and len(table) > MOST_CHUNKS:
        return replace(found, notes=(*table.notes, say.too_many_chunks(len(table), DEFAULT_TREES)))
    trees = trees or DEFAULT_TREES
    counting |= {"chunks": slicing.chunks, "chunk_size": slicing.chunk_size, "overlap": slicing.overlap}
    chance = chance_separation(
        authors, table, distance=distance, linkage=linkage, trees=trees, seed=slicing.seed, **counting
    )
    return replace(found, chance=chance, trees=trees)
