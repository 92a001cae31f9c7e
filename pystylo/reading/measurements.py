"""Read a table of numbers: pystylo's `frequencies.csv`, or a scholar's own counts."""

import re
from collections.abc import Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pystylo.corpus.dates import with_calendar
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.metadata import Metadata, folded
from pystylo.reading.catalogue import Catalogue
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.documents import Documents
from pystylo.reading.files import File
from pystylo.reading.formats import Format, Source
from pystylo.reading.joining import join
from pystylo.reading.numbers import is_numeric, numbers
from pystylo.reading.record import Record
from pystylo.reading.tables import NAME_COLUMNS, TABLE_FORMATS, batches, whole
from pystylo.reading.tables.cells import Wanted, as_column, frame_columns, numbered
from pystylo.support.errors import InputError
from pystylo.support.table import unguard
from pystylo.wording import measurements as say

_NAMES = ("sample", *NAME_COLUMNS)
# Whole numbers under these headings describe a text, and do not measure its style.
_ABOUT_TEXTS = {
    *_NAMES,
    *("year", "date", "decade", "term", "age"),
    *("author", "speaker", "group", "class", "label"),
    *("work", "chapter", "act", "scene", "part"),
    *("tokens", "words", "length"),
}
_CHUNK = re.compile(r"(.+_.+)_\d+")  # as in Austen_Emma_3
_FRACTION = re.compile(r"\d{1,2}[.,]\d*[1-9]\d*(e-\d+)?")
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|mean|average|(iš )?viso|vidurkis):?")
_ROW = Format("row", "")


class _AnyHeader(Wanted):
    """The header is the first row with several cells. Its names keep their spelling, since `The` is not `the`."""

    def is_header(self, cells: Iterable[str]) -> bool:
        return sum(bool(cell.strip()) for cell in cells) > 1

    def names(self, header: Iterable[str]) -> list[str]:
        return _column_names(header)


def _column_names(header: Iterable[str]) -> list[str]:
    return numbered(unguard(name) or ("" if place else "sample") for place, name in enumerate(header))


def _table(path: Path, encoding: str) -> Wanted:
    return _AnyHeader(File.at(path), encoding, _NAMES, "Put the names of the columns in the first row.")


def holds_measurements(path: Path, encoding: str = DEFAULT_ENCODING) -> bool:
    """Whether this is a table whose first rows have two or more columns of numbers, and none of running text."""
    if not path.is_file() or File.at(path).suffix not in TABLE_FORMATS:
        return False
    try:
        batch = next(batches(_table(path, encoding)), {})
    except InputError:
        return False
    first = {folded(name): cells[:200].to_pylist() for name, cells in batch.items()}
    numeric = [name for name, cells in first.items() if is_numeric(cells)]
    prose = (
        name == "text" or (name not in ("title", *_NAMES) and len(" ".join(cells).split()) > 5 * len(cells))
        for name, cells in first.items()
        if name not in numeric
    )
    return len(set(numeric) - _ABOUT_TEXTS) > 1 and not any(prose)


