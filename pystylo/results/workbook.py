"""Tables as Excel workbooks. In a CSV file Excel must guess the encoding, separator, decimal mark and types."""

import io
from collections.abc import Iterator, Mapping
from itertools import chain

from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording.studies import no_workbook

_MOST_CELLS, _MOST_COLUMNS = 1_000_000, 16_384


def workbooks(tables: Mapping[str, Table]) -> tuple[dict[str, Iterator[bytes]], list[Message]]:
    """The parts of a file for each table, and a note on the tables that are too large for one."""
    large = [
        name for name, t in tables.items() if len(t) * len(t.header) > _MOST_CELLS or len(t.header) > _MOST_COLUMNS
    ]
    files = {f"{name}.xlsx": _workbook(table) for name, table in tables.items() if name not in large}
    return files, [no_workbook(large)] if large else []


def _workbook(table: Table) -> Iterator[bytes]:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    sheet.freeze_panes, sheet.column_dimensions["A"].width = "B2", 28

    def text(value: str) -> object:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", value))
        cell.data_type = "s"  # even if it begins with =
        return cell

    for row in chain([table.header], table.rows()):
        sheet.append([text(value) if isinstance(value, str) else value for value in row])
    book.save(file)
    yield file.getvalue()
