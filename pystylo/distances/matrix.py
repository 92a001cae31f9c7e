"""The distances between all samples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.distances.measures import DISTANCES, Distance, DistanceChoice, find_distance, z_scores
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array, offsets_of
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, must_fit
from pystylo.support.table import Matrix, Table
from pystylo.support.threads import parallel_map
from pystylo.wording import Message, counted, option
from pystylo.wording.distances import two_z_scores

_OF_AMOUNTS = ("eder-simple", "minmax", "entropy")
_BAND_ROWS = 24
_WORTH_THREADS = 20_000_000  # differences between two frequencies


@dataclass(frozen=True, eq=False, repr=False)
class Distances(Displayed):
    """A labelled, symmetric matrix, held as its upper triangle in SciPy's condensed order."""

    metadata: Metadata
    condensed: Array
    title: str = "distance"
    basis: str = ""  # the features, in words
    notes: tuple[Message, ...] = ()
    measured: bool = False  # whether the samples are rows of numbers, and not texts

    def __post_init__(self) -> None:
        if not (np.isfinite(self.condensed).all() and (self.condensed >= 0).all()):
            raise InputError(f"The {self.title} gave values that are negative or not numbers.")

    def __len__(self) -> int:
        return len(self.metadata)

    @property
    def square(self) -> Array:
        from scipy.spatial.distance import squareform

        return np.asarray(squareform(self.condensed))

    @property
    def caption(self) -> str:
        return f"{self.title} on {self.basis}" if self.basis else self.title

    cluster = later.cluster
    plot = later.draw_heat_map

    def headline(self) -> str:
        return f"{counted(len(self), 'sample')}: {self.caption}"

    def to_table(self) -> Table:
        return Matrix("sample", self.metadata.names, list(self.metadata.names), self._rows)

    def row(self, i: int) -> Array:
        """From one sample to each, without making the whole square."""
        n, earlier = len(self), np.arange(i + 1)
        before = earlier * (2 * n - 3 - earlier) // 2 - 1  # the pair i < j stands at before[i] + j
        return np.concatenate([self.condensed[before[:i] + i], [0], self.condensed[before[i] + i + 1 : before[i] + n]])

    def _rows(self, rows: slice) -> Array:
        return np.array([self.row(i) for i in range(len(self))[rows]])


def check_distances_fit(samples: int) -> None:
    way_out = f"Join texts with {option('group_by')}, cut longer chunks, or select fewer with {option('where')}."
    must_fit(24 * samples**2, f"The distances between {samples:,} samples", way_out)


def distances(table: FeatureTable, distance: DistanceChoice = DEFAULT_DISTANCE) -> Distances:
    """The `distance` between all samples: one of stylo's by name, a `Distance`, or a function of two rows.

    >>> import pystylo
    >>> table = pystylo.read({"a": "so so it is", "b": "so so so it", "c": "it is is"}).slice().count()
    >>> table.distances("manhattan").condensed.round().tolist()
    [50.0, 100.0, 150.0]
    """
    return next(distances_along(table, distance, [table.width]))


def distances_along(table: FeatureTable, choice: DistanceChoice, steps: Sequence[int]) -> Iterator[Distances]:
    """The distances on the table's first p features, for each p of the rising `steps`."""
    distance, notes = find_distance(choice), table.notes
    check_distances_fit(len(table))
    if len(table) == 2 and distance.scaling is z_scores:
        notes += (two_z_scores(distance.title, table.measured),)
    if table.measured and distance in map(DISTANCES.get, _OF_AMOUNTS) and table.frequencies.min() < 0:
        way_out = option("distance", "burrows")
        raise InputError(f"The table has negative numbers, which {distance.title} cannot take. Use {way_out}.")
    scaled = distance.scaling(table.frequencies, table.frequencies)
    for p, condensed in zip(steps, condensed_along(distance, scaled, steps), strict=True):
        yield Distances(table.metadata, condensed, distance.title, table.caption(f"{p:,}"), notes, table.measured)


def condensed_along(
    distance: Distance, scaled: Array, steps: Sequence[int], ranks: Array | None = None
) -> Iterator[Array]:
    """Condensed distances between scaled rows at each step, from running sums over bands of rows."""
    all_ranks = np.arange(1, scaled.shape[1] + 1) if ranks is None else ranks
    n = len(scaled)
    bands, row_starts = range(0, n, _BAND_ROWS), offsets_of(np.arange(n)[::-1])
    running: dict[int, list[Array]] = {}
    is_later = np.arange(_BAND_ROWS)[:, None] < np.arange(n)

    def advance(condensed: Array, features: Array, ranks: Array, p: int, band: int) -> None:
        sums = distance.sums(features[band : band + _BAND_ROWS], features[band:], ranks)
        if band in running:
            sums = [new + old for new, old in zip(sums, running.pop(band), strict=True)]
        if distance.additive and p < steps[-1]:
            running[band] = sums
        block = distance.finish(p, *sums)
        condensed[row_starts[band] : row_starts[band + len(block)]] = block[is_later[: len(block), : n - band]]

    for done, p in zip([0, *steps], steps, strict=False):
        new, condensed = slice(done if distance.additive else 0, p), np.empty(row_starts[-1])
        features = np.ascontiguousarray(scaled[:, new])
        each = parallel_map if n * features.size > _WORTH_THREADS else map
        list(each(partial(advance, condensed, features, all_ranks[new], p), bands))
        yield condensed
