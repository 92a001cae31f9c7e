"""Does style change along a scale, and when was this written? All the steps in one call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from pystylo.chronology.change import TESTED_FEATURES, StyleChange, equal_samples, judged, series_of, tested
from pystylo.chronology.dating import Dating, date_works
from pystylo.chronology.movers import Movers, find_movers
from pystylo.chronology.turning import Turn, find_turn
from pystylo.chronology.works import DatedWorks
from pystylo.corpus.corpus import Corpus
from pystylo.distances.maps import Map, mds
from pystylo.distances.measures import DistanceChoice
from pystylo.evaluation.sides import need_corpora
from pystylo.features.counting import Needed, count_like
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.support import later
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import Message, option
from pystylo.wording import trend as say

DEFAULT_FEATURES, DEFAULT_MFW = "tokens:1-2", 3000
_POOL = 3  # each fold chooses its features among so many times as many


@dataclass(frozen=True, eq=False, repr=False)
class Course(Displayed):
    """What `trend` found. Its table is that of the predictions."""

    works: DatedWorks
    changes: list[StyleChange]  # within authors and between them, the stronger first
    p_value: float  # for any change, allowing for the number of tests
    turn: Turn | None
    movers: Movers
    dating: Dating
    map: Map
    notes: tuple[Message, ...] = ()

    plot = later.draw_course

    @property
    def corpus(self) -> Corpus:
        return self.works.corpus

    @property
    def has_trend(self) -> bool:
        return self.changes[0].shows

    @property
    def findings(self) -> list[Message]:
        """The answer in words, the verdict first."""
        return [*self._change(), *self.dating.findings()]

    def _change(self) -> Iterator[Message]:
        over, first, authors = self.works.over, self.changes[0], self.works.author_count
        if not first.can_tell and first.distances.condensed.any():
            yield say.too_few_values(over, len(first.series.values), len(first.line.shares) - 1)
        elif not self.has_trend:
            yield say.no_trend(over, self.p_value)
        elif authors:
            yield say.trend(over, self.p_value)
        else:
            yield say.trend_of_texts(over, self.p_value)
        if self.has_trend and authors > 1:
            yield from self._levels()
        elif self.has_trend:
            yield say.trend_size(over, first.line.r_squared, first.line.chance)
        if turn := self.turn:
            yield say.turn(turn.shape, turn.before, turn.after, turn.p_value)
        if self.has_trend:
            yield self.movers.headline()

    def _levels(self) -> Iterator[Message]:
        changes = {change.series.level: change for change in self.changes if change.can_tell}
        for level in "within", "between":
            if change := changes.get(level):
                line = change.line
                yield say.level(level, self.works.over, change.shows, line.r_squared, line.chance, change.p_value)
            else:
                yield say.level_unclear(level, self.works.over)

    def tests(self) -> Table:
        """A row for the test within authors, and one for that between them."""
        rows = [
            (c.series.level, len(c.table), int(c.series.samples.sizes[0]), c.line.r_squared, c.line.chance, c.p_value)
            for c in self.changes
        ]
        return Table.of_rows(["level", "samples", "words", "r_squared", "r_squared_chance", "p_value"], rows)

    def headline(self) -> str:
        return "\n  ".join(self.findings)

    def to_table(self) -> Table:
        return self.dating.to_table()


def trend(
    corpus: Corpus,
    over: str,
    *,
    features: str = DEFAULT_FEATURES,
    mfw: int = DEFAULT_MFW,
    culling: float = 0,
    start_at: int = 1,
    list_cutoff: int | None = None,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    permutations: int = DEFAULT_PERMUTATIONS,
    seed: int = 0,
    **counting: Any,
) -> Course:
    """Test whether style moves with a number, find what rises and falls, and place the texts that have no number.

    The test regresses distances on the scale (McArdle and Anderson 2001). Places come from ridge regression
    (Hoerl and Kennard 1970), and their 90% intervals from its misses on held-out texts of the same length.

    Parameters
    ----------
    corpus, over : the texts, and their column of years, dates or other numbers. An empty cell asks for a place.
    features, **counting : as for `Samples.count`. The default is words, punctuation marks and pairs of them.
    mfw : how many features are used. The test takes no more than the first 500.
    culling, start_at, list_cutoff : narrow the list of features, as in `delta`, by the dated works alone.
    distance, permutations : for the test.
    seed : for all that is drawn at random.

    Examples
    --------
    >>> import pandas, pystylo
    >>> plays = pandas.DataFrame({"author": "A", "year": [*range(1600, 1640, 2), None]})
    >>> plays["text"] = [" ".join(["hath"] * (7 - n // 3) + ["has"] * (n // 3)) for n in [*range(20), 16]]
    >>> found = trend(pystylo.read(plays), over="year", features="words")
    >>> undated = found.to_frame().iloc[-1]
    >>> found.p_value, bool(undated.low < 1632 < undated.high)
    (0.001, True)
    """
    need_corpora(corpus)
    at_least(1, mfw=mfw, list_cutoff=list_cutoff, permutations=permutations)
    works, random = DatedWorks.of(corpus, over), np.random.default_rng(seed)
    if len(set(works.held_out[works.dated])) < 3:
        raise InputError(f"{option('over', works.over)} needs three dated works at least that are not copies.")
    dated = works.samples.take(works.dated)
    needed = list_cutoff or Needed(start_at - 1 + _POOL * mfw, (culling,))
    pool = dated.count(features, needed=needed, keep_empty=True, **counting)
    pool = pool.top(list_cutoff or pool.width).cull(culling).top(_POOL * mfw, start_at)
    count: Callable[..., FeatureTable] = partial(count_like, features=features, **counting)

    series = list(series_of(works, random))
    each = equal_samples(works, "works", works.dated, works.dated, np.zeros(len(dated), int), random)
    if not series:  # two authors, each at one time
        raise InputError(f"{option('over', works.over)} needs three authors, or one author at several times.")
    changes, p_value = judged(
        [tested(s, count(s.samples, table=pool.top(mfw)), distance, permutations, seed) for s in series]
    )
    first = changes[0]
    turn = find_turn(first, permutations, seed) if first.shows else None
    movers = find_movers(first, works.over, random)
    dating = date_works(works, partial(count, table=pool), mfw, first.shows, random)
    drawn = mds(count(each.samples, table=pool.top(min(mfw, TESTED_FEATURES))).distances(distance))
    notes = [*pool.notes, *(note for s in series for note in s.samples.notes), *dating.notes]
    return Course(works, changes, p_value, turn, movers, dating, drawn, tuple(dict.fromkeys(notes)))
