"""Candidates along a text."""

from collections import Counter
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from matplotlib.axes import Axes

from pystylo.authorship.windows import Windows
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, INK, RULE, Palette
from pystylo.plots.style import styled
from pystylo.support.arrays import Array
from pystylo.wording import sentence

if TYPE_CHECKING:
    from pystylo.authorship.rolling import RollingAttribution
    from pystylo.authorship.rolling_delta import RollingDelta

_LEFT, _WIDTH, _HEIGHT = 0.7, 7.2, 2.3


@styled
def draw_rolling(found: "RollingAttribution") -> Plot:
    windows, names = found.windows, found.model.works.names
    palette = _leading([*found.hands, *found.authors], names)
    caption = f"{sentence(found.headline())} The band on top is the estimated hand." + _remarks(windows, palette, names)
    plot = Plot(_LEFT + _WIDTH + 0.1, _HEIGHT + 0.85, "The hand along the text", caption, legend=palette)
    axes = _panel(plot, windows, "Probability")
    _curves(axes, windows, found.probabilities, names, palette)
    axes.set_ylim(-0.02, 1.02)

    band = plot.panel(_LEFT, _HEIGHT + 0.62, _WIDTH, 0.2)
    edges = pairwise([0, *(change.position for change in found.changes), windows.words])
    hands = [found.hands[0], *(change.after for change in found.changes)]
    colours = [palette.colour(hand) if hand in palette.groups else RULE for hand in hands]
    band.broken_barh([(start, stop - start) for start, stop in edges], (0, 1), facecolors=colours)
    band.set(xlim=(0, windows.words), ylim=(0, 1))
    band.set_axis_off()
    plot.write(_LEFT - 0.1, _HEIGHT + 0.72, "Hand", ha="right")
    return plot


@styled
def draw_rolling_delta(found: "RollingDelta") -> Plot:
    names = list(found.references.names)
    palette = _leading(list(found.nearest.names), names)
    caption = f"{sentence(found.headline())} The lowest curve is the nearest text."
    caption += _remarks(found.windows, palette, names)
    plot = Plot(_LEFT + _WIDTH + 0.1, _HEIGHT + 0.55, "Rolling Delta", caption, legend=palette)
    _curves(_panel(plot, found.windows, "Delta"), found.windows, found.deltas, names, palette)
    return plot


def _leading(winners: list[str], names: list[str]) -> Palette:
    """There are only so many colours, and they go to those who win most windows."""
    wins = Counter(winners)
    many = len(names) > len(COLOURS)
    return Palette(np.array([name for name, _ in wins.most_common(len(COLOURS))] if many else names, object))


def _remarks(windows: Windows, palette: Palette, names: list[str]) -> str:
    rest = len(names) - len(palette.groups)
    return " Dashed lines are milestones." * bool(len(windows.milestones)) + f" Pale lines are {rest:,} others." * (
        rest > 0
    )


def _panel(plot: Plot, windows: Windows, y_label: str) -> Axes:
    axes = plot.panel(_LEFT, 0.5, _WIDTH, _HEIGHT)
    axes.vlines(windows.milestones, 0, 1, INK, "dashed", linewidth=0.7, transform=axes.get_xaxis_transform(), zorder=4)
    axes.set_xlim(0, windows.words)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.set_xlabel("Position in words", **plot.style())
    axes.set_ylabel(y_label, **plot.style())
    return axes


def _curves(axes: Axes, windows: Windows, values: Array, names: list[str], palette: Palette) -> None:
    for name, curve in zip(names, values.T, strict=True):
        if name in palette.groups:
            colour, mark = palette.colour(name), palette.mark(name)
            every = max(len(curve) // 12, 1)
            look = {"color": colour, "marker": mark, "linestyle": palette.dashes(name)}
            axes.plot(windows.centres, curve, markersize=3.5, markevery=every, linewidth=1.1, **look)  # type: ignore[arg-type]
        else:
            axes.plot(windows.centres, curve, color=RULE, linewidth=0.6, zorder=1)
