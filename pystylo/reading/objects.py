"""Texts that are already in Python: strings, a DataFrame or an NLTK corpus reader."""

from collections.abc import Iterator, Mapping
from typing import Any

from pystylo.corpus.metadata import folded
from pystylo.reading.cleaning.conventions import without_markup
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats import Format, Source
from pystylo.reading.formats.plain import running_text
from pystylo.reading.formats.rows import row_documents
from pystylo.reading.tables.cells import BATCH_ROWS, frame_columns
from pystylo.support.errors import InputError, choose

_STRING, _FRAME = Format("string", ""), Format("DataFrame", "", has_rows=True)


def read_object(source: Any, settings: ReadSettings) -> Iterator[tuple[Source, Documents]]:
    if hasattr(source, "columns"):
        frame = Source(File.of("text"), _FRAME)
        yield from ((frame, rows) for rows in _read_frame(source, settings))
    elif hasattr(source, "fileids"):
        yield from ((Source(File.of(file), _STRING), _read_nltk_file(source, file)) for file in source.fileids())
    else:
        numbered = ((f"text{number}", text) for number, text in enumerate(source, 1))
        for name, text in source.items() if isinstance(source, Mapping) else numbered:
            if not isinstance(text, str):
                raise InputError(f"The text {name} is a {type(text).__name__}, not a string.")
            # The extension keeps a dot in the name from being taken for one.
            yield Source(File.of(f"{name}.txt"), _STRING), _read_string(text, settings)


def _read_string(text: str, settings: ReadSettings) -> Documents:
    data, removed = text.encode(errors="replace"), Removed()
    return running_text(data if settings.verbatim else without_markup(data, (), removed), settings, removed)


def _read_frame(frame: Any, settings: ReadSettings) -> Iterator[Documents]:
    frame = frame.rename(columns=lambda name: folded(str(name)))
    levels = {folded(str(name)): frame.index.get_level_values(name) for name in frame.index.names if name}
    frame = frame.assign(**{name: cells for name, cells in levels.items() if name not in frame.columns})
    if all(isinstance(label, str) for label in frame.index) and "id" not in frame.columns:
        frame = frame.assign(id=frame.index)
    text_column = choose(settings.text_column or "text", frame.columns, "text column")
    for start in range(0, len(frame), BATCH_ROWS):
        columns = zip(frame.columns, frame_columns(frame.iloc[start : start + BATCH_ROWS]), strict=True)
        yield row_documents({name: cells for name, cells in columns if name}, text_column, settings)


def _read_nltk_file(reader: Any, file: str) -> Documents:
    # The raw text of a tagged corpus holds its tags.
    text = " ".join(reader.words(file)) if hasattr(reader, "tagged_words") else reader.raw(file)
    columns = {"category": [";".join(reader.categories(file))]} if hasattr(reader, "categories") else {}
    return Documents([""], [text.encode()], columns)
