"""A drawing in another size. Its main panel stretches, and its lettering shrinks only where it must."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Extent:
    """One direction of a drawing, in inches: its whole length, and the main panel within that."""

    whole: float
    start: float
    panel: float
    least: float  # the panel's length when its contents, in full-size letters, just touch

    @property
    def margins(self) -> float:
        return max(self.whole - self.panel, 0)


@dataclass(frozen=True)
class Stretch:
    """Takes a place along an extent to its place on the page."""

    extent: Extent
    zoom: float  # of lettering, and so of the margins that hold it
    panel: float

    @property
    def whole(self) -> float:
        return self.zoom * self.extent.margins + self.panel

    def __call__(self, place: float) -> float:
        within = min(max(place - self.extent.start, 0), self.extent.panel)
        return self.zoom * (place - within) + within * self.panel / self.extent.panel


def fit(
    across: Extent, up: Extent, width: float | None, height: float | None, zoom: float, keeps_shape: bool
) -> tuple[Stretch, Stretch]:
    """`zoom` is the size of lettering to aim for. A width or height of None is free."""
    for extent, room in (across, width), (up, height):
        if room:
            zoom = min(zoom, room / (extent.margins + min(extent.least, extent.panel)))
    wide = (width - zoom * across.margins) / across.panel if width else None
    tall = (height - zoom * up.margins) / up.panel if height else None
    if keeps_shape:
        wide = tall = min((factor for factor in (wide, tall) if factor), default=zoom)
    wide = wide or zoom
    # A narrow chart is also lower, as far as its rows allow.
    tall = tall or max(min(wide**0.7, zoom), zoom * min(up.least / up.panel, 1))
    return Stretch(across, zoom, wide * across.panel), Stretch(up, zoom, tall * up.panel)
