"""Whether style moves along the scale: inside each author's works, and from one author to another.

Every sample has the same length, since texts that grow longer with time would otherwise seem to change.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pystylo.chronology.works import DatedWorks
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import shared_metadata
from pystylo.distances.matrix import Distances
from pystylo.distances.measures import DistanceChoice
from pystylo.features.table import FeatureTable
from pystylo.groups.drawing import best_length, stretches, thinned
from pystylo.groups.regression import Regression, Term, centred
from pystylo.groups.relabelling import LEVEL, crossed, family_wise
from pystylo.groups.scales import bends, mean_of_samples
from pystylo.support.arrays import Array
from pystylo.wording import groups as say

MOST_SAMPLES, TESTED_FEATURES = 1000, 500


@dataclass(frozen=True, eq=False)
class Series:
    """Samples of one length along the scale. Values change places only inside a block."""

    level: str  # `within` or `between` authors, or just `works`
    samples: Samples
    values: Array
    blocks: Array

    @property
    def positions(self) -> Array:
        """The values, or where there are several blocks, how far each lies from the middle of its own."""
        return centred(self.values, self.blocks).round(9) if np.ptp(self.blocks) else self.values


@dataclass(frozen=True, eq=False)
class StyleChange:
    """The test of one series."""

    series: Series
    table: FeatureTable
    distances: Distances
    line: Term  # what a straight line explains
    p_value: float  # for a line or a curve, whichever fits better
    shows: bool = False  # allowing for the other level's test

    @property
    def can_tell(self) -> bool:
        return self.line.smallest_p < LEVEL

    @property
    def model(self) -> Regression:
        return Regression.of(self.distances.square**2, self.series.blocks)


def series_of(works: DatedWorks, random: np.random.Generator) -> Iterator[Series]:
    """What one author wrote at one time is one witness: it may well be the chapters of one book."""
    rows = works.dated[works.authors[works.dated] >= 0] if works.author_count > 1 else works.dated
    authors = works.authors[rows] if works.author_count > 1 else np.zeros(len(rows), int)
    values, held_out = works.values[rows], works.held_out[rows]
    # Where works span the scale, as over their own chapters, each is compared with itself.
    blocks = crossed(authors, held_out) if len(set(held_out)) <= len(rows) / 2 else crossed(authors)
    occasions = crossed(blocks, values)
    varies = np.bincount(blocks[np.unique(occasions, return_index=True)[1]])[blocks] > 1
    if varies.any():
        yield equal_samples(works, "within", rows[varies], occasions[varies], blocks[varies], random)
    if works.author_count > 2:
        yield equal_samples(works, "between", rows, authors, np.zeros(len(rows), int), random)


def equal_samples(
    works: DatedWorks, level: str, rows: Array, owners: Array, blocks: Array, random: np.random.Generator
) -> Series:
    """A sample for each owner of these rows of the works, from its documents in random order."""
    spans, metadata = works.samples.spans.take(rows), works.samples.metadata
    _, firsts, owners = np.unique(owners, return_index=True, return_inverse=True)
    sizes = np.bincount(owners, spans.sizes).astype(np.int64)
    words = best_length(sizes, most=MOST_SAMPLES)
    able = np.flatnonzero(sizes >= words)
    used = able[thinned(MOST_SAMPLES, blocks[firsts][able], random.random(len(able)))]
    order = random.permutation(np.flatnonzero(np.isin(owners[spans.owners], used)))
    drawn = stretches(works.corpus, spans.documents[order], used.searchsorted(owners[spans.owners[order]]), words)

    numbers = np.zeros(len(works.corpus))
    numbers[spans.documents] = works.values[rows][spans.owners]
    values, names = mean_of_samples(drawn, numbers), (metadata.authors if level == "between" else metadata.names)[rows]
    notes, unit = [], "author" if level == "between" else "work"
    if (short := sizes[owners] < words).any():
        notes.append(say.short_units(unit, words, list(dict.fromkeys(names[short]))))
    if len(used) < len(able):
        notes.append(say.thinned(len(used), len(able)))
    cells = np.array([f"{value:.10g}" for value in values], object)
    own = shared_metadata(works.corpus.metadata, drawn, names[firsts[used]]).with_column(works.over, cells)
    samples = Samples(works.corpus, own.grouped_by(works.over), drawn, notes=tuple(notes))
    return Series(level, samples, values, crossed(blocks[firsts[used]]))


def tested(series: Series, table: FeatureTable, distance: DistanceChoice, permutations: int, seed: int) -> StyleChange:
    """Regress the distances on the scale. A curve is tried too, for a style that goes and comes back."""
    distances = table.top(TESTED_FEATURES).distances(distance)
    model, line = Regression.of(distances.square**2, series.blocks), series.positions[:, None]
    orders, nothing = model.shuffles(permutations, seed), line[:, :0]
    terms = [model.term(columns, nothing, orders) for columns in (line, np.hstack([line, bends(series.positions)]))]
    return StyleChange(
        series, table, distances, terms[0], float(family_wise(np.array([t.shares for t in terms])).min())
    )


def judged(changes: list[StyleChange]) -> tuple[list[StyleChange], float]:
    """The tests, the strongest first, by Holm's rule; and the p-value for any change at all."""
    changes = sorted(changes, key=lambda one: (not one.can_tell, one.p_value, one.line.chance - one.line.r_squared))
    tests = max(sum(change.can_tell for change in changes), 1)
    p_value = min(tests * changes[0].p_value, 1)
    return [replace(c, shows=c.can_tell and max(p_value, c.p_value) < LEVEL) for c in changes], p_value
