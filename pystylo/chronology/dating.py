"""A place on the scale for each work, with an interval from trials on texts like it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from pystylo.chronology.clock import Profiles
from pystylo.chronology.trials import FEWEST_UNITS, MOST_TRAINED, DateCalibration, Folds
from pystylo.chronology.works import DatedWorks, joined
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import gather
from pystylo.features.table import FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array, distinct, offsets_of
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import trend as say

_RUNG, _MOST_EXCERPTS = 1.25, 1000  # each length that is tried is so much longer than the last
_MOST_SAID, _SHOWS_GENRE = 8, 1000  # texts, and words


@dataclass(frozen=True, eq=False, repr=False)
class Dating(Displayed):
    """A row for each work. Dated ones are predicted by a model that has not seen them; NaN stands for no answer."""

    works: DatedWorks
    predicted: Array
    low: Array
    high: Array
    refusals: Array  # why an undated work has no place: `no trend`, `too few`, `unlike` or `too vague`
    baseline_error: float  # of guessing the mean of the other works
    new_author_error: float | None  # with whole authors held out
    folds: int
    notes: tuple[Message, ...] = ()

    plot = later.draw_dating

    @property
    def mean_error(self) -> float:
        return float(np.abs(self.predicted - self.works.values)[self.works.dated].mean())

    def headline(self) -> Message:
        works = self.works
        return say.held_out_error(
            works.over, len(works.dated), self.mean_error, self.baseline_error, self.new_author_error
        )

    def findings(self) -> Iterator[Message]:
        yield self.headline()
        names, over = self.works.samples.metadata.names, self.works.over
        placed = np.flatnonzero(np.isnan(self.works.values) & (self.refusals == ""))
        for row in placed[:_MOST_SAID]:
            value, low, high = (float(column[row]) for column in (self.predicted, self.low, self.high))
            yield say.placed(names[row], over, value, low, high, bool(self.works.samples.sizes[row] < _SHOWS_GENRE))
        if len(placed) > _MOST_SAID:
            yield say.more_placed(len(placed) - _MOST_SAID)
        for reason in sorted(set(self.refusals) - {""}):
            yield say.not_placed(names[self.refusals == reason].tolist(), over, reason)

    def to_table(self) -> Table:
        numbers = {"true": self.works.values, "predicted": self.predicted, "low": self.low, "high": self.high}
        cells = {name: [None if np.isnan(n) else n for n in column.tolist()] for name, column in numbers.items()}
        samples = self.works.samples
        return Table.of({"sample": samples.metadata.names, **cells, "words": samples.sizes, "refused": self.refusals})


def date_works(
    works: DatedWorks, count: Callable[[Samples], FeatureTable], mfw: int, has_trend: bool, random: np.random.Generator
) -> Dating:
    """`count` gives the dated works' features in any samples."""
    values, dated, everything = works.values, works.dated, np.arange(len(works.values))
    texts, authors = _profiles(works.samples, count), works.authors
    by_work = Folds.fit(texts, values, works.held_out, mfw, random)
    readings = by_work.read(texts, everything)
    predicted, (low, high) = np.where(np.isnan(values), np.nan, readings[:, 0]), np.full((2, len(values)), np.nan)
    baseline = np.abs(values[dated] - np.array([clock.middle for clock in by_work.clocks])[by_work.folds[dated]]).mean()
    has_trend &= np.abs(predicted - values)[dated].mean() < baseline

    # An author's other works give a text away, so a newcomer's interval must come from trials on whole authors.
    is_new = _is_new(works)
    trials, new_author_error = [(~is_new, by_work, dated[~is_new[dated]], works.held_out)], None
    people = joined(np.where(authors < 0, -1 - works.held_out, authors), works.held_out)
    if works.author_count > 2 and len(set(people[dated])) > 2:
        by_author = Folds.fit(texts, values, people, mfw, random)
        new_author_error = float(np.abs(by_author.read(texts[dated], dated)[:, 0] - values[dated]).mean())
        trials.append((is_new, by_author, dated, people))

    refusals = np.full(len(values), "too few" if has_trend else "no trend", object)
    sizes = works.samples.sizes

    def excerpts(rows: Array, words: float, random: np.random.Generator | None = None) -> Profiles:
        """From random places, or else from the start."""
        if sizes[rows].max() <= words:
            return texts[rows]
        taken = sizes[rows].clip(max=int(words))
        begins = random.integers(sizes[rows] - taken + 1) if random else 0
        return _profiles(Samples.unnamed(works.corpus, works.samples.spans.within(rows, begins, begins + taken)), count)

    lengths = np.where(np.isnan(values), _RUNG ** (np.log(sizes) // np.log(_RUNG)), np.inf).clip(1, sizes[dated].max())
    for wanted, clocks, tried, units in trials if has_trend else []:
        if len(set(units[tried])) < FEWEST_UNITS:
            continue
        if clocks is not by_work:  # also where the few authors with several works gave no answer
            wanted = wanted | (refusals != "")
        tried = np.sort(random.permutation(tried)[:_MOST_EXCERPTS])
        for length in np.unique(lengths[wanted]):
            rows = np.flatnonzero(wanted & (lengths == length))
            cut = excerpts(tried, length, random)
            misses = DateCalibration(
                values[tried], clocks.read(cut, tried), sizes[tried].clip(max=length), len(set(units[tried]))
            )
            predicted[rows] = np.where(np.isnan(values[rows]), misses.place(readings[rows]), predicted[rows])
            low[rows], high[rows] = misses.interval(readings[rows]) or (-np.inf, np.inf)
            refusals[rows] = np.where(high[rows] - low[rows] < np.ptp(values[dated]), "", "too vague")
            # A text that is longer than the trials has less noise and more new words, so it is cut to their length.
            refusals[rows[misses.is_unlike(by_work.read(excerpts(rows, length), rows), sizes[rows])]] = "unlike"
    low, high = (
        np.where(refusals == "", pick(end, predicted), np.nan) for pick, end in ((np.fmin, low), (np.fmax, high))
    )
    refusals[dated] = ""
    predicted[refusals != ""] = np.nan
    notes = (say.trained_on_some(MOST_TRAINED, len(dated)),) if len(dated) > MOST_TRAINED else ()
    return Dating(
        works, predicted, low, high, refusals, float(baseline), new_author_error, by_work.folds.max() + 1, notes
    )


def _is_new(works: DatedWorks) -> Array:
    """Whether the model that places each work knows nothing else by its author."""
    authors, dated = works.authors + 1, works.dated
    if works.author_count < 2:  # then a text that names nobody is taken to be by that one author
        return np.asarray((authors > 0) & ~np.isin(authors, authors[dated]) & (works.author_count == 1))
    pairs = np.unique(np.column_stack([authors, works.held_out])[dated], axis=0)
    others = np.bincount(pairs[:, 0], minlength=authors.max() + 1)[authors] - np.isin(works.held_out, pairs[:, 1])
    return np.asarray((authors == 0) | (others < 1))


def _profiles(samples: Samples, count: Callable[[Samples], FeatureTable]) -> Profiles:
    from scipy.sparse import csr_array

    roots, tokens, spans = count(samples).root_frequencies(), samples.corpus.tokens, samples.spans
    ids = gather(tokens.ids, spans.starts, spans.stops)
    own = [distinct([part]) for part in np.split(ids, np.cumsum(samples.sizes)[:-1])]
    cells = np.concatenate(own), offsets_of(list(map(len, own)))
    return Profiles(roots, csr_array((np.ones(len(cells[0]), np.int32), *cells), (len(own), len(tokens.vocabulary))))
