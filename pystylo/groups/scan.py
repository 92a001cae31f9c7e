"""The group test, repeated along the ranked list of features or at each level of culling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from pystylo.distances.measures import DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW, FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS, LEVEL
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.errors import at_least
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.support.wording import counted, listing

_MEASURES = ("p_value", "r_squared", "r_squared_low", "r_squared_high", "r_squared_chance", "r_squared_adjusted")


@dataclass(frozen=True, eq=False, repr=False)
class Scan(Displayed):
    """A row for each setting. The p-values are each that of one test, and are not corrected for their number."""

    table: Table
    by: str
    label: str
    distance: str
    notes: tuple[str, ...] = ()

    @property
    def is_window(self) -> bool:
        return self.table.header[0] == "first_rank"

    plot = chained("plots.evidence.draw_scan")

    def headline(self) -> str:
        effects, found = list(self.table["r_squared_adjusted"]), [p < LEVEL for p in self.table["p_value"]]
        what = f"windows along the list of {self.label}" if self.is_window else "levels of culling"
        text = f"The difference by {self.by} shows (p < {LEVEL}) at {sum(found)} of {len(found)} {what}"
        if not any(found):
            return f"{text}."
        runs = (list(rows) for shows, rows in groupby(range(len(found)), found.__getitem__) if shows)
        strongest = effects.index(max(effects))
        where = listing(self._stretch(rows[0], rows[-1]) for rows in runs)
        return f"{text}: {where}. It is largest at {self._stretch(strongest, strongest)}."

    def _stretch(self, first: int, last: int) -> str:
        if self.is_window:
            return f"ranks {self.table['first_rank'][first]:,}–{self.table['last_rank'][last]:,}"
        return "–".join(f"{self.table['culling'][row]:g}" for row in sorted({first, last})) + "%"

    def to_table(self) -> Table:
        return self.table


def scan_window(
    authors: AuthorSamples,
    table: FeatureTable,
    window: int,
    *,
    step: int | None = None,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    permutations: int = DEFAULT_PERMUTATIONS,
    seed: int = 0,
) -> Scan:
    """Test the groups on each stretch of `window` features of the samples' table, from its head to its tail."""
    at_least(1, window=window, window_step=step)
    last = max(table.width - window + 1, 1)
    starts = [*range(1, last, step or window), last]
    firsts = [table.start_at - 1 + start for start in starts]
    ranks = {"first_rank": firsts, "last_rank": [first + min(window, table.width) - 1 for first in firsts]}
    return _scan(authors, ranks, (table.top(window, start) for start in starts), distance, permutations, seed)


def scan_culling(
    authors: AuthorSamples,
    table: FeatureTable,
    levels: Sequence[float],
    *,
    mfw: int = DEFAULT_MFW,
    start_at: int = 1,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    permutations: int = DEFAULT_PERMUTATIONS,
    seed: int = 0,
) -> Scan:
    """Test the groups on the first `mfw` features that each level of culling leaves in the samples' table."""
    usable = [level for level in levels if table.cull(level).width >= start_at] or levels[:1]
    tables = [table.cull(level).top(mfw, start_at) for level in usable]
    settings = {"culling": usable, "features": [part.width for part in tables]}
    lost = [f"{level:g}%" for level in levels if level not in usable]
    notes = [f"{counted(len(lost), 'level')} of culling left no {table.label}: {listing(lost)}."] * bool(lost)
    return _scan(authors, settings, tables, distance, permutations, seed, notes)


def _scan(
    authors: AuthorSamples,
    settings: dict[str, Sequence[float]] | dict[str, list[int]],
    tables: Iterable[FeatureTable],
    distance: DistanceChoice,
    permutations: int,
    seed: int,
    notes: Sequence[str] = (),
) -> Scan:
    summaries = []
    for table in track(tables, "Testing", len(next(iter(settings.values())))):
        summaries.append(authors.test(table.distances(distance), permutations, seed).summary())
    results = Table.of({**settings, **{name: [summary[name] for summary in summaries] for name in _MEASURES}})
    return Scan(results, authors.metadata.group or "", table.label, find_distance(distance).title, tuple(notes))
