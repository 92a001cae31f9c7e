"""How samples are named and coloured, in a tree, a map or a network."""

import re
from collections.abc import Mapping
from functools import cached_property

import numpy as np

from pystylo.corpus.metadata import Metadata, folded
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import ColourScale, Palette
from pystylo.plots.style import Style, current_style
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.wording import listing, option

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d+)?|\.\d+)(e[-+]?\d\d?)?", re.IGNORECASE)
_DATE = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d))?")
_FEWEST_ON_A_SCALE = 3


class Look:
    """The samples' labels, groups and palette under the current style."""

    def __init__(self, metadata: Metadata, longest: int = 40) -> None:
        self._style = style = current_style()
        self.column, self.groups = metadata.group or "group", _groups(metadata, style)
        self.labels = [shortened(label, longest) for label in _labels(metadata, style)]
        self.wants_all = style.labels is True
        numbers = {} if metadata.group == metadata.author else _numbers(self.groups)
        self.palette = Palette(self.groups)
        if len(set(numbers.values())) >= _FEWEST_ON_A_SCALE and not self.palette.chosen:
            self.palette = ColourScale(self.column, numbers)
        elif isinstance(style.colors, str):
            raise InputError(f"{option('colors', style.colors)} needs a column of numbers. Else give a mapping.")

    @property
    def note(self) -> str:
        """For the end of a caption."""
        shades = "Shades" if self.palette.is_grey else "Colours"
        if self.palette.chosen:
            return f" Highlighted: {listing(self.palette.chosen)}."
        if isinstance(self.palette, ColourScale):
            return f" {shades} show {self.column}." + ("" if all(self.groups) else " A cross has no value.")
        return f" {shades} and marks show {self.column}." if self.palette.groups else ""

    @cached_property
    def needs_legend(self) -> bool:
        """Not where each label begins with its group."""
        labels = map(Lettering([]), self.labels)
        return isinstance(self.palette, ColourScale) or not all(map(str.startswith, labels, self.groups))


def shortened(name: str, longest: int = 40) -> str:
    if name in current_style().renamed:
        return name  # the lettering looks it up
    name, half = " ".join(name.split()), longest // 2
    return name if len(name) <= longest else f"{name[:half]}…{name[-half:]}"


def _groups(metadata: Metadata, style: Style) -> Array:
    """The samples' own groups. A value of another column that is to be highlighted, or a sample, becomes one too."""
    groups, missing = metadata.groups, set(map(folded, style.chosen))
    for values in metadata.groups, *metadata.columns.values(), metadata.names:
        if missing and (found := [value for value in set(values) if folded(value) in missing]):
            groups = np.where(np.isin(values, found), values, groups)
            missing -= set(map(folded, found))
    # One mapping of colours may serve many figures, so only some of it has to match.
    needed = style.chosen if len(missing) == len(style.chosen) else style.highlight
    if (unknown := [name for name in needed if folded(name) in missing]) and not style.is_shared:
        choices = listing(sorted(set(metadata.groups) - {""}) or metadata.names, most=20)
        raise InputError(f"There is no group {listing(unknown)} to highlight. Choose from: {choices}.")
    return groups


def _labels(metadata: Metadata, style: Style) -> list[str]:
    labels = style.labels
    if labels is False:
        return [""] * len(metadata)
    if labels is None or labels is True or isinstance(labels, Mapping):
        return list(metadata.names)
    if isinstance(labels, str):
        try:
            return list(np.where(metadata[labels] == "", metadata.names, metadata[labels]))
        except InputError:
            if style.is_shared:
                return list(metadata.names)
            raise
    if len(labels) != len(metadata):
        raise InputError(f"{option('labels')} has {len(labels):,} names for {len(metadata):,} samples.")
    return list(map(str, labels))


def _numbers(groups: Array) -> dict[str, float]:
    """The value of each group, with dates as years, or nothing if some group is a word."""
    numbers = {}
    for group in set(groups) - {""}:
        if date := _DATE.fullmatch(group):
            numbers[group] = int(date[1]) + (int(date[2]) - 1) / 12 + (int(date[3] or 1) - 1) / 372
        elif _NUMBER.fullmatch(group):
            numbers[group] = float(group.replace(",", "."))
        else:
            return {}
    return numbers
