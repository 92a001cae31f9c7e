"""The features that go most closely with each class."""

import numpy as np

from pystylo.classification.design import Design
from pystylo.distances.measures import z_scores
from pystylo.features.selection import Features, Pool
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array, arrow_numbers, summed
from pystylo.support.table import Table

_FOR_EACH_CLASS = 20


def informative_features(pool: Pool, features: Features, design: Design) -> Table:
    """Among the features in use, those whose root frequency correlates best with being of the class.

    The measure is the same for every classifier. `sources` counts the class's authors (or documents) that use the
    feature, which shows up one person's habit.
    """
    table, codes, n = pool.table, design.codes, len(design.codes)
    columns, sizes = pool.choose(features, works=design.units), np.bincount(design.codes)
    if table.measured:
        return _informative_measurements(table.columns(columns), design)
    shares = pool.rows[:, columns].astype(np.float32)
    samples = np.repeat(np.arange(n, dtype=np.int32), np.diff(shares.indptr))
    shares.data *= (100 / table.divisors.clip(1)).astype(np.float32)[samples, table.families[columns][shares.indices]]
    roots = summed(shares.sqrt(), codes)
    totals, squares = roots.sum(axis=0, dtype=float), np.bincount(shares.indices, shares.data, len(columns))
    spreads = np.sqrt((squares - totals**2 / n).clip(1e-5 * squares))

    def leading(code: int) -> tuple[Array, Array, Array]:
        """A feature that the class lacks cannot go with it, so only those that it has are looked at."""
        own, part = slice(*roots.indptr[code : code + 2]), sizes[code] / n
        used = roots.indices[own]
        correlations = (roots.data[own] - part * totals[used]) / (spreads[used] * np.sqrt(n * part * (1 - part)))
        most = min(_FOR_EACH_CLASS, len(used))
        able = np.flatnonzero(correlations >= max(np.partition(correlations, -most)[-most], 1e-3) if most else [])
        best = able[np.lexsort((used[able], -correlations[able]))[:most]]
        return np.full(len(best), code), used[best], correlations[best]

    classes, best, correlations = map(np.concatenate, zip(*map(leading, range(len(sizes))), strict=True))
    uses = shares[:, best].tocoo()
    is_own = codes[uses.row] == classes[uses.col]
    inside = np.bincount(uses.col[is_own], uses.data[is_own], len(best))
    users = (design.units if design.authors is None else design.authors)[uses.row[is_own]]
    return Table.of(
        {
            "class": design.classes[classes],
            "feature": table.names.take(arrow_numbers(columns[best])).to_pylist(),
            "correlation": correlations,
            "percent_in_class": inside / sizes[classes],
            "percent_elsewhere": (squares[best] - inside) / (n - sizes[classes]),
            "sources": np.bincount(np.unique(uses.col[is_own] * np.int64(n) + users) // n, minlength=len(best)),
        }
    )


def _informative_measurements(table: FeatureTable, design: Design) -> Table:
    """Numbers of any kind have no roots and no users, so these are plain correlations and means."""
    values, names, rows = table.frequencies, table.features, []
    scores = z_scores(values, values)
    for code, name in enumerate(design.classes):
        is_own = design.codes == code
        member = is_own[:, None].astype(float)
        correlations = z_scores(member, member)[:, 0] @ scores / (len(values) - 1)
        inside, outside = values[is_own].mean(axis=0), values[~is_own].mean(axis=0)
        best = np.argsort(-np.abs(correlations), kind="stable")[:_FOR_EACH_CLASS]
        rows += [(name, names[column], correlations[column], inside[column], outside[column]) for column in best]
    return Table.of_rows(["class", "feature", "correlation", "mean_in_class", "mean_elsewhere"], rows)
