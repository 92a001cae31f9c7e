"""Accuracy against the length of a sample."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import LogLocator, NullLocator

from pystylo.authorship.reliability import Reliability
from pystylo.authorship.sample_size import SampleSizes
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, GREY, Palette
from pystylo.plots.style import styled
from pystylo.wording import sentence


@styled
def draw_reliability(found: Reliability) -> Plot:
    caption = (
        f"{sentence(found.caption)} The thick line is the mean over the {len(found.tried):,} candidates, each "
        "thin line is one of them, and the dashed line is chance."
    )
    plot = Plot(6, 3.3, "Accuracy on held-out passages", caption)
    axes = _panel(plot, "Words in a passage")
    curves = [np.column_stack([found.lengths, own]) for own in found.by_author.T]
    axes.add_collection(LineCollection(curves, colors=GREY, linewidths=0.5, alpha=0.4))
    axes.plot(found.lengths, found.accuracy, "o-", color=COLOURS[0], linewidth=2, markersize=4)
    axes.axhline(found.chance, color=GREY, linestyle="--", linewidth=0.8)
    axes.set_xscale("log")
    axes.xaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), minor_locator=NullLocator(), major_formatter="{x:,.0f}")
    return plot


@styled
def draw_sample_sizes(found: SampleSizes) -> Plot:
    curves, table = found.curves(), found.table
    names = {width: f"{width:5,} features" for width in curves}
    palette = Palette(np.array(list(names.values()), object))
    caption = (
        f"{sentence(found.caption)} Thick lines are means over the texts that are long enough. Each thin line is one "
        f"text, at {max(curves):,} features."
    )
    plot = Plot(6, 3.3, "Accuracy on random samples", caption, legend=palette)
    axes = _panel(plot, "Words in a sample")
    texts: dict[str, list[tuple[int, float]]] = {}
    for text, words, width, accuracy in zip(*(table[n] for n in ("sample", "words", "mfw", "accuracy")), strict=True):
        if width == max(curves):
            texts.setdefault(text, []).append((words, accuracy))
    axes.add_collection(LineCollection(list(texts.values()), colors=GREY, linewidths=0.5, alpha=0.3))
    for width, (sizes, means) in curves.items():
        colour, mark = palette.colour(names[width]), palette.mark(names[width])
        axes.plot(sizes, means, color=colour, marker=mark, markersize=4, markevery=0.1, linewidth=1.6)
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return plot


def _panel(plot: Plot, x_label: str) -> Axes:
    axes = plot.chart(x_label, "Given to their own author", grid=True, percent=True)
    axes.set_ylim(0, 1.03)
    return axes
