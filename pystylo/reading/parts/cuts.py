"""Cuts in a text, and the parts between them."""

from collections import Counter
from dataclasses import dataclass, field

from pystylo.reading.cleaning.removed import Removed

CUT = "\ufdd3"  # a noncharacter. Two of them enclose the number of the part that begins, or nothing.
_FRONT_MATTER = 6  # is so many times shorter than the first part, at the least
SINGULAR = {"speeches": "speech", "scenes": "scene", "acts": "act", "chapters": "chapter", "poems": "poem"}


@dataclass
class Part:
    label: str  # what follows the work's name in the part's
    columns: dict[str, str]
    text: bytes = b""  # in UTF-8

    @property
    def is_only_a_heading(self) -> bool:
        return self.text.decode().strip("#*_ \t\r\n").split() == self.columns["heading"].split()


@dataclass
class Cuts:
    divide: str
    has_own_headings: bool = False  # the user said what a heading is, so each begins a part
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
        parts = [part for part in self.parts if part.text.strip()]
        if self._go_by_place and not self.has_own_headings:
            empty = _mere_headings(parts)
            outside += [parts[place].text.decode() for place in empty]
            parts = [part for place, part in enumerate(parts) if place not in empty]
        if parts:
            removed.tally(f"text outside any {self.unit}", " ".join(outside))
        for place, part in enumerate(parts if self._go_by_place else [], 1):
            part.label = part.columns[self.unit] = str(place)
        return parts


def _mere_headings(parts: list[Part]) -> set[int]:
    """The places of parts with no text under the heading: a subtitle, a number above a title, a line of contents."""
    places = {place for place, part in enumerate(parts) if part.is_only_a_heading}
    if len(places) == len(parts):
        return set()
    first = min(set(range(len(parts))) - places)
    if 2 <= first < len(parts) - 1:  # the last line of the contents has the rest of the front matter under it
        is_alike = parts[first].text.split()[0] == parts[first - 1].text.split()[0]
        if is_alike and _FRONT_MATTER * len(parts[first].text) < len(parts[first + 1].text):
            places.add(first)
    return places


def uncut(text: str) -> str:
    return "".join(text.split(CUT)[::2])