def read_measurements(
    source: str | PathLike[str] | Any,
    *,
    labels: Collection[str] = (),
    metadata: str | PathLike[str] | None = None,
    author_column: str | None = None,
    encoding: str = DEFAULT_ENCODING,
) -> Measurements:
    """Read a table with a row for each text, for `delta`, `compare`, `classify` and the maps.

    Columns of numbers are the measurements. The others are metadata, and so are whole numbers under a heading
    such as `year`, `id` or `tokens`. Rows are named by a column `sample`, `id` or `file`, or else by the first
    column or the index. A name `Author_Title` gives those two columns.

    Parameters
    ----------
    source : a CSV, TSV, spreadsheet, Parquet or JSON file, or a DataFrame.
    labels : further columns that are metadata although they hold numbers.
    metadata, author_column, encoding : as for `read`.

    Examples
    --------
    >>> import pandas, pystylo
    >>> verse = pandas.DataFrame({"rhyme": [60, 55, 4, 6], "run-on": [9, 12, 41, 45], "period": list("aabb")})
    >>> pystylo.delta(read_measurements(verse), color_by="period").findings[0]
    'The samples cluster by period: a and b each have a branch of their own.'
    """
    columns = _frame_columns(source) if hasattr(source, "columns") else whole(_table(Path(source), encoding))
    if len(set(map(str.strip, columns))) == len(columns):  # else they are character n-grams, whose spaces count
        columns = {name.strip(): cells for name, cells in columns.items()}
    first, record = next(iter(columns), ""), Record()
    while columns.get(first) and _TOTAL.fullmatch(columns[first][-1].strip()):
        record.notes.append(say.total_row(columns[first][-1]))
        columns = {name: cells[:-1] for name, cells in columns.items()}
    numeric = {name for name, cells in columns.items() if is_numeric(cells)}
    measured = [name for name in columns if name in numeric and not _describes(name, columns[name], labels)]
    described = {folded(name): cells for name, cells in columns.items() if name not in set(measured)}
    if not measured:
        raise InputError("The table has no column of measurements. It needs a row for each text, with numbers.")
    key = next((name for name in _NAMES if name in described), None)
    cells = described.pop(key) if key else [""] * len(columns[first])
    if not key and first not in numeric and len(set(columns[first])) == len(cells):
        cells = columns[first]
    names = [unguard(name).strip() or f"row{number}" for number, name in enumerate(cells, 1)]
    about = _metadata(names, described, record, metadata and Path(metadata), author_column, encoding)
    values = numbers({name: columns[name] for name in measured}, about.names)
    notes = say.columns_read(measured, list(described)), *record.messages(), say.rows_taken_as_given()
    return Measurements.of(about, measured, values, notes)


def as_corpus(given: Any, *labels: Any) -> Any:
    """A DataFrame as `Measurements`, with the columns that an analysis names as metadata. All else stays as it is."""
    if not hasattr(given, "iloc"):
        return given
    names = [name for label in labels if label for name in ([label] if isinstance(label, str) else label)]
    if "text" in given.columns and given["text"].dtype.kind not in "fiu":
        raise InputError("This DataFrame has a column of texts. Give it to `pystylo.read` first.")
    return read_measurements(given, labels=names)


def _describes(name: str, cells: Sequence[str], labels: Collection[str]) -> bool:
    """In a table of frequencies, `year` and `author` are words like any other, and have fractions."""
    heading = folded(name)
    if heading in map(folded, labels) and heading not in ("author", "title", "work"):  # the names give those three
        return True
    return heading in _ABOUT_TEXTS and not any(_FRACTION.fullmatch(cell) for cell in cells)


def _frame_columns(frame: Any) -> dict[str, list[str]]:
    is_named = frame.index.name or all(isinstance(label, str) for label in frame.index)
    header, columns = list(map(str, frame.columns)), frame_columns(frame)
    if is_named and not any(name in _NAMES and frame[name].dtype.kind != "f" for name in header):
        header, columns = ["sample", *header], [as_column(frame.index), *columns]
    return {name: cells.to_pylist() for name, cells in zip(_column_names(header), columns, strict=True)}


def _metadata(
    names: list[str], columns: dict[str, list[str]], record: Record, table: Any, author: str | None, encoding: str
) -> Metadata:
    """As if each row were a file of its name, so that names and a table of metadata mean what they do for texts."""
    catalogue = Catalogue(record)
    for row, name in enumerate(names):
        own = {column: [unguard(cells[row])] for column, cells in columns.items()}
        catalogue.add(Source(File.of(f"{name}.txt"), _ROW), Documents([""], [b""], own))
    catalogue.close(None)
    if table:
        join(catalogue, File.at(table), encoding)
    about = with_calendar(catalogue.metadata(author))
    chunks = [_CHUNK.fullmatch(name) for name in about.names]
    if "work" not in about.columns and all(chunks):
        about = about.with_column("work", np.array([chunk[1] for chunk in chunks if chunk], object))
    return about
