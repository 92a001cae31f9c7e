"""Join a table of metadata to the documents. Each of its rows names a file, document, author or character."""

from collections import Counter
from collections.abc import Iterator

from pystylo.corpus.metadata import folded, trimmed
from pystylo.reading.catalogue import AUTHOR_COLUMNS, Catalogue, FileRows
from pystylo.reading.files import File
from pystylo.reading.names import BY_FOLDER, BY_NAME, NamePattern, usual_pattern
from pystylo.reading.tables import NAME_COLUMNS, read_columns
from pystylo.support.errors import InputError
from pystylo.support.table import unguard
from pystylo.wording import reading_files as say

_NAME_KEYS = (*NAME_COLUMNS, "sample")  # the last as in the `samples.csv` of a run
_SHARED_KEYS = ("character", "work", *AUTHOR_COLUMNS)  # a row for one of these holds for many documents
_Lines = dict[int, int]  # for each document that a table names, its line in the table


def join(catalogue: Catalogue, table: File, encoding: str, folder: str = "") -> None:
    """Add the table's columns to the documents of one folder. Its values override theirs, unless they are empty."""
    read = read_columns(table, encoding, [*_NAME_KEYS, *_SHARED_KEYS], "One must name the files.")
    columns = {unguard(name): list(map(unguard, cells)) for name, cells in read.items()}
    runs = [run for run in catalogue.runs if run.source.file.name.startswith(folder)]
    matches = {key: _by_name(catalogue, columns[key], runs, folder) for key in _NAME_KEYS if key in columns}
    for key in _SHARED_KEYS:
        if key in columns and not any(matches.values()):
            matches[key] = _by_value(catalogue, key, columns[key], runs)
    key = max(matches, key=lambda key: len(matches[key]))
    found, keys = matches[key], list(map(_as_path, columns.pop(key)))

    first: dict[str, int] = {}
    for line, name in enumerate(keys):
        earlier = first.setdefault(name, line)
        if name and earlier != line and any(cells[earlier] != cells[line] for cells in columns.values()):
            raise InputError(f"{table.name} has two different rows for '{name}'. Remove one.")
    has_characters = any(run.is_divided for run in runs) and "character" in catalogue.columns
    names_speeches = key == "character" or any(keys[line] == catalogue.names[row] for row, line in found.items())
    if has_characters and not names_speeches and "gender" in columns:  # that of a speech is its character's
        columns["author_gender"] = columns.pop("gender")
    for column, cells in columns.items():
        values = catalogue.column(column)
        for row, line in found.items():
            values[row] = cells[line] if cells[line].strip() else values[row]
    if missing := [catalogue.names[row] for run in runs for row in run.rows if row not in found]:
        catalogue.record.notes.append(say.documents_without_a_row(table.name, missing))
    if unused := sorted(name or "(no name)" for name in set(keys) - {keys[line] for line in found.values()}):
        catalogue.record.notes.append(say.rows_without_a_document(table.name, unused))


def _by_value(catalogue: Catalogue, key: str, cells: list[str], runs: list[FileRows]) -> _Lines:
    lines = {folded(cell): line for line, cell in enumerate(cells) if cell.strip()}
    if key in AUTHOR_COLUMNS:
        _use_names_for_authors(catalogue, set(lines))
        key = key if key in catalogue.columns else catalogue.author_column() or key
    if key not in catalogue.columns:
        return {}
    values = catalogue.column(key)
    return {row: line for run in runs for row in run.rows if (line := lines.get(folded(values[row]))) is not None}


def _use_names_for_authors(catalogue: Catalogue, listed: set[str]) -> None:
    """A list of the authors settles whether files or folders are named after them."""
    files = [run.undated for run in catalogue.runs if run.is_work]
    if catalogue.has_used_names or not files:
        return

    def fits(pattern: NamePattern) -> int:
        return sum(folded(pattern.columns(file.name).get("author", "")) in listed for file in files)

    usual = usual_pattern(files)
    best = max(map(NamePattern, [usual or BY_NAME, BY_FOLDER]), key=fits)
    if fits(best):
        catalogue.use_names(best)


def _by_name(catalogue: Catalogue, keys: list[str], runs: list[FileRows], folder: str) -> _Lines:
    """An exact match comes first."""
    exact = {_as_path(key): line for line, key in enumerate(keys)}
    found = {}
    for run in runs:
        for row in run.rows:
            for spelling in _spellings(catalogue, row, run, folder):
                if (line := exact.get(trimmed(spelling))) is not None:
                    found[row] = line
                    break
    taken = set(found.values())
    spare = [(folded(key).rpartition("/")[2], line) for key, line in exact.items() if line not in taken]
    uses = Counter(key for key, _ in spare)
    loose = {key: line for key, line in spare if uses[key] == 1}  # in another letter case, or with a longer path
    for run in runs if loose else []:
        used = set()
        for row in (row for row in run.rows if row not in found):
            if key := next((key for key in map(folded, _spellings(catalogue, row, run, folder)) if key in loose), ""):
                found[row] = loose[key]
                used.add(key)
        for key in used:
            del loose[key]
    return found


def _as_path(key: str) -> str:
    return trimmed(key).replace("\\", "/").removeprefix("./")


def _spellings(catalogue: Catalogue, row: int, run: FileRows, folder: str) -> Iterator[str]:
    """The ways in which a table may name a document, the most exact first."""
    path = run.source.file.name.removeprefix(folder)
    if run.is_divided or not run.is_work:
        yield from (catalogue.names[row], catalogue.given_names[row], path)
    else:
        yield from (path, catalogue.names[row])
    yield from (path.rpartition(".")[0] or path, path.rpartition("/")[2], run.source.file.stem)
