"""The file formats. Each has a module with a function `read`, which is imported when a file needs it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module

from pystylo.reading.documents import Documents, Job, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.tables import TABLE_FORMATS

Reader = Callable[[File, ReadSettings], Iterator[Documents | Job]]


@dataclass(frozen=True)
class Format:
    label: str
    module: str
    has_rows: bool = False  # otherwise a file with one document gives that document its name

    @cached_property
    def read(self) -> Reader:
        reader: Reader = import_module(f"{__name__}.{self.module}").read
        return reader


@dataclass(slots=True)
class Source:
    """A file of texts, and how to read it."""

    file: File
    format: Format
    complete: Callable[[Documents], Documents] | None = None  # adds the columns that other files hold


FORMATS = {
    **dict.fromkeys([".txt", ".text", ".md", ""], Format("plain text", "plain")),
    **{suffix: Format(label, "rows", has_rows=True) for suffix, label in TABLE_FORMATS.items()},
    **dict.fromkeys([".xml", ".tei"], Format("XML", "tei")),
    **dict.fromkeys([".html", ".htm", ".xhtml"], Format("HTML", "html")),
    ".docx": Format("Word", "word"),
    ".odt": Format("OpenDocument text", "word"),
    ".rtf": Format("RTF", "rtf"),
    ".epub": Format("EPUB", "epub"),
    ".pdf": Format("PDF", "pdf"),
    ".conllu": Format("CoNLL-U", "conllu"),
    **dict.fromkeys([".vrt", ".vert"], Format("vertical", "vertical")),
    ".tess": Format("Tesserae", "tesserae"),
}
