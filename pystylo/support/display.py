"""How values show themselves at a prompt and in a notebook."""

from abc import ABC, abstractmethod
from html import escape
from typing import TYPE_CHECKING

from pystylo.support.table import Table
from pystylo.wording import Message

if TYPE_CHECKING:
    import pandas as pd


class Displayed(ABC):
    """A value with a headline, a table, and notes on whatever was left out on the way to it."""

    notes: tuple[Message, ...]

    @abstractmethod
    def headline(self) -> str: ...

    @abstractmethod
    def to_table(self) -> Table: ...

    def to_frame(self) -> "pd.DataFrame":
        """The table as a DataFrame, indexed by its first column."""
        table = self.to_table()
        frame = table.to_frame()
        return frame.iloc[:, 1:].set_axis(frame.iloc[:, 0].rename(table.header[0]))

    def _preview(self) -> Table:
        return self.to_table()

    def __repr__(self) -> str:
        return "\n  ".join([f"<{self.headline()}>", *self.notes])

    def _repr_html_(self) -> str:
        notes = "".join(f"<li>{escape(note)}</li>" for note in self.notes)
        return f"<p><b>{escape(self.headline())}</b></p><ul>{notes}</ul>{self._preview()._repr_html_()}"


class Tabulated(Displayed):
    """One that holds its table ready."""

    table: Table

    def to_table(self) -> Table:
        return self.table
