"""How the samples of a tree are named and coloured."""

from itertools import groupby

import numpy as np
from matplotlib.axes import Axes

from pystylo.corpus.metadata import Metadata
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, INK, PALE, RULE
from pystylo.plots.samples import Look, shortened
from pystylo.support.arrays import Array
from pystylo.trees.tree import Tree

PITCH = 1.2 / 72  # the inches that a name needs along the edge of the tree, for each point of its size
MOST_NAMED, LONGEST_NAME = 600, 120
_MOST_RUNS, _SMALLEST = 64, 3.0  # points


class Leaves:
    """Labels, colours, and the caption and legend that explain them. `edge` is the inches that there are for names."""

    def __init__(self, tree: Tree, metadata: Metadata, edge: float | None = None) -> None:
        look, n, edge = Look(metadata, LONGEST_NAME), len(tree), edge or np.inf
        self.groups, self.palette = look.groups, look.palette
        fit = look.wants_all or (n <= MOST_NAMED and n * PITCH * _SMALLEST <= edge)
        self.all_named = fit and any(look.labels)
        self.is_dense = not fit
        self.size = 8.5 if n <= 60 else 7.0
        self.labels = look.labels
        # Samples in no branch stand in corpus order. Without their names, a run of them would pass for a cluster.
        at_base = (tree.parents[:n] == tree.root) & (tree.supports is not None)
        is_loose = at_base & self.is_dense
        if self.is_dense and any(look.labels):
            most_runs = min(_MOST_RUNS, edge / (1.2 * PITCH * self.size))
            self.labels = _run_names(tree, np.where(is_loose, "", self.groups), most_runs)
        self.styles = [self.palette.lettering(group) for group in self.groups]
        lettering, weights = Lettering(self.labels), (style.get("weight", "normal") for style in self.styles)
        self.widths = np.array([lettering.width(x, self.size, w) for x, w in zip(self.labels, weights, strict=True)])
        self.legend = self.palette if look.needs_legend or not self.all_named else None

        self.caption = tree.caption + look.note
        if self.is_dense and any(self.labels):
            self.caption += f" Labels mark long runs of one {look.column}."
        if self.is_dense:
            self.caption += f" The {n:,} samples are named in the Newick file."
        if tree.supports is not None:
            self.caption += " Thick branches have 100% support; the others give theirs where there is room."
        if (loose := int(at_base.sum())) > 3:
            self.caption += f" The {loose:,} samples that spring from the base are in no branch,"
            self.caption += " and stand in corpus order."

        # A branch takes the colour of the samples below it, where they all have the same.
        mixed = PALE if self.palette.chosen else GREY if self.palette.groups else INK
        below = [{self.palette.colour(group)} for group in self.groups]
        below += [set() for _ in range(n, tree.root + 1)]
        for node, parent in enumerate(tree.parents.tolist()):
            if len(below[parent]) < 2:
                below[parent] |= below[node]
        self.colours = [min(colours) if len(colours) == 1 else mixed for colours in below]
        for leaf in np.flatnonzero(is_loose):
            self.colours[leaf] = RULE

    def write_outwards(self, plot: Plot, axes: Axes, places: Array, directions: Array, size: float) -> None:
        """Each label from its place in its direction, and never upside down."""
        for label, style, place, direction in zip(self.labels, self.styles, places, directions, strict=True):
            if label:
                points_right = direction.real >= 0
                angle = np.angle(direction if points_right else -direction, deg=True)
                along = {"rotation": angle, "rotation_mode": "anchor", "ha": "left" if points_right else "right"}
                style = plot.lettering.style(size=size, va="center", **along, **style)
                axes.text(place.real, place.imag, plot.lettering(label), **style)


def _run_names(tree: Tree, groups: Array, most: float) -> list[str]:
    """The group's name for the middle leaf of each long run of one group, and nothing for the other leaves."""
    names = [""] * len(tree)
    for group, leaves in groupby(tree.leaf_order(), key=groups.__getitem__):
        if len(run := list(leaves)) >= len(tree) / most:
            names[run[len(run) // 2]] = shortened(group, LONGEST_NAME)
    return names
