"""Tables in any format, as batches of named columns of strings. They hold texts, metadata or features."""

from collections.abc import Iterator, Sequence

from pystylo.reading.files import File
from pystylo.reading.tables.cells import Columns, Wanted

NAME_COLUMNS = ("file", "filename", "file_name", "file name", "id", "doc_id", "document", "name")
TABLE_FORMATS = {
    **{".csv": "CSV", ".tsv": "TSV", ".tab": "TSV"},
    **dict.fromkeys([".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"], "spreadsheet"),
    **{".parquet": "Parquet", ".jsonl": "JSON Lines", ".ndjson": "JSON Lines", ".json": "JSON"},
}


def batches(table: Wanted) -> Iterator[Columns]:
    from pystylo.reading.tables import delimited, typed

    readers = {"spreadsheet": typed.sheets, "Parquet": typed.parquet, "JSON Lines": typed.json, "JSON": typed.json}
    return readers.get(TABLE_FORMATS.get(table.file.suffix, ""), delimited.read)(table)


def whole(table: Wanted) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    rows = 0
    for batch in batches(table):
        size = len(next(iter(batch.values()), ()))
        for name in {**columns, **batch}:
            if name not in columns:
                columns[name] = [""] * rows
            columns[name] += batch[name].to_pylist() if name in batch else [""] * size
        rows += size
    return columns


def read_columns(file: File, encoding: str, keys: Sequence[str], way_out: str) -> dict[str, list[str]]:
    """A table that has one of the key columns. Names of columns are in small letters."""
    return whole(Wanted(file, encoding, keys, way_out))
