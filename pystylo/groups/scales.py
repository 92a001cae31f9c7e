"""Columns of the metadata that hold numbers or dates."""

import re

import numpy as np

from pystylo.corpus.dates import Date, read_dates
from pystylo.corpus.spans import Spans
from pystylo.support.arrays import Array, factorise

_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
_DAYS_IN_YEAR, _MOST_BENDS, _SAMPLES_FOR_BEND = 365.2425, 3, 8


def numbers_in(cells: Array) -> Array:
    """Each cell as a number, or as a date in years and their fractions. NaN stands for anything else."""
    values, codes = factorise(cells)
    plain = [_NUMBER.fullmatch(value) for value in values]
    dates = iter(read_dates([value for value, match in zip(values, plain, strict=True) if not match]))
    numbers = [float(match[0].replace(",", ".")) if match else _years(next(dates)) for match in plain]
    return np.array(numbers)[codes]


def _years(date: Date) -> float:
    year, month, day = (*date, 1, 1)[:3] if date else (np.nan, 1, 1)
    return year + (month - 1) / 12 + (day - 1) / _DAYS_IN_YEAR


def mean_of_samples(spans: Spans, numbers: Array) -> Array:
    """The documents' numbers, averaged over the words of each sample."""
    return np.asarray((np.bincount(spans.owners, spans.lengths * numbers[spans.documents]) / spans.sizes).round(9))


def bends(values: Array) -> Array:
    """Columns that let a line bend at the quartiles, or at fewer places for few samples: a linear spline."""
    count = min(len(values) // _SAMPLES_FOR_BEND, _MOST_BENDS)
    knots = np.quantile(np.unique(values), np.arange(1, count + 1) / (count + 1))
    return np.asarray((values[:, None] - knots).clip(0))
