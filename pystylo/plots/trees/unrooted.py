"""A tree without a root, by Felsenstein's equal-angle method."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.plots.canvas import Plot, mark_samples
from pystylo.plots.space import Space
from pystylo.plots.trees import branches
from pystylo.plots.trees.circular import edge_for_names
from pystylo.plots.trees.leaves import PITCH, Leaves
from pystylo.support.arrays import Array
from pystylo.trees.tree import Tree

_GAP, _BORDER = 0.011, 0.012  # inches for each point of the lettering's size


@dataclass(frozen=True)
class _Places:
    """Places are complex numbers, in inches from the lower left corner."""

    nodes: Array
    labels: Array  # where each begins
    label_ends: Array
    extent: complex
    size: float  # of the lettering
    twig: float  # the length of a leaf's branch


def draw_unrooted(tree: Tree, metadata: Metadata) -> Plot:
    leaves, n = Leaves(tree, metadata, 0.7 * edge_for_names()), len(tree)
    directions, skeleton = _equal_angles(tree)
    layout = _lay_out(tree, leaves, directions, skeleton, leaves.size)
    if tree.supports is None:
        leaves.caption += " The lengths of branches are not to scale."
    width, height = layout.extent.real, layout.extent.imag
    plot = Plot(width, height, tree.title, leaves.caption, leaves.labels, leaves.legend)
    axes = plot.panel(0, 0, width, height, least_width=0.1, least_height=0.1, keeps_shape=True)

    across, up = branches.in_inches(plot, axes)
    share = across / width
    # In less room, branches give way faster than letters.
    for shrinking in np.geomspace(1.001 * max(share, 1), 0.001, 350):
        size = leaves.size * min(plot.zoom, shrinking**0.6)
        layout = _lay_out(tree, leaves, directions, skeleton * shrinking, size)
        if layout.extent.real <= across + 0.01 and layout.extent.imag <= up + 0.01:
            break
    shift = (complex(across, up) - layout.extent) / 2
    nodes, labels = layout.nodes + shift, layout.labels + shift

    ends = np.column_stack([nodes[tree.parents], nodes[:-1]])
    branches.draw_branches(axes, tree, leaves, ends, 2 * np.pi * layout.twig / n)
    mark_samples(
        axes, nodes[:n].real, nodes[:n].imag, leaves.groups, leaves.palette, 1.5 if leaves.is_dense else size / 1.8
    )
    leaves.write_outwards(plot, axes, labels, directions[:n], size)
    space = Space()
    for leaf in np.flatnonzero(leaves.widths):
        space.block_line(nodes[leaf], layout.label_ends[leaf] + shift, size / 72)
    breadths = branches.clade_sizes(tree) * 2 * np.pi * layout.twig / n
    branches.draw_supports(plot, axes, tree, ends, breadths, 0.9 * size, space)
    return plot


def _equal_angles(tree: Tree) -> tuple[Array, Array]:
    """The direction of each node's branch, and each inner node's place. A clade's wedge is as wide as its share."""
    n, sizes = len(tree), branches.clade_sizes(tree)
    first, levels = np.full(tree.root + 1, n), np.zeros(tree.root + 1)
    first[tree.leaf_order()] = range(n)
    for node, parent in enumerate(tree.parents.tolist()):
        first[parent] = min(first[parent], first[node])
        levels[parent] = max(levels[parent], levels[node] + (node >= n))
    directions = np.exp(2j * np.pi * (first + sizes / 2) / n)
    step = min(max(2.6, min(n, 300) / 60) / max(levels.max(), 1), 0.5)
    places = np.zeros(tree.root + 1, complex)
    for node in reversed(range(n, tree.root)):
        places[node] = places[tree.parents[node]] + step * directions[node]
    return directions, places


def _lay_out(tree: Tree, leaves: Leaves, directions: Array, skeleton: Array, size: float) -> _Places:
    """A label stays inside its leaf's wedge, and so clear of the others, if the wedge is as wide as its letters."""
    n, outwards = len(tree), directions[: len(tree)]
    twig = size * (max(0.05, PITCH * n / (2 * np.pi)) if leaves.all_named else min(0.05 + n / 2000, 0.23))
    nodes = skeleton.copy()
    nodes[:n] = skeleton[tree.parents[:n]] + twig * outwards
    labels = nodes[:n] + _GAP * size * outwards
    if leaves.is_dense:  # the names of runs stand round the whole tree
        labels = (np.abs(nodes).max() + _GAP * size) * outwards
    label_ends = labels + leaves.widths * size / leaves.size * outwards
    extremes = np.concatenate([nodes, labels[leaves.widths > 0], label_ends[leaves.widths > 0]])
    border = (1 + 1j) * _BORDER * size
    corner = complex(extremes.real.min(), extremes.imag.min()) - border
    extent = complex(extremes.real.max(), extremes.imag.max()) + border - corner
    return _Places(nodes - corner, labels - corner, label_ends - corner, extent, size, twig)
