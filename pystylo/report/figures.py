"""The figures, as they were rendered for their own files."""

import io
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial

from markupsafe import Markup

from pystylo.report.markup import button, download, tag
from pystylo.report.slider import sweep_slider
from pystylo.results.outcome import Outcome
from pystylo.trees.sweep import Sweep

_MOST_BYTES, _WIDEST = 800_000, 2200
_SCREEN_DPI = 112  # figures are rendered for paper, and shown a little larger than life


def figures(outcome: Outcome, picture: Callable[[str], bytes]) -> Iterator[Markup]:
    """`picture` gives a PNG or an SVG by a figure's name. A slider stands in for a sweep's dendrograms."""
    sweep, style, names = getattr(outcome.value, "sweep", None), outcome.style, list(outcome.figures)
    slider = style.apply(partial(sweep_slider, sweep)) if isinstance(sweep, Sweep) and len(sweep.runs) > 1 else None
    # The slider has its own shape, size and font. Where others were asked for, the files come first.
    is_reshaped = any(
        [style.width, style.height, style.font, style.font_size, style.layout in ("circular", "unrooted")]
    )
    if slider and not is_reshaped:
        slid = [name for name in names if name.startswith("dendrogram-")]
        yield slider + tag("noscript", (_figure(name, picture(name), outcome) for name in slid[:1]))
        names = [name for name in names if name not in slid]
    for name in names:
        yield _figure(name, picture(name), outcome)
    if slider and is_reshaped:
        yield slider


def _figure(name: str, picture: bytes, outcome: Outcome) -> Markup:
    newick, caption = outcome.texts.get(f"{name}.nwk"), outcome.captions.get(name, "").replace("\n", ". ")
    format = "png" if picture.startswith(b"\x89PNG") else "svg"
    size = _size_on_screen(picture) if format == "png" else {}
    is_whole = format == "svg" or len(picture) <= _MOST_BYTES
    picture = picture if is_whole else _smaller(picture)
    source = Markup(f"data:image/{format.replace('svg', 'svg+xml')};base64,{b64encode(picture).decode()}")
    saves = [download("Newick", f"{name}.nwk", newick)] if newick else []
    saves.append(button(format.upper(), data_picture=f"{name}.{format}"))
    image = tag("img", src=source, alt=f"Figure: {name}", **size)
    if not is_whole:
        caption += f" A reduced copy of {name}.png."
    return tag("figure", image, tag("figcaption", caption, tag("span", saves, class_="saves")), data_figure=name)


def _size_on_screen(png: bytes) -> dict[str, int]:
    from PIL import Image

    image = Image.open(io.BytesIO(png))  # reads only the header
    scale = _SCREEN_DPI / image.info["dpi"][0]
    return {"width": round(scale * image.width), "height": round(scale * image.height)}


def _smaller(png: bytes) -> bytes:
    """In 64 colours, and no wider than a fine screen can show."""
    from PIL import Image

    whole, smaller = Image.open(io.BytesIO(png)), io.BytesIO()
    reduced = whole.reduce(-(-whole.width // _WIDEST)) if whole.width > _WIDEST else whole
    image = reduced.quantize(64, Image.Quantize.FASTOCTREE)
    image.putpalette([255 if level > 250 else level for level in image.getpalette() or ()])  # white stays white
    image.save(smaller, "png", compress_level=3)
    return smaller.getvalue()
