"""How figures should look. The canvas and the palette read it from here, so no plot has to pass it on."""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field, fields, replace
from functools import partial, wraps
from inspect import signature
from typing import TYPE_CHECKING, Any, TypeVar

from pystylo.support.errors import InputError, choose
from pystylo.wording import listing, option

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from pystylo.support.later import Plot

T = TypeVar("T")
LAYOUTS = ("auto", "rectangular", "circular", "unrooted")
TEXT_SIZE = 8.5  # points
_RANGES = {"centimetres": (4, 200), "points": (4, 24)}


@dataclass(frozen=True, kw_only=True)
class Style:
    """The keywords that every `plot` takes."""

    ax: "Axes | None" = None  # draw here, and not on a new figure
    colors: Mapping[str, Any] | str | None = None  # by group, the rest grey; or a colour map's name, for numbers
    highlight: Sequence[str] = ()  # these groups keep a colour, and the rest go grey
    black_and_white: bool = False
    labels: str | Mapping[str, str] | Sequence[str] | bool | None = None  # a column, new names, all or none
    title: str | bool = True
    caption: str | bool | None = None  # by default it is left out of an `ax`
    legend: bool = True
    width: float | None = None  # of the whole figure, in centimetres
    height: float | None = None
    font: str | None = None
    font_size: float | None = None
    layout: str = "auto"  # of a tree
    components: Sequence[int] = (1, 2)  # of a map
    # A study has one style for all its figures, of which some may lack a group or column that it names.
    is_shared: bool = field(default=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "layout", choose(self.layout, LAYOUTS, option("layout")))
        highlight = [self.highlight] if isinstance(self.highlight, str | int) else self.highlight
        object.__setattr__(self, "highlight", tuple(map(str, highlight)))
        for name in "colors", "labels":
            if hasattr(given := getattr(self, name), "items"):  # a pandas Series too
                object.__setattr__(self, name, {str(key): value for key, value in given.items()})
        for name, unit in ("width", "centimetres"), ("height", "centimetres"), ("font_size", "points"):
            check_range(name, getattr(self, name), unit)
        if len(self.components) != 2 or len(set(self.components)) != 2 or min(self.components) < 1:
            raise InputError(f"{option('components')} takes two different numbers from 1 up, such as 1 and 3.")
        if self.ax is not None and (self.width or self.height):
            raise InputError(f"With {option('ax')} the size is that of your axes. Set it on your own figure.")

    @property
    def chosen(self) -> dict[str, Any]:
        """The groups that stand out, each with its colour or with None."""
        return dict.fromkeys(self.highlight) | (dict(self.colors) if isinstance(self.colors, Mapping) else {})

    @property
    def renamed(self) -> Mapping[str, str]:
        return self.labels if isinstance(self.labels, Mapping) else {}

    def apply(self, work: Callable[[], T]) -> T:
        """Whatever `work` draws has this style."""
        token = _CURRENT.set(self)
        try:
            return work()
        finally:
            _CURRENT.reset(token)


_CURRENT: ContextVar[Style] = ContextVar("style")
_KEYWORDS = [about.name for about in fields(Style) if about.repr]


def check_range(name: str, value: float | None, unit: str) -> None:
    least, most = _RANGES[unit]
    if value is not None and not least <= value <= most:
        raise InputError(f"{option(name, f'{value:g}')} is out of range. Give {least} to {most} {unit}.")


def current_style() -> Style:
    return _CURRENT.get(None) or Style()


def styled(draw: Callable[..., "Plot"]) -> Callable[..., "Plot"]:
    """Give a function that returns a `Plot` all the keywords of `Style`. With `ax`, it returns those axes."""

    @wraps(draw)
    def draw_in_style(*arguments: Any, **keywords: Any) -> Any:
        style = replace(current_style(), **{name: keywords.pop(name) for name in _KEYWORDS if name in keywords})
        if unknown := keywords.keys() - signature(draw).parameters.keys():
            raise TypeError(f"This plot has no keyword {listing(sorted(unknown))}. All take {', '.join(_KEYWORDS)}.")
        plot = style.apply(partial(draw, *arguments, **keywords))
        plot.finish()
        return plot if style.ax is None else style.ax

    return draw_in_style
