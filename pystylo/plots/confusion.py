"""The confusion matrix."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from pystylo.evaluation.scores import Scores
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import COLOURS, GREY, INK, RULE
from pystylo.plots.style import TEXT_SIZE, styled
from pystylo.wording import sentence

_MOST_NAMED, _MOST_NUMBERED = 200, 40


@styled
def draw_confusion(scores: Scores) -> Plot:
    table, sizes = scores.confusion(), scores.to_table()["samples"]
    names, cells = list(table.columns[0]), np.column_stack(table.columns[1:])
    n, is_named = len(names), len(names) <= _MOST_NAMED
    cell = float(np.clip(4.5 / n, 0.3, 0.7)) if n <= _MOST_NUMBERED else 0.14 if is_named else 10 / n
    rows, side = [f"{name}  ({size:,})" for name, size in zip(names, sizes, strict=True)] * is_named, n * cell
    lettering = Lettering(rows)
    widest, left = (
        max((lettering.width(t, TEXT_SIZE) for t in texts * is_named), default=0) for texts in (names, rows)
    )
    is_upright = widest < cell - 0.05
    left, bottom = left + 0.4, 0.4 + (0.12 if is_upright else widest)

    caption = (
        f"{sentence('classified by ' + scores.caption)} Accuracy {scores.accuracy:.3f}. Each row shows, in percent, "
        "what the samples of one class were taken for. Their number is in brackets."
    )
    plot = Plot(
        max(left + side, 5), bottom + side, f"True and predicted {scores.label}", caption, [*rows, scores.label]
    )
    axes = plot.panel(left, bottom, side, side)
    shades = LinearSegmentedColormap.from_list("shades", ["white", COLOURS[0]])
    axes.pcolormesh(cells[::-1], cmap=shades, vmin=0, vmax=100, edgecolors=RULE if is_named else "none", linewidth=0.3)
    axes.set_axis_off()
    for place, (name, row) in enumerate(zip(names * is_named, rows, strict=True)):
        plot.write(left - 0.08, bottom + side - cell * (place + 0.5), row, ha="right")
        turn = {"ha": "center", "va": "top"} | ({} if is_upright else {"rotation": 90})
        plot.write(left + cell * (place + 0.5), bottom - 0.08, name, **turn)
    for down, across in np.argwhere(cells >= 0.5) if n <= _MOST_NUMBERED else ():
        value, x, y = cells[down, across], left + cell * (across + 0.5), bottom + side - cell * (down + 0.5)
        plot.write(x, y, f"{value:.0f}", ha="center", color="white" if value > 65 else INK)
    plot.write(left + side / 2, 0.12, "Predicted", ha="center", color=GREY)
    plot.write(0.06, bottom + side / 2, "True", ha="center", va="center", rotation=90, color=GREY)
    return plot
