"""A tree with its root on the left and its leaves down the right side."""

import numpy as np
from matplotlib.axes import Axes

from pystylo.corpus.metadata import Metadata
from pystylo.plots.canvas import Plot, mark_samples
from pystylo.plots.canvas.sheet import room
from pystylo.plots.palette import ColourScale
from pystylo.plots.space import Space
from pystylo.plots.style import current_style
from pystylo.plots.trees import branches
from pystylo.plots.trees.leaves import PITCH, Leaves
from pystylo.support.arrays import Array
from pystylo.trees.tree import Tree

_TREE_WIDTH, _WIDEST, _AXIS_HEIGHT, _DENSE_HEIGHT, _LANES_WIDTH = 4.2, 7.0, 0.5, 9.0, 1.6  # inches
_LEFT, _GAP = 0.1, 0.09


def draw_rectangular(tree: Tree, metadata: Metadata) -> Plot:
    height = room(current_style())[1]
    leaves, n = Leaves(tree, metadata, height and max(height - 1, 0.5)), len(tree)
    depths, rows = branches.depths(tree), branches.rows(tree)
    deepest, has_axis = depths.max() or 1, tree.supports is None
    width = _TREE_WIDTH if has_axis else float(np.clip(1.15 * deepest, 2.8, _WIDEST))
    bottom = _AXIS_HEIGHT if has_axis else 0.05
    if leaves.is_dense:
        height, least = _DENSE_HEIGHT, 1.0
    elif leaves.all_named:
        height, least = n * max(1.4 * leaves.size / 72, min(3 / n, 0.3)), n * PITCH * leaves.size
    else:
        height, least = float(np.clip(0.1 * n, 2, _DENSE_HEIGHT)), 1.0
    labels_end = _LEFT + width + _GAP + leaves.widths.max() + 0.05
    lanes = _lanes(leaves)
    lanes_width = min(_LANES_WIDTH, 0.13 * (lanes.max() + 1)) if leaves.is_dense else 0
    plot = Plot(labels_end + lanes_width, bottom + height, tree.title, leaves.caption, leaves.labels, leaves.legend)
    axes = plot.panel(
        _LEFT, bottom, width, height, least_width=1.0 if has_axis else min(deepest, 2), least_height=least
    )

    across, up = plot.size_of(axes)
    pitch, shares = up / n, depths / deepest
    if has_axis:
        x = _set_axis(plot, axes, depths, is_level=np.allclose(depths[:n], depths.max()))
        axes.set_ylim(0, up)
    else:
        x = shares * across
        axes.set(xlim=(0, across), ylim=(0, up))
        axes.set_axis_off()
    y = (n - 0.5 - rows) * pitch
    ends = np.column_stack([x[tree.parents], x[:-1]]) + 1j * y[:-1, None]
    joins = [x[node] + 1j * y[[kids[0], kids[-1]]] for node, kids in enumerate(tree.children) if kids]
    branches.draw_branches(axes, tree, leaves, ends, pitch, joins)
    branches.draw_supports(plot, axes, tree, ends, branches.clade_sizes(tree) * pitch, np.inf, Space(), above=True)

    if leaves.is_dense:  # too many to name: a lane of ticks for each colour shows where its samples lie
        strip = plot.panel(labels_end, bottom, lanes_width, height)
        strip.hlines(y[:n], lanes, lanes + 0.9, leaves.colours[:n], linewidths=max(72 * pitch, 0.5))
        strip.set_ylim(0, up)
        strip.set_axis_off()
    else:
        mark_samples(axes, x[:n], y[:n], leaves.groups, leaves.palette, min(leaves.size * plot.zoom / 1.8, 65 * pitch))
    for leaf, (label, style) in enumerate(zip(leaves.labels, leaves.styles, strict=True)):
        place = _LEFT + width * (1 if leaves.is_dense else shares[leaf]), bottom + height * y[leaf] / up
        plot.write(*place, label, gap=_GAP, size=leaves.size, **style)
    return plot


def _lanes(leaves: Leaves) -> Array:
    if isinstance(leaves.palette, ColourScale):
        return np.zeros(len(leaves.groups))
    chosen = leaves.palette.chosen or leaves.palette.groups
    return np.unique(np.where(np.isin(leaves.groups, chosen), leaves.groups, ""), return_inverse=True)[1]


def _set_axis(plot: Plot, axes: Axes, depths: Array, is_level: bool) -> Array:
    """Each node's place on it. Where all leaves are level, the axis gives the height of each join, as R's does."""
    x = 2 * (depths.max() - depths) if is_level else depths
    extent = x.max() or 1
    axes.set(xlim=(extent, 0) if is_level else (0, extent), yticks=[])
    axes.locator_params("x", nbins=6)
    axes.spines["left"].set_visible(False)
    axes.spines["bottom"].set_position(("outward", 4 * plot.zoom))
    plot.label(axes, "Height of the join" if is_level else "Branch length from the root")
    return np.asarray(x)
