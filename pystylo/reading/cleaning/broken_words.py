"""Join the words that a line or page end broke. No dictionary is used: each text shows its own words."""

import re
from collections import Counter
from dataclasses import dataclass

import regex

from pystylo.reading.cleaning.removed import JOINED, Removed

# Noncharacters, which a reader writes where its markup has a line end, or a mark that may stand within a word.
LINE_END, PAGE_END = "\ufdd1", "\ufdd2"
_HYPHENS = "-\u2010\u2011=⸗⹀֊"  # these also stand in compounds
_BREAKERS = "\u00ad¬"  # these do not
_MARKS = LINE_END + PAGE_END
_LETTERS = r"[\p{L}\p{M}]+"
_PAGE_NUMBER = r"[-–\[( ]*\d{1,4}[-–\]). ]*\r?\n"
_RUNNING_HEAD = r"(?<=\f\s*)(?:\d{1,4} [^\n]{1,70}|[^\n]{1,70} \d{1,4}\r?)\n"
_JUNCTION = regex.compile(
    rf"(?P<sign>[{_HYPHENS}{_BREAKERS}{_MARKS}])(?<=(?P<left>{_LETTERS}).)"
    rf"(?P<gap>[\s{_MARKS}]*+(?:(?<=\n\s*)(?:{_PAGE_NUMBER}|{_RUNNING_HEAD})\s*+)?)(?=(?P<right>{_LETTERS}))"
)
_OPEN_DASH = re.compile(r"(?<![\w-])-[¡¿]?[^\W\d](?:[^-.]|-\w)*$")  # "he rode -pardon the word-"
_ASIDE = 200  # characters that stand between two such dashes at most
_FEW_BREAKS = 5  # with more, a printer broke words, and did so within asides and dialogue too
_WORD = regex.compile(_LETTERS)
_NEW_LINE = re.compile(f"[\n\r\f{_MARKS}]")
_AFTER_A_SUSPENDED_HYPHEN = {"and", "und", "oder", "sowie", "och", "og", "eller"}  # "Berg- und Talfahrt"

# Patterns in UTF-8, each under its first byte: one byte is looked for many times faster, and most texts lack it.
_RARE_SIGNS = {
    0xC2: re.compile(rb"\xc2[\xac\xad]\s"),
    0xD6: re.compile(rb"\xd6\x8a\s"),
    0xE2: re.compile(rb"\xe2(?:\x80[\x90\x91]|\xb8\x97|\xb9\x80)[ \t]*[\r\n\f]"),
}
_AT_LINE_END = {sign[0]: re.compile(sign + rb"(?<=[A-Za-z\x80-\xff].)[ \t]*[\r\n\f]") for sign in (b"-", b"=")}
_TYPESET = 0.02  # of lines end in a hyphen, at the least, where a printer broke words
_SAMPLE = 5


@dataclass(frozen=True, slots=True)
class _Junction:
    left: str
    sign: str
    gap: str
    right: str
    start: int
    end: int

    @property
    def is_marked(self) -> bool:
        """Whether markup, and not just a new line in the file, says that a line ended here."""
        return any(mark in self.sign + self.gap for mark in _MARKS)

    @property
    def is_break(self) -> bool:
        if self.sign in _MARKS:
            return not self.gap.strip(_MARKS)
        if self.sign in _BREAKERS:
            return bool(self.gap)
        return bool(_NEW_LINE.search(self.gap))


def with_whole_words(text: bytes, removed: Removed) -> bytes:
    """The same for plain text in UTF-8, which is passed over quickly if it shows no sign of broken words."""
    return join_broken_words(text.decode(), removed).encode() if _looks_typeset(text) else text


def has_sign_at_line_end(text: bytes) -> bool:
    return _has_any(_RARE_SIGNS, text) or ((b"\n" in text or b"\r" in text) and _has_any(_AT_LINE_END, text))


def _has_any(signs: dict[int, re.Pattern[bytes]], text: bytes) -> bool:
    return any(byte in text and pattern.search(text, text.find(byte)) for byte, pattern in signs.items())


