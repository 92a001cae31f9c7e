"""The confusion matrix."""

from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from pystylo.evaluation.scores import Scores
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering, widest
from pystylo.plots.palette import COLOURS, GREY, INK, RULE, Palette
from pystylo.plots.style import styled
from pystylo.wording import sentence

_MOST_NAMED, _MOST_NUMBERED = 200, 40


@styled
def draw_confusion(scores: Scores) -> Plot:
    """The confusion matrix."""
    table, sizes = scores.confusion(), scores.to_table()["samples"]
    classes, cells = list(table.columns[0]), np.column_stack(table.columns[1:])
    n, palette, lettering = len(classes), Palette(classes), Lettering(classes)
    names = classes if n <= _MOST_NAMED else []
    rows = [f"{lettering(name)}  ({size:,})" for name, size in zip(names, sizes, strict=False)]
    cell = float(np.clip(4.5 / n, 0.3, 0.7)) if n <= _MOST_NUMBERED else 0.14 if names else 10 / n
    weight = "bold" if palette.chosen else "normal"
    longest, left = widest(names, weight=weight), 0.3 + widest(rows, weight=weight)
    is_upright = longest < cell - 0.05
    side, bottom = n * cell, 0.35 + (0.12 if is_upright else longest)
    least_cell = max(0.28 if n <= _MOST_NUMBERED else 0.14, longest + 0.05 if is_upright else 0)
    least = max(len(names) * least_cell, 1)

    caption = (
        f"{sentence('classified by ' + scores.caption)} Accuracy {scores.accuracy:.3f}. Each row shows, in percent, "
        "what the samples of one class were taken for. Their number is in brackets."
    )
    plot = Plot(left + side, bottom + side, f"True and predicted {scores.label}", caption, [*rows, scores.label])
    axes = plot.panel(left, bottom, side, side, least_width=least, least_height=least, keeps_shape=True)
    shades = LinearSegmentedColormap.from_list("shades", ["white", "#333333" if palette.is_grey else COLOURS[0]])
    axes.pcolormesh(cells[::-1], cmap=shades, vmin=0, vmax=100, edgecolors=RULE if names else "none", linewidth=0.3)
    axes.set_axis_off()
    turn: dict[str, Any] = {"ha": "center", "va": "top", "rotation": 0 if is_upright else 90}
    for place, (name, row) in enumerate(zip(names, rows, strict=True)):
        style = palette.lettering(name) if palette.chosen else {}
        plot.write(left - 0.08, bottom + side - cell * (place + 0.5), row, ha="right", **style)
        plot.write(left + cell * (place + 0.5), bottom - 0.08, name, **turn, **style)
    for down, across in np.argwhere(cells >= 0.5) if n <= _MOST_NUMBERED else ():
        value, x, y = cells[down, across], left + cell * (across + 0.5), bottom + side - cell * (down + 0.5)
        plot.write(x, y, f"{value:.0f}", ha="center", color="white" if value > 65 else INK)
    plot.write(left + side / 2, 0.1, "Predicted", ha="center", color=GREY)
    plot.write(0.08, bottom + side / 2, "True", ha="center", va="center", rotation=90, color=GREY)
    return plot
