"""Tables in any format, as batches of named columns of strings. They hold texts, metadata or features."""

from collections.abc import Callable, Iterator, Sequence

from pystylo.reading.documents import Remark
from pystylo.reading.files import File
from pystylo.reading.tables.cells import Columns, Wanted

NAME_COLUMNS = ("file", "filename", "file_name", "file name", "id", "doc_id", "document", "name")
TABLE_FORMATS = {
    **{".csv": "CSV", ".tsv": "TSV", ".tab": "TSV"},
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "spreadsheet"),
    **{".parquet": "Parquet", ".jsonl": "JSON Lines", ".ndjson": "JSON Lines", ".json": "JSON"},
}
__all__ = ["NAME_COLUMNS", "TABLE_FORMATS", "Columns", "read_columns", "reader_of", "table_batches"]


def table_batches(
    file: File, encoding: str, keys: Sequence[str], way_out: str, remarks: list[Remark]
) -> Iterator[Columns]:
    """The rows of a table that has one of the key columns. Names of columns are in small letters."""
    return reader_of(file)(Wanted(file, encoding, keys, way_out, remarks))


def reader_of(file: File) -> Callable[[Wanted], Iterator[Columns]]:
    from pystylo.reading.tables import delimited, typed

    readers = {"spreadsheet": typed.sheets, "Parquet": typed.parquet, "JSON Lines": typed.json, "JSON": typed.json}
    return readers.get(TABLE_FORMATS.get(file.suffix, ""), delimited.read)


def read_columns(file: File, encoding: str, keys: Sequence[str], way_out: str) -> dict[str, list[str]]:
    """A whole table."""
    columns: dict[str, list[str]] = {}
    rows = 0
    for batch in table_batches(file, encoding, keys, way_out, []):
        size = len(next(iter(batch.values())))
        for name in {**columns, **batch}:
            if name not in columns:
                columns[name] = [""] * rows
            columns[name] += batch.get(name, [""] * size)
        rows += size
    return columns
