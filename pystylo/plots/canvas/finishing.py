"""Last touches that any plot gets: axes that suit their size, and no colour where none is wanted."""

from collections.abc import Iterable

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection
from matplotlib.colors import to_rgba_array
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Text
from matplotlib.ticker import LogLocator, MaxNLocator
from matplotlib.transforms import Bbox

from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import greyed

_COLOURED = {
    Text: ("color",),
    Line2D: ("markerfacecolor", "markeredgecolor", "color"),
    Patch: ("facecolor", "edgecolor"),
    Collection: ("facecolor", "edgecolor"),
}


def fit_axes(axes: Axes, place: Bbox, page_width: float, lettering: Lettering, zoom: float) -> None:
    """Thin out the ticks of a small panel, and shrink a label that is too long for the page."""
    middle = (place.x0 + place.x1) / 2
    directions = (
        (axes.xaxis, place.width, 0.55 * zoom, 2 * min(middle, page_width - middle)),
        (axes.yaxis, place.height, 0.28 * zoom, place.height + 0.1),
    )
    for axis, length, tick, room in directions:
        if isinstance(locator := axis.get_major_locator(), MaxNLocator) and length < 7 * tick:
            locator.set_params(nbins=max(int(length / tick), 2))
        elif isinstance(locator, LogLocator) and length < 7 * tick:
            locator.set_params(subs=(1,))
        points = float(axis.label.get_fontsize())
        if (needed := lettering.width(axis.label.get_text(), points)) > room:
            axis.label.set_fontsize(points * room / needed)


def remove_colour(roots: Iterable[Artist]) -> None:
    """For the colours that a plot names itself. A palette's are grey already."""
    for artist in (found for root in roots for found in root.findobj()):
        if isinstance(artist, Collection) and artist.get_array() is not None:
            continue  # shaded by a colour map, which the plot chooses
        for name in next((names for kind, names in _COLOURED.items() if isinstance(artist, kind)), ()):
            colours = to_rgba_array(getattr(artist, f"get_{name}")())
            if np.ptp(colours[:, :3], axis=1).any():
                greys = [(*greyed(colour[:3]), colour[3]) for colour in colours]
                artist.set(**{name: greys if isinstance(artist, Collection) else greys[0]})
