"""The distances between all samples, as shades."""

import numpy as np
from matplotlib.colors import to_rgb

from pystylo.distances.matrix import Distances
from pystylo.features.table import DEFAULT_LINKAGE
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import widest
from pystylo.plots.palette import ColourScale
from pystylo.plots.samples import Look
from pystylo.plots.style import styled
from pystylo.wording import sentence

_MOST_NAMED, _MOST_CELLS = 120, 1000


@styled
def draw_heat_map(distances: Distances, color_by: str | None = None, linkage: str = DEFAULT_LINKAGE) -> Plot:
    """A heat map, with the samples in the order of their tree. See `Style` for the other keywords."""
    order = distances.cluster(linkage).leaf_order()
    look, n = Look(distances.metadata.grouped_by(color_by)), len(order)
    palette, groups = look.palette, look.groups[order]
    is_named = any(look.labels) and (n <= _MOST_NAMED or look.wants_all)
    names = [look.labels[sample] for sample in order] if is_named else []
    size = 8.0 if n <= 40 else 6.0
    least = max(1.2 * size / 72 * len(names), 1)
    side = max(1.08 * least, 4.5)
    margin = widest(names, size, "bold" if palette.chosen else "normal") + 0.22
    caption = f"{sentence(distances.caption)} Darker is closer. Samples stand in the order of their tree.{look.note}"
    legend = palette if look.needs_legend or not names else None
    plot = Plot(margin + side + 0.8, margin + side + 0.05, "Distances", caption, names, legend)

    shown = np.array(order)[:: -(-n // _MOST_CELLS)]  # a page has no more pixels than this
    cells = np.ma.masked_array(distances.square[np.ix_(shown, shown)], np.eye(len(shown), dtype=bool))
    axes = plot.panel(margin, margin, side, side, least_width=least, least_height=least, keeps_shape=True)
    shades = "gray" if palette.is_grey or isinstance(palette, ColourScale) else "viridis"  # a scale has those colours
    image = axes.imshow(cells, cmap=shades, interpolation="nearest", aspect="auto")
    axes.set_axis_off()
    bar = axes.figure.colorbar(image, plot.panel(margin + side + 0.15, margin + side / 2, 0.14, side / 2))
    bar.ax.spines[:].set_visible(False)
    if palette.groups:
        colours = np.array([to_rgb(palette.colour(group)) for group in groups])
        beside, below = plot.panel(margin - 0.12, margin, 0.08, side), plot.panel(margin, margin - 0.12, side, 0.08)
        for strip, pixels in (beside, colours[:, None]), (below, colours[None]):
            strip.imshow(pixels, interpolation="nearest", aspect="auto")
            strip.set_axis_off()
    for row, name in enumerate(names):
        along, style = (row + 0.5) * side / n, palette.lettering(groups[row])
        style.update(size=size, ha="right")
        plot.write(margin - 0.17, margin + side - along, name, **style)
        plot.write(margin + along, margin - 0.17, name, rotation=90, rotation_mode="anchor", **style)
    return plot
