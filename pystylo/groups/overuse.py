"""The test behind keywords: does a group's share of a feature exceed that of random groups?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.groups.authors import AuthorSamples
from pystylo.groups.factors import columns_of, strata_for
from pystylo.groups.regression import centred, orthonormal
from pystylo.groups.relabelling import Labels, crossed
from pystylo.groups.tails import upper_tails
from pystylo.support.arrays import Array

if TYPE_CHECKING:
    from scipy.sparse import csr_array


def overuse(values: Array, authors: AuthorSamples, groups: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """For each column of the samples' values: by how many standard deviations its group has more, and the p-value.

    The statistic is the partial correlation of the values with membership, given all that is held fixed.
    """
    labels, held = authors.labels(), [factor.curved() for factor in authors.factors()[1:]]
    # Each stratum gets a mean of its own. What lay between them would be no part of chance, but stay in every sum.
    blocks = crossed(strata_for(labels.groups, held, labels.strata))
    basis = orthonormal(columns_of(held, len(authors)), blocks)
    values = np.asfortranarray(centred(values, blocks))
    values -= basis @ (basis.T @ values) if basis.size else 0
    sampled = np.unique(authors.design.groups[authors.cells])
    is_sampled, groups = np.isin(groups, sampled), sampled.searchsorted(groups).clip(max=len(sampled) - 1)
    members = _Membership.of(Labels(labels.groups, blocks), basis)

    real = members.weights(labels.groups[None], np.arange(len(sampled)))
    sums = np.zeros(len(groups))
    for group in np.unique(groups[is_sampled]):
        own = np.flatnonzero(is_sampled & (groups == group))
        sums[own] = real[[group]] @ values[:, own]
    degrees = max(len(values) - int(blocks.max()) - 1 - basis.shape[1], 2)
    spread = np.sqrt(np.einsum("ij,ij->j", values, values) / degrees)
    z = np.divide(sums, spread, out=np.zeros_like(sums), where=spread > 1e-9)

    def random_weights(tries: int, columns: Array) -> Iterator[tuple[Array, Any]]:
        kinds = members.kinds[groups[columns]]
        alike = [np.flatnonzero(members.kinds == kind) for kind in np.unique(kinds)]
        rows = members.labels.shuffled(-(-tries // min(map(len, alike))), random)
        for same in alike:
            yield columns[kinds == members.kinds[same[0]]], members.weights(rows[: -(-tries // len(same))], same)

    # Each group could have been the one to favour a feature, so the chances add up.
    p_values = upper_tails(values, np.where(z > 0, sums, 0), random_weights, sides=len(sampled))
    if basis.size:  # relabelling breaks a group's tie to what is held fixed, so Student's test must agree
        from scipy.special import stdtr

        t = z * np.sqrt((degrees - 1) / (degrees - z**2).clip(1e-9))
        p_values = np.maximum(p_values, len(sampled) * stdtr(degrees - 1, -t)).clip(max=1)
    return z, p_values


@dataclass(frozen=True, eq=False)
class _Membership:
    labels: Labels
    basis: Array
    kinds: Array  # groups of one kind have as many members in each stratum, so each can stand in for another
    variation: Array  # of each group's membership, around the strata's means

    @classmethod
    def of(cls, labels: Labels, basis: Array) -> "_Membership":
        sizes = np.zeros((labels.groups.max() + 1, labels.strata.max() + 1), int)
        np.add.at(sizes, (labels.groups, labels.strata), 1)
        kinds = np.unique(sizes, axis=0, return_inverse=True)[1]
        return cls(labels, basis, kinds, (sizes * (1 - sizes / sizes.sum(axis=0))).sum(axis=1))

    def weights(self, rows: Array, groups: Array) -> "Array | csr_array":
        """A row for each of these groups in each labelling, scaled by how much of its membership is left to vary."""
        from scipy.sparse import csr_array

        place = np.full(len(self.kinds), -1)
        place[groups] = np.arange(len(groups))
        if len(groups) == 1 and (rows[0] == groups[0]).mean() > 0.05:
            members: Any = (rows == groups[0]).astype(float)
        else:
            row, sample = np.nonzero(place[rows] >= 0)
            cells = row * len(groups) + place[rows[row, sample]], sample
            members = csr_array((np.ones(len(row)), cells), (len(rows) * len(groups), rows.shape[1]))
        left = np.tile(self.variation[groups], len(rows)) - ((members @ self.basis) ** 2).sum(axis=1)
        scaled = members * np.where(left > 1e-9, left.clip(1e-9) ** -0.5, 0)[:, None]
        return scaled if isinstance(scaled, np.ndarray) else csr_array(scaled)
