"""Whether a change is steady, and if not, whether one point stands out."""

from dataclasses import dataclass

import numpy as np

from pystylo.chronology.change import StyleChange
from pystylo.groups.regression import Regression, centred, orthonormal, residuals, sums_of_squares
from pystylo.groups.relabelling import LEVEL, share_from
from pystylo.support.arrays import Array

_FEWEST_SAMPLES, _LEAST_SHARE, _MOST_PLACES = 12, 0.15, 40
_STANDS_OUT = 4  # times what a second point adds. In an aimless drift, the first bend is about twice the second


@dataclass(frozen=True)
class Turn:
    """The step or bend that adds most to a straight line. Any `point` from `before` to `after` fits about as well."""

    shape: str  # `step` or `bend`, or else `steady` or `uneven` where there is no one point
    point: float | None
    before: float
    after: float
    p_value: float  # for any departure from the line, allowing for the search


def find_turn(change: StyleChange, permutations: int, seed: int) -> Turn | None:
    """There is no answer for few samples, or few values."""
    values, model = change.series.values, change.model
    distinct, least = np.unique(values), max(3, _LEAST_SHARE * len(values))
    below = np.sort(values).searchsorted(distinct, "right")
    places = np.flatnonzero((below >= least) & (len(values) - below >= least))
    if len(values) < _FEWEST_SAMPLES or len(distinct) < 6 or not len(places):
        return None
    places = places[:: -(-len(places) // _MOST_PLACES)]
    points = (distinct[places] + distinct[places + 1]) / 2
    beyond, orders = values[:, None] - points, model.shuffles(permutations, seed)
    columns = np.hstack([beyond > 0, beyond.clip(0)])
    shares = _added(model, columns, values[:, None], orders)
    best, most = int(shares[0].argmax()), shares.max(axis=1)
    noise, p_value = float(most[1:].std()), share_from(most, most[0])
    close = np.tile(places, 2)[shares[0] >= most[0] - 2 * noise]
    extent = float(distinct[close.min()]), float(distinct[close.max() + 1])
    if p_value >= LEVEL:
        return Turn("steady", None, *extent, p_value)
    second = _added(model, columns, np.column_stack([values, columns[:, best]]), orders[:200]).max(axis=1)
    if most[0] - most[1:].mean() < _STANDS_OUT * max(second[0] - second[1:].mean(), noise):
        return Turn("uneven", None, *extent, p_value)
    return Turn("step" if best < len(places) else "bend", float(points[best % len(places)]), *extent, p_value)


def _added(model: Regression, columns: Array, held: Array, orders: Array) -> Array:
    """The share of the variation that each column adds to those held, in each order of the samples."""
    basis = orthonormal(held, model.blocks)
    columns = residuals(centred(columns, model.blocks), basis)
    lengths = np.linalg.norm(columns, axis=0)
    return (
        sums_of_squares(model.beyond(basis), columns / np.where(lengths > 1e-7, lengths, np.inf), orders) / model.total
    )
