"""What all formats of tables share: the header, the rows under it, and values as strings."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from pystylo.corpus.metadata import folded
from pystylo.reading.decoding import BATCH_BYTES
from pystylo.reading.documents import NotTexts, Remark
from pystylo.reading.files import File
from pystylo.support.errors import InputError
from pystylo.wording import listing
from pystylo.wording import reading_files as say

Columns = dict[str, Sequence[str]]
HEADER_REACH = 30  # rows that may stand above the header


@dataclass(frozen=True)
class Wanted:
    """A table to read. Its header is the first row that has one of the keys."""

    file: File
    encoding: str
    keys: Sequence[str]
    way_out: str
    remarks: list[Remark]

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
        """The names of the columns. One that recurs is numbered."""
        names, uses = [], Counter[str]()
        for name in map(folded, header):
            uses[name] += 1
            if uses[name] > 1 and name in self.keys:
                raise InputError(f"{self.file.name} has two columns named {name}. Rename one.")
            names.append(f"{name} ({uses[name]})" if name and uses[name] > 1 else name)
        return names

    def batches(self, header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[Columns]:
        """Rows of the header's width as columns, without empty rows and nameless columns."""
        names = self.names(header)
        batch: list[Sequence[str]] = []
        size = 0
        for row in rows:
            if row == header:  # tables were joined end to end
                self.remarks.append(Remark(say.repeated_header))
            elif any(map(str.strip, row)):
                batch.append(row)
                size += sum(map(len, row), 50)
                if size > BATCH_BYTES:
                    yield _columns(names, batch)
                    batch, size = [], 0
        yield _columns(names, batch)


def _columns(names: list[str], rows: list[Sequence[str]]) -> Columns:
    columns = zip(*rows, strict=True) if rows else [()] * len(names)
    return {name: column for name, column in zip(names, columns, strict=True) if name}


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
