"""A plain table of results, and how its cells stay text in a spreadsheet."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.support.arrays import Array
from pystylo.support.delimited import Column, delimited

if TYPE_CHECKING:
    import pandas as pd

_FORMULA = re.compile(r"'*\s*[=+\-@#]")
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')  # some spreadsheets also split at semicolons and tabs


def guard(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run, or a word list would take for a comment."""
    return "'" + text if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns of equal length. Names may repeat: a word may well be `sample`."""

    header: Sequence[str]
    columns: Sequence[Column]

    @classmethod
    def of(cls, columns: Mapping[str, Any]) -> "Table":
        return cls(list(columns), list(columns.values()))

    @classmethod
    def of_rows(cls, header: Sequence[str], rows: Sequence[Sequence[Any]]) -> "Table":
        return cls(header, list(zip(*rows, strict=True)) or [()] * len(header))

    @classmethod
    def of_matrix(cls, corner: str, rows: Column, header: Sequence[str], cells: Array) -> "Table":
        return Matrix(corner, rows, header, cells.__getitem__)

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, name: str) -> Column:
        return self.columns[self.header.index(name)]

    def block(self, rows: slice) -> list[Column]:
        return [column[rows] for column in self.columns]

    def head(self, rows: int, columns: int) -> "Table":
        """The first so many rows and columns."""
        return Table(self.header[:columns], self.block(slice(rows))[:columns])

    def rows(self) -> Iterator[tuple[Any, ...]]:
        """Rows of plain Python values."""
        for start in range(0, len(self), 256):
            parts = (column[start : start + 256] for column in self.columns)
            yield from zip(*(p.tolist() if isinstance(p, np.ndarray) else p for p in parts), strict=True)

    def to_frame(self) -> "pd.DataFrame":
        """The table as a DataFrame, with numbered rows."""
        import pandas as pd

        return pd.DataFrame(dict(enumerate(self.columns))).set_axis(list(self.header), axis=1)

    def csv_parts(self) -> Iterator[bytes]:
        """CSV with a header row and full precision, as UTF-8, a block of rows at a time."""
        yield (",".join(map(_cell, self.header)) + "\r\n").encode()
        yield from delimited(self.block, (len(self), len(self.header)), _cell, ",", "\r\n")

    def to_csv(self) -> str:
        """The text of the CSV file that a command would write."""
        return b"".join(self.csv_parts()).decode()

    def _repr_html_(self) -> str:
        return str(self.to_frame().to_html(max_rows=40, max_cols=20, index=False))


class Matrix(Table):
    """A column of names and a matrix of numbers. It can be written and previewed without being made whole."""

    def __init__(self, corner: str, names: Column, header: Sequence[str], cells: Callable[[slice], Array]) -> None:
        object.__setattr__(self, "header", [corner, *header])
        self._names, self._cells = names, cells

    @cached_property
    def columns(self) -> Sequence[Column]:
        return [self._names, *self._cells(slice(None)).T]

    def __len__(self) -> int:
        return len(self._names)

    def block(self, rows: slice) -> list[Column]:
        return [self._names[rows], self._cells(rows)] if len(self.header) > 1 else [self._names[rows]]

    def head(self, rows: int, columns: int) -> Table:
        return Table(self.header[:columns], [self._names[:rows], *self._cells(slice(rows)).T[: columns - 1]])


def _cell(value: object) -> str:
    if isinstance(value, str):
        text = guard(value)
        return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    return "" if value is None else str(value)
