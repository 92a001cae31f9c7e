"""How well the known groups come out under each setting."""

import numpy as np

from pystylo.exploration.settings import SettingsComparison
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import widest
from pystylo.plots.palette import GREY, INK
from pystylo.plots.style import current_style, styled

_ROW, _MOST_NUMBERED = 0.28, 20


@styled
def draw_settings(found: SettingsComparison) -> Plot:
    """A row for each setting, best first, and a column for each number of features."""
    table, means = found.table, found.means
    is_culled = len(set(table["culling"])) > 1
    labels = [
        f"{name}, culling {level:g}%" if is_culled else name
        for name, level in zip(table["setting"], table["culling"], strict=True)
    ]
    by_merit = sorted(zip(table["setting"], labels, strict=True), key=lambda pair: -means[pair[0]])
    names, steps = list(dict.fromkeys(label for _, label in by_merit)), np.unique(table["mfw"])
    rows, columns = np.array([names.index(label) for label in labels]), steps.searchsorted(table["mfw"])
    cells = np.full((len(names), len(steps)), np.nan)
    cells[rows, columns] = table["adjusted_rand"]

    left, cell = widest(names) + 0.15, min(0.5, 9 / len(steps))
    width, height = cell * len(steps), _ROW * len(names)
    caption = "The adjusted Rand index compares the groups with as many top branches: 1 (dark) is perfect, 0 is chance."
    if len(steps) <= _MOST_NUMBERED:
        caption += " A star marks a tree in which every group has a branch of its own."
    plot = Plot(max(left + width + 0.1, 5), height + 0.55, f"Separation by {found.group}", caption, names)
    axes = plot.panel(left, 0.5, width, height, least_width=0.8 * width, least_height=0.7 * height)
    shades = "Greys" if current_style().black_and_white else "Blues"
    axes.pcolormesh(np.ma.masked_invalid(cells[::-1]), cmap=shades, vmin=0, vmax=1, edgecolors="white", linewidth=0.5)
    axes.set_axis_off()
    for row, name in enumerate(names):
        plot.write(left - 0.08, 0.5 + height - _ROW * (row + 0.5), name, ha="right")
    for column in range(0, len(steps), -(-len(steps) // _MOST_NUMBERED)):
        plot.write(left + cell * (column + 0.5), 0.38, f"{steps[column]:,}", ha="center")
    plot.write(left + width / 2, 0.12, "Features", ha="center", color=GREY)
    if len(steps) <= _MOST_NUMBERED:
        for row, column, is_separated in zip(rows, columns, table["separated"], strict=True):
            score, x, y = cells[row, column], left + cell * (column + 0.5), 0.5 + height - _ROW * (row + 0.5)
            text = f"{score:.2f}*" if is_separated else f"{score:.2f}"
            plot.write(x, y, text, ha="center", color="white" if score > 0.6 else INK)
    return plot
