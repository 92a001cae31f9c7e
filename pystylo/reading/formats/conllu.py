"""CoNLL-U: a token on each line, with its lemma and part of speech."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from pystylo.corpus.annotation import annotate
from pystylo.corpus.metadata import folded
from pystylo.reading.decoding import cut_at, utf8_blocks
from pystylo.reading.documents import Documents, Job, ReadSettings, by_column
from pystylo.reading.files import File
from pystylo.support.errors import InputError

_NEW_DOCUMENT = re.compile(r"#\s*newdoc\b(?:[ _]id\s*=(.*))?")
_COLUMN = re.compile(r"#\s*(?:meta::(.+?(?= = )|[^=]+?)|(author|title|date|genre))\s*=(.*)")
_FIELDS = 10


def read(file: File, settings: ReadSettings) -> Iterator[Job]:
    """A document for each `# newdoc`. A long file is cut between sentences."""
    line = 1
    for part in cut_at(utf8_blocks(file, settings.encoding), b"\n\n"):
        yield partial(_parse, file.name, part, line)
        line += part.count(b"\n")


def _parse(file: str, part: bytes, first_line: int) -> Documents:
    words: list[str] = []
    names, texts = [""] if first_line == 1 else [], [words]
    rows: list[dict[str, str]] = [{}]
    lines = enumerate(part.decode().split("\n"), first_line)
    known: dict[tuple[str, str, str], str] = {}
    for number, line in lines:
        if line.startswith("#"):
            if new := _NEW_DOCUMENT.match(line):
                if names == [""] and not words:  # the file begins with it
                    names, texts, rows = [], [], []
                names.append((new[1] or "").strip())
                texts.append(words := [])
                rows.append({})
            elif column := _COLUMN.match(line):
                rows[-1][folded(column[1] or column[2])] = column[3].strip()
        elif line and not line.isspace():
            try:
                index, form, lemma, pos, _, _, _, _, _, misc = line.split("\t")
                if not index.isdigit():
                    if "." in index:  # an elided word
                        continue
                    first, last = map(int, index.split("-"))  # such as "del", which is "de" and "el"
                    whole = (fields for _, text in lines if "." not in (fields := text.split("\t"))[0])
                    parts = list(islice(whole, max(last - first, 0) + 1))
                    lemma, pos = "+".join(fields[2] for fields in parts), parts[0][3]
            except (ValueError, IndexError):
                raise InputError(
                    f"{file}, line {number}: a line of CoNLL-U has {_FIELDS} fields, parted by tabs, "
                    f"of which the first is a number. This one begins: {line[:60]}"
                ) from None
            token = form, lemma, pos
            words.append(known.get(token) or known.setdefault(token, annotate(*token)))
            if "SpaceAfter=No" not in misc:
                words.append(" ")
        elif words:
            words.append(" ")
    rows = rows[len(rows) - len(names) :]
    return Documents(names, ["".join(text).encode() for text in texts], by_column(rows))
