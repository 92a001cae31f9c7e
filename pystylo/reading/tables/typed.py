"""Tables whose cells have types: spreadsheets, Parquet and JSON."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from json import JSONDecodeError, loads
from typing import Any

import pyarrow as pa

from pystylo.corpus.metadata import folded
from pystylo.reading.archives import open_zip
from pystylo.reading.decoding import BATCH_BYTES, cut_at, utf8_blocks
from pystylo.reading.documents import Remark
from pystylo.reading.tables.cells import BATCH_ROWS, HEADER_REACH, Columns, Wanted, as_column, as_text
from pystylo.support.errors import InputError
from pystylo.wording import reading_files as say

_SEVERAL_TEXTS = ("pair", "pairs", "texts", "documents")


def sheets(table: Wanted) -> Iterator[Columns]:
    """Every visible sheet that has the header. If there are several, the column `sheet` tells them apart."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    file = table.file.loaded()
    found, others, beginning = {}, [], list[str]()
    try:
        with file.open() as stream:
            if file.read(2) == b"PK":
                open_zip(file, stream, file.room())
                stream.seek(0)
            book = CalamineWorkbook.from_filelike(stream)
        for sheet in book.sheets_metadata:
            loaded = book.get_sheet_by_name(sheet.name, load_merged_cells=file.suffix != ".ods")
            cells = loaded.to_python() if sheet.visible == SheetVisibleEnum.Visible else []
            rows = [list(map(as_text, row)) for row in cells]
            beginning = beginning or list(chain(*rows[:1]))
            if (start := table.header_row(rows[:HEADER_REACH])) is not None:
                if file.suffix != ".ods":  # the library knows no merged cells there
                    _fill_merged(table, rows, start, loaded)
                found[sheet.name] = rows[start:]
            elif rows or sheet.visible != SheetVisibleEnum.Visible:
                others.append(sheet.name)
    except CalamineError as error:
        raise InputError(f"{file.name} cannot be read as a spreadsheet: {error}. Save it again.") from error
    if not found:
        raise table.not_found(beginning)
    table.remarks.extend(Remark(say.sheet_not_read, (name,)) for name in others)
    for name, (header, *rows) in found.items():
        if len(found) > 1 and "sheet" not in map(folded, header):
            header, rows = [*header, "sheet"], [[*row, name] for row in rows if any(map(str.strip, row))]
        for start in range(0, len(rows) or 1, BATCH_ROWS):
            batch = rows[start : start + BATCH_ROWS]
            yield table.batch(header, [as_column(row[place] for row in batch) for place in range(len(header))])


def _fill_merged(table: Wanted, rows: list[list[str]], header: int, sheet: Any) -> None:
    """A cell that is merged down over several rows, such as an author's name, holds for each. A text is read once."""
    top, left = sheet.start
    for (first, column), (last, _) in sheet.merged_cell_ranges:
        first, last, column = first - top, last - top, column - left
        if header < first < len(rows) and 0 <= column < len(rows[0]) and folded(rows[header][column]) != table.keys[0]:
            for row in rows[first + 1 : last + 1]:
                row[column] = rows[first][column] if any(row) else ""


def parquet(table: Wanted) -> Iterator[Columns]:
    from pyarrow.parquet import ParquetFile

    try:
        with table.file.open() as stream:
            source, room, size = ParquetFile(stream, buffer_size=BATCH_BYTES, pre_buffer=False), table.file.room(), 0
            header = source.schema_arrow.names
            if not table.is_header(header):
                raise table.not_found(header)
            names = table.names("" if name.startswith("__index_level_") else name for name in header)
            for batch in source.iter_batches(BATCH_ROWS // 2):
                table.file.check_room(size := size + batch.nbytes, room)
                columns = zip(names, batch.columns, strict=True)
                yield {name: as_column(column.to_pylist()) for name, column in columns if name}
    except pa.ArrowException as error:
        raise InputError(f"{table.file.name} cannot be read as Parquet: {error}") from error


def json(table: Wanted) -> Iterator[Columns]:
    """An object on each line, or one array of objects. The fields of an inner object become columns too."""
    blocks = cut_at(utf8_blocks(table.file, table.encoding), b"\n")
    records = _records(table, (line for block in blocks for line in io.StringIO(block.decode())))
    head = list(islice(records, 2 * BATCH_ROWS))
    keys = [key for key in table.keys if any(key in record for record in head)]
    if not keys:
        raise table.not_found(list(chain(*head[:1])))
    batch: list[dict[str, str]] = []
    size = 0
    for record in chain(head, records, [None]):
        if record is None or size > BATCH_BYTES:
            names = dict.fromkeys(chain(keys, *batch))
            yield {name: as_column(row.get(name) for row in batch) for name in names if name}
            batch, size = [], 0
        if record:
            batch.append(record)
            size += sum(map(len, record.values()), 50)


def _records(table: Wanted, lines: Iterable[str]) -> Iterator[dict[str, str]]:
    names: dict[str, str] = {}
    numbered = ((number, line) for number, line in enumerate(lines, 1) if not line.isspace())
    for number, line in numbered:
        if not names and (line.lstrip()[0] == "[" or line.strip() == "{"):  # one value, over all the lines
            line += "".join(lines)
        try:
            parsed = loads(line, parse_int=str)
            for record in parsed if isinstance(parsed, list) else [parsed]:
                if not isinstance(record, dict):
                    if not names:
                        raise table.not_found([line])
                    raise JSONDecodeError("Expecting an object", line, 0)
                row = {names.get(key) or names.setdefault(key, folded(key)): one for key, one in _flat(record).items()}
                for text in _texts(row, table.keys[0], number):
                    yield {name: as_text(value) for name, value in text.items()}
        except JSONDecodeError as error:
            at = number + line.count("\n", 0, min(error.pos, len(line.rstrip())))
            raise InputError(f"{table.file.name}, line {at}: this is not valid JSON. {error.msg}.") from None
        except RecursionError:
            raise InputError(f"{table.file.name}, line {number}: this JSON is nested too deeply.") from None


def _texts(row: dict[str, Any], key: str, number: int) -> Iterator[dict[str, Any]]:
    """A row for each text of a pair, such as PAN's. Any other list of strings is one text, in sentences or tokens."""
    source = "pair" if key == "text" and key not in row else key
    if not isinstance(texts := row.get(source), list):
        yield row
    elif source not in _SEVERAL_TEXTS:
        yield row | {key: " ".join(map(as_text, texts))}
    else:
        pair = row.get("id") or str(number)
        shared = {name: value for name, value in row.items() if name != source}
        parallel = {
            name: value for name, value in shared.items() if isinstance(value, list) and len(value) == len(texts)
        }
        for place, text in enumerate(texts):
            own = {name: values[place] for name, values in parallel.items()}
            yield shared | own | {"id": f"{pair}_{place + 1}", "pair_id": pair, key: text}


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    flat = {key: value for key, value in record.items() if not isinstance(value, dict)}
    for key, inner in record.items():
        for name, value in _flat(inner).items() if isinstance(inner, dict) else ():
            flat[f"{key}.{name}" if name in flat else name] = value
    return flat
