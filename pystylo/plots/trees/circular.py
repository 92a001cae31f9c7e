"""A tree with its root in the middle and its leaves round a circle."""

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.plots.canvas import Plot, draw_lines, mark_samples
from pystylo.plots.canvas.sheet import room
from pystylo.plots.palette import RULE
from pystylo.plots.space import Space
from pystylo.plots.style import current_style
from pystylo.plots.trees import branches
from pystylo.plots.trees.leaves import PITCH, Leaves
from pystylo.trees.tree import Tree

_LEAST_RADIUS, _DENSE_RADIUS, _RING = 1.5, 3.2, 0.14  # inches
_HUB = 0.06  # of the radius: the root is a small arc, so that its branches stay apart
_GAP = 0.012  # inches from a leaf to its name, for each point of the name's size


def edge_for_names() -> float:
    """About so many inches, round a tree in the room that the style gives."""
    return 0.7 * np.pi * min(length or np.inf for length in room(current_style()))


def draw_circular(tree: Tree, metadata: Metadata) -> Plot:
    leaves, n = Leaves(tree, metadata, edge_for_names()), len(tree)
    depths = branches.depths(tree)
    slots = n + max(1, n // 60)  # a gap shows where the circle begins
    # For each point of the lettering's size: the radius at which names just stay apart, and their length.
    crowding = PITCH * slots / (2 * np.pi) if leaves.all_named else 0
    length = leaves.widths.max() / leaves.size + _GAP + (_RING / leaves.size if leaves.is_dense else 0)
    radius = max(_LEAST_RADIUS, crowding * leaves.size) if leaves.all_named else min(1.3 + n / 100, _DENSE_RADIUS)
    if tree.supports is None:
        leaves.caption += f" The deepest leaf is {depths.max():.3g} from the root."
    else:
        radius = max(radius, min(depths.max() / (1 - _HUB), 1.3 * radius))
    side = 2 * (radius + length * leaves.size)
    plot = Plot(side, side, tree.title, leaves.caption, leaves.labels, leaves.legend)
    axes = plot.panel(0, 0, side, side, least_width=0.1, least_height=0.1, keeps_shape=True)

    outer = branches.in_inches(plot, axes)[0] / 2
    size = min(leaves.size * plot.zoom, outer / (crowding + length), max(0.55, 1 - 2 * radius / side) * outer / length)
    radius, centre = outer - length * size, (1 + 1j) * outer
    radii = radius * (_HUB + (1 - _HUB) * depths / (depths.max() or 1))
    step = 2 * np.pi / slots
    angles = np.pi / 2 - step * (branches.rows(tree) + (slots - n + 1) / 2)
    directions = np.exp(1j * angles)
    ends = centre + np.column_stack([radii[tree.parents], radii[:-1]]) * directions[:-1, None]
    joins = []
    for node in range(n, tree.root + 1):
        first, last = angles[tree.children[node][0]], angles[tree.children[node][-1]]
        pieces = int(30 * (first - last))  # a short arc is drawn straight
        arc = np.linspace(first, last, pieces + 2) if pieces else np.array([first, last])
        joins.append(centre + radii[node] * np.exp(1j * arc))
    branches.draw_branches(axes, tree, leaves, ends, step * radius, joins)
    breadths = branches.clade_sizes(tree) * step * radii
    branches.draw_supports(plot, axes, tree, ends, breadths, 0.9 * size, Space())

    tips, rim, ring = ends[:n, 1], centre + radius * directions[:n], _RING * size / leaves.size
    if leaves.is_dense:  # too many to name: a ring of ticks shows where each group's samples lie
        ticks = rim[:, None] + directions[:n, None] * [0.25 * ring, ring]
        rim, width = ticks[:, 1], max(72 * step * radius, 0.4)
        draw_lines(axes, ticks, colors=leaves.colours[:n], linewidths=width)
    else:  # a leaf that falls short of the circle is led to its name
        mark_samples(axes, tips.real, tips.imag, leaves.groups, leaves.palette, min(size / 1.8, 65 * step * radius))
        leads = np.column_stack([tips, rim])[np.abs(tips - rim) > 0.02]
        draw_lines(axes, leads, colors=RULE, linewidths=0.4, zorder=1)
    leaves.write_outwards(plot, axes, rim + _GAP * size * directions[:n], directions[:n], size)
    return plot
