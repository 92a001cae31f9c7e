"""A chart with a named row for each bar or mark."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import widest
from pystylo.plots.palette import GREY, INK, Palette

_AXIS, _WIDTH = 0.5, 3.6  # inches


def row_chart(
    title: str,
    caption: str,
    legend: Palette,
    names: Sequence[str],
    remarks: Sequence[str] = (),
    *,
    name_colours: Sequence[str] = (),
    remark_colours: Sequence[str] = (),
    row: float = 0.18,
) -> tuple[Plot, Axes]:
    """The rows stand at 0, 1, 2 … from the top, with their names on the left and any remarks on the right."""
    left, right, height = widest(names) + 0.12, widest(remarks) + 0.2, row * len(names)
    plot = Plot(left + _WIDTH + right, _AXIS + height, title, caption, [*names, *remarks], legend)
    axes = plot.panel(left, _AXIS, _WIDTH, height, least_width=1.0, least_height=0.15 * len(names))
    axes.set(ylim=(len(names) - 0.5, -0.5), yticks=[], axisbelow=True)
    axes.locator_params("x", nbins=6)
    for number, name in enumerate(names):
        y = _AXIS + height - row * (number + 0.5)
        plot.write(left - 0.08, y, name, ha="right", color=name_colours[number] if name_colours else INK)
        if remarks:
            plot.write(
                left + _WIDTH, y, remarks[number], gap=0.12, color=remark_colours[number] if remark_colours else GREY
            )
    return plot, axes
