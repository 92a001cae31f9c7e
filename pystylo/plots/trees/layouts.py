"""The choice of a layout."""

from pystylo.plots.canvas import Plot
from pystylo.plots.style import current_style, styled
from pystylo.plots.trees.circular import draw_circular
from pystylo.plots.trees.rectangular import draw_rectangular
from pystylo.plots.trees.unrooted import draw_unrooted
from pystylo.trees.tree import Tree

_LAYOUTS = {"rectangular": draw_rectangular, "circular": draw_circular, "unrooted": draw_unrooted}
_MOST_UNROOTED = 30  # leaves; with more, the inner branches of an unrooted tree run together


@styled
def draw_tree(tree: Tree, color_by: str | None = None) -> Plot:
    """The tree, in the `layout` rectangular, circular or unrooted. See `Style` for the other keywords."""
    layout = current_style().layout
    if layout == "auto" and tree.supports is None:
        layout = "rectangular"
    elif layout == "auto":
        layout = "unrooted" if len(tree) <= _MOST_UNROOTED else "circular"
    return _LAYOUTS[layout](tree, tree.metadata.grouped_by(color_by))
