"""Linear models of distances (McArdle and Anderson 2001), tested by shuffling residuals (Freedman and Lane 1983)."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from pystylo.groups.relabelling import Labels, share_from
from pystylo.support.arrays import Array, summed
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map

_MANY_COLUMNS = 100  # from here on it is quicker to shuffle the square than to multiply it by each column


@dataclass(frozen=True, eq=False)
class Term:
    """What some columns add to a model: `shares` of all the variation, the real one and then those by chance.

    The latter are on the real one's scale and in the order of their F statistics.
    """

    shares: Array
    degrees: int  # of freedom
    residual_degrees: int
    residual_share: float

    @property
    def r_squared(self) -> float:
        return float(self.shares[0])

    @property
    def chance(self) -> float:
        return float(self.shares.mean())

    @property
    def p_value(self) -> float:
        return share_from(self.shares, self.shares[0])

    @property
    def smallest_p(self) -> float:
        """The least p that these labellings allow."""
        return share_from(self.shares, self.shares.max())

    @property
    def pseudo_f(self) -> float | None:
        """Anderson's statistic. There is none where the columns add nothing, or leave nothing."""
        if not self.degrees or self.residual_share < 1e-12:
            return None
        return self.r_squared / self.degrees / self.residual_share * self.residual_degrees


@dataclass(frozen=True, eq=False)
class Regression:
    """Samples as points with the given distances. Each block has a mean of its own, and shuffles stay inside it."""

    products: Array  # inner products, around the blocks' means
    total: float  # the sum of squares around the grand mean
    blocks: Array

    @classmethod
    def of(cls, squared: Array, blocks: Array) -> "Regression":
        """From the square of squared distances."""
        products = centred(centred(-0.5 * squared, blocks).T, blocks)
        return cls(products, float(squared.sum() / (2 * len(squared))) or 1.0, blocks)

    def beyond(self, basis: Array) -> Array:
        """The inner products of what an orthonormal basis leaves unexplained."""
        return residuals(residuals(self.products, basis).T, basis)

    def shuffles(self, times: int, seed: int, strata: Array | None = None) -> Array:
        """A row for each order of the samples, the real one first. `strata` are parts of blocks."""
        samples = Labels(np.arange(len(self.blocks)), self.blocks if strata is None else strata)
        return np.vstack([samples.groups, samples.shuffled(times, np.random.default_rng(seed))])

    def term(self, tested: Array, held: Array, orders: Array) -> Term:
        """What the columns `tested` add to those `held` fixed: the marginal test of R's `vegan::adonis2`."""
        held = orthonormal(held, self.blocks)
        tested, products = orthonormal(tested, self.blocks, held), self.beyond(held)
        degrees, unexplained = tested.shape[1], float(np.trace(products))
        left = len(products) - len(set(self.blocks)) - held.shape[1] - degrees
        if not degrees or left < 1 or unexplained < 1e-12 * self.total:
            return Term(np.zeros(len(orders)), degrees, left, 0.0)
        added, lost = (_explained(products, basis, orders) for basis in (tested, held))
        shares = added / (unexplained - lost).clip(1e-6 * unexplained) * unexplained / self.total
        return Term(shares, degrees, left, (unexplained - float(added[0])) / self.total)


def centred(columns: Array, blocks: Array) -> Array:
    """Each row less the mean of its block."""
    blocks = np.unique(blocks, return_inverse=True)[1]
    return np.asarray(columns - (summed(columns * 1.0, blocks).T / np.bincount(blocks)).T[blocks])


def residuals(columns: Array, basis: Array) -> Array:
    return np.asarray(columns - basis @ (basis.T @ columns))


def orthonormal(columns: Array, blocks: Array, held: Array | None = None) -> Array:
    """A basis for what the columns add to the blocks' means and to the basis `held`."""
    columns = columns - columns.mean(axis=0)
    columns = centred(columns / np.linalg.norm(columns, axis=0).clip(1e-9), blocks)
    vectors, sizes, _ = np.linalg.svd(columns if held is None else residuals(columns, held), full_matrices=False)
    return np.asarray(vectors[:, sizes > 1e-7])


def sums_of_squares(products: Array, columns: Array, orders: Array) -> Array:
    """What each column of length 1 explains alone, with the samples in each of these orders."""

    def batch(part: Array) -> Array:
        shuffled = columns[part.T].reshape(len(columns), -1)
        return np.asarray(np.einsum("ij,ij->j", products @ shuffled, shuffled).reshape(len(part), -1))

    parts = np.array_split(orders, min(orders.size * columns.shape[1] // 2**20 + 1, len(orders)))
    return np.concatenate(list(track(parallel_map(batch, parts), "Relabelling", len(parts))))


def _explained(products: Array, basis: Array, orders: Array) -> Array:
    if basis.shape[1] < _MANY_COLUMNS:
        return np.asarray(sums_of_squares(products, basis, orders).sum(axis=1))
    each = parallel_map(partial(_trace, products, basis @ basis.T), orders)
    return np.array(list(track(each, "Relabelling", len(orders))))


def _trace(products: Array, projection: Array, order: Array) -> float:
    return float(np.vdot(products, projection.take(order, 0).take(order, 1)))
