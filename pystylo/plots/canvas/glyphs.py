"""Quick lettering for PNGs. Matplotlib shapes and renders each letter anew, which is most of a tree's time."""

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ft2font import Kerning, LoadFlags
from matplotlib.path import Path
from matplotlib.transforms import Affine2D

from pystylo.support.arrays import Array

# Latin, Greek and Cyrillic letters and their punctuation stand side by side. Other scripts have to be shaped.
_UNSHAPED = re.compile("[ -~\u00a1-\u00ac\u00ae-\u024f\u0370-\u0482\u1e00-\u1fff\u2010-\u2026\u2212]+")
_EM = 1024  # outlines are loaded at this size


class OutlineRenderer(RendererAgg):
    """Fills each text as one path, made of outlines that are loaded once."""

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> tuple[float, float, float]:
        if ismath or not (found := _outline(s, findfont(prop))):
            return super().get_text_width_height_descent(s, prop, ismath)
        path, width = found
        scale = self.points_to_pixels(prop.get_size_in_points())
        heights = np.asarray(path.vertices)[:, 1]
        top, bottom = heights.max(initial=0), heights.min(initial=0)
        return scale * width, scale * (top - bottom), -scale * bottom

    def draw_text(  # type: ignore[override]
        self, gc: GraphicsContextBase, x: float, y: float, s: str, prop: FontProperties, angle: float, **more: Any
    ) -> None:
        if more.get("ismath") or not (found := _outline(s, findfont(prop))):
            return super().draw_text(gc, x, y, s, prop, angle, **more)
        scale = self.points_to_pixels(prop.get_size_in_points())
        gc.set_linewidth(0)
        gc.set_snap(False)
        place = Affine2D().scale(scale).rotate_deg(angle).translate(x, self.height - y)
        self.draw_path(gc, found[0], place, gc.get_rgb())


@lru_cache(4096)
def _outline(text: str, file: str) -> tuple[Path, float] | None:
    """The text's path and width in ems, if this font can draw it letter by letter."""
    if not _UNSHAPED.fullmatch(text):
        return None
    vertices, codes, x = [], [], 0.0
    for letter, following in zip(text, f"{text[1:]} ", strict=True):
        if not (glyph := _glyph(letter, file)):
            return None
        points, kinds, advance = glyph
        vertices.append(points + np.array([x, 0]))
        codes.append(kinds)
        x += advance + _kerning(letter, following, file)
    return Path(np.concatenate(vertices), np.concatenate(codes)), x


@cache
def _glyph(letter: str, file: str) -> tuple[Array, Array, float] | None:
    font = get_font(file)
    if not font.get_char_index(ord(letter)):
        return None
    font.clear()
    font.set_size(_EM, 72)
    advance = font.load_char(ord(letter), LoadFlags.NO_HINTING).linearHoriAdvance / 65536
    points, kinds = font.get_path()
    return points / _EM, kinds, advance / _EM


@cache
def _kerning(letter: str, following: str, file: str) -> float:
    font = get_font(file)
    left, right = (font.get_char_index(ord(one)) for one in (letter, following))
    return font.get_kerning(left, right, Kerning.UNSCALED) / font.units_per_EM
