"""Lists of features or stop words: a line for each, or a column of a table."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pystylo.corpus.metadata import trimmed
from pystylo.reading.decoding import DEFAULT_ENCODING, read_text
from pystylo.reading.files import File
from pystylo.reading.tables import TABLE_FORMATS, read_columns
from pystylo.support.errors import InputError
from pystylo.support.table import unguard
from pystylo.wording import listing

_ENTRY_COLUMNS = ("expression", "feature", "word")


@dataclass(frozen=True)
class WordList:
    """The entries, and what the form of the file implies about them."""

    entries: list[str]
    features: str | None = None
    keep_order: bool = False


def read_list(path: str | PathLike[str], encoding: str = DEFAULT_ENCODING) -> WordList:
    """Read the features or stop words in the file at `path`. `encoding` is for one that is not Unicode.

    Spaces around an entry are kept, since they matter to character n-grams.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = Path(folder, "words.csv").write_text("word,count\\nthe,9\\nof,4")
    ...     read_list(Path(folder, "words.csv")).entries
    ['the', 'of']
    """
    file = File.at(Path(path))
    if file.suffix not in TABLE_FORMATS:
        lines = read_text(file, encoding).splitlines()
        if not (lines and lines[0].lower().startswith(tuple(f"{name}\t" for name in _ENTRY_COLUMNS))):
            entries = [unguard(line) for line in lines if line.strip() and not line.startswith("#")]
            return WordList(entries, keep_order=file.name.lower() == "wordlist.txt")
    columns = read_columns(file, encoding, _ENTRY_COLUMNS, "Put one of these names above the entries.")
    column = next(name for name in _ENTRY_COLUMNS if name in columns)
    entries = [unguard(entry) for entry in columns[column] if entry.strip()]
    if column != "expression":
        return WordList(entries)
    kinds = sorted({kind.strip().lower() for kind in columns.get("kind", [])} - {""})
    if len(kinds) > 1:
        raise InputError(f"{file.name} has expressions of several kinds: {listing(kinds)}. Keep those of one.")
    return WordList(list(map(trimmed, entries)), kinds[0] if kinds else "mwe")
