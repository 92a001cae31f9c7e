"""Lettering for labels in any script."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.ft2font import LoadFlags

from pystylo.plots.palette import INK
from pystylo.plots.style import TEXT_SIZE, current_style
from pystylo.support.errors import InputError
from pystylo.wording import option

_FAMILY = "DejaVu Sans"  # ships with Matplotlib; covers Latin, Greek, Cyrillic, Hebrew and Arabic
_BOLDER = 1.16  # bold letters are about so much wider


class Lettering:
    """Installed fonts that cover some texts. What none covers is written in Latin letters, not boxes."""

    def __init__(self, texts: Iterable[str]) -> None:
        style = current_style()
        self.families = [installed_font(style.font), _FAMILY] if style.font else [_FAMILY]
        self._renamed = {name: str(label) for name, label in style.renamed.items()}
        letters = set().union(*texts, *self._renamed.values())
        self.missing = {c for c in letters if ord(c) not in _characters(_FAMILY) and not c.isspace()}
        if self.missing:
            installed = {font.name for font in fontManager.ttflist if "Last Resort" not in font.name}
            for family in sorted(installed, key=lambda name: ("Sans" not in name, len(name), name)):
                if covered := {c for c in self.missing if ord(c) in _characters(family)}:
                    self.families.append(family)
                    self.missing -= covered
                if not self.missing:
                    break

    def __call__(self, text: str) -> str:
        """The text as it is drawn: under its new name if the style has one, and in letters that exist."""
        return self._drawable(self._renamed.get(text, text))

    def style(self, **overrides: Any) -> dict[str, Any]:
        return {"family": self.families, "color": INK, "parse_math": False} | overrides

    def width(self, text: str, size: float, weight: str = "normal") -> float:
        """In inches. Adding up letters is much quicker than laying the text out, and errs on the wide side."""
        return self._ems(self(text)) * size / 72 * (_BOLDER if weight == "bold" else 1)

    def fitted(self, text: str, size: float, width: float) -> str:
        """The text as it is drawn, less its middle if it is too wide."""
        text = short = self(text)
        half = len(text) // 2
        while half > 1 and self._ems(short) * size / 72 > width:
            half -= 1
            short = f"{text[:half]}…{text[-half:]}"
        return short

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        lines: list[str] = []
        for word in self._drawable(text).split():
            if lines and self._ems(f"{lines[-1]} {word}") * size / 72 <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _ems(self, text: str) -> float:
        return sum(_advance(character, self.families[0]) for character in text)

    def _drawable(self, text: str) -> str:
        if self.missing.isdisjoint(text):
            return text
        from anyascii import anyascii

        return "".join(anyascii(c) if c in self.missing else c for c in text)


def widest(texts: Sequence[str], size: float = TEXT_SIZE, weight: str = "normal") -> float:
    lettering = Lettering(texts)
    return max((lettering.width(text, size, weight) for text in texts), default=0)


def installed_font(name: str) -> str:
    families = sorted({font.name for font in fontManager.ttflist})
    if found := [family for family in families if family.casefold() == name.strip().casefold()]:
        return found[0]
    similar = ", ".join(get_close_matches(name, families, 5, cutoff=0))
    raise InputError(f"{option('font', name)}: no such font is installed. The nearest names are {similar}.")


@cache
def _characters(family: str) -> frozenset[int]:
    return frozenset(get_font(findfont(FontProperties(family=[family]))).get_charmap())


@cache
def _advance(character: str, family: str) -> float:
    """In ems."""
    if ord(character) not in _characters(family):
        return 1.0
    font = get_font(findfont(FontProperties(family=[family])))
    font.set_size(72, 72)
    return 1.02 * font.load_char(ord(character), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / 72
