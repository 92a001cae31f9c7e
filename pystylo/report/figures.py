"""The figures, as they were rendered for their own files."""

import io
import struct
from base64 import b64encode
from collections.abc import Callable, Iterator

from markupsafe import Markup

from pystylo.report.markup import button, download, tag
from pystylo.report.slider import sweep_slider
from pystylo.results.outcome import Outcome
from pystylo.trees.sweep import Sweep

_MOST_BYTES, _WIDEST = 500_000, 2200
_SCALE = 0.56  # figures are rendered for paper, at about twice the resolution of a screen


def figures(outcome: Outcome, picture: Callable[[str], bytes]) -> Iterator[Markup]:
    """`picture` gives a PNG or an SVG by a figure's name. A slider stands in for a sweep's dendrograms."""
    sweep, slid = getattr(outcome.value, "sweep", None), []
    if isinstance(sweep, Sweep) and len(sweep.runs) > 1:
        slid = [name for name in outcome.figures if name.startswith("dendrogram-")]
        yield sweep_slider(sweep) + tag("noscript", (_figure(name, picture(name), None) for name in slid[:1]))
    for name in outcome.figures:
        if name not in slid:
            yield _figure(name, picture(name), outcome.texts.get(f"{name}.nwk"))


def _figure(name: str, picture: bytes, newick: str | None) -> Markup:
    format = "png" if picture.startswith(b"\x89PNG") else "svg"
    is_whole = format == "svg" or len(picture) <= _MOST_BYTES
    picture = picture if is_whole else _smaller(picture)
    source = Markup(f"data:image/{format.replace('svg', 'svg+xml')};base64,{b64encode(picture).decode()}")
    saves = [download("Newick", f"{name}.nwk", newick)] if newick else []
    saves.append(button(format.upper(), data_picture=f"{name}.{format}"))
    pixels = struct.unpack_from(">II", picture, 16) if format == "png" else ()  # from the PNG's header
    size = {side: round(_SCALE * length) for side, length in zip(("width", "height"), pixels, strict=False)}
    image = tag("img", src=source, alt=f"Figure: {name}", **size)
    caption = None if is_whole else f"A reduced copy of {name}.png."
    return tag("figure", image, tag("figcaption", caption, tag("span", saves, class_="saves")), data_figure=name)


def _smaller(png: bytes) -> bytes:
    """In 64 colours, and no wider than a fine screen can show."""
    from PIL import Image

    whole, smaller = Image.open(io.BytesIO(png)), io.BytesIO()
    image = whole.reduce(-(-whole.width // _WIDEST)).quantize(64, Image.Quantize.FASTOCTREE)
    image.putpalette([255 if level > 250 else level for level in image.getpalette() or ()])  # white stays white
    image.save(smaller, "png", compress_level=3)
    return smaller.getvalue()
