"""Which of a table's measurements set a group apart: the counterpart of keywords."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.overuse import overuse
from pystylo.groups.relabelling import LEVEL
from pystylo.groups.tails import false_discovery_rates
from pystylo.support.arrays import Array
from pystylo.support.display import Tabulated
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import measurements as say


@dataclass(frozen=True, eq=False, repr=False)
class Differences(Tabulated):
    """A row for each measurement, the best attested first."""

    table: Table
    knows_authors: bool

    @property
    def is_discovery(self) -> Array:
        return np.asarray(self.table["discovery"])

    def headline(self) -> Message:
        higher_in = {row[0]: row[1] for row in compress(self.table.rows(), self.is_discovery)}
        return say.differences(len(self.table), higher_in, self.knows_authors)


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
    order, names = np.lexsort((-z.round(9), q_values)), np.array(authors.design.group_names, object)[present]
    columns = {"feature": np.array(table.features, object), "group": names[highest], "z": z, "p_value": p_values}
    columns |= {"q_value": q_values, "discovery": (q_values < LEVEL) & authors.design.knows_authors}
    columns |= {f"mean_{name}": row for name, row in zip(names, means, strict=True)}
    return Differences(Table.of({name: own[order] for name, own in columns.items()}), authors.design.knows_authors)
