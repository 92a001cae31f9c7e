"""The figure that every plot draws on. It gives them all the current `Style`."""

from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D
from matplotlib.ticker import PercentFormatter
from matplotlib.transforms import Bbox

from pystylo.plots.canvas.finishing import fit_axes, remove_colour
from pystylo.plots.canvas.fitting import Extent, fit
from pystylo.plots.canvas.printing import Printable
from pystylo.plots.canvas.sheet import Sheet, room
from pystylo.plots.canvas.surround import TITLE_SIZE, Surround
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, INK, RULE, Palette
from pystylo.plots.style import TEXT_SIZE, current_style
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.wording import option

_LEAST_PAGE, _LEAST_DRAWING = 4.5, 0.6  # inches


class Plot(Printable):
    """A Matplotlib figure around a drawing of a natural size, in inches from its lower left corner.

    Where the style asks for another size, the first panel stretches, and all else keeps its place beside it.
    Nothing is measured by drawing it, so it renders once. All text goes through `write` or `style`,
    which keep users' names from being read as mathematics.
    """

    def __init__(
        self,
        width: float,
        height: float,
        title: str,
        caption: str,
        labels: Iterable[str] = (),
        legend: Palette | None = None,
    ) -> None:
        super().__init__(facecolor="white")
        self._style = style = current_style()
        self.title = style.title if isinstance(style.title, str) and style.title else title
        self.caption = style.caption if isinstance(style.caption, str) and style.caption else caption
        self.lettering = Lettering([self.title, self.caption, *labels, *(legend.entries.values() if legend else ())])
        if self.lettering.missing:
            self.caption += " Some names are in Latin letters, since no installed font has their script."
        self.width, self.height, self._room = width, height, room(style)

        natural = max(width, _LEAST_PAGE, min(self.lettering.width(self.title, TITLE_SIZE), 8))
        usual = float(np.interp(self._room[0] or natural, (2.5, _LEAST_PAGE), (7, TEXT_SIZE)))
        self.zoom = (style.font_size or usual) / TEXT_SIZE  # of all lettering
        self._page_width = self._room[0] or natural * self.zoom
        has_caption = style.ax is None if style.caption is None else style.caption
        words = self.title if style.title else "", self.caption if has_caption else ""
        self.left_out = "\n".join(text for text in (self.title, self.caption) if text not in words)
        self._surround = Surround(*words, legend if style.legend else None, self.lettering, self._page_width, self.zoom)
        self._sheet: Sheet | None = None
        self._places: dict[Axes, Bbox] = {}

    def panel(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        least_width: float = 1.4,
        least_height: float = 1.0,
        keeps_shape: bool = False,
    ) -> Axes:
        """Axes. Lettering shrinks where the first panel would fall below its least size, so that rows stay apart."""
        across, up = Extent(self.width, left, width, least_width), Extent(self.height, bottom, height, least_height)
        sheet = self._sheet or self._lay_out(across, up, keeps_shape)
        (x, y), (right, top) = self._place(left, bottom), self._place(left + width, bottom + height)
        axes = sheet.panel(x, y, right - x, top - y)
        self._places[axes] = Bbox.from_extents(x, y, right, top)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_color(GREY)
        ticks = {"labelsize": (TEXT_SIZE - 0.5) * self.zoom, "length": 3.5 * self.zoom, "pad": 3.5 * self.zoom}
        axes.tick_params("both", color=GREY, labelcolor=INK, labelfontfamily=self.lettering.families, **ticks)
        axes.xaxis.labelpad = axes.yaxis.labelpad = 4 * self.zoom
        return axes

    def chart(self, x: str, y: str, *, grid: bool = False, percent: bool = False, bottom: float = 0.5) -> Axes:
        """A panel that fills the drawing, with its two labels. `grid` and `percent` are for the upright axis."""
        axes = self.panel(0.7, bottom, self.width - 0.8, self.height - bottom - 0.05)
        self.label(axes, x, y, grid="y" if grid else None)
        if percent:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        return axes

    def label(self, axes: Axes, x: str, y: str = "", grid: Literal["x", "y"] | None = None) -> None:
        axes.set_xlabel(self.lettering(x), **self.style())
        axes.set_ylabel(self.lettering(y), **self.style())
        if grid:
            axes.grid(axis=grid, color=RULE, linewidth=0.5)

    def size_of(self, panel: Axes) -> tuple[float, float]:
        """In inches on the page."""
        return self._places[panel].width, self._places[panel].height

    def style(self, **overrides: Any) -> dict[str, Any]:
        """Keywords for any Matplotlib call that draws text."""
        return self.lettering.style(**overrides | {"size": overrides.get("size", TEXT_SIZE) * self.zoom})

    def write(self, x: float, y: float, text: str, *, gap: float = 0, **style: Any) -> None:
        """Text at a place in the drawing, and further right by a `gap` that does not stretch with the panel."""
        sheet = self._laid_out()
        if text:
            x, y = self._place(x, y)
            sheet.text(x + gap * self.zoom, y, self.lettering(text), **self.style(**{"va": "center_baseline"} | style))

    def finish(self) -> None:
        sheet = self._laid_out()
        for axes, place in self._places.items():
            fit_axes(axes, place, self._page_width, self.lettering, self.zoom)
        if self._style.black_and_white:
            remove_colour([*self._places, *sheet.artists])

    def _laid_out(self) -> Sheet:
        """Without a panel, the drawing is scaled as a whole."""
        across, up = (Extent(length, 0, length, length) for length in (self.width, self.height))
        return self._sheet or self._lay_out(across, up, keeps_shape=True)

    def _lay_out(self, across: Extent, up: Extent, keeps_shape: bool) -> Sheet:
        (width, page_height), taken = self._room, self._surround.below + self._surround.above
        if page_height and page_height - taken < _LEAST_DRAWING:
            raise InputError(
                f"The title, legend and caption of '{self.title}' leave no room for it. Make it larger "
                f"({option('figure_height' if self._style.is_shared else 'height')}), or leave out the caption."
            )
        height = page_height and page_height - taken
        self._across, self._up = fit(across, up, width, height, self.zoom, keeps_shape)
        self.zoom = self._across.zoom
        self._page_width = max(self._page_width, self._across.whole)
        page_height = page_height or self._up.whole + taken
        spare = self._page_width - self._across.whole, page_height - taken - self._up.whole
        self._corner = spare[0] / 2, self._surround.below + spare[1] / 2
        self._sheet = Sheet(self, self._style, self._page_width, page_height)
        self.set_page(*self._sheet.size, is_for_print=any(self._room))
        self._surround.draw(self._sheet, page_height)
        return self._sheet

    def _place(self, x: float, y: float) -> tuple[float, float]:
        return self._corner[0] + self._across(x), self._corner[1] + self._up(y)


def mark_samples(axes: Axes, x: Array, y: Array, groups: Array, palette: Palette, size: float = 4) -> None:
    """Put each sample's mark at its place: the commonest marks first, and those of chosen groups on top."""
    looks: dict[tuple[bool, str, str], list[int]] = {}
    for sample, group in enumerate(groups):
        looks.setdefault((group in palette.chosen, palette.mark(group), palette.colour(group)), []).append(sample)
    for (_, mark, colour), own in sorted(looks.items(), key=lambda item: (item[0][0], -len(item[1]))):
        line = Line2D(x[own], y[own], linestyle="", marker=mark, color=colour, markersize=size, markeredgewidth=0)
        line.set_clip_on(False)
        axes.add_line(line)


def draw_lines(axes: Axes, lines: Iterable[Array], **look: Any) -> None:
    """Each line is a run of complex places."""
    points = [np.ascontiguousarray(line, complex).view(float).reshape(-1, 2) for line in lines]
    axes.add_collection(LineCollection(points, **look), autolim=False)
