"""Points with names that do not overlap."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from pystylo.plots.canvas import Plot, mark_samples
from pystylo.plots.palette import PALE, ColourScale
from pystylo.plots.samples import Look
from pystylo.plots.space import Space
from pystylo.support.arrays import Array

_MOST_NAMED, _OUTLIERS, _MOST_TRIED = 80, 24, 600
_SIZE, _SMALLEST = 7.0, 6.0  # points
_DIRECTIONS = np.exp(1j * np.pi * np.array([0, 1, 0.5, 1.5, 0.25, 0.75, 1.75, 1.25])).round(6)
_GAPS = np.array([0.06, 0.15, 0.25, 0.37, 0.5])  # inches; beyond the first, a line leads to the name
_BACKING = {"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.3}  # keeps a name legible over lines


def points_note(look: Look) -> str:
    """For the end of a caption."""
    if not any(look.labels):
        return look.note
    if len(look.labels) <= _MOST_NAMED or look.wants_all:
        return f"{look.note} Samples are named where there is room."
    which = "Highlighted" if look.palette.chosen else "Outlying"
    return f"{look.note} {which} samples are named where there is room."


def draw_samples(plot: Plot, axes: Axes, x: Array, y: Array, look: Look, *, backed: bool = False) -> None:
    """Marks and names, on axes whose limits are set. Where there is not room for all, outliers come first."""
    size = (5.5 if len(x) <= 300 else 3) * min(plot.zoom, 1) * min(plot.size_of(axes)[0] / 4, 1) ** 0.3
    mark_samples(axes, x, y, look.groups, look.palette, size)
    is_chosen = np.isin(look.groups, look.palette.chosen)
    order = np.lexsort([-_outlying(x + 1j * y, look), ~is_chosen])
    is_crowded = len(x) > _MOST_NAMED and not look.wants_all
    if is_crowded:
        order = order[: min(is_chosen.sum(), _MOST_NAMED) or _OUTLIERS]
    names = [(point, look.labels[point], look.palette.lettering(look.groups[point])) for point in order[:_MOST_TRIED]]
    name_points(plot, axes, x, y, names, backed=backed, radius=size / 144)


def _outlying(points: Array, look: Look) -> Array:
    """How far each point is from the middle of its group, or of all points if it has no group to speak of."""
    middles = np.full(len(points), points.mean())
    if not isinstance(look.palette, ColourScale):
        _, groups, sizes = np.unique(look.groups, return_inverse=True, return_counts=True)
        sums = np.bincount(groups, points.real) + 1j * np.bincount(groups, points.imag)
        middles = np.where(sizes[groups] >= 3, (sums / sizes)[groups], middles)
    return np.asarray(np.abs(points - middles))


def name_points(
    plot: Plot,
    axes: Axes,
    x: Array,
    y: Array,
    names: Sequence[tuple[int, str, dict[str, Any]]],
    *,
    backed: bool = False,
    radius: float = 0.035,
) -> None:
    """Write each (point, name, style) in the nearest free place. One that finds none is not written."""
    (width, height), (left, right), (bottom, top) = plot.size_of(axes), axes.get_xlim(), axes.get_ylim()
    unit = (right - left) / width, (top - bottom) / height
    points = (x - left) / unit[0] + 1j * (y - bottom) / unit[1]
    size = max(_SIZE * plot.zoom, min(_SMALLEST, 8.5 * plot.zoom))

    def in_data(place: complex) -> tuple[float, float]:
        return left + place.real * unit[0], bottom + place.imag * unit[1]

    # A name keeps clear of everything; a line to it may cross points, but no other name.
    space, written, leaders = Space(width, height), Space(), []
    space.block(np.unique(points.round(2)), (1 + 1j) * radius)
    directions = np.tile(_DIRECTIONS, len(_GAPS))
    steps = np.repeat(_GAPS * size / _SIZE, len(_DIRECTIONS)) * directions
    for point, name, style in names:
        if not name:
            continue
        half = complex(plot.lettering.width(name, size, style.get("weight", "normal")) / 2 + 0.008, 0.6 * size / 72)
        ends = points[point] + steps
        centres = ends + np.sign(directions.real) * half.real + 1j * np.sign(directions.imag) * half.imag
        is_clear = np.asarray(written.is_free(np.linspace(points[point], ends, 9), 0j).all(axis=0))
        # Without a line, a name must be plainly nearer to its own point than to any other.
        apart = centres[: len(_DIRECTIONS), None] - np.delete(points, point)
        nearest = np.hypot((abs(apart.real) - half.real).clip(0), (abs(apart.imag) - half.imag).clip(0))
        is_clear[: len(_DIRECTIONS)] &= (nearest > 1.3 * abs(steps[0])).all(axis=1)
        reachable = np.flatnonzero(is_clear)
        if (found := space.take(centres[reachable], half)) is None:
            continue
        best = reachable[found]
        written.block(centres[best], half)
        style = plot.lettering.style(size=size, ha="center", va="center", bbox=_BACKING if backed else None, **style)
        axes.text(*in_data(centres[best]), plot.lettering(name), **style)
        if best >= len(_DIRECTIONS):
            leaders.append([in_data(points[point]), in_data(ends[best])])
            space.block_line(points[point] + steps[best] / 3, ends[best], 0.03)
    axes.add_collection(LineCollection(leaders, colors=PALE, linewidths=0.5, zorder=1), autolim=False)


def name_beside(plot: Plot, axes: Axes, x: float, y: float, name: str, **style: Any) -> None:
    """On the side that has more room."""
    gap, side = (-6, "right") if x > np.mean(axes.get_xlim()) else (6, "left")
    axes.annotate(plot.lettering(name), (x, y), (gap, 0), textcoords="offset points", **plot.style(ha=side, **style))


def set_limits(plot: Plot, axes: Axes, x: Array, y: Array, *, same_scale: bool = True) -> None:
    """Limits with room for names. With one scale on both axes, distances on the page are true."""
    size = np.array(plot.size_of(axes))
    reach = 0.6 * np.array([np.ptp(x), np.ptp(y)])
    reach = size * (reach / size).max() if same_scale else reach
    across, up = np.where(reach > 0, reach, 1)
    middle = (x.min() + x.max()) / 2, (y.min() + y.max()) / 2
    axes.set(xlim=(middle[0] - across, middle[0] + across), ylim=(middle[1] - up, middle[1] + up))
