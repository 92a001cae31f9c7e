"""Cells as numbers, with decimal points or commas."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from pystylo.support.arrays import Array
from pystylo.support.errors import InputError

_NUMBER = re.compile(r"[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")
_FILLERS = str.maketrans("−", "-", " \u00a0\u202f%")
_NO_VALUE = ("", "-", "na", "n/a", "nan", "null", "#n/a", "?")


def is_numeric(cells: Sequence[str]) -> bool:
    """Whether most of the first values are numbers. A slip in one cell must not turn a measurement into a label."""
    values = [cell.translate(_FILLERS) for cell in cells[:200] if cell.strip().lower() not in _NO_VALUE][:15]
    return 2 * sum(bool(_NUMBER.fullmatch(value)) and not _is_date(value) for value in values) > len(values)


def _is_date(value: str) -> bool:
    return re.fullmatch(r"\d\d?\.\d\d?\.\d+\.?|\d{4}\.\d\d?\.\d\d?", value) is not None


def numbers(columns: Mapping[str, Sequence[str]], rows: Array) -> Array:
    """A matrix with these columns. `rows` names the rows, for messages."""
    with suppress(ValueError):
        if np.isfinite(values := np.array(list(columns.values()), float).T).all():
            return np.ascontiguousarray(values)
    plain = {name: [cell.translate(_FILLERS) for cell in cells] for name, cells in columns.items()}
    decimal = _decimal_mark([cell for cells in plain.values() for cell in cells])
    thousands = re.compile(rf"(?<=\d)[{',' if decimal == '.' else '.'}](?=\d{{3}}(?!\d))")

    def number(name: str, row: int, cell: str) -> float:
        with suppress(ValueError):
            if np.isfinite(value := float(thousands.sub("", cell).replace(decimal, "."))):
                return value
        held = f"'{columns[name][row]}'" if cell else "nothing"
        raise InputError(f"{rows[row]} has {held} as its {name}. Give it a number, or delete that row or column.")

    return np.array([[number(name, row, cell) for row, cell in enumerate(cells)] for name, cells in plain.items()]).T


def _decimal_mark(cells: list[str]) -> str:
    """The mark that somewhere cannot be parting thousands."""
    for mark in ".,":
        grouped = re.compile(rf"[-+]?[1-9]\d{{0,2}}([{mark}]\d{{3}})+([^{mark}\d]\d+)?")
        if any(mark in cell and _NUMBER.fullmatch(cell) and not grouped.fullmatch(cell) for cell in cells):
            return mark
    if unclear := next((cell for cell in cells if "," in cell and _NUMBER.fullmatch(cell)), None):
        raise InputError(f"The comma in '{unclear}' may part decimals or thousands. Write the numbers without it.")
    return "."
