"""Tables, cut to a size that a page can hold. The script sorts them."""

from collections.abc import Collection, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from markupsafe import Markup, escape

from pystylo.report.markup import button, tag
from pystylo.support.table import Table
from pystylo.wording import counted

_MOST_ROWS, _MOST_COLUMNS, _MOST_CELLS, _LONGEST_TEXT = 200, 31, 3000, 300


def excerpt(table: Table) -> Table:
    """The part of a table that the page shows."""
    columns = min(len(table.header), _MOST_COLUMNS)
    return table.head(min(_MOST_ROWS, _MOST_CELLS // columns), columns)


def html_table(table: Table, keywords: Collection[str] = ()) -> Markup:
    """Those `keywords` that stand in the first column become buttons."""
    columns = [column.tolist() if isinstance(column, np.ndarray) else column for column in table.columns]
    named = zip(table.header, columns, strict=True)
    kinds = [
        "number" if any(map(_is_number, cells)) else "text left" if name == "left" else "text" for name, cells in named
    ]
    cells = [_cells(column) for column in columns]
    for row, value in enumerate(columns[0]):
        if value in keywords:
            cells[0][row] = button(value, class_="keyword", aria_expanded="false")
    starts = ["<td>" if kind == "number" else f'<td class="{kind}">' for kind in kinds]
    body = "".join("<tr>" + "".join(map("{}{}".format, starts, row)) + "\n" for row in zip(*cells, strict=True))
    heads = (tag("th", button(name), class_=kind, scope="col") for name, kind in zip(table.header, kinds, strict=True))
    whole = tag("table", tag("thead", tag("tr", heads)), tag("tbody", Markup(body)))
    return tag("div", whole, class_="scroll", tabindex=0)


def folded_table(title: str, table: Table, part: Table, file: str, keywords: Collection[str], is_open: bool) -> Markup:
    """A table under a heading that opens it, with a word on how much of it is here."""
    size = f"{_share(len(part), len(table), 'row')}, {_share(len(part.header), len(table.header), 'column')}"
    remarks = ["Click a word to see it in context."] if keywords else []
    if (len(part), len(part.header)) != (len(table), len(table.header)):
        remarks.append("Sorting covers only the rows shown." if len(part) < len(table) else "")
        remarks.append(f"The whole table is in {file}." if file else "")
    return tag(
        "details",
        tag("summary", tag("b", title), " ", tag("span", size, class_="aside")),
        tag("p", " ".join(remarks), class_="aside") if remarks else None,
        html_table(part, keywords),
        open=is_open,
        data_table=file.removesuffix(".csv") or None,
    )


def _share(part: int, whole: int, noun: str) -> str:
    return f"{part:,} of {counted(whole, noun)}" if part < whole else counted(whole, noun)


def _is_number(value: object) -> bool:
    return not isinstance(value, str | bool) and isinstance(value, Real)


def _cells(column: Sequence[Any]) -> list[str]:
    """Fractions get as many decimals as the column's smallest needs, up to three, so that they line up."""
    smallest = min((abs(value) for value in column if isinstance(value, float) and value % 1), default=None)
    decimals = 0 if smallest is None else 1 if smallest >= 10 else 2 if smallest >= 2 else 3
    return [_cell(value, decimals) for value in column]


def _cell(value: Any, decimals: int) -> str:
    if isinstance(value, float):
        return f"{value:.1e}" if 0 < abs(value) < 0.001 else f"{value:,.{decimals}f}"
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, Integral):
        return f"{value:,}"
    text = "" if value is None else str(value)
    return escape(text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…")
