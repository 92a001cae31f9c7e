"""Clocks that are tried on works which they never saw, and the intervals that follow from their misses."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from pystylo.chronology.clock import Clock, Profiles
from pystylo.support.arrays import Array
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map

COVERAGE, FEWEST_UNITS = 0.9, 9  # the worst of nine misses is the first that holds nine in ten
MOST_TRAINED = 5000
_UNUSUAL, _NEAR, _FAR = 0.99, 3.5, 5  # a quantile of the held-out texts, and its bounds where they are few or odd


@dataclass(frozen=True, eq=False)
class Folds:
    """A clock for each fold, trained on the dated works of the others."""

    folds: Array  # of each work; −1 if no dated work belongs with it
    clocks: list[Clock]

    @classmethod
    def fit(cls, texts: Profiles, values: Array, units: Array, mfw: int, random: np.random.Generator) -> "Folds":
        """Works of one unit are held out together. Up to 50 units are each held out alone."""
        is_dated = ~np.isnan(values)
        dated = random.permutation(np.unique(units[is_dated]))
        count = len(dated) if len(dated) <= 50 else 10 if is_dated.sum() <= 500 else 5
        fold_of = np.full(units.max() + 1, -1)
        fold_of[dated] = np.arange(len(dated)) % count
        folds, order = fold_of[units], random.permutation(np.flatnonzero(is_dated))

        def clock(fold: int) -> Clock:
            rows = np.sort(order[folds[order] != fold][:MOST_TRAINED])
            return Clock.fit(texts[rows], values[rows], mfw)

        wanted = range(count + (folds < 0).any())  # the last is trained on all
        return cls(folds, list(track(parallel_map(clock, wanted), "Dating", len(wanted))))

    def read(self, texts: Profiles, works: Array) -> Array:
        """`Clock.read` of these works, or of excerpts from them, each by a clock that has not seen it."""
        readings, folds = np.empty((len(works), 3)), self.folds[works]
        for fold in np.unique(folds):
            readings[folds == fold] = self.clocks[fold].read(texts[folds == fold])
        return readings


@dataclass(frozen=True, eq=False)
class DateCalibration:
    """The true values, the readings and the lengths of held-out texts, which come from so many independent `units`."""

    values: Array
    readings: Array
    lengths: Array
    units: int

    def place(self, readings: Array) -> Array:
        """The best guess. Short texts all read early or late, and this takes that out."""
        slope, intercept = _line(self.readings[:, 0], self.values)
        return np.asarray(intercept + slope * readings[:, 0])

    def interval(self, readings: Array) -> tuple[Array, Array] | None:
        """Every value whose texts give such a reading nine times in ten; nothing if readings do not follow values.

        Regression pulls the first and last works to the middle. So an interval around the guess would fail at the
        ends, where this one holds too.
        """
        slope, intercept = _line(self.values, self.readings[:, 0])
        if slope <= 0:
            return None
        apart = self.values - self.values.mean()
        leverage = 1 / len(apart) + apart**2 / (apart @ apart)
        misses = np.abs(self.readings[:, 0] - intercept - slope * self.values) / (1 - leverage).clip(1e-9)
        margin = np.quantile(misses, ceil(COVERAGE * (self.units + 1) - 1e-9) / self.units, method="inverted_cdf")
        return (readings[:, 0] - intercept - margin) / slope, (readings[:, 0] - intercept + margin) / slope

    def is_unlike(self, readings: Array, lengths: Array) -> Array:
        """Whether each text is outside what the clock was tried on, as in another language or genre."""
        signs = [self._standardised(column, readings, lengths) for column in (1, 2)]
        tried, asked = map(sum, zip(*signs, strict=True))
        return np.asarray(asked > np.clip(np.quantile(tried, _UNUSUAL), _NEAR, _FAR))

    def _standardised(self, column: int, readings: Array, lengths: Array) -> tuple[Array, Array]:
        """A sign, of the held-out texts and of these, in interquartile ranges. What length does to it is taken away."""
        tried = self.readings[:, column]
        power = np.clip(_line(np.log(self.lengths), np.log(tried.clip(1e-9)))[0], -0.5, 0.5)
        tried, asked = tried / self.lengths**power, readings[:, column] / lengths.clip(max=self.lengths.max()) ** power
        low, usual, high = np.quantile(tried, [0.25, 0.5, 0.75])
        unit = max(high - low, usual / 10, 1e-9)
        return (tried - usual) / unit, (asked - usual) / unit


def _line(x: Array, y: Array) -> tuple[float, float]:
    slope = float((x - x.mean()) @ y / (((x - x.mean()) ** 2).sum() + 1e-12))
    return slope, float(y.mean() - slope * x.mean())
