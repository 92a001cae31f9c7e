"""The names and columns of documents, from their readers and the names of their files."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.metadata import Metadata, tidy
from pystylo.reading.documents import Documents, NoParts, Remark
from pystylo.reading.files import File
from pystylo.reading.formats import Source
from pystylo.reading.names import BY_NAME, NamePattern, leading_dates, names_its_folder, told_apart, usual_pattern
from pystylo.reading.record import Record
from pystylo.reading.tables import NAME_COLUMNS
from pystylo.support.errors import InputError, choose
from pystylo.wording import option
from pystylo.wording import reading_files as say

AUTHOR_COLUMNS = ("author", "speaker")
_NEVER_MERGED = {*NAME_COLUMNS, "folder", "work", "heading"} - {"name"}


@dataclass(slots=True)
class FileRows:
    """The documents of one file."""

    source: Source
    start: int
    undated: File  # named without a leading date
    date: str = ""
    size: int = 0
    has_author: bool = False
    is_divided: bool = False

    @property
    def rows(self) -> range:
        return range(self.start, self.start + self.size)

    @property
    def is_work(self) -> bool:
        """Whether the file is one text, whole or in parts."""
        return self.is_divided or (self.size == 1 and not self.source.format.has_rows)


class Catalogue:
    """Gathers everything about the documents but their text."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.runs: list[FileRows] = []
        self.given_names: list[str] = []
        self.names: list[str] = []  # the same, each made distinct
        self.columns: dict[str, list[str]] = {}
        self._shared: dict[str, str] = {}  # one string object for each distinct value
        self.has_used_names = False

    def add(self, source: Source, documents: Documents) -> None:
        if not self.runs or self.runs[-1].source is not source:
            self.runs.append(FileRows(source, len(self.given_names), source.file))
        run = self.runs[-1]
        for name, values in documents.columns.items():
            self.column(name).extend(values if name == "id" else map(self._shared.setdefault, values, values))
        for remark in documents.remarks:
            self.record.remark(source.file.name, remark)
        if documents.removed:
            self.record.remove(source.file.name, documents.removed)
        self.given_names += documents.names
        run.size += len(documents.names)
        run.has_author |= "author" in documents.columns
        run.is_divided |= documents.are_parts

    def close(self, divide: str | None) -> None:
        """Name the documents, once all are there."""
        names = self.given_names
        for run in self.runs:
            file = run.source.file
            self.record.use(file.name, run.source.format.label, run.size)
            if run.is_work and not run.is_divided:
                names[run.start] = file.stem
            elif not run.is_divided:
                for row in run.rows:
                    names[row] = names[row] or f"{file.stem}_{row - run.start + 1}"
        dates = leading_dates([run.source.file for run in self.runs if run.is_work])
        for run in self.runs if dates else []:
            run.date, run.undated = dates.get(run.source.file.name, ("", run.undated))
        if divide:
            self._name_parts(divide)
        self.names = self._distinct_names()
        if "speaker_id" in self.columns and "speaker" in self.columns:
            keys, speakers = self.column("speaker_id"), self.column("speaker")
            latest = {key: speaker for key, speaker in zip(keys, speakers, strict=True) if key and speaker}
            self.columns["speaker"] = told_apart(list(map(latest.get, keys, speakers)), keys)

    def _name_parts(self, divide: str) -> None:
        whole = [run for run in self.runs if not run.is_divided]
        if divide == "speeches":  # a sitting or a table of speeches is divided already
            whole = [run for run in whole if run.is_work]
        if len(whole) == len(self.runs):
            raise NoParts(
                f"Found no {divide} in these texts. They are taken from the markup of TEI, EPUB and HTML, or from "
                f"headings. Say what a heading looks like, as in {option('heading', '^LETTER [IVXL]+')}."
            )
        for run in whole:
            self.record.remark(run.source.file.name, Remark(say.not_divided, (divide,)))
        runs = [run for run in self.runs if run.is_work]
        if not runs:
            return
        stems, works = Counter(run.source.file.stem for run in runs), self.column("work")
        for run in runs:
            file = run.source.file
            for row in run.rows:
                works[row] = f"{file.stem if stems[file.stem] == 1 else file.name} {works[row]}".rstrip()
                if run.is_divided:
                    self.given_names[row] = f"{works[row]} {self.given_names[row]}".rstrip()
        if "character" in self.columns:
            self.columns["character"] = told_apart(self.column("character"), works)

    def use_names(self, pattern: NamePattern, *, overriding: bool = False) -> None:
        """Add the columns that the pattern finds. A user's own is `overriding`, and also covers tables."""
        self.has_used_names = True
        runs = self.runs if overriding else [run for run in self.runs if run.is_work]
        misfits, columns = [], dict[str, list[str]]()
        for run in runs:
            found = pattern.columns(run.source.file.name if overriding else run.undated.name)
            if run.date and not overriding:
                found["date"] = run.date
            if not found:
                misfits.append(run.source.file.name)
            for name, value in found.items():
                values = columns.get(name) or columns.setdefault(name, self.column(name))
                for row in run.rows:
                    values[row] = value if overriding else values[row] or value
        if overriding and len(misfits) == len(runs):
            raise InputError(f"{option('name_pattern', pattern.pattern)} fits no file. The first is {misfits[0]}.")
        if overriding and misfits:
            self.record.notes.append(say.names_outside_pattern(misfits, pattern.pattern))

    def _use_usual_names(self, author_column: str | None) -> None:
        runs = [run for run in self.runs if run.is_work]
        named = [run for run in runs if "_" in run.source.file.stem]
        if self.has_used_names or not named:
            return
        if pattern := usual_pattern([run.undated for run in runs]):
            self.use_names(NamePattern(pattern))
        elif (author_column or "").casefold() == "author" and "author" not in self.columns:
            self.use_names(NamePattern(BY_NAME))
        elif not author_column:
            authors = self.column("author") if "author" in self.columns else [""] * len(self.names)
            unsettled = [run.undated for run in named if run.source.file.folder and not authors[run.start]]
            if file := min(unsettled, key=names_its_folder, default=None):
                doubt = say.author_unsettled(file.name, file.stem.partition("_")[0], file.folder.rpartition("/")[2])
                self.record.notes.append(doubt)

    def metadata(self, author_column: str | None) -> Metadata:
        stated = self.author_column()
        self._use_usual_names(author_column)
        self._add_folder_columns()
        if "author" in self.columns and "speaker" in self.columns:  # files of both kinds
            authors, speakers = self.column("author"), self.column("speaker")
            for row in (row for run in self.runs if not run.has_author for row in run.rows):
                authors[row] = speakers[row] if stated == "speaker" and speakers[row] else authors[row] or speakers[row]
        columns = {}
        for name in self.columns:
            values = np.array(self.column(name), object)
            columns[name], changes = (values, {}) if name in _NEVER_MERGED else tidy(values)
            if changes:
                self.record.notes.append(say.values_merged(name, changes))
        author = choose(author_column, columns, option("author_column")) if author_column else self.author_column()
        return Metadata(np.array(self.names, object), columns, author)

    def author_column(self) -> str | None:
        return next((name for name in AUTHOR_COLUMNS if name in self.columns), None)

    def column(self, name: str) -> list[str]:
        """The column, with an empty value for each document so far that has none."""
        values = self.columns.setdefault(name, [])
        values += [""] * (len(self.given_names) - len(values))
        return values

    def _add_folder_columns(self) -> None:
        """`folder` is the whole path of a subfolder. Where they are nested, `folder1`, `folder2`… are its steps."""
        folders = [(run, folder) for run in self.runs if (folder := run.source.file.folder)]
        nested = any("/" in folder for _, folder in folders)
        for run, folder in folders:
            for depth, step in enumerate([folder, *folder.split("/")] if nested else [folder]):
                values = self.column(f"folder{depth or ''}")
                for row in run.rows:
                    values[row] = values[row] or step

    def _distinct_names(self) -> list[str]:
        """Files that share a name go by their paths, and other documents that do are numbered."""
        names, uses = list(self.given_names), Counter(self.given_names)
        if len(uses) == len(names):
            return names
        for run in self.runs:
            if run.is_work and not run.is_divided and uses[names[run.start]] > 1 and run.source.file.folder:
                names[run.start] = f"{run.source.file.folder}/{names[run.start]}"
        taken, repeats = set(names), Counter[str]()
        for row, name in enumerate(names):
            repeats[name] += 1
            if repeats[name] > 1:
                while f"{name} ({repeats[name]})" in taken:
                    repeats[name] += 1
                names[row] = f"{name} ({repeats[name]})"
        if repeated := [name for name, count in repeats.items() if count > 1]:
            self.record.notes.append(say.namesakes_numbered(repeated))
        return names
