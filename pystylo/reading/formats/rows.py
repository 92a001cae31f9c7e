"""Tables that have a row for each text."""

from collections.abc import Iterator

import pyarrow as pa

from pystylo.corpus.metadata import folded
from pystylo.reading.cleaning.broken_words import has_sign_at_line_end, with_whole_words
from pystylo.reading.cleaning.conventions import rules_for, without_markup
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, ReadSettings, Remark
from pystylo.reading.files import File
from pystylo.reading.tables import NAME_COLUMNS, batches
from pystylo.reading.tables.cells import Columns, Wanted
from pystylo.wording import option
from pystylo.wording import reading_files as say

_EXCEL_CELL = 32_767  # characters


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    text_column = folded(settings.text_column or "text")
    table = Wanted(file, settings.encoding, [text_column], f"Name the column of texts with {option('text_column')}.")
    for batch in batches(table):
        yield row_documents(batch, text_column, settings)
    yield Documents([], [], remarks=table.remarks)


def row_documents(batch: Columns, text_column: str, settings: ReadSettings) -> Documents:
    texts, removed = batch.pop(text_column).view(pa.large_binary()).to_pylist(), Removed()
    columns = {name: cells.to_pylist() for name, cells in batch.items()}
    names = next((columns[name] for name in NAME_COLUMNS if name in columns), [""] * len(texts))
    is_cut = any(len(text.decode()) == _EXCEL_CELL for text in texts if _EXCEL_CELL <= len(text) <= 4 * _EXCEL_CELL)
    remarks = [Remark(say.cut_short_by_a_spreadsheet, (_EXCEL_CELL,))] if is_cut else []
    together = b" ".join(texts)  # one look at a whole batch is quicker than one at each of its texts
    if not settings.verbatim and (rules_for(together) or has_sign_at_line_end(together)):
        texts = [with_whole_words(without_markup(text, (), removed), removed) for text in texts]
    return Documents(list(map(str.strip, names)), texts, columns, remarks, removed)
