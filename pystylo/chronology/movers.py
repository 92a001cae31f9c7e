"""The features that rise and fall."""

from dataclasses import dataclass

import numpy as np

from pystylo.chronology.change import StyleChange
from pystylo.groups.regression import centred
from pystylo.groups.relabelling import LEVEL, Labels
from pystylo.groups.tails import false_discovery_rates, upper_tails
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Tabulated
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import trend as say

_POINTS, _FEWEST_IN_POINT = 12, 3  # of a curve


@dataclass(frozen=True, eq=False, repr=False)
class Movers(Tabulated):
    """A column for each feature, the best attested first. Where authors are compared with themselves, `positions`
    count from the middle of each one's works, and `frequencies` are rid of the differences between the authors."""

    over: str
    label: str
    is_relative: bool
    features: Array
    positions: Array  # of the samples
    frequencies: Array  # samples × features, in percent
    correlations: Array
    is_discovery: Array
    table: Table
    notes: tuple[Message, ...] = ()

    plot = later.draw_curves

    def leading(self, rises: bool, most: int) -> Array:
        return np.flatnonzero(self.is_discovery & ((self.correlations > 0) == rises))[:most]

    def curve_points(self, features: Array) -> tuple[Array, Array]:
        """The mean position and frequencies in stretches with about equally many samples."""
        points = np.clip(len(self.positions) // _FEWEST_IN_POINT, 2, _POINTS)
        stretch = np.sort(self.positions).searchsorted(self.positions) * points // len(self.positions)
        means = (stretch == np.unique(stretch)[:, None]).astype(float)
        means /= means.sum(axis=1, keepdims=True)
        return means @ self.positions, means @ self.frequencies[:, features]

    def curves(self) -> Table:
        """The curves of all that rise or fall, a row for each."""
        found = np.flatnonzero(self.is_discovery)
        positions, frequencies = self.curve_points(found)
        return Table.of_matrix("feature", self.features[found], [f"{place:.6g}" for place in positions], frequencies.T)

    def headline(self) -> Message:
        if not self.is_discovery.any():
            return say.no_movers(len(self.features), self.label)
        rising, falling = (self.features[self.leading(rises, 8)].tolist() for rises in (True, False))
        return say.movers(
            int(self.is_discovery.sum()), len(self.features), self.label, self.is_relative, rising, falling
        )


def find_movers(change: StyleChange, over: str, random: np.random.Generator) -> Movers:
    """Correlate root frequencies with the scale, and test each by shuffling the values as the main test does."""
    series, table = change.series, change.table
    roots, positions = centred(np.sqrt(table.frequencies), series.blocks), centred(series.values, series.blocks)
    lengths = np.linalg.norm(roots, axis=0)
    roots /= np.where(lengths > 1e-9, lengths, np.inf)
    positions /= np.linalg.norm(positions) or 1
    correlations = (positions @ roots).round(12)
    frequencies = (centred(table.frequencies, series.blocks) + table.frequencies.mean(axis=0)).clip(0)
    first, last = np.quantile(series.positions, [1 / 3, 2 / 3])
    early, late = (frequencies[third].mean(axis=0) for third in (series.positions <= first, series.positions >= last))
    agrees = np.sign(late - early) == np.sign(correlations)  # what is said of a feature must fit the figures shown
    shuffling = Labels(positions, series.blocks)
    p_values = upper_tails(
        np.asfortranarray(roots * np.sign(correlations)),
        np.where(agrees, np.abs(correlations), 0),
        lambda tries, columns: [(columns, shuffling.shuffled(tries, random))],
        sides=2,
    )
    q_values = false_discovery_rates(p_values)
    order = np.lexsort((-np.abs(correlations), q_values >= LEVEL))
    columns = {
        "feature": np.array(table.features, object),
        "direction": np.array(["falls", "", "rises"], object)[np.sign(correlations).astype(int) + 1],
        "percent_early": early,
        "percent_late": late,
        "correlation": correlations,
        "p_value": p_values,
        "q_value": q_values,
        "discovery": (q_values < LEVEL) & change.shows,
    }
    return Movers(
        over=over,
        label=table.label,
        is_relative=bool(np.ptp(series.blocks)),
        features=columns["feature"][order],
        positions=series.positions,
        frequencies=frequencies[:, order],
        correlations=correlations[order],
        is_discovery=columns["discovery"][order],
        table=Table.of({name: column[order] for name, column in columns.items()}),
    )