def _looks_typeset(text: bytes) -> bool:
    """Whether it has a sign of line ends, many lines that end in a hyphen, or a few that part known words."""
    if 0xC2 not in text and ord("\n") not in text and ord("\r") not in text:
        return False
    if _has_any(_RARE_SIGNS, text):
        return True
    ends = [end for byte, pattern in _AT_LINE_END.items() if byte in text for end in pattern.finditer(text)]
    if not ends or len(ends) >= _TYPESET * text.count(b"\n"):
        return bool(ends)
    sample = ends[:: -(-len(ends) // _SAMPLE)]
    misses = 0
    for end in sample:
        left = text[max(end.start() - 40, 0) : end.start()].split()[-1]
        right = re.split(rb"[\s!-@]", text[end.end() : end.end() + 40].lstrip())[0]
        if not right or left + right not in text or left + b"-" + right in text:
            misses += 1
        if 2 * misses >= len(sample):
            return False
    return True


def join_broken_words(text: str, removed: Removed) -> str:
    """The text with its broken words joined, and its compounds as they were.

    Many e-texts wrap lines only at hyphens that the author wrote. Where most breaks look like that, they all stay.

    >>> join_broken_words("a well-\\nknown gar-\\nden, well-known", Removed())
    'a well-known garden, well-known'
    """
    junctions = [
        _Junction(*match.group("left", "sign", "gap", "right"), *match.span())
        for match in _JUNCTION.finditer(text, concurrent=False)
    ]
    breaks = [junction for junction in junctions if junction.is_break]
    pieces, cursor = [], 0
    if breaks:
        usage = _Usage(text, junctions, breaks)
        links = list(map(usage.link, breaks))
        wrapped = {place for place, one in enumerate(breaks) if one.sign in _HYPHENS and not one.is_marked}
        is_typeset = 2 * sum(links[place] == "" for place in wrapped) >= len(wrapped)
        for place, (one, link) in enumerate(zip(breaks, links, strict=True)):
            if is_typeset or place not in wrapped:
                pieces += [text[cursor : one.start], link]
                cursor = one.end
                removed.tally("page marks", one.gap)
                if not link:
                    removed[JOINED] += 1
    return "".join([*pieces, text[cursor:]]).replace(LINE_END, "\n").replace(PAGE_END, "")


class _Usage:
    """How a text spells its words where no line ends."""

    def __init__(self, text: str, junctions: list[_Junction], breaks: list[_Junction]) -> None:
        self._text, self._has_few_breaks = text, len(breaks) < _FEW_BREAKS
        self._words = Counter(_WORD.findall(text, concurrent=False))
        self._words.subtract(half for one in breaks for half in (one.left, one.right))
        inner = (one for one in junctions if one.sign in _HYPHENS and not one.gap)
        self._compounds = Counter((one.left.lower(), one.right.lower()) for one in inner)

    def link(self, one: _Junction) -> str:
        """What belongs between the two halves: nothing, a hyphen or a space."""
        whole = self._uses(one.left + one.right)
        are_words = self._uses(one.left) > 0 and self._words[one.right] > 0
        is_capital = one.right[0].isupper() and not (one.left + one.right).isupper()
        if one.sign == LINE_END:
            return "" if whole and not are_words else "\n"
        if one.sign == PAGE_END:
            return " " if not whole and (are_words or is_capital) else ""
        compound = self._compounds[one.left.lower(), one.right.lower()]
        if whole and whole >= compound:
            return ""
        if one.sign == "-" and self._is_no_break(one):
            return one.sign + one.gap
        if one.right in _AFTER_A_SUSPENDED_HYPHEN and len(one.left) > 2 and not compound:
            return "-\n"
        if is_capital and not compound and one.gap.count("\n") > 1 and not one.is_marked:
            return one.sign + one.gap  # a dash that ends a paragraph
        return "-" if compound or is_capital or (are_words and one.sign not in _BREAKERS) else ""

    def _is_no_break(self, one: _Junction) -> bool:
        """Whether the hyphen follows a number, as in "19th-century", or is the dash that closes an aside."""
        before = self._text[max(one.start - _ASIDE, 0) : one.start]
        if before.removesuffix(one.left)[-1:].isdigit():
            return True
        return (self._has_few_breaks or self._words[one.right] > 0) and bool(_OPEN_DASH.search(before))

    def _uses(self, word: str) -> int:
        return sum(max(self._words[spelling], 0) for spelling in {word, word.lower(), word.capitalize()})
