"""A figure as a file."""

import io
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from PIL import Image

from pystylo.plots.canvas.glyphs import OutlineRenderer

_PAGE = 60  # square inches; a larger figure is printed smaller, and so needs fewer dots to the inch
_MOST_PIXELS = 20e6
_UNHINTED: dict[Any, Any] = {"text.hinting": "no_hinting"}  # hinting is slow, and changes the widths of letters


class Printable(Figure):
    def set_page(self, width: float, height: float, is_for_print: bool) -> None:
        """In inches. Line art for print needs 600 dots to the inch."""
        area = width * height
        wanted = 200 if area <= _PAGE else 150
        self.set_dpi(min(600 if is_for_print else wanted, int((_MOST_PIXELS / area) ** 0.5)))
        self._original_dpi = self.dpi  # what Matplotlib saves and pickles
        self.set_size_inches(width, height)

    def savefig(self, fname: Any, **keywords: Any) -> None:
        """With TrueType fonts in a PDF, since publishers refuse Matplotlib's usual Type 3."""
        with rc_context({"svg.hashsalt": "pystylo", "pdf.fonttype": 42, **_UNHINTED}):
            super().savefig(fname, **keywords)

    def rendered(self, format: str) -> Iterable[bytes]:
        """The parts of a png, svg or pdf file. A PNG is drawn now and compressed when asked for, in any thread."""
        if format == "png":
            width, height = map(int, self.bbox.size)
            renderer = OutlineRenderer(width, height, self.dpi)  # a canvas would keep its pixels alive
            with rc_context(_UNHINTED):
                self.draw(renderer)
            return _png(Image.fromarray(np.asarray(renderer.buffer_rgba())).convert("RGB"), self.dpi)
        file = io.BytesIO()
        self.savefig(file, format=format, metadata={"Date" if format == "svg" else "CreationDate": None})
        return [file.getvalue()]

    def to_bytes(self, format: str) -> bytes:
        """The figure as png, svg or pdf: the same bytes for the same figure."""
        return b"".join(self.rendered(format))

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")


def _png(image: Image.Image, dpi: float) -> Iterator[bytes]:
    file = io.BytesIO()
    image.save(file, "png", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)
    yield file.getvalue()
