"""The features that go most closely with each class."""

import numpy as np

from pystylo.classification.design import Design
from pystylo.features.selection import Features, Pool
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
