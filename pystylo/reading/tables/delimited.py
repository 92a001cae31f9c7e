"""CSV and TSV, as spreadsheets save them."""

from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec, module_from_spec
from itertools import chain, islice
from typing import Any

from pystylo.reading.decoding import open_text, zero_bytes
from pystylo.reading.tables.cells import HEADER_REACH, Columns, Wanted
from pystylo.support.errors import InputError

_DELIMITERS = ",;\t|"


def _own_csv_module() -> Any:
    """A copy of the standard parser with no limit on a cell, since the limit in `csv` holds for the whole process."""
    spec: Any = find_spec("_csv")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(2**31 - 1)
    return module


csv = _own_csv_module()


def read(table: Wanted) -> Iterator[Columns]:
    with open_text(table.file, table.encoding) as stream:
        head = list(islice(stream, HEADER_REACH))
        if head and "\0" in head[0]:
            raise zero_bytes(table.file)
        start, delimiter = _find_header(table, head)
        rows = _rows(table.file.name, chain(head[start:], stream), delimiter, start)
        yield from table.batches(next(rows), rows)


def _find_header(table: Wanted, lines: list[str]) -> tuple[int, str]:
    """The number of lines above the header, and the delimiter."""
    # With one column the header shows no delimiter, and a tab is the least likely to stand in a text.
    splits: list[tuple[list[str], str]] = [
        max(
            ((next(csv.reader([line[:100_000]], delimiter=d, skipinitialspace=d != "\t"), []), d) for d in _DELIMITERS),
            key=lambda split: (table.is_header(split[0]), len(split[0]), split[1] == "\t"),
        )
        for line in lines
    ]
    start = table.header_row([cells for cells, _ in splits])
    if start is None:
        raise table.not_found(next((cells for cells, _ in splits if any(map(str.strip, cells))), []))
    return start, splits[start][1]


def _rows(file: str, lines: Iterable[str], delimiter: str, above: int) -> Iterator[Sequence[str]]:
    """The header, then rows of its width."""
    held: list[str] = []  # in TSV, the lines of the row at hand

    def holding() -> Iterator[str]:
        for line in lines:
            held.append(line)
            yield line

    is_tsv = delimiter == "\t"
    reader = csv.reader(holding() if is_tsv else lines, delimiter=delimiter, strict=True, skipinitialspace=not is_tsv)
    width = 0
    while True:
        held.clear()
        number, fault = above + reader.line_num + 1, ""
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            row, fault = [], 'a quote is not closed, or stands within a quoted cell without being doubled ("")'
        width = width or len(row)
        if is_tsv and (fault or len(held) > 1) and _is_unquoted(held, width):
            yield from (line.rstrip("\r\n").split("\t") for line in held if line.strip())
        elif len(row) == width and not fault:
            yield row
        elif fault or any(map(str.strip, row[width:])):
            fault = fault or f"it has {len(row)} cells, and the header has {width}. Check its quotes"
            raise InputError(f"{file}, line {number}: {fault}.")
        else:
            yield (row + [""] * width)[:width]


def _is_unquoted(lines: list[str], width: int) -> bool:
    """Many programs write TSV without quoting, and then a text may begin with a quote that means nothing."""
    return (width > 1 or len(lines) == 1) and all(line.count("\t") == width - 1 for line in lines if line.strip())
