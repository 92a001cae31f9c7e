"""What stands round a drawing: the title above, and the legend and the caption below."""

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from pystylo.plots.canvas.sheet import Sheet
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, ColourScale, Palette
from pystylo.plots.style import TEXT_SIZE

TITLE_SIZE, MOST_ENTRIES = 12, 40
_LEADING, _SHADES = 1.36 / 72, 48  # inches to the point; steps of a scale


class Surround:
    def __init__(
        self, title: str, caption: str, legend: Palette | None, lettering: Lettering, width: float, zoom: float
    ) -> None:
        self._lettering, self._legend, self._width = lettering, legend, width
        self._size = TEXT_SIZE * zoom
        self._line = _LEADING * self._size
        self._title_size = zoom * float(np.interp(width / zoom, (3, 5), (10, TITLE_SIZE)))
        self._title = lettering.wrap(title, self._title_size, width)
        self._caption = lettering.wrap(caption, self._size - 0.5, 0.98 * width)
        self._entries = self._flow(legend.entries if legend and len(legend.entries) <= MOST_ENTRIES else {})
        rows = 2 if isinstance(legend, ColourScale) else max((row + 1 for *_, row in self._entries), default=0)
        self._legend_top = self._line * (len(self._caption) + rows + (0.4 if rows and self._caption else 0))
        self.below = self._legend_top + 0.4 * self._line if self._legend_top else 0
        self.above = _LEADING * self._title_size * (len(self._title) + 0.3) if self._title else 0

    def _flow(self, entries: dict[str, str]) -> list[tuple[str, str, float, int]]:
        """Each group with its name, place and row. They stand in columns, unless one row holds them all."""
        names = [self._lettering.fitted(name, self._size, self._width - self._line) for name in entries.values()]
        cells = [self._lettering.width(name, self._size) + 2 * self._line for name in names]
        if sum(cells) - self._line <= self._width:
            places = [(sum(cells[:number]), 0) for number in range(len(cells))]
        else:
            across = max(int((self._width + self._line) // max(cells)), 1)
            places = [(max(cells) * (number % across), number // across) for number in range(len(cells))]
        return [(group, name, *place) for group, name, place in zip(entries, names, places, strict=True)]

    def draw(self, sheet: Sheet, height: float) -> None:
        def write(x: float, y: float, text: str, size: float = self._size, **style: str) -> None:
            sheet.text(x, y, text, **self._lettering.style(size=size, va="center_baseline", **style))

        for number, line in enumerate(self._title):
            write(0, height - _LEADING * self._title_size * (number + 0.5), line, self._title_size)
        for number, line in enumerate(reversed(self._caption)):
            write(0, self._line * (number + 0.5), line, self._size - 0.5, color=GREY)
        for group, name, x, row in self._entries:
            assert self._legend
            y, mark, colour = self._legend_top - self._line * (row + 0.5), self._legend.mark, self._legend.colour
            look = {"marker": mark(group), "color": colour(group), "markersize": 0.53 * self._size}
            sheet.add(Line2D([x + 0.3 * self._line], [y], **look))  # type: ignore[arg-type]
            write(x + 0.85 * self._line, y, name)
        if isinstance(scale := self._legend, ColourScale):
            name = self._lettering.fitted(scale.name, self._size, self._width / 3)
            left = self._lettering.width(name, self._size) + 1.5 * self._line
            length, y = min(2.4, self._width - left - 1.5 * self._line), self._legend_top - 0.5 * self._line
            write(0, y, name)
            sheet.add(_bar(scale, left, length, y, 0.28 * self._line))
            for share, text in _ticks(scale, int(length / (3.5 * self._line))):
                x = left + share * length
                sheet.add(Line2D([x, x], [y - 0.28 * self._line, y - 0.5 * self._line], color=GREY, linewidth=0.6))
                write(x, y - self._line, text, self._size - 1, ha="center")


def _bar(scale: ColourScale, left: float, length: float, y: float, half: float) -> PolyCollection:
    """Each shade reaches to the right end, so that no seams show between them."""
    right, shares = left + length, np.linspace(0, 1, _SHADES)
    starts = np.linspace(left, right, _SHADES, endpoint=False)
    boxes = [[(x, y - half), (right, y - half), (right, y + half), (x, y + half)] for x in starts]
    return PolyCollection(boxes, facecolors=scale.colour_map(shares), linewidths=0)


def _ticks(scale: ColourScale, most: int) -> list[tuple[float, str]]:
    """Round values, or the two ends where too few of those fit."""
    round_values = MaxNLocator(max(most, 1), steps=[1, 2, 5, 10], integer=True).tick_values(scale.low, scale.high)
    values = [value for value in round_values if scale.low <= value <= scale.high]
    if not 2 <= len(values) <= most + 1:
        values = [scale.low, scale.high]
    return [((value - scale.low) / (scale.high - scale.low), f"{value:.6g}") for value in values]
