"""CSV and TSV, as spreadsheets save them."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

import pyarrow as pa
from pyarrow.csv import ConvertOptions, ParseOptions, ReadOptions, read_csv

from pystylo.reading.decoding import cut_at, utf8_blocks
from pystylo.reading.documents import Remark
from pystylo.reading.tables.cells import HEADER_REACH, Columns, Wanted
from pystylo.support.errors import InputError
from pystylo.wording.reading_files import short_rows

_DELIMITERS = ",;\t|"
_FILLED = re.compile(rb'(?!"\s*"$|\s*$)')
_OPEN_QUOTE = rb'"[^"]*+(?:""[^"]*+)*+'


def read(table: Wanted) -> Iterator[Columns]:
    blocks = cut_at(utf8_blocks(table.file, table.encoding, is_table=True), b"\n")
    lines = next(blocks).split(b"\n", HEADER_REACH)
    start, delimiter = _find_header(table, [line[:100_000].decode(errors="ignore") for line in lines[:HEADER_REACH]])
    grid, header = _Grid(table, delimiter.encode(), start + 1), None
    for rows in grid.regular(chain([b"\n".join(lines[start:])], blocks)):
        columns = _parsed(rows, delimiter, grid.width)
        if header is None:
            header, columns = [column[0].as_py() for column in columns], [column[1:] for column in columns]
            if not table.is_header(header):  # an open quote in it took in the rows below
                raise table.not_found(header)
        yield table.batch(header, columns)


def _find_header(table: Wanted, lines: list[str]) -> tuple[int, str]:
    """The number of lines above the header, and the delimiter."""
    # With one column the header shows no delimiter, and a tab is the least likely to stand in a text.
    splits: list[tuple[list[str], str]] = [
        max(
            ((_split(line, delimiter), delimiter) for delimiter in _DELIMITERS),
            key=lambda split: (table.is_header(split[0]), len(split[0]), split[1] == "\t"),
        )
        for line in lines
    ]
    start = table.header_row([cells for cells, _ in splits])
    if start is None:
        raise table.not_found(next((cells for cells, _ in splits if any(map(str.strip, cells))), []))
    return start, splits[start][1]


def _split(line: str, delimiter: str) -> list[str]:
    """The cells of a line that may be no row at all, such as a title."""
    indent = "" if delimiter == "\t" else " *"
    return list(map("".join, re.findall(f'(?:^|[{delimiter}]){indent}(?:"((?:[^"]|"")*+)"?|([^{delimiter}]*))', line)))


def _parsed(rows: bytes, delimiter: str, width: int) -> list[pa.Array]:
    names, data = list(map(str, range(width))), b"\n" + rows  # or Arrow would drop a byte-order mark in a first cell
    table = read_csv(
        pa.BufferReader(data),
        ReadOptions(use_threads=False, block_size=len(data) + 1, column_names=names),  # other cores take in the texts
        ParseOptions(delimiter=delimiter, newlines_in_values=True),
        ConvertOptions(check_utf8=False, column_types=dict.fromkeys(names, pa.large_string())),
    )
    return [column.chunk(0) for column in table.columns]


class _Grid:
    """Arrow lets an unclosed quote pass, and refuses a short row. So it is given only rows that fit the header."""

    def __init__(self, table: Wanted, delimiter: bytes, line: int) -> None:
        self._table, self._delimiter, self._line, self._is_tsv = table, delimiter, line, delimiter == b"\t"
        self._between, indent = re.escape(delimiter), b"" if self._is_tsv else b" *+"
        cell = indent + rb'(%s"|(?!")[^%s\n]*+)' % (_OPEN_QUOTE, self._between)
        self._cell = re.compile(cell + rb"[%s\n]" % self._between)
        self._row = re.compile(rb"(?:%s%s)*%s\n" % (cell, self._between, cell))
        self._broken_row = re.compile(rb"(?:%s%s)*%s%s[^\n]*\n?" % (cell, self._between, indent, _OPEN_QUOTE))
        self._fitting_rows = re.compile(b"")
        self.width = 0

    def regular(self, blocks: Iterable[bytes]) -> Iterator[bytes]:
        """The same table in stretches of whole rows, each with the header's number of cells."""
        data, wanted = bytearray(), 0
        for block in chain(blocks, [None]):
            data += b"\n" if block is None else block
            if len(data) < wanted and block is not None:
                continue
            rows, at = [], 0
            while True:
                fitting = self._fitting_rows.match(data, at)
                assert fitting is not None  # it may be empty
                rows.append(fitting[0])
                self._line += fitting[0].count(b"\n")
                row = self._row.match(data, at := fitting.end()) or self._broken_row.match(data, at)
                if not row or (row.re is self._broken_row and row.end() == len(data) and block is not None):
                    break  # the rest is in the next block
                rows.append(self._mended(bytes(row[0]), row.re is self._broken_row))
                self._line += row[0].count(b"\n")
                at = row.end()
            del data[:at]
            wanted = 2 * len(data)  # so that a very long cell is looked through only a few times
            if (stretch := b"".join(rows)).strip():
                yield stretch

    def _mended(self, row: bytes, is_broken: bool) -> bytes:
        lines = [line.split(b"\t") for line in row.split(b"\n") if line.strip()]
        if self._is_tsv and (is_broken or row.count(b"\n") > 1) and _are_unquoted(lines, self.width):
            return b"".join(b"\t".join(b'"%s"' % cell.replace(b'"', b'""') for cell in line) + b"\n" for line in lines)
        if is_broken:
            raise self._fault('a quote is not closed, or stands within a quoted cell without being doubled ("")')
        cells = self._cell.findall(row)
        if not self.width:
            self._take_width(len(cells))
        if any(_FILLED.match(cell) for cell in cells[self.width :]):
            raise self._fault(f"it has {len(cells)} cells, and the header has {self.width}. Check its quotes")
        is_short = len(cells) < self.width and any(map(_FILLED.match, cells))
        if is_short and all(remark.say is not short_rows for remark in self._table.remarks):
            self._table.remarks.append(Remark(short_rows, (self._line,)))
        return self._delimiter.join((cells + [b""] * self.width)[: self.width]) + b"\n"

    def _take_width(self, width: int) -> None:
        quoted = rb'"[^"\n]*+(?:""[^"\n]*+)*+' if self._is_tsv else _OPEN_QUOTE
        cell = rb'(?:%s"|(?![" ])[^%s\n]*+)' % (quoted, self._between)
        self._fitting_rows = re.compile(rb"(?:(?:%s%s){%d}%s\n|\n)*" % (cell, self._between, width - 1, cell))
        self.width = width

    def _fault(self, cause: str) -> InputError:
        return InputError(f"{self._table.file.name}, line {self._line}: {cause}.")


def _are_unquoted(lines: list[list[bytes]], width: int) -> bool:
    """Many programs write TSV without quoting, and then a text may begin with a quote that means nothing."""
    return (width > 1 or len(lines) == 1) and all(len(line) == width for line in lines)
