"""The features that go most closely with each class."""

import numpy as np

from pystylo.classification.design import Design
from pystylo.features.selection import Features, Pool
from pystylo.support.table import Table

_FOR_EACH_CLASS = 20


def informative_features(pool: Pool, features: Features, design: Design) -> Table:
    """Among the features in use, those whose root frequency correlates best with being of the class.

    The measure is the same for every classifier. `sources` counts the class's authors (or documents) that use the
    feature, which shows up one person's habit.
    """
    n, columns = len(design.codes), pool.choose(features, works=design.units)
    roots = pool.table.counts[:, columns].astype(float)
    families = np.repeat(pool.table.families[columns], np.diff(roots.indptr))
    roots.data /= pool.table.divisors[roots.indices, families]
    squares = roots.sum(axis=0)
    np.sqrt(roots.data, out=roots.data)
    totals, by_sample = roots.sum(axis=0), roots.tocsr()
    spreads = np.sqrt((squares - totals**2 / n).clip(1e-12))
    rows = []
    for code, name in enumerate(design.classes):
        own = design.codes == code
        correlations = (by_sample[own].sum(axis=0) - own.mean() * totals) / (spreads * own.std() * n**0.5)
        most = min(_FOR_EACH_CLASS, len(columns))
        able = np.flatnonzero((correlations >= np.partition(correlations, -most)[-most]) & (correlations > 1e-6))
        best = able[np.argsort(-correlations[able], kind="stable")[:most]]
        table = pool.table.columns(columns[best])
        for feature, correlation, x in zip(table.features, correlations[best], table.frequencies.T, strict=True):
            sources = len(np.unique(design.clusters[own & (x > 0)]))
            rows.append((name, feature, float(correlation), float(x[own].mean()), float(x[~own].mean()), sources))
    header = ["class", "feature", "correlation", "percent_in_class", "percent_elsewhere", "sources"]
    return Table.of_rows(header, rows)
