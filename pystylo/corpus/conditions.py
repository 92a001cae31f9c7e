"""Conditions on metadata, as in `--where role=regular` or `--where 'year>=1990'`."""

import operator
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.dates import read_dates
from pystylo.corpus.metadata import Metadata, folded
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.wording import listing, option

_ORDERINGS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_CONDITION = re.compile(r'\s*(?:"((?:[^"]|"")+)"|([^=<>!]+?))\s*(!=|>=|<=|==?|>|<)(.*)', re.DOTALL)
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_HOW_TO_WRITE = "Write 1990, 1990-05-07, c. 1870 or 430 BC."

_Size = tuple[float, ...]  # a number, or the parts of a date; empty for anything else


@dataclass(frozen=True)
class Condition:
    """A column, a relation and one or more values."""

    column: str
    relation: str
    values: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> "Condition":
        match = _CONDITION.fullmatch(text)
        if not match:
            raise InputError(
                f"{option('where', text)} is not a condition. Write role=regular, role!=chair, "
                "party=LDS,SDP or 'year>=1990', with quotes around < and >."
            )
        quoted, bare, relation, value = match.groups()
        return cls(bare or quoted.replace('""', '"'), relation.replace("==", "="), (value.strip(),))

    def __str__(self) -> str:
        column = self.column
        if set(column) & set('=<>!"'):
            column = '"' + column.replace('"', '""') + '"'
        return f"{column}{self.relation}{','.join(self.values)}"

    def holds(self, metadata: Metadata) -> Array:
        """For each row, whether the condition holds."""
        present, codes = factorise(metadata[self.column])
        test = self._in_order if self.relation in _ORDERINGS else self._equal
        return np.array(test(present), bool)[codes]

    def unreadable(self, metadata: Metadata) -> Array:
        """For each row, whether this compares by size a cell that holds neither a number nor a date."""
        if self.relation not in _ORDERINGS:
            return np.zeros(len(metadata), bool)
        present, codes = factorise(metadata[self.column])
        sizes, _ = self._sizes(present)
        if any(present) and not any(sizes):
            example = next(filter(None, present))
            raise InputError(f"{option('where', str(self))}: '{example}' is not a number or a date. {_HOW_TO_WRITE}")
        return np.array([bool(value) and not size for value, size in zip(present, sizes, strict=True)], bool)[codes]

    def _equal(self, present: list[str]) -> list[bool]:
        known = set(map(folded, present))
        wanted = [part for value in self.values for part in split_values(value, known)]
        if unknown := [f"'{value}'" for value in wanted if folded(value) not in known]:
            raise InputError(
                f"{option('where', str(self))}: no document has {listing(unknown)} as its {self.column}. "
                f"The values are: {listing(filter(None, present), most=40)}."
            )
        keys = set(map(folded, wanted))
        return [(folded(value) in keys) == (self.relation == "=") for value in present]

    def _in_order(self, present: list[str]) -> list[bool]:
        """As numbers, or else as dates to the precision that both have: `date<=1991` takes in all of 1991."""
        compare, (sizes, bound) = _ORDERINGS[self.relation], self._sizes(present)
        return [bool(size) and compare(size[: len(bound)], bound[: len(size)]) for size in sizes]

    def _sizes(self, present: list[str]) -> tuple[list[_Size], _Size]:
        """The cells and the bound in a form that can be compared."""
        bound = self.values[0]
        try:
            dates, (limit,) = read_dates(present), read_dates([bound])
        except InputError as error:
            raise InputError(f"{option('where', str(self))}: {error}") from None
        sizes: list[_Size] = list(dates)
        has_days = any(len(date) > 1 and not _number(value) for value, date in zip(present, dates, strict=True))
        if _number(bound) and not has_days:
            return [_number(value) or date for value, date in zip(present, dates, strict=True)], _number(bound)
        if not limit:
            raise InputError(f"{option('where', str(self))}: '{bound}' is not a number or a date. {_HOW_TO_WRITE}")
        return sizes, limit


def _number(value: str) -> _Size:
    return (float(value),) if _NUMBER.fullmatch(value) else ()


def split_values(text: str, known: set[str]) -> list[str]:
    """The values between commas. A known one, given folded, stays whole even with a comma: `Doe, Jo`."""
    parts, values = text.split(","), []
    most = max(value.count(",") for value in ["", *known]) + 1
    while parts:
        size = next((n for n in range(most, 1, -1) if folded(",".join(parts[:n])) in known), 1)
        values.append(",".join(parts[:size]))
        del parts[:size]
    return values


def meets(metadata: Metadata, conditions: Iterable[Condition]) -> Array:
    """For each row, whether all the conditions hold."""
    kept = np.ones(len(metadata), bool)
    for condition in conditions:
        kept &= condition.holds(metadata)
    return kept
