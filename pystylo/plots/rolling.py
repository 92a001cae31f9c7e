"""Candidates along a text."""

from collections import Counter
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes

from pystylo.authorship.judge import NONE
from pystylo.authorship.rolling import RollingAttribution
from pystylo.authorship.rolling_delta import RollingDelta
from pystylo.authorship.windows import Windows
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, GREY, INK, RULE, Palette
from pystylo.plots.style import TEXT_SIZE, styled
from pystylo.support.arrays import Array
from pystylo.wording import sentence

_LEFT, _WIDTH, _HEIGHT = 0.7, 7.2, 2.3


@styled
def draw_rolling(found: RollingAttribution) -> Plot:
    """The probabilities along the text, under a band that shows the hand."""
    windows, names, curves = found.windows, found.candidates, found.probabilities
    if found.outsider.any():
        names, curves = [*names, NONE], found.judgement.probabilities
    palette = _leading([*found.hands, *found.authors], names)
    caption = f"{sentence(found.headline())} The band on top is the estimated hand, pale where it is unsure."
    caption += _remarks(windows, palette, names, found.is_shared)
    plot = Plot(_LEFT + _WIDTH + 0.1, _HEIGHT + 0.85, "The hand along the text", caption, legend=palette)
    axes = _panel(plot, windows, "Probability")
    _curves(axes, windows, curves, found.is_shared, names, palette)
    axes.set_ylim(-0.02, 1.02)

    band = plot.panel(_LEFT, _HEIGHT + 0.62, _WIDTH, 0.2)
    edges = pairwise([0, *(change.position for change in found.changes), windows.words])
    for (start, stop), (hand, is_sure) in zip(edges, found.stretches, strict=True):
        colour = palette.colour(hand) if hand in palette.groups else GREY
        band.axvspan(start, stop, color=colour, alpha=1 if is_sure else 0.3, linewidth=0)
        room = plot.size_of(band)[0] * (stop - start) / windows.words
        if plot.lettering.width(hand, TEXT_SIZE * plot.zoom) < 0.9 * room:
            style = plot.style(color="white" if is_sure else INK, ha="center", va="center_baseline")
            band.text((start + stop) / 2, 0.5, plot.lettering(hand), **style)
    band.set(xlim=(0, windows.words), ylim=(0, 1))
    band.set_axis_off()
    plot.write(_LEFT - 0.1, _HEIGHT + 0.72, "Hand", ha="right")
    return plot


@styled
def draw_rolling_delta(found: RollingDelta) -> Plot:
    names = list(found.references.names)
    palette = _leading(list(found.nearest.names), names)
    caption = f"{sentence(found.headline())} The lowest curve is the nearest text."
    caption += _remarks(found.windows, palette, names, found.is_shared)
    plot = Plot(_LEFT + _WIDTH + 0.1, _HEIGHT + 0.55, "Rolling Delta", caption, legend=palette)
    _curves(_panel(plot, found.windows, "Delta"), found.windows, found.deltas, found.is_shared, names, palette)
    return plot


def _leading(winners: list[str], names: list[str]) -> Palette:
    """There are only so many colours, and they go to those who win most windows."""
    wins = Counter(winners)
    many = len(names) > len(COLOURS)
    return Palette(np.array([name for name, _ in wins.most_common(len(COLOURS))] if many else names, object))


def _remarks(windows: Windows, palette: Palette, names: list[str], is_shared: Array) -> str:
    remarks = " Dashed upright lines are milestones." if len(windows.milestones) else ""
    if rest := len(names) - len(palette.groups):
        remarks += f" Pale lines are {rest:,} others."
    if is_shared.any():
        remarks += " The curves have gaps where the text also stands in the known texts."
    return remarks


def _panel(plot: Plot, windows: Windows, y_label: str) -> Axes:
    axes = plot.panel(_LEFT, 0.5, _WIDTH, _HEIGHT)
    axes.vlines(windows.milestones, 0, 1, INK, "dashed", linewidth=0.7, transform=axes.get_xaxis_transform(), zorder=4)
    axes.set_xlim(0, windows.words)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    plot.label(axes, "Position in words", y_label)
    return axes


def _curves(axes: Axes, windows: Windows, values: Array, is_shared: Array, names: list[str], palette: Palette) -> None:
    for name, curve in zip(names, np.where(is_shared, np.nan, values.T), strict=True):
        if name in palette.groups:
            look = {"color": palette.colour(name), "markersize": 3.5, "markevery": max(len(curve) // 12, 1)}
            axes.plot(windows.centres, curve, palette.mark(name) + palette.dashes(name), linewidth=1.1, **look)  # type: ignore[arg-type]
        else:
            axes.plot(windows.centres, curve, color=RULE, linewidth=0.6, zorder=1)
