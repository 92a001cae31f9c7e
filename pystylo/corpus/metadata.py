"""Names and columns, which travel with documents, samples, distances and trees."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError, choose
from pystylo.wording import listing, option

_NO_COLUMNS = (
    f"These texts have no metadata. Name the files Author_Title.txt, or give a table with {option('metadata')}."
)


@dataclass(frozen=True, eq=False)
class Metadata:
    """A row for each document or sample. Every value is a string, and a missing one is empty."""

    names: Array
    columns: Mapping[str, Array] = field(default_factory=dict)
    author: str | None = None  # the column that names the author
    group: str | None = None  # the column that colours plots and is scored for separation

    def __len__(self) -> int:
        return len(self.names)

    def column(self, name: str) -> str:
        """The column that a user means. `author` always means the author's column."""
        if name.strip().casefold() == "author" and (self.author or "folder" in self.columns):
            return self._author_column()
        if not self.columns:
            raise InputError(f"There is no column '{name}'. {_NO_COLUMNS}")
        return choose(name, self.columns, "column")

    def __getitem__(self, name: str) -> Array:
        return self.columns[self.column(name)]

    @property
    def authors(self) -> Array:
        return self.columns[self._author_column()]

    def _author_column(self) -> str:
        if self.author:
            return self.author
        way_out = (
            f"Choose one with {option('author_column')}: {listing(self.columns)}." if self.columns else _NO_COLUMNS
        )
        if "folder" in self.columns:
            way_out = (
                f"If the folders do, give {option('name_pattern', '{author}/{title}')}; if the files' names do, "
                f"{option('name_pattern', '{author}_{title}')}. {way_out.replace('Choose one', 'Or choose a column')}"
            )
        raise InputError(f"No column names the authors. {way_out}")

    @property
    def work(self) -> str | None:
        """The column that names the work of which each row is a part, if there is one."""
        return "work" if "work" in self.columns else None

    @property
    def works(self) -> Array:
        """What is held out and relabelled as one: each row's work, or else the row itself, by name.

        Where one work is all there is, its parts have to stand alone.
        """
        if self.work is None:
            return self.names
        works: Array = np.where(self.columns[self.work] == "", self.names, self.columns[self.work])
        return self.names if (works == works[:1]).all() else works

    @property
    def groups(self) -> Array:
        return self.columns[self.group] if self.group else np.full(len(self), "", object)

    def take(self, rows: Array) -> "Metadata":
        columns = {name: values[rows] for name, values in self.columns.items()}
        return replace(self, names=self.names[rows], columns=columns)

    def grouped_by(self, column: str | None) -> "Metadata":
        return replace(self, group=self.column(column)) if column else self

    def with_column(self, name: str, values: Array) -> "Metadata":
        return replace(self, columns={**self.columns, name: np.asarray(values, object)})


def trimmed(value: str) -> str:
    return unicodedata.normalize("NFC", " ".join(value.split()))


def folded(value: str) -> str:
    """The form in which two metadata values count as the same."""
    return trimmed(value).casefold()


def tidy(values: Array) -> tuple[Array, dict[str, str]]:
    """Values that differ only in case or spacing, under their commonest spelling; and what changed."""
    spellings, codes = factorise(values)
    neat = list(map(trimmed, spellings))
    keys = list(map(str.casefold, neat))
    if neat == list(spellings) and len(set(keys)) == len(keys):
        return values, {}
    commonest: dict[str, str] = {}
    for code in np.argsort(-np.bincount(codes), kind="stable").tolist():
        commonest.setdefault(keys[code], neat[code])
    merged = [commonest[key] for key in keys]
    changes = {old: new for old, new in zip(spellings, merged, strict=True) if old != new}
    return np.array(merged, object)[codes], changes
