"""Principal components and scaled distances as scatter plots."""

import numpy as np
from matplotlib.axes import Axes

from pystylo.distances.maps import Map
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, RULE
from pystylo.plots.points import draw_samples, name_points, points_note, set_limits
from pystylo.plots.samples import Look, shortened
from pystylo.plots.style import current_style, styled
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.wording import option

_SIZE = 7.0, 5.55  # inches
_MOST_LOADINGS = 50


@styled
def draw_map(map: Map, color_by: str | None = None, *, loadings: bool = False) -> Plot:
    """The samples on two `components`, or with `loadings` the features that weigh most on them. See `Style`."""
    if loadings:
        return _draw_loadings(map)
    look = Look(map.metadata.grouped_by(color_by))
    x, y = map.coordinates[:, _components(map)].T
    plot = Plot(*_SIZE, map.title, map.caption + points_note(look), look.labels, look.palette)
    draw_samples(plot, _frame(plot, map, x, y), x, y, look)
    return plot


def _draw_loadings(map: Map) -> Plot:
    features, *weights = map.loadings_table().columns
    x, y = np.array(weights)[_components(map)]
    leading = np.argsort(-np.hypot(x, y), kind="stable")[:_MOST_LOADINGS]
    names = [] if current_style().labels is False else [shortened(features[row]) for row in leading]
    caption = f"{map.caption} A sample lies in the direction of the features that it uses much."
    if names:
        caption += " Those that weigh most on the two components are named."
    plot = Plot(*_SIZE, "Loadings of the principal components", caption, names)
    axes = _frame(plot, map, np.append(x, 0), np.append(y, 0))
    axes.plot(x, y, ".", color="#bbbbbb", markersize=3 * plot.zoom)
    axes.plot(x[leading], y[leading], ".", color=COLOURS[0], markersize=5 * plot.zoom)
    name_points(plot, axes, x[leading], y[leading], [(point, name, {}) for point, name in enumerate(names)])
    return plot


def _components(map: Map) -> list[int]:
    wanted, available = current_style().components, map.coordinates.shape[1]
    if max(wanted) > available:
        raise InputError(
            f"{option('components')} asks for number {max(wanted)}, but this map was made with {available} axes. "
            f"Make it with axes={max(wanted)}."
        )
    return [number - 1 for number in wanted]


def _frame(plot: Plot, map: Map, x: Array, y: Array) -> Axes:
    axes = plot.chart("", "")
    set_limits(plot, axes, x, y)
    for rule in axes.axhline, axes.axvline:
        rule(0, color=RULE, linewidth=0.6, zorder=0)
    noun = "Dimension" if map.loadings is None else "Component"
    percents = np.append(map.percents, np.zeros(map.coordinates.shape[1]))
    of_what = " of the variation" if min(plot.size_of(axes)) > 2.5 * plot.zoom else ""
    across, up = (f"{noun} {number + 1} ({percents[number]:.1f}%{of_what})" for number in _components(map))
    plot.label(axes, across, up)
    return axes
