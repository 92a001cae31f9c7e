"""Metadata that is typed in the app: an ordinary metadata.csv, kept apart from the user's own files."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from threading import Lock

import numpy as np

from pystylo.app.uploads import origin
from pystylo.app.workspace import TABLES, digest, local, replace_file
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.dates import with_calendar
from pystylo.corpus.metadata import Metadata, folded
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.files import File
from pystylo.reading.tables import NAME_COLUMNS, read_columns
from pystylo.results.folder import file_names, new_folder
from pystylo.studies.study import Study
from pystylo.support.errors import InputError
from pystylo.support.table import Table, unguard

Cells = dict[str, dict[str, str]]  # by column, then by document

METADATA = "metadata.csv"
_KEY = NAME_COLUMNS[0]
_saving = Lock()


def typed_table(corpus: str) -> Path:
    """Where the typed metadata of a corpus lies, if there is any."""
    first = origin(corpus)
    (name,) = file_names([Path(first).name])
    return TABLES / f"{name}-{digest(first.encode(errors='replace'))}" / METADATA


def set_cells(study: Study, read: Callable[[Study], Corpus], changes: Cells, dropped: Iterable[str] = ()) -> str:
    """Set some values, drop some columns, and give the path of the table that the study should now use."""
    if reserved := [column for column in changes if folded(column) in ("", *NAME_COLUMNS)]:
        raise InputError(f"“{reserved[0]}” stands for the names of the documents. Put your values in another column.")
    path = typed_table(str(study.corpus))
    with _saving:
        if study.reading.metadata and local(study.reading.metadata) == local(path):
            names, cells = _read(path)
        else:
            names, cells = _taken_over(study, read(study))
            if path.exists():  # typed earlier, and since put aside for another table
                path.rename(new_folder("earlier", path.parent).with_suffix(".csv"))
        for column, values in changes.items():
            cells.setdefault(folded(column), {}).update(values)
        for column in dropped:
            cells.pop(column, None)
        names = list(dict.fromkeys([*names, *(name for values in changes.values() for name in values)]))
        columns = {column: [values.get(name, "") for name in names] for column, values in cells.items()}
        # The mark tells the reader and Excel that this is UTF-8, whatever encoding the texts have.
        replace_file(path, "\ufeff" + Table.of({_KEY: names, **columns}).to_csv())
    return local(path)


def cells_of_table(study: Study, joined: Corpus) -> Cells:
    """The values that the study's table of metadata gave to the documents of the corpus that was read with it."""
    keys = [*NAME_COLUMNS, "author", "speaker"]
    header = read_columns(
        File.at(str(study.reading.metadata)), study.reading.encoding, keys, "One must name the files."
    )
    given = {name: values for name, values in _cells(joined.metadata).items() if name in header}
    cells = {name: {row: value for row, value in values.items() if value} for name, values in given.items()}
    if not any(cells.values()):
        raise InputError(
            f"No row of {Path(str(study.reading.metadata)).name} gives a value to any of these documents. "
            f"Its column {_KEY} must hold their names, such as {joined.metadata.names[0]}."
        )
    return cells


def _read(path: Path) -> tuple[list[str], Cells]:
    columns = read_columns(File.at(path), DEFAULT_ENCODING, [_KEY], "It names the documents.")
    names = list(map(unguard, columns.pop(_KEY)))
    return names, {unguard(name): dict(zip(names, map(unguard, cells), strict=True)) for name, cells in columns.items()}


def _taken_over(study: Study, corpus: Corpus) -> tuple[list[str], Cells]:
    """The new table takes the place of any other, so it begins with the columns that may have come from that."""
    names = corpus.metadata.names.tolist()
    has_table = study.reading.metadata or (corpus.files and "metadata" in corpus.files["read_as"])
    return names, _cells(corpus.metadata) if has_table else {}


def _cells(metadata: Metadata) -> Cells:
    """Without the columns that name the documents, and those that follow from a date and must go on doing so."""
    columns = {name: values for name, values in metadata.columns.items() if name not in NAME_COLUMNS}
    for name in "decade", "year":
        others = {other: values for other, values in columns.items() if other != name}
        derived = with_calendar(replace(metadata, columns=others)).columns
        if name in columns and name in derived and np.array_equal(derived[name], columns[name]):
            columns = others
    return {name: dict(zip(metadata.names, values, strict=True)) for name, values in columns.items()}
