"""The columns of a corpus and their values."""

from collections import Counter
from dataclasses import dataclass

from pystylo.corpus.metadata import Metadata
from pystylo.support.table import Table
from pystylo.wording import Message, listing
from pystylo.wording.corpora import column_values

_MOST_LISTED = 2000  # values of a column; one with more names documents, and does not group them
_SHOWN = 6


@dataclass(frozen=True)
class Column:
    name: str
    uses: Counter[str]  # documents for each value
    missing: int

    @property
    def compound(self) -> dict[str, int]:
        """The cells that hold several values."""
        return {value: uses for value, uses in self.uses.items() if ";" in value and self.name != "title"}

    def commonest(self) -> str:
        shown = [f"{value[:40]} ({uses:,})" for value, uses in self.uses.most_common(_SHOWN)]
        return "; ".join([*shown, "…"] if len(self.uses) > _SHOWN else shown)

    def sentence(self) -> Message:
        shown = self.commonest() if max(self.uses.values(), default=0) > 1 else listing(self.uses, most=3)
        return column_values(self.name, len(self.uses), self.missing, shown)


def columns_of(metadata: Metadata) -> list[Column]:
    counts = {name: Counter(values.tolist()) for name, values in metadata.columns.items()}
    return [Column(name, uses, uses.pop("", 0)) for name, uses in counts.items()]


def columns_table(columns: list[Column]) -> Table:
    rows = [(c.name, len(c.uses), c.missing, sum(c.compound.values()), c.commonest()) for c in columns]
    return Table.of_rows(["column", "values", "missing", "several_values", "commonest"], rows)


def values_table(columns: list[Column]) -> Table:
    rows = [(c.name, *value) for c in columns if len(c.uses) <= _MOST_LISTED for value in c.uses.most_common()]
    return Table.of_rows(["column", "value", "documents"], rows)
