"""What a plot is drawn on, measured in inches: a figure of its own, or the place of a user's axes."""

from dataclasses import dataclass
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Affine2D, Bbox

from pystylo.plots.style import Style

_MARGIN, _NARROW_MARGIN = 0.2, 0.04  # inches; the second is for a size that the user gave
_CM = 2.54


def room(style: Style) -> tuple[float | None, float | None]:
    """The width and height that the style allows, in inches and without margins."""
    sizes = [size and size / _CM for size in (style.width, style.height)]
    if style.ax is not None:
        figure = style.ax.get_figure(root=True)
        assert figure
        style.ax.set_axis_off()  # its ticks would claim room that the plot's own labels need
        if engine := figure.get_layout_engine():
            engine.execute(figure)
        place = style.ax.get_position(original=True).transformed(style.ax.figure.transSubfigure)
        sizes = [place.width / figure.dpi, place.height / figure.dpi]
    width, height = (size and size - 2 * _NARROW_MARGIN for size in sizes)
    return width, height


class Sheet:
    """Places count from the lower left corner, inside the margin."""

    def __init__(self, figure: Figure, style: Style, width: float, height: float) -> None:
        self._margin = _NARROW_MARGIN if style.ax or style.width or style.height else _MARGIN
        self.size = width + 2 * self._margin, height + 2 * self._margin
        self._shares = Affine2D().translate(self._margin, self._margin).scale(1 / self.size[0], 1 / self.size[1])
        self._figure, self._unused = figure, style.ax
        # Bare axes keep the place of the user's, which shrink to become the main panel.
        self._holder = None if style.ax is None else _stand_in(style.ax)
        whole = figure.transFigure if self._holder is None else self._holder.transAxes
        self.inches = self._shares + whole
        self.artists: list[Artist] = []

    def add(self, artist: Artist) -> None:
        artist.set(transform=self.inches, clip_on=False)
        self.artists.append((self._holder or self._figure).add_artist(artist))

    def text(self, x: float, y: float, text: str, **style: Any) -> Text:
        self.artists.append(made := (self._holder or self._figure).text(x, y, text, transform=self.inches, **style))
        return made

    def panel(self, left: float, bottom: float, width: float, height: float) -> Axes:
        box = Bbox.from_bounds(left, bottom, width, height).transformed(self._shares)
        if self._holder is None:
            axes = self._figure.add_axes(box.bounds)
        elif self._unused is None:
            axes = self._holder.inset_axes(box.bounds)
        else:
            axes, self._unused = self._unused, None
            axes.set_axis_on()
            axes.set_axes_locator(_Within(box, self._holder))
        return axes


def _stand_in(axes: Axes) -> Axes:
    figure, cell = axes.figure, axes.get_subplotspec()
    current = figure.gca()
    holder = figure.add_subplot(cell) if cell else figure.add_axes(axes.get_position(original=True).bounds)
    if not axes.get_in_layout():
        holder.set_position(axes.get_position(original=True))
    holder.set(zorder=axes.zorder + 1, navigate=False)
    holder.set_axis_off()
    figure.sca(current)
    return holder


@dataclass(frozen=True)
class _Within:
    """Keeps axes in a box within their stand-in, wherever a layout engine moves that."""

    box: Bbox
    holder: Axes

    def __call__(self, axes: Any, _renderer: Any) -> Bbox:
        return self.box.transformed(self.holder.transAxes - axes.figure.transSubfigure)

    def get_subplotspec(self) -> Any:
        """`tight_layout` asks for this."""
        return self.holder.get_subplotspec()
