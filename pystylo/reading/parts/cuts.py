"""Cuts in a text, and the parts between them."""

from collections import Counter
from dataclasses import dataclass, field

from pystylo.reading.cleaning.removed import Removed

CUT = "\ufdd3"  # a noncharacter. Two of them enclose the number of the part that begins, or nothing.
SINGULAR = {"speeches": "speech", "scenes": "scene", "acts": "act", "chapters": "chapter", "poems": "poem"}


@dataclass
class Part:
    label: str  # what follows the work's name in the part's
    columns: dict[str, str]
    text: bytes = b""  # in UTF-8


@dataclass
class Cuts:
    divide: str
    parts: list[Part] = field(default_factory=list)
    _labels: Counter[str] = field(default_factory=Counter)
    _go_by_place: bool = False

    @property
    def unit(self) -> str:
        return SINGULAR[self.divide]

    def opening(self, label: str, columns: dict[str, str]) -> str:
        """The cut at which a new part begins."""
        self._labels[label] += 1
        uses = self._labels[label]
        self.parts.append(Part(label if uses == 1 else f"{label} ({uses})", columns))
        return f"\n{CUT}{len(self.parts) - 1}{CUT}\n"

    def next_in_turn(self, heading: str) -> str:
        """The same for a part that goes by its place in the work."""
        self._go_by_place = True
        return self.opening("", {self.unit: "", "heading": " ".join(heading.split())[:120]})

    @staticmethod
    def closing() -> str:
        return f"\n{CUT}{CUT}\n"

    def split(self, text: str, removed: Removed) -> list[Part]:
        """The parts that hold any text. A work without parts has none, and loses nothing."""
        before, *rest = text.split(CUT)
        outside = [before]
        for number, stretch in zip(rest[::2], rest[1::2], strict=False):
            if number.isdigit() and int(number) < len(self.parts):
                self.parts[int(number)].text = stretch.encode()
            else:
                outside.append(stretch)
        if parts := [part for part in self.parts if part.text.strip()]:
            removed.tally(f"text outside any {self.unit}", " ".join(outside))
        for place, part in enumerate(parts if self._go_by_place else [], 1):
            part.label = part.columns[self.unit] = str(place)
        return parts


def uncut(text: str) -> str:
    return "".join(text.split(CUT)[::2])
