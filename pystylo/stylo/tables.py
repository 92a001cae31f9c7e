"""stylo's tables of frequencies and distances, in and out."""

import re
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.distances.matrix import Distances
from pystylo.features.table import FeatureTable
from pystylo.reading.decoding import DEFAULT_ENCODING, read_text
from pystylo.reading.files import File
from pystylo.reading.names import leading_dates
from pystylo.support.arrays import Array, arrow_strings
from pystylo.support.delimited import delimited
from pystylo.support.errors import InputError
from pystylo.support.table import Table

_FIELD = re.compile(r'"((?:\\"|[^"])*)"(?!\S)|(#.*)|(\S+)')
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")
_NAMES = re.compile(r"(table_with_frequencies|freq_table_|frequencies_analyzed|distance_table).*\.txt", re.IGNORECASE)


def is_stylo_table(path: Path) -> bool:
    """Whether this is one file with one of stylo's names for a table, or with the shape of one."""
    if not path.is_file() or path.suffix.lower() != ".txt":
        return False
    if _NAMES.fullmatch(path.name):
        return True
    with path.open(encoding="latin-1") as file:
        rows = [fields for _, fields in _rows(file.read(1 << 20).splitlines()[:12])]
    return len(rows) > 1 and len(rows[1]) == len(rows[0]) + 1 > 2 and all(map(_NUMBER.fullmatch, rows[1][1:]))


def read_stylo_table(path: str | PathLike[str], encoding: str = DEFAULT_ENCODING) -> FeatureTable | Distances:
    """A table of frequencies, or of distances if its rows are named as its columns are."""
    from scipy.sparse import csc_array

    file = File.at(Path(path))
    texts, labels, cells = _parse(file, encoding)
    dated = leading_dates([File.of(f"{name}.txt") for name in texts])
    undated = (dated[f"{name}.txt"][1].stem if f"{name}.txt" in dated else name for name in texts)
    authors, titles = zip(*(name.partition("_")[::2] for name in undated), strict=True)
    columns = {"author": np.array(authors, object), "title": np.array(titles, object)}
    metadata = Metadata(np.array(texts, object), columns, author="author", group="author")
    if labels != texts:
        hundreds, one_family = np.full((len(texts), 1), 100), np.zeros(len(labels), int)
        return FeatureTable(metadata, arrow_strings(labels), csc_array(cells.T), hundreds, one_family, "features")
    if not np.allclose(cells, cells.T):
        raise InputError(f"{file.name} is not symmetric, so it is not a table of distances.")
    return Distances(metadata, cells[np.triu_indices(len(texts), 1)], f"the distances in {file.name}")


def stylo_table(table: FeatureTable) -> Iterator[bytes]:
    """A `table_with_frequencies.txt`, a block of lines at a time."""
    yield (" ".join(map(_quoted, table.metadata.names)) + "\n").encode()
    turned = Table.of_matrix("", table.features, list(table.metadata.names), table.frequencies.T)
    yield from delimited(turned.block, (table.width, len(table) + 1), _quoted, " ", "\n")


def _quoted(name: str) -> str:
    return '"' + " ".join(name.splitlines()).replace('"', '\\"') + '"'


def _rows(lines: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(lines, 1):
        fields = [bare or quoted.replace('\\"', '"') for quoted, comment, bare in _FIELD.findall(line) if not comment]
        if fields:
            yield number, fields


def _parse(file: File, encoding: str) -> tuple[list[str], list[str], Array]:
    rows = list(_rows(read_text(file, encoding).splitlines()))
    if len(rows) < 2:
        raise InputError(f"{file.name} needs a line of text names, then a line for each feature.")
    texts, cells = rows[0][1], []
    if len(set(texts)) < len(texts):
        raise InputError(f"{file.name} names a text twice in its header. Give each column a name of its own.")
    for line, (label, *values) in rows[1:]:
        try:
            cells.append(np.array(values, float))
            if len(values) != len(texts) or not (np.isfinite(cells[-1]).all() and cells[-1].min() >= 0):
                raise ValueError(label)
        except ValueError:
            raise InputError(
                f"{file.name}, line {line}: '{label}' must be followed by {len(texts)} numbers, one for each text, "
                "with decimal points and none below 0."
            ) from None
    return texts, [fields[0] for _, fields in rows[1:]], np.array(cells)
