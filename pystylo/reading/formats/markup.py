"""The running text of any tree of elements."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from lxml import etree

from pystylo.reading.cleaning.removed import Removed, count_words
from pystylo.reading.documents import Remark
from pystylo.reading.parts.cuts import Cuts
from pystylo.support.errors import InputError
from pystylo.wording import option
from pystylo.wording import reading_files as say

Element = Any
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
GLUE = "\ufdd0"  # a noncharacter, which stands for "no space here"
_CUT = "pystylo-cut"  # an element that holds a cut between parts


def local_name(element: Element) -> str:
    return str(element.tag.rpartition("}")[2])


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


def named(names: frozenset[str]) -> list[str]:
    """Patterns for these elements in any namespace."""
    return ["{*}" + name for name in sorted(names)] or ["{*}-"]  # to lxml, no pattern means every element


def words_of(element: Element | None) -> str:
    """All the text within an element, for a name or title."""
    return "" if element is None else " ".join("".join(element.itertext()).split())


def is_mixed(element: Element) -> bool:
    """Whether it has text of its own, and not only elements."""
    return any(text and not text.isspace() for text in [element.text, *(child.tail for child in element)])


def cut_before(element: Element, cut: str) -> None:
    element.addprevious(_holding(cut))


def cut_around(element: Element, cut: str) -> None:
    opening = _holding(cut)
    opening.tail, element.text = element.text, None
    element.insert(0, opening)
    element.append(_holding(Cuts.closing()))


def _holding(cut: str) -> Element:
    holder = etree.Element(_CUT)
    holder.text = cut
    return holder


@dataclass(frozen=True)
class Markup:
    """What the elements of a format mean for its running text."""

    skipped: frozenset[str]
    blocks: frozenset[str]  # these part words
    inline: frozenset[str] | None = None  # a word goes on through these; by default, through all but the blocks
    unspoken: frozenset[str] = frozenset()  # skipped elements that hold codes, which nobody would call words
    only: frozenset[str] = frozenset()
    asked: frozenset[str] = frozenset()  # what the user named

    def chosen(self, elements: str | None) -> "Markup":
        """With the user's choice of elements."""
        given = [name.strip("<>") for name in re.split(r"[,\s]+", elements or "") if name]
        if wrong := [name for name in given if not re.fullmatch(r"[+-]?[^\W\d][\w.-]*", name)]:
            raise InputError(
                f"{option('elements')}: '{wrong[0]}' is not the name of an element. Examples: l,p or +stage,-head."
            )
        asked = frozenset(name.lstrip("+-") for name in given)
        dropped = {name[1:] for name in given if name[0] == "-"}
        only = frozenset(name for name in given if name[0] not in "+-")
        return replace(self, skipped=self.skipped - asked | dropped, only=only, asked=asked)

    def remarks(self, root: Element) -> list[Remark]:
        """To be called while the tree is whole."""
        absent = [name for name in sorted(self.asked) if next(root.iter("{*}" + name), None) is None]
        return [Remark(say.no_such_element, (name,)) for name in absent]

    def empty_skipped(self, root: Element, removed: Removed) -> None:
        texts: dict[str, list[str]] = defaultdict(list)
        for element in list(root.iter(*named(self.skipped))):
            stretches = texts[element.tag]
            stretches.append(element.text or "")
            for inner in element.iterdescendants() if len(element) else ():  # some are still to come in this loop
                stretches += inner.text or "", inner.tail or ""
                inner.text = inner.tail = None
            element.clear(keep_tail=True)
        for tag, stretches in texts.items():
            if (name := tag.rpartition("}")[2]) not in self.unspoken:
                removed.tally(f"<{name}>", " ".join(stretches))

    def flatten(self, root: Element) -> None:
        """Dissolve the inline elements, and put line ends around the others."""
        if self.inline is None:
            tags = {element.tag for element in root.iter(etree.Element)} - {_CUT}
            etree.strip_tags(root, *(tag for tag in tags if tag.rpartition("}")[2] not in self.blocks | self.only))
        else:
            etree.strip_tags(root, *named(self.inline - self.only))
        for element in root.iter():
            tail = element.tail or ""
            if not (self.inline and tail.isspace() and "\n" in tail):  # most XML has a line for each
                element.tail = f"\n\n{tail}\n\n"
            if len(element) and not (text := element.text or "").endswith("\n"):
                element.text = f"{text}\n\n"

    def dissolve_within_text(self, root: Element) -> None:
        """An element that is on neither list is inline where it stands among text, as in `<seg>T</seg>he`."""
        listed = self.blocks | (self.inline or frozenset()) | self.skipped | self.only | {_CUT}
        tags = {element.tag for element in root.iter(etree.Element)}
        mixed: dict[Element, bool] = {}
        for element in list(root.iterdescendants(*(tag for tag in tags if tag.rpartition("}")[2] not in listed), "-")):
            if (parent := element.getparent()) not in mixed:
                mixed[parent] = is_mixed(parent)
            if mixed[parent]:
                element.tag = "pystylo-inline"
        etree.strip_tags(root, "pystylo-inline")

    def text(self, element: Element, removed: Removed) -> bytes:
        """The running text within an element of a flattened tree, in UTF-8."""
        text = all_text(element)
        if self.only and local_name(element) not in self.only:
            tags = named(self.only)
            parts = [part for part in element.iter(*tags, _CUT) if next(part.iterancestors(*tags), None) is None]
            whole, text = text, b"\n\n".join(map(all_text, parts))
            removed["elements that were not asked for"] += count_words(whole.decode()) - count_words(text.decode())
        if may_have_marks(text):
            text = "".join(map(str.strip, text.decode().split(GLUE))).encode()
        return text


def all_text(element: Element) -> bytes:
    return bytes(etree.tostring(element, method="text", encoding="utf-8", with_tail=False))


def may_have_marks(text: bytes) -> bool:
    """Whether it has the byte with which `GLUE` and the readers' other noncharacters begin."""
    return 0xEF in text
