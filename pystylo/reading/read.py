"""Read a corpus."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.dates import with_calendar
from pystylo.corpus.texts import Texts
from pystylo.corpus.tokeniser import Tokeniser
from pystylo.reading.archives import Unpacker
from pystylo.reading.catalogue import Catalogue
from pystylo.reading.decoding import BATCH_BYTES, DEFAULT_ENCODING
from pystylo.reading.documents import Documents, Job, NotTexts, OtherFormat, ReadSettings
from pystylo.reading.example import EXAMPLE, example_frame
from pystylo.reading.files import File
from pystylo.reading.formats import FORMATS, Format, Source
from pystylo.reading.inventory import take_inventory
from pystylo.reading.jobs import run_jobs
from pystylo.reading.joining import join
from pystylo.reading.names import NamePattern
from pystylo.reading.objects import read_object
from pystylo.reading.record import Record
from pystylo.support.errors import InputError
from pystylo.support.progress import track
from pystylo.wording import embed, option
from pystylo.wording import reading_files as say

_MANY_FILES = 20  # with fewer, progress is told in batches
_HAVE_ELEMENTS = ("tei", "html", "epub", "word")


def read(
    source: str | PathLike[str] | Any,
    *,
    metadata: str | PathLike[str] | None = None,
    text_column: str | None = None,
    author_column: str | None = None,
    encoding: str = DEFAULT_ENCODING,
    elements: str | None = None,
    verbatim: bool = False,
    name_pattern: str | None = None,
    divide: str | None = None,
    heading: str | None = None,
    stylo_format: str | None = None,
    language: str | None = None,
    **tokenising: Any,
) -> Corpus:
    """Read a corpus.

    Parameters
    ----------
    source
        A file, folder or archive; a list or dict of strings; a DataFrame; or an NLTK corpus reader.
    metadata
        A table with a row for each file, document, author or character. By default, `metadata.csv` in the folder.
    text_column, author_column
        The column of texts in a table (`text`), and the column of authors (`author` or `speaker`).
    encoding
        Of the files that are not Unicode.
    elements
        Of TEI, HTML, EPUB and Word: `l,p` reads only those, `+stage` brings one back, `-head` leaves one out.
    verbatim
        Count plain text as it stands, with any markup, boilerplate and broken words.
    name_pattern
        What the names of files say, such as `{author}/{title}`.
    divide
        Make a document of each of a work's `speeches`, `scenes`, `acts`, `chapters` or `poems`.
    heading
        A regular expression for the line at which each of those begins.
    stylo_format
        Read text, XML and HTML files as stylo does with this `corpus.format`, for the sake of its numbers.
    language
        Of the texts, by name or code.
    **tokenising
        The options of `Tokeniser`, whose `tokens` may also be a function from a text to its tokens.

    Examples
    --------
    >>> corpus = read({"Hill_Rain": "CHAPTER I\\nIt rained.\\nCHAPTER II\\nIt went on rain-\\ning."}, divide="chapters")
    >>> corpus.to_frame()[["author", "work", "chapter", "words"]].values.tolist()
    [['Hill', 'Hill_Rain', '1', 4], ['Hill', 'Hill_Rain', '2', 6]]
    """
    keywords = {name: value for name, value in locals().items() if name not in ("source", "language", "tokenising")}
    origin = None
    if isinstance(source, str | PathLike):
        origin = keywords | {"metadata": metadata and str(metadata)}
        origin |= {"corpus": source if source == EXAMPLE else str(Path(source).absolute())}
    tokeniser, record = Tokeniser(**tokenising), Record()
    settings = ReadSettings(text_column, encoding, elements, verbatim, divide, heading, stylo_format)
    pattern = NamePattern(name_pattern) if name_pattern else None
    catalogue, own_table = Catalogue(record), Path(metadata) if metadata else None
    if own_table and not own_table.is_file():
        raise InputError(f"{option('metadata', str(metadata))} is not a file.")
    if isinstance(source, str) and source == EXAMPLE:
        source = example_frame()
        record.notes.append(say.example_credit())
    is_path = isinstance(source, str | PathLike)
    with Unpacker() as unpacker:
        sources, tables = take_inventory(Path(source), own_table, encoding, unpacker, record) if is_path else ([], [])
        parts = run_jobs(_parts(sources, settings, record)) if is_path else read_object(source, settings)
        starts: list[bool] = []
        batches = _batches(parts, catalogue, starts)
        texts = Texts.intern(batches if len(sources) > _MANY_FILES else track(batches, "Reading")).merged(starts)
        if not len(texts):
            reasons = " ".join(map(embed, record.messages()))
            raise InputError(f"{source if is_path else 'The corpus'} holds no texts. {reasons}".strip())
        if elements and not any(found.format.module in _HAVE_ELEMENTS for found in sources):
            record.notes.append(say.no_elements_at_all())
        catalogue.close(settings.divide)
        if pattern:
            catalogue.use_names(pattern, overriding=True)
        for table in tables:
            join(catalogue, table, encoding, table.name.removesuffix(table.name.rpartition("/")[2]))
    if own_table:
        join(catalogue, File.at(own_table), encoding)
    described = with_calendar(catalogue.metadata(author_column))
    files = record.files() if is_path else None
    notes, rows = tuple(record.messages()), np.arange(len(texts))
    return Corpus(
        described, texts, rows, tokeniser, language, notes, files=files, removed=record.removed(), origin=origin
    )


def _parts(sources: list[Source], settings: ReadSettings, record: Record) -> Iterator[tuple[Source, Documents | Job]]:
    refusals = []
    for source in track(sources, "Reading") if len(sources) > _MANY_FILES else sources:
        try:
            for part in _read_file(source, settings):
                yield source, part
        except NotTexts as refusal:
            record.leave_out(source.file.name, refusal.reason)
            refusals.append(refusal)
    if refusals and len(refusals) == len(sources):
        raise refusals[0]


def _read_file(source: Source, settings: ReadSettings) -> Iterator[Documents | Job]:
    if settings.stylo_format and source.format.module in ("plain", "tei", "html"):
        source.format = Format(f"stylo's {settings.stylo_format}", "as_stylo")
    try:
        yield from source.format.read(source.file, settings)
    except OtherFormat as other:
        source.file.suffix, source.format = other.suffix, FORMATS[other.suffix]
        yield from source.format.read(source.file, settings)


def _batches(
    parts: Iterable[tuple[Source, Documents]], catalogue: Catalogue, starts: list[bool]
) -> Iterator[list[bytes]]:
    """The texts in batches. `starts` is told for each whether it begins a document."""
    waiting: list[bytes] = []
    size = 0
    for source, documents in parts:
        catalogue.add(source, source.complete(documents) if source.complete else documents)
        starts += [False] * (len(documents.texts) - len(documents.names)) + [True] * len(documents.names)
        waiting += documents.texts
        size += sum(map(len, documents.texts))
        if size >= BATCH_BYTES:
            yield waiting
            waiting, size = [], 0
    yield waiting
