"""Tables that have a row for each text."""

from collections.abc import Iterator

from pystylo.corpus.metadata import folded
from pystylo.reading.cleaning.broken_words import has_sign_at_line_end, with_whole_words
from pystylo.reading.cleaning.conventions import rules_for, without_markup
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, ReadSettings, Remark
from pystylo.reading.files import File
from pystylo.reading.tables import NAME_COLUMNS, Columns, table_batches
from pystylo.wording import option
from pystylo.wording import reading_files as say

_EXCEL_CELL = 32_767  # characters


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    text_column = folded(settings.text_column or "text")
    remarks: list[Remark] = []
    way_out = f"Name the column of texts with {option('text_column')}."
    for columns in table_batches(file, settings.encoding, [text_column], way_out, remarks):
        yield row_documents(columns, text_column, settings)
    yield Documents([], [], remarks=remarks)


def row_documents(columns: Columns, text_column: str, settings: ReadSettings) -> Documents:
    cells = columns.pop(text_column)
    names = next((columns[name] for name in NAME_COLUMNS if name in columns), [""] * len(cells))
    remarks = [Remark(say.cut_short_by_a_spreadsheet, (_EXCEL_CELL,))] if _EXCEL_CELL in map(len, cells) else []
    texts, removed = [cell.encode(errors="replace") for cell in cells], Removed()
    if not settings.verbatim and _may_need_cleaning(b" ".join(texts)):
        texts = [with_whole_words(without_markup(text, (), removed), removed) for text in texts]
    return Documents(list(map(str.strip, names)), texts, columns, remarks, removed)


def _may_need_cleaning(texts: bytes) -> bool:
    """One look at a whole batch is quicker than one at each of its texts."""
    return bool(rules_for(texts)) or has_sign_at_line_end(texts)
