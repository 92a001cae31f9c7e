"""Samples as points on a few axes: principal components, and classical multidimensional scaling."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.distances.matrix import Distances
from pystylo.distances.measures import z_scores
from pystylo.features.table import FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import Message, counted, sentence
from pystylo.wording import distances as say


@dataclass(frozen=True, eq=False, repr=False)
class Map(Displayed):
    """An axis has no direction of its own, so each is turned to put its farthest sample on the positive side."""

    metadata: Metadata
    title: str
    caption: str
    coordinates: Array  # samples × axes
    eigenvalues: Array  # all of them, largest first; for principal components, the variances
    features: list[str] | None = None
    loadings: Array | None = None  # features × axes
    notes: tuple[Message, ...] = ()
    matrix: str = ""  # of principal components: covariance or correlation

    @property
    def axes(self) -> list[str]:
        return self._names(self.coordinates.shape[1])

    @property
    def method(self) -> Message:
        return say.scaled() if self.loadings is None else say.principal_components(self.matrix)

    @property
    def percents(self) -> Array:
        """Each axis's share of the variation. Distances that no map can hold give negative eigenvalues, and none."""
        return np.asarray(100 * self.eigenvalues.clip(0) / (self.eigenvalues.clip(0).sum() or 1))

    def _names(self, axes: int) -> list[str]:
        return [f"{'dim' if self.loadings is None else 'PC'}{axis + 1}" for axis in range(axes)]

    def variance_table(self) -> Table:
        spread = {"eigenvalue": self.eigenvalues} if self.loadings is None else {"sdev": np.sqrt(self.eigenvalues)}
        return Table.of({"axis": self._names(len(self.eigenvalues)), **spread, "percent": self.percents})

    def loadings_table(self) -> Table:
        """The weight of each feature on each principal component."""
        if self.features is None or self.loadings is None:
            raise InputError("Only principal components have loadings.")
        return Table.of_matrix("feature", self.features, self.axes, self.loadings)

    plot = later.draw_map

    def headline(self) -> str:
        return f"{self.title} of {counted(len(self.metadata), 'sample')}. {self.caption}"

    def to_table(self) -> Table:
        return Table.of_matrix("sample", self.metadata.names, self.axes, self.coordinates)


def pca(table: FeatureTable, *, correlation: bool = False, axes: int = 5) -> Map:
    """Principal components of the frequencies (stylo's PCV), or with `correlation` of their z-scores (PCR).

    The map keeps so many `axes`, and has the `loadings` of the features.

    >>> import pystylo
    >>> table = pystylo.read({"a": "so so it is", "b": "so so so it", "c": "it is is"}).slice().count()
    >>> pca(table, axes=2).percents.round().tolist()
    [100.0, 0.0]
    """
    _check(len(table), axes)
    x = table.frequencies
    x = z_scores(x, x) if correlation else x - x.mean(axis=0)
    # The smaller of the two cross-products has the same eigenvalues, and is far quicker than a full SVD.
    is_wide = x.shape[1] >= len(x)
    values, vectors = _eigen(x @ x.T if is_wide else x.T @ x, axes)
    lengths = _lengths(values, axes)
    coordinates = _turned(vectors * lengths if is_wide else x @ vectors * (lengths > 0))
    loadings = np.divide(x.T @ coordinates, lengths**2, out=np.zeros((table.width, axes)), where=lengths > 0)
    matrix = "correlation" if correlation else "covariance"
    caption = sentence(f"{matrix} matrix of the {table.caption()}")
    variances = values[: len(x) - 1].clip(0) / (len(x) - 1)
    found = coordinates, variances, table.features, loadings
    return Map(table.metadata, "Principal components", caption, *found, table.notes, matrix)


def mds(distances: Distances, *, axes: int = 2) -> Map:
    """Torgerson's scaling: the points on so many `axes` whose straight-line `distances` come closest to these.

    It is `cmdscale` in R, which stylo uses.

    >>> import pystylo
    >>> table = pystylo.read({"a": "so so it is", "b": "so so so it", "c": "it is is"}).slice().count()
    >>> mds(table.distances()).to_frame().shape
    (3, 2)
    """
    _check(len(distances), axes)
    products = -0.5 * distances.square**2
    products -= products.mean(axis=0)
    products -= products.mean(axis=1, keepdims=True)
    values, vectors = _eigen(products, axes)
    found = _turned(vectors * _lengths(values, axes)), values
    title, caption = "Multidimensional scaling", sentence(distances.caption)
    return Map(distances.metadata, title, caption, *found, notes=distances.notes)


def _check(samples: int, axes: int) -> None:
    at_least(2, axes=axes)
    if samples < 2:
        raise InputError(say.needs_two_samples("map"))


def _eigen(symmetric: Array, axes: int) -> tuple[Array, Array]:
    """All eigenvalues, largest first, and so many eigenvectors; zeros stand in for any that do not exist."""
    values, vectors = np.linalg.eigh(symmetric)
    return values[::-1], np.pad(vectors[:, : -axes - 1 : -1], [(0, 0), (0, max(axes - len(values), 0))])


def _lengths(values: Array, axes: int) -> Array:
    leading = np.append(values, np.zeros(axes))[:axes]
    return np.sqrt(np.where(leading > 1e-12 * abs(values[0]), leading, 0))  # the rest is rounding


def _turned(coordinates: Array) -> Array:
    farthest = coordinates[np.abs(coordinates).round(9).argmax(axis=0), np.arange(coordinates.shape[1])]
    return np.asarray(coordinates * np.where(farthest < 0, -1, 1) + 0.0)
