"""Where along a sweep the groups separate."""

import numpy as np
from matplotlib.ticker import MaxNLocator

from pystylo.plots.canvas import Plot
from pystylo.plots.palette import Palette
from pystylo.plots.style import styled
from pystylo.trees.separation import can_separate
from pystylo.trees.sweep import Sweep


@styled
def draw_sweep(sweep: Sweep) -> Plot:
    """Where along the sweep the groups separate."""
    table, metadata = sweep.to_table(), sweep.table.metadata
    mfw, culling = np.array(table["mfw"]), np.array(table["culling"])
    if can_separate(metadata.groups):
        title, y_label = f"Separation by {metadata.group}", "Adjusted Rand index"
        y, filled = np.array(table["adjusted_rand"]), np.array(table["separated"])
        meaning = (
            "A mark is filled where every group has a branch of its own. The index compares the groups "
            "with as many top branches: 1 is perfect agreement, 0 is chance."
        )
    else:
        title, y_label = "Stability along the sweep", "Share of the last tree's branches"
        y, filled = np.array(table["shared_with_last"]), np.ones(len(mfw), bool)
        meaning = "There are no groups to separate, so each tree is compared with the last."

    over_culling = len(set(culling)) == len(culling)
    x = culling if over_culling else mfw
    series = np.array(["" if over_culling else f"culling {level:3g}%" for level in culling], object)
    palette = Palette(series)
    plot = Plot(6, 3.1, title, f"{sweep.caption} {meaning}", legend=palette if len(palette.groups) > 1 else None)
    axes = plot.chart("Culling (%)" if over_culling else f"Number of {sweep.table.label}", y_label, grid=True)
    for name in dict.fromkeys(series):
        own, colour, mark = series == name, palette.colour(name), palette.mark(name) if name else "o"
        line = mark + palette.dashes(name)
        axes.plot(x[own], y[own], line, color=colour, markerfacecolor="white", markersize=4.5, linewidth=1.1)
        axes.plot(x[own & filled], y[own & filled], mark, color=colour, markersize=4.5)
    axes.set_ylim(min(y.min(), 0) - 0.05, 1.05)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    return plot
