"""Markup in plain text: the conventions of large collections, stray tags, entities and page marks."""

import re
from collections.abc import Callable, Sequence
from html import unescape
from html.entities import html5

from pystylo.reading.cleaning.removed import Removed

Convention = Callable[[str, Removed], str]

_KANRIPO = re.compile(r"^#.*\n?|^:[A-Z_]+:.*\n?|<(?:pb|md):[^<>\n]*>|(?<=[一-鿿])@[a-zA-Zà-ǜ]+", re.MULTILINE)
_OPENITI = re.compile(
    r"^#(?:#####OpenITI|META|NewRec)#.*|Page(?:Beg|End)?V\w+?P\d+[AB]?|\bms[A-Z]?\d+\b|Milestone\d+"
    r"|[@$#][A-Z][A-Z_\d]*[@$#]?|\|[A-Z]+\||!\[[^\]\n]{0,200}\]\([^)\n]{0,200}\)",
    re.MULTILINE,
)
_AOZORA_SIGN = re.compile("［＃|《|底本：".encode())
_AOZORA_FRAME = re.compile(r"\A(?:.*\n){0,12}?-{10,}\s*【テキスト中に(?s:.*?)\n-{10,}|^底本[：:](?s:.*)", re.MULTILINE)
_AOZORA_NOTE = re.compile(r"［＃(?:[^［］\n]|［[^［］\n]{0,99}］){0,500}+］|｜")
_RUBY = re.compile(r"(?<=[\w※])《[ぁ-ヿ／＼″ 　]+》")  # in Chinese these brackets hold a title
_MARKDOWN = re.compile(
    r"\A---\r?\n(?:\w+:.*\n(?:[ -].*\n)*?)+---|(?<=\])\((?=[^()\s]*[.#/])[^()\s]*+\)|<https?:[^<>\s]*>"
)

_TAG = re.compile(r"<(/?)([A-Za-z][\w:.-]*+)((?:\s+[\w:.-]++\s*=\s*(?:\"[^\"<>]*\"|'[^'<>]*'|[^\s<>]++))*+\s*/?)>")
_COMMENT = re.compile(r"<!--[^<>]*-->|<(rt|rp|script|style|teiHeader)\b[^<>]*>[^<>]*</\1>")
_NEVER_CLOSED = {"br", "hr", "p", "pb", "lb"}
_WITHIN_WORDS = {"a", "b", "i", "u", "em", "strong", "sc", "sup", "sub", "span", "font", "hi", "seg", "ruby", "rb"}
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});")
# Not `[p. 12]`, which is also how authors cite.
_PAGE_MARK = re.compile(r"[\[{](?:[Pp]g\.?|[Pp]age|PAGE|Seite) ?(?:\d+[rv]?|[ivxlc]+)[\]}]")


def conventions_of(beginning: bytes, suffix: str) -> list[Convention]:
    """The conventions that a file shows by its beginning."""
    found: list[Convention] = []
    if beginning.startswith(b"######OpenITI#"):
        found.append(_openiti)
    elif beginning.startswith((b"#+", b"# -*- mode", b"#-*- mode", b"<pb:")):
        found.append(_kanripo)
    elif 0xE3 in beginning and _AOZORA_SIGN.search(beginning):  # kana begin with that byte
        found.append(_aozora)
    if suffix == ".md":
        found.append(_markdown)
    return found


def rules_for(text: bytes) -> list[Convention]:
    """The rules for tags, entities and page marks that this text calls for."""
    return [rule for byte, sign, rule in _IN_ANY_TEXT if byte in text and sign.search(text, text.find(byte))]


def without_markup(text: bytes, conventions: Sequence[Convention], removed: Removed) -> bytes:
    rules = [*conventions, *rules_for(text)]
    if not rules:
        return text
    decoded = text.decode()
    for rule in rules:
        decoded = rule(decoded, removed)
    return decoded.encode()


def _kanripo(text: str, removed: Removed) -> str:
    text = removed.cut("Kanripo's headers, comments and page marks", _KANRIPO, text)
    return re.sub(r"&KR\d+;", "〓", text).replace("¶\n", "").replace("¶", "")  # a printed line ends within a word


def _openiti(text: str, removed: Removed) -> str:
    return removed.cut("OpenITI's header, tags and page marks", _OPENITI, text, " ").replace("~~", "")


def _aozora(text: str, removed: Removed) -> str:
    for pattern in _AOZORA_FRAME, _AOZORA_NOTE:
        text = removed.cut("Aozora Bunko's notes and colophon", pattern, text)
    return removed.cut("ruby readings", _RUBY, text)


def _markdown(text: str, removed: Removed) -> str:
    return removed.cut("Markdown's header and addresses", _MARKDOWN, text)


def _tags(text: str, removed: Removed) -> str:
    """Angle brackets also hold an editor's supplement, as in `qu<i>dem`. A tag is closed, or has attributes."""
    text = removed.cut("tags", _COMMENT, text)
    names = {tag[2].lower() for tag in _TAG.finditer(text) if tag[1] or tag[3].strip()} | _NEVER_CLOSED

    def replacement(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        is_within_word = text[tag.start() - 1 : tag.start()].isalpha() and text[tag.end() : tag.end() + 1].islower()
        if name not in names or (tag[0] == "<p>" and is_within_word):
            return tag[0]
        removed.tally("tags", tag[0])
        return "" if name in _WITHIN_WORDS else "\n"

    return _TAG.sub(replacement, text)


def _entities(text: str, removed: Removed) -> str:
    def replacement(entity: re.Match[str]) -> str:
        if entity[1][0] != "#" and entity[0][1:] not in html5:
            return entity[0]
        removed.tally("names of entities", entity[0])
        return unescape(entity[0])

    return _ENTITY.sub(replacement, text)


def _page_marks(text: str, removed: Removed) -> str:
    return removed.cut("page marks", _PAGE_MARK, text)


# Each rule with the byte and the pattern that call for it. Most texts are never decoded.
_IN_ANY_TEXT: list[tuple[int, re.Pattern[bytes], Convention]] = [
    (ord("<"), re.compile(rb"<[A-Za-z/!]"), _tags),
    (ord("&"), re.compile(rb"&#?\w{2,32};"), _entities),
    (ord("["), re.compile(rb"\[(?i:pg|page|seite)"), _page_marks),
    (ord("{"), re.compile(rb"\{(?i:pg|page|seite)"), _page_marks),
]
