"""Tesserae's texts: a line or section after its reference, in a file named `author.title.tess`."""

import re
from collections.abc import Iterator

from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.decoding import read_text
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.plain import running_text
from pystylo.reading.parts.cuts import Cuts

_REFERENCE = re.compile(r"^[ \t]*<([^<>\n]*)>", re.MULTILINE)


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    """A chapter or poem is the lines whose references differ only in the last number."""
    removed, text = Removed(), "\n".join(read_text(file, settings.encoding).splitlines())
    cuts = Cuts(settings.divide) if settings.divide in ("chapters", "poems") and not settings.heading else None
    current = ""

    def replacement(reference: re.Match[str]) -> str:
        nonlocal current
        previous, current = current, reference[1].strip().rpartition(" ")[2].rpartition(".")[0]
        return cuts.next_in_turn(current) if cuts and current != previous else ""

    removed.tally("Tesserae's references", " ".join(_REFERENCE.findall(text)))
    author, _, title = file.stem.partition(".")
    columns = {"author": author, "title": title} if title else None
    yield running_text(_REFERENCE.sub(replacement, text).encode(), settings, removed, columns=columns, cuts=cuts)
