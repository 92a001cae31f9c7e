"""Change along a scale: predicted against true values, and the curves of what rises and falls."""

import numpy as np

from pystylo.chronology.course import Course
from pystylo.chronology.dating import Dating
from pystylo.chronology.movers import Movers
from pystylo.plots.canvas import Plot, mark_samples
from pystylo.plots.palette import COLOURS, GREY, PALE, RULE
from pystylo.plots.points import name_points, set_limits
from pystylo.plots.samples import Look, shortened
from pystylo.plots.style import styled
from pystylo.support.errors import InputError

_SIDE, _MOST_NAMED, _MOST_PLACED = 4.6, 12, 40  # inches, and texts
_STOPS = 40  # points that stand for an interval
_CURVES, _ACROSS, _CELL = 6, 3, (2.1, 1.45)  # in each direction; panels; inches


def draw_course(course: Course, **style: object) -> Plot:
    """Predicted against true values. See `Style`."""
    return draw_dating(course.dating, **style)


@styled
def draw_dating(dating: Dating) -> Plot:
    """Predicted against true values, and the undated texts with their intervals. See `Style`."""
    works, over = dating.works, dating.works.over
    placed = np.flatnonzero(np.isnan(works.values) & ~np.isnan(dating.predicted))[:_MOST_PLACED]
    rows = np.concatenate([works.dated, placed])
    y, look = dating.predicted[rows], Look(works.samples.metadata.take(rows))
    is_chosen = np.isin(look.groups, look.palette.chosen)
    x, count = np.where(np.isnan(works.values[rows]), y, works.values[rows]), len(works.dated)
    caption = (
        f"Each dot is a dated work, as predicted by a model that has not seen it. The mean miss is "
        f"{dating.mean_error:.3g}, and {dating.baseline_error:.3g} for guessing the mean (the dashed line)."
    )
    if len(placed):
        caption += " A diamond is an undated text, with its 90% interval."
    if is_chosen.any():
        caption += look.note
    worst = np.lexsort([-abs(x - y), ~is_chosen])[: min(is_chosen.sum(), _MOST_PLACED) or _MOST_NAMED]
    named = list(dict.fromkeys([*range(count, len(rows)), *worst]))
    written = [over, *(look.labels[point] for point in named)]
    plot = Plot(_SIDE + 0.8, _SIDE + 0.55, f"Predicted against true {over}", caption, written)
    axes = plot.chart(f"True {over}", f"Predicted {over}")
    everything = np.concatenate([x, y, dating.low[placed], dating.high[placed]])
    set_limits(plot, axes, everything, everything, same_scale=False)
    axes.axline((x[0], x[0]), slope=1, color=PALE, linewidth=0.8)
    axes.axhline(x[:count].mean(), color=GREY, linewidth=0.7, linestyle="--")
    size = (4.5 if count <= 300 else 2) * min(plot.zoom, 1)
    if is_chosen.any():
        mark_samples(axes, x[:count], y[:count], look.groups[:count], look.palette, size)
    else:
        axes.scatter(x[:count], y[:count], size**2, COLOURS[0], linewidths=0, alpha=0.8, rasterized=count > 5000)
    axes.hlines(y[count:], dating.low[placed], dating.high[placed], color=COLOURS[1], linewidth=1.2)
    axes.plot(x[count:], y[count:], "D", color=COLOURS[1], markersize=5)
    axes.ticklabel_format(useOffset=False)
    names = [(n, look.labels[n], look.palette.lettering(look.groups[n]) if is_chosen.any() else {}) for n in named]
    along = np.linspace(dating.low[placed], dating.high[placed], _STOPS).ravel()  # names keep off the intervals too
    name_points(plot, axes, np.append(x, along), np.append(y, np.tile(y[count:], _STOPS)), names, backed=True)
    return plot


@styled
def draw_curves(movers: Movers) -> Plot:
    """The features that rise and fall most steadily. See `Style`."""
    shown = np.concatenate([movers.leading(rises, _CURVES) for rises in (True, False)])
    if not len(shown):
        raise InputError("No feature was shown to rise or fall, so there is no curve to draw.")
    names = [f"‹{shortened(feature, 24)}›" for feature in movers.features[shown]]
    scale = f"{movers.over}, counted from the middle of each author's works" if movers.is_relative else movers.over
    caption = f"Frequency in percent, by {scale}. Dots are samples of equal length, and the line joins their means."
    (width, height), rows = _CELL, -(-len(shown) // _ACROSS)
    plot = Plot(_ACROSS * width, rows * height, "What rises and falls", caption, names)
    positions, curves = movers.curve_points(shown)
    for number, feature in enumerate(shown):
        row, column = divmod(number, _ACROSS)
        axes = plot.panel(column * width + 0.45, (rows - 1 - row) * height + 0.28, width - 0.6, height - 0.55)
        colour, rises = (COLOURS[0], "rises") if movers.correlations[feature] > 0 else (COLOURS[1], "falls")
        axes.plot(movers.positions, movers.frequencies[:, feature], ".", color=PALE, markersize=2.5)
        axes.plot(positions, curves[:, number], color=colour, linewidth=1.5)
        axes.set_ylim(bottom=0)
        axes.locator_params(nbins=3)
        axes.ticklabel_format(useOffset=False)
        axes.grid(axis="y", color=RULE, linewidth=0.5)
        axes.set_title(plot.lettering(f"{names[number]} {rises}"), loc="left", pad=3, **plot.style())
    return plot
