"""Which of a table's measurements set a group apart: the counterpart of keywords."""

from dataclasses import dataclass

import numpy as np

from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.overuse import overuse
from pystylo.groups.relabelling import LEVEL
from pystylo.groups.tails import false_discovery_rates
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import measurements as say


@dataclass(frozen=True, eq=False, repr=False)
class Differences(Displayed):
    """A row for each measurement, the best attested first. `means` has a row for each group."""

    groups: list[str]
    knows_authors: bool
    features: Array
    highest: Array  # the number of the group with the highest mean
    z: Array
    p_values: Array
    q_values: Array
    means: Array

    @property
    def is_discovery(self) -> Array:
        return (self.q_values < LEVEL) & self.knows_authors

    def headline(self) -> Message:
        found = np.flatnonzero(self.is_discovery)
        higher_in = {self.features[row]: self.groups[self.highest[row]] for row in found}
        return say.differences(len(self.features), higher_in, self.knows_authors)

    def to_table(self) -> Table:
        named = {"feature": self.features, "group": np.array(self.groups, object)[self.highest]}
        tests = {"z": self.z, "p_value": self.p_values, "q_value": self.q_values, "discovery": self.is_discovery}
        return Table.of(named | tests | {f"mean_{g}": row for g, row in zip(self.groups, self.means, strict=True)})


def differences(authors: AuthorSamples, table: FeatureTable, seed: int = 0) -> Differences:
    """Test each column of these samples' table, for the group in which it is highest, by relabelling the samples."""
    values = table.frequencies
    present, members = np.unique(authors.design.groups[authors.cells], return_inverse=True)
    means = np.array([values[members == group].mean(axis=0) for group in range(len(present))])
    highest, spread = means.argmax(axis=0), values.std(axis=0)
    scaled = values / np.where(spread > 0, spread, 1)
    z, p_values = overuse(scaled, authors, present[highest], np.random.default_rng(seed))
    p_values[np.ptp(means, axis=0) == 0] = 1
    q_values = false_discovery_rates(p_values)
    order, names = np.lexsort((-z.round(9), q_values)), [authors.design.group_names[group] for group in present]
    rows = (column[order] for column in (np.array(table.features, object), highest, z, p_values, q_values))
    return Differences(names, authors.design.knows_authors, *rows, means[:, order])  # type: ignore[call-arg]
