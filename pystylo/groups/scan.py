"""The group test, repeated along the ranked list of features or at each level of culling."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from pystylo.distances.measures import DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW, FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS, LEVEL, family_wise
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Tabulated
from pystylo.support.errors import at_least
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import scans as say

_MEASURES = ("p_value", "r_squared", "r_squared_low", "r_squared_high", "r_squared_chance", "r_squared_adjusted")


@dataclass(frozen=True, eq=False, repr=False)
class Scan(Tabulated):
    """A row for each setting. `p_value` is that of one test, and `p_corrected` allows for their number."""

    table: Table
    by: str
    label: str
    distance: str
    can_tell: bool
    notes: tuple[Message, ...] = ()

    @property
    def is_window(self) -> bool:
        return self.table.header[0] == "first_rank"

    plot = later.draw_scan

    @property
    def settings(self) -> str:
        return f"windows along the list of {self.label}" if self.is_window else "levels of culling"

    @property
    def shows(self) -> Array:
        """For each setting, whether the groups differ there."""
        return (np.asarray(self.table["p_corrected"]) < LEVEL) & self.can_tell

    def headline(self) -> Message:
        shows = self.shows.tolist()
        if not self.can_tell:
            return say.scan_cannot_tell(self.by, self.settings)
        if not any(shows):
            return say.scan_shows_nothing(self.by, self.settings, len(shows))
        runs = (list(rows) for found, rows in groupby(range(len(shows)), shows.__getitem__) if found)
        largest = int(np.where(shows, self.table["r_squared_adjusted"], -1).argmax())
        where = [self._stretch(rows[0], rows[-1]) for rows in runs]
        return say.scan_shows(self.by, self.settings, sum(shows), len(shows), where, self._stretch(largest, largest))

    def _stretch(self, first: int, last: int) -> str:
        if self.is_window:
            return f"ranks {self.table['first_rank'][first]:,}–{self.table['last_rank'][last]:,}"
        return "–".join(f"{self.table['culling'][row]:g}" for row in sorted({first, last})) + "%"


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
    """Test the groups on each stretch of `window` features of the samples' table, from its head to its tail.

    The p-values are corrected for the number of tests (Westfall and Young 1993).

    Parameters
    ----------
    authors, table : from `sample_authors`, and their ranked features.
    window, step : the length of a stretch, and how far it moves. By default they do not overlap.
    distance, permutations, seed : as for `compare`.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "it is so so " * 9, "B_1": "it it is no " * 9})
    >>> authors = pystylo.sample_authors(corpus, "author")
    >>> scan_window(authors, authors.count(), 2).to_frame()["last_rank"].tolist()
    [2, 4]
    """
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
    """Test the groups on the first `mfw` features that each level of culling leaves in the samples' table.

    `levels` are percentages. The other arguments are as for `scan_window` and `compare`.

    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "it is so so " * 9, "B_1": "it it is no " * 9})
    >>> authors = pystylo.sample_authors(corpus, "author")
    >>> scan_culling(authors, authors.count(), [0, 100]).to_frame()["features"].tolist()
    [4, 2]
    """
    usable = [level for level in levels if table.cull(level).width >= start_at] or levels[:1]
    tables = [table.cull(level).top(mfw, start_at) for level in usable]
    settings = {"culling": usable, "features": [part.width for part in tables]}
    lost = [level for level in levels if level not in usable]
    notes = [say.empty_levels(lost, table.label)] if lost else []
    return _scan(authors, settings, tables, distance, permutations, seed, notes)


def _scan(
    authors: AuthorSamples,
    settings: dict[str, Sequence[float]] | dict[str, list[int]],
    tables: Iterable[FeatureTable],
    distance: DistanceChoice,
    permutations: int,
    seed: int,
    notes: Sequence[Message] = (),
) -> Scan:
    summaries, statistics, can_tell = [], [], False
    for table in track(tables, "Testing", len(next(iter(settings.values())))):
        test = authors.test(table.distances(distance), permutations, seed)  # one seed, so the same relabellings
        summaries.append(test.summary())
        statistics.append(test.term.shares)
        can_tell |= test.can_tell
    measures = {name: [summary[name] for summary in summaries] for name in _MEASURES}
    corrected = np.maximum(family_wise(np.array(statistics)), measures["p_value"])
    results, title = Table.of({**settings, **measures, "p_corrected": corrected}), find_distance(distance).title
    return Scan(results, authors.metadata.group or "", table.label, title, can_tell, tuple(notes))
