"""Colours and marks for groups, and a continuous scale for numbers."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import Colormap, LinearSegmentedColormap, is_color_like, to_hex, to_rgb

from pystylo.corpus.metadata import folded
from pystylo.plots.style import current_style
from pystylo.support.errors import InputError
from pystylo.wording import option

INK, GREY, PALE, RULE = "#222222", "#6f6f6f", "#a6a6a6", "#dddddd"
# From Okabe and Ito's and Paul Tol's schemes for colour-blind readers, less those too pale for text.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#882255", "#B8860B", "#332288", "#CC79A7", "#555500")
GREYS = ("#000000", "#8a8a8a", "#505050")
MARKS = "os^Dv<>P*Xphd"  # their number shares no factor with that of the colours, so pairs repeat late
DASHES = ("-", "--", "-.", ":")
OTHERS = "others"


class Palette:
    """A colour and a mark for each group, so that neither alone has to tell groups apart."""

    def __init__(self, groups: Iterable[str]) -> None:
        style = current_style()
        self.groups = sorted(set(groups) - {""})
        given = {folded(name): colour for name, colour in style.chosen.items()}
        self.chosen = [group for group in self.groups if given and folded(group) in given]
        self.is_grey = style.black_and_white
        # Groups that are not chosen have no number.
        self._number = dict(zip(self.chosen or self.groups, count()))
        cycle: tuple[str, ...] = GREYS if self.is_grey else COLOURS
        if self.is_grey and self.chosen:
            cycle = GREYS[:1]
        without = [group for group in self._number if given.get(folded(group)) is None]
        self._colours = {group: cycle[number % len(cycle)] for number, group in enumerate(without)}
        for group in self.chosen:
            if (colour := given[folded(group)]) is not None:
                colour = checked_colour(colour, "colors")
                self._colours[group] = to_hex(greyed(colour)) if self.is_grey else colour

    @property
    def entries(self) -> dict[str, str]:
        """The legend: a name for each group that has its own look, and one for the rest."""
        rest = [group for group in self.groups if group not in self._number]
        entries = {group: group for group in self._number}
        return entries | {rest[0]: rest[0] if len(rest) == 1 else OTHERS} if rest else entries

    def colour(self, group: str) -> str:
        if group in self._colours:
            return self._colours[group]
        if self.chosen:
            return PALE
        return GREY if self.groups else INK

    def mark(self, group: str) -> str:
        return MARKS[self._number[group] % len(MARKS)] if group in self._number else "."

    def dashes(self, group: str) -> str:
        """The style of a group's curve. Only without colour do they differ."""
        return DASHES[self._number.get(group, 0) % len(DASHES)] if self.is_grey else "-"

    def lettering(self, group: str) -> dict[str, Any]:
        """Keywords for the text that names one of the group's samples."""
        if self.chosen and group not in self.chosen:
            return {"color": GREY}
        return {"color": INK if self.is_grey else self.colour(group), "weight": "bold" if self.chosen else "normal"}


class ColourScale(Palette):
    """Colours that run with a number. `values` has one for each group."""

    def __init__(self, name: str, values: Mapping[str, float]) -> None:
        super().__init__(values)
        self.groups.sort(key=values.__getitem__)
        self.name, self.low, self.high = name, min(values.values()), max(values.values())
        self.colour_map = _colour_map(current_style().colors, self.is_grey)
        shares = (np.array(list(values.values())) - self.low) / (self.high - self.low)
        self._colours = dict(zip(values, map(to_hex, self.colour_map(shares)), strict=True))

    @property
    def entries(self) -> dict[str, str]:
        return {}

    def mark(self, group: str) -> str:
        return "o" if group else "X"

    def lettering(self, group: str) -> dict[str, Any]:
        return {"color": INK}  # the scale's pale end is too faint for letters


def greyed(colour: Any) -> tuple[float, float, float]:
    """As a printer shows it, except that our own colours, which are all equally dark, are kept apart."""
    if (code := to_hex(colour).upper()) in COLOURS:
        return to_rgb(sorted(GREYS)[COLOURS.index(code) % len(GREYS)])
    level = float(np.clip(np.dot(to_rgb(colour), (0.299, 0.587, 0.114)).round(4), 0, 1))
    return level, level, level


def checked_colour(colour: Any, keyword: str) -> str:
    if not is_color_like(colour):
        raise InputError(f"{option(keyword)}: {colour!r} is not a colour. Give a name such as red, or #0072B2.")
    return to_hex(colour)


def _colour_map(name: Any, is_grey: bool) -> Colormap:
    if is_grey:
        return LinearSegmentedColormap.from_list("greys", ["black", "#cccccc"])
    if not isinstance(name, str):
        return LinearSegmentedColormap.from_list("scale", colormaps["viridis"](np.linspace(0, 0.92, 32)))
    if name not in colormaps:
        raise InputError(f"{option('colors', name)}: Matplotlib has no such colour map. Try viridis or coolwarm.")
    return colormaps[name]
