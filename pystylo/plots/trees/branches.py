"""What the layouts share: the places of nodes along and across a tree, its lines, and their supports."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from pystylo.plots.canvas import Plot, draw_lines
from pystylo.plots.space import Space
from pystylo.plots.trees.leaves import Leaves
from pystylo.support.arrays import Array
from pystylo.trees.tree import Tree

NUMBERED, PLAIN = 0.21, 0.1  # inches: the least branch with a number on it, and without
_SUPPORT_SIZE = 6.5  # points


def depths(tree: Tree) -> Array:
    """From the root. A consensus has no lengths, so its leaves are level and its branches as long as they need."""
    places = np.zeros(tree.root + 1)
    if tree.supports is not None:
        needs = np.where(tree.supports < 1, NUMBERED, PLAIN)
        for node, parent in enumerate(tree.parents.tolist()):
            places[parent] = max(places[parent], places[node] + needs[node])
        return places[-1] - places
    assert tree.lengths is not None
    for node in reversed(range(tree.root)):
        places[node] = places[tree.parents[node]] + max(tree.lengths[node], 0)
    return places


def rows(tree: Tree) -> Array:
    """Leaves stand in rows 0, 1, 2 …, and a node midway between its first and last child."""
    places = np.zeros(tree.root + 1)
    places[tree.leaf_order()] = np.arange(len(tree))
    for node in range(len(tree), tree.root + 1):
        places[node] = (places[tree.children[node][0]] + places[tree.children[node][-1]]) / 2
    return places


def clade_sizes(tree: Tree) -> Array:
    return np.array([clade.bit_count() for clade in tree.clades()])


def draw_branches(
    axes: Axes, tree: Tree, leaves: Leaves, ends: Array, pitch: float, joins: Sequence[Array] = ()
) -> None:
    """`ends` has each branch's start and end, and `joins` the line across each inner node, as complex numbers.

    `pitch` is the inches from one leaf to the next.
    """
    thin = float(np.clip(9 * pitch, 0.35, 1.0))
    widths = np.full(tree.root, thin)
    if tree.supports is not None:
        widths[len(tree) :][tree.supports[len(tree) :] == 1] = 2.6 * thin
    draw_lines(axes, joins, colors=leaves.colours[len(tree) :], linewidths=thin, capstyle="projecting", clip_on=False)
    caps = "butt" if joins else "round"
    draw_lines(axes, ends, colors=leaves.colours[:-1], linewidths=widths, capstyle=caps, clip_on=False)


def draw_supports(
    plot: Plot, axes: Axes, tree: Tree, ends: Array, breadths: Array, size: float, space: Space, above: bool = False
) -> None:
    """Numbers on the branches, those of large clades first. The axes are in inches, as are the clades' `breadths`."""
    if tree.supports is None:
        return
    size = min(_SUPPORT_SIZE * plot.zoom, size)
    half = complex(plot.lettering.width("00", size) / 2 + 0.005, 0.55 * size / 72)
    places = []
    for node in sorted(range(len(tree), tree.root), key=lambda node: -breadths[node]):
        start, end = ends[node]
        length = abs(end - start)
        if tree.supports[node] == 1 or length < 1.9 * half.real or breadths[node] < 2 * half.imag:
            continue
        # Near the clade is best, since that is where branches have drawn apart.
        back = np.linspace(min(length / 2, 2 * half.real), length - 0.95 * half.real, 6)
        back = np.append(back, 0.95 * half.real)
        centres = end + (start - end) * back / length + (1j * half.imag if above else 0)
        if (best := space.take(centres, half)) is not None:
            places.append(place := centres[best])
            percent = str(min(round(100 * tree.supports[node]), 99))
            style = plot.lettering.style(size=size, ha="center", va="center_baseline", gid="support")
            axes.text(place.real, place.imag, percent, **style)
    if not above:  # one line of white discs is far quicker than a box for each number
        x, y = np.real(places), np.imag(places)
        axes.add_line(Line2D(x, y, linestyle="", marker="o", color="white", markersize=1.3 * size, zorder=2.5))


def in_inches(plot: Plot, axes: Axes) -> tuple[float, float]:
    """Make bare axes whose unit is an inch on the page, and give their size."""
    width, height = plot.size_of(axes)
    axes.set(xlim=(0, width), ylim=(0, height), aspect="equal")
    axes.set_axis_off()
    return width, height
