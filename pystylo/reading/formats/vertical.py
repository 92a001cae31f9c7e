"""Vertical files, as CWB, Sketch Engine and TreeTagger write them: a token on each line, among lines of tags."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from html import unescape

from pystylo.corpus.annotation import annotate
from pystylo.corpus.metadata import folded
from pystylo.reading.decoding import cut_at, utf8_blocks
from pystylo.reading.documents import Documents, Job, ReadSettings, by_column
from pystylo.reading.files import File

_TAG = re.compile(r"<[/!?]?[\w-][^\t]*>")
_ATTRIBUTE = re.compile(r"""([\w.:-]+)=(?:"((?:\\.|[^"\\])*+)"|'([^']*)')""")
_DECLARED = re.compile(r"#vrt positional-attributes:(.*?)-->")
_DOCUMENTS = ("speech", "doc", "text")  # the first that the file uses
_NO_VALUE = ("<unknown>", "_", "-")
_POS_ENDING = re.compile(r"(?<=.)-[a-z]$")  # Sketch Engine's `dog-n`


@dataclass(frozen=True)
class _Arrangement:
    document: str
    lemma: int | None = None
    pos: int | None = None
    lemma_has_pos: bool = False

    def token(self, line: str) -> str:
        fields = [unescape(field) if ";" in field else field for field in line.split("\t")]
        lemma, pos = (fields[at] if at and at < len(fields) else "" for at in (self.lemma, self.pos))
        lemma = _POS_ENDING.sub("", lemma) if self.lemma_has_pos else lemma
        return annotate(fields[0], "" if lemma in _NO_VALUE else lemma, pos) if lemma or pos else fields[0]


def read(file: File, settings: ReadSettings) -> Iterator[Job]:
    layout = None
    for part in cut_at(utf8_blocks(file, settings.encoding), b"</s>\n", b"\n"):
        is_first = layout is None
        layout = layout or _layout(part[:200_000].decode(errors="ignore"))
        yield partial(_parse, part, layout, is_first)


def _layout(head: str) -> _Arrangement:
    """The columns have no fixed order. Unless the file names them, the lemma is the one that resembles the word."""
    document = next((name for name in _DOCUMENTS if re.search(f"^<{name}[ >]", head, re.MULTILINE)), "doc")
    if declared := _DECLARED.search(head):
        places = {name.rstrip("/"): place for place, name in enumerate(declared[1].split())}
        return _Arrangement(document, places.get("lemma"), places.get("upos", places.get("pos")))
    rows = [line.split("\t") for line in head.splitlines() if line[:1].isalpha() and "\t" in line]
    rows = [row for row in rows if len(row) == len(rows[0])]
    words, *columns = zip(*rows, strict=True) if rows else [()]
    lemmas, tags = {}, []
    for place, column in enumerate(columns, 1):
        alike = sum(word[:1].lower() == cell[:1].lower() for word, cell in zip(words, column, strict=True))
        is_capitals = 2 * sum(map(str.isupper, column)) > len(column) > 2 * sum(map(str.isupper, words))
        if 2 * alike > len(words) and not is_capitals:
            lemmas[place] = len(set(column))
        elif 2 * sum(cell[:1].isalpha() for cell in column) > len(column):
            tags.append(place)
    lemma = min(reversed(lemmas), key=lemmas.__getitem__, default=None)  # a normalised form has more variety
    has_pos = lemma is not None and 2 * sum(bool(_POS_ENDING.search(row[lemma])) for row in rows) > len(rows)
    return _Arrangement(document, lemma, next(iter(tags), None), has_pos)


def _parse(part: bytes, layout: _Arrangement, is_first: bool) -> Documents:
    words: list[str] = []
    texts = [words]
    rows: list[dict[str, str]] = [{}] if is_first else []
    known: dict[str, str] = {}
    opening = (f"<{layout.document} ", f"<{layout.document}>")
    for line in part.decode().split("\n"):
        if line[:1] != "<" or not _TAG.fullmatch(line.rstrip()):
            words += known.get(line) or known.setdefault(line, layout.token(line)), " "
        elif line.startswith(opening):
            if rows == [{}] and is_first and not "".join(words).strip():  # the file begins with it
                texts, rows = [], []
            found = _ATTRIBUTE.findall(line)
            rows.append({folded(key): unescape((one or other).replace('\\"', '"')) for key, one, other in found})
            texts.append(words := [])
        elif line.startswith(("<g/>", "<g />")) and words[-1:] == [" "]:
            words.pop()
    names = [row.pop("id", "") for row in rows]
    return Documents(names, ["".join(text).encode() for text in texts], by_column(rows))
