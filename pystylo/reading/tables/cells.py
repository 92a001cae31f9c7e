"""What all formats of tables share: the header, the rows under it, and values as strings."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import numpy as np
import pyarrow as pa

from pystylo.corpus.metadata import folded
from pystylo.reading.documents import NotTexts, Remark
from pystylo.reading.files import File
from pystylo.support.arrays import arrow_numbers, arrow_strings
from pystylo.support.errors import InputError
from pystylo.wording import listing
from pystylo.wording import reading_files as say

Columns = dict[str, pa.Array]  # of strings
BATCH_ROWS = 1000
HEADER_REACH = 30  # rows that may stand above the header


@dataclass(frozen=True)
class Wanted:
    """A table to read. Its header is the first row that has one of the keys."""

    file: File
    encoding: str
    keys: Sequence[str]
    way_out: str
    remarks: list[Remark] = field(default_factory=list)

    def is_header(self, cells: Iterable[str]) -> bool:
        return any(len(cell) < 200 and folded(cell) in self.keys for cell in cells)

    def header_row(self, rows: Sequence[Sequence[str]]) -> int | None:
        """Of the first rows, the header. A title such as `Text` gives way to a header below it."""
        fitting = [number for number, row in enumerate(rows) if self.is_header(row)]
        wide = [number for number in fitting if sum(map(bool, map(str.strip, rows[number]))) > 1]
        return wide[0] if wide and wide[0] - fitting[0] <= 3 else next(iter(fitting), None)

    def not_found(self, first_row: Sequence[str]) -> NotTexts:
        columns = [cell.strip()[:80] for cell in first_row if cell.strip()]
        message = f"{self.file.name} has no column named {listing(self.keys)}. {self.way_out}"
        error = NotTexts(
            f"{message} It begins: {', '.join(columns)[:200] or 'nothing'}", f"no column named {self.keys[0]}"
        )
        error.message.values = {"columns": columns}  # for a front end to offer
        return error

    def names(self, header: Iterable[str]) -> list[str]:
        given = list(map(folded, header))
        if twice := [key for key in self.keys if given.count(key) > 1]:
            raise InputError(f"{self.file.name} has two columns named {twice[0]}. Rename one.")
        return numbered(given)

    def batch(self, header: Sequence[str], columns: Sequence[pa.Array]) -> Columns:
        """Some rows, without those that are empty and without nameless columns."""
        empty = repeated = list(range(len(columns[0])))
        for name, column in sorted(zip(header, columns, strict=True), key=lambda pair: pair[1].nbytes):
            if empty or repeated:
                cells = column.to_pylist()
                empty = [row for row in empty if not cells[row].strip()]
                repeated = [row for row in repeated if cells[row] == name]
        if repeated:  # tables were joined end to end
            self.remarks.append(Remark(say.repeated_header))
        if dropped := empty + repeated:
            kept = arrow_numbers(np.delete(np.arange(len(columns[0])), dropped))
            columns = [column.take(kept) for column in columns]
        return {name: column for name, column in zip(self.names(header), columns, strict=True) if name}


def numbered(header: Iterable[str]) -> list[str]:
    """With a number after each name that recurs."""
    names, uses = [], Counter[str]()
    for name in header:
        uses[name] += 1
        names.append(f"{name} ({uses[name]})" if name and uses[name] > 1 else name)
    return names


def as_column(values: Iterable[object]) -> pa.Array:
    return arrow_strings(map(as_text, values))


def frame_columns(frame: Any) -> list[pa.Array]:
    """The columns of a DataFrame."""
    return list(map(as_column, frame.astype(object).where(frame.notna(), None).to_numpy().T))


def as_text(value: object) -> str:
    """A typed cell as a CSV file would hold it: `1990`, `1990-05-07`, `true`, `LDS;SDP`."""
    match value:
        case str():
            return value
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return "" if math.isnan(value) else str(value).removesuffix(".0")
        case datetime():
            return value.isoformat(" ").removesuffix("+00:00").removesuffix(" 00:00:00")
        case bytes():
            return value.decode(errors="backslashreplace")
        case list() | tuple():
            return ";".join(map(as_text, value))
    return str(value)
