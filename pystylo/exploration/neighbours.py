"""Whether samples lie nearest to their own group, beyond lying near their own author."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.distances.matrix import Distances
from pystylo.support.arrays import Array, factorise


@dataclass(frozen=True, eq=False)
class Sources:
    """What makes samples alike whatever their groups mean: one author, work or character."""

    kind: str  # empty where each sample stands alone
    numbers: Array  # of each sample's source

    @classmethod
    def of(cls, metadata: Metadata) -> "Sources":
        """The largest that parts the samples at all, and is not itself the grouping."""
        for kind, column in ("author", metadata.author), ("work", metadata.work), ("character", "character"):
            if column and column in metadata.columns and column != metadata.group:
                values = metadata.columns[column]
                names, numbers = factorise(np.where(values == "", metadata.names, values))
                if 1 < len(names) < len(metadata):
                    return cls(kind, numbers)
        return cls.none(metadata)

    @classmethod
    def none(cls, metadata: Metadata) -> "Sources":
        return cls("", np.arange(len(metadata)))


@dataclass(frozen=True)
class Neighbours:
    scored: int  # the samples whose group has a sample from another source
    alike: int  # those of them that are nearer to such a sample than to any of another group and source
    by_chance: float

    @classmethod
    def of(cls, distances: Distances, sources: Sources) -> "Neighbours":
        size, groups, numbers = len(distances), factorise(distances.metadata.groups)[1], sources.numbers
        is_alike = np.zeros(size, bool)
        for row in range(size):
            apart, is_own = np.where(numbers == numbers[row], np.inf, distances.row(row)), groups == groups[row]
            is_alike[row] = apart[is_own].min() < apart[~is_own].min(initial=np.inf)
        fellows = _sharing(groups) - _sharing(groups * size + numbers)
        is_scored = (distances.metadata.groups != "") & (fellows > 0)
        chances = fellows / (size - _sharing(numbers))
        return cls(int(is_scored.sum()), int(is_alike[is_scored].sum()), float(chances[is_scored].sum()))


def _sharing(labels: Array) -> Array:
    """For each sample, how many have its label."""
    _, codes, counts = np.unique(labels, return_inverse=True, return_counts=True)
    return np.asarray(counts[codes])
