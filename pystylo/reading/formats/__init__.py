"""The file formats. Each has a module with a function `read`, which is imported when a file needs it.

It yields batches of documents and jobs; or, for a format that `is_whole`, returns all the documents of the file.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any, cast

from pystylo.reading.documents import Documents, Job, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.tables import TABLE_FORMATS


@dataclass(frozen=True)
class Format:
    label: str
    module: str
    has_rows: bool = False  # otherwise a file with one document gives that document its name
    is_whole: bool = False  # so each file is one job

    @cached_property
    def _read(self) -> Callable[..., Any]:
        return cast(Callable[..., Any], import_module(f"{__name__}.{self.module}").read)

    def read(self, file: File, settings: ReadSettings) -> Iterable[Documents | Job]:
        return [partial(self._read, file.loaded(), settings)] if self.is_whole else self._read(file, settings)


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
    **dict.fromkeys([".html", ".htm", ".xhtml"], Format("HTML", "html", is_whole=True)),
    ".docx": Format("Word", "word", is_whole=True),
    ".odt": Format("OpenDocument text", "word", is_whole=True),
    ".rtf": Format("RTF", "rtf", is_whole=True),
    ".epub": Format("EPUB", "epub", is_whole=True),
    ".pdf": Format("PDF", "pdf", is_whole=True),
    ".conllu": Format("CoNLL-U", "conllu"),
    **dict.fromkeys([".vrt", ".vert"], Format("vertical", "vertical")),
    ".tess": Format("Tesserae", "tesserae"),
}
