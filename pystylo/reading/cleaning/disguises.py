"""Other formats in files that are named as plain text."""

import re

from pystylo.reading.documents import OtherFormat
from pystylo.support.errors import InputError
from pystylo.wording import option

# Each is matched at the beginning of the file. A suffix names a format that is read; any other is refused.
_BEGINNINGS = {
    ".rtf": rb"\{\\rtf",
    ".html": rb"(?i:<!DOCTYPE html|<html[\s>])",
    ".xml": rb"<\?xml\s|<!DOCTYPE\s|<(?:TEI|teiCorpus|osis)[\s>.]",
    ".conllu": rb"(?:#.*\n)*1(?:-\d)?(?:\t[^\t\n]+){9}\n",
    ".tess": rb"(?:<[^<>\n=]+ [\d.]+>\t.*\n+){2}",
    ".jsonl": rb'(?:\[\s*)?\{\s*"[^"\n]+"\s*:',
    "LaTeX commands": rb"(?:%.*\n\s*)*\\(?:documentclass|begin|chapter|section)\b",
    "USFM markers": rb"\\id [A-Z\d]{3}\b",
    "the codes of a CHAT transcript": rb"@(?:UTF8|Begin)\s",
    "the times of subtitles": rb"WEBVTT|\d+\r?\n[\d:,.]+ --> ",
    "COCOA references": rb"(?:<[A-Z] [^<>=\n]+>\s*){2}",
    "a tag after each word": rb"(?:[^\s/_]++[/_](?!\d)[^\s/_]++\s+){5}",
}
_BEGINNING = re.compile(rb"\s*+(?:" + b"|".join(b"(%s)" % pattern for pattern in _BEGINNINGS.values()) + b")")
_HEADER = re.compile(r'"?[\w.]+"?(?:([,;|])"?[\w.]+(?: \w+)?"?)+')
_TAG_LINE = re.compile(r"<[^\t]*>")
_LETTER = re.compile(r"[^\W\d]")
_REACH = 4000  # bytes
_TAB, _SPACE = b"\t "


def check_is_plain(name: str, text: bytes, text_column: str) -> None:
    """Raise `OtherFormat` for a format that is read, and refuse markup that would be counted as words."""
    head = text[:_REACH]
    if match := _BEGINNING.match(head):
        kind = list(_BEGINNINGS)[(match.lastindex or 1) - 1]
    elif _TAB in head or _SPACE not in head[:12]:
        lines = head.decode(errors="ignore").splitlines()
        kind = _table_kind(
            list(filter(str.strip, lines[:-1] if len(text) > _REACH and lines[1:] else lines)), text_column
        )
    else:
        return
    if kind.startswith("."):
        raise OtherFormat(kind)
    if kind:
        way_out = "Save its running text alone"
        if kind == "a table":
            way_out = f"Name its column of texts with {option('text_column')}, or move the file away"
        raise InputError(
            f"{name} holds {kind}, which would be counted as the author's words. {way_out}. "
            f"To count every file as it stands, give {option('verbatim', True)}."
        )


def _table_kind(lines: list[str], text_column: str) -> str:
    if len(lines) < 2:
        return ""
    header = _HEADER.fullmatch(lines[0])
    names = [name.strip('" ').casefold() for name in lines[0].split(header[1] if header else "\t")]
    if len(names) > 1 and text_column in names:
        return ".csv"
    has_names = len(names) > 2 and all(map(_LETTER.match, names))
    if header and has_names and all(line.count(header[1]) >= len(names) - 1 for line in lines[1:3]):
        return "a table"
    rows = [line.split("\t") for line in lines if not _TAG_LINE.fullmatch(line)]
    if _are_tokens(rows):
        return ".vrt"
    if len(rows) < 2 or len(rows[0]) < 2 or any(len(row) != len(rows[0]) or not row[0].strip() for row in rows):
        return ""
    # A line number or a speaker's name before a tab is how many plain texts are laid out.
    has_keys = all(re.search(r"\d", row[0]) and _LETTER.search(row[0]) for row in rows[1:])
    is_wide = all(len(row) > 2 and len(list(filter(_LETTER.search, row))) > 1 for row in rows)
    return "a table" if has_keys or is_wide else ""


def _are_tokens(rows: list[list[str]]) -> bool:
    """Whether most rows are a word with its tags, and not a line of text after a number, a time or a speaker."""
    tokens = [row for row in rows if len(row) > 1 and all(cell.strip() and " " not in cell.strip() for cell in row[:2])]
    tokens = [row for row in tokens if all(cell.count(" ") < 2 for cell in row)]
    words = [row for row in tokens if _LETTER.search(row[0]) and not row[0].endswith(":")]
    has_tags = any(row[1].strip()[0].isalpha() for row in tokens[1:])
    return has_tags and len(tokens) >= 0.8 * len(rows) and 3 * len(words) > len(rows)
