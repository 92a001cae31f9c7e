"""Dates in metadata, however a spreadsheet or a bibliographer spelt them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.support.arrays import factorise
from pystylo.support.errors import InputError

Date = tuple[int, ...]  # year, month and day, as far as they are known. Years BC are negative

_TIME = r"\.?(?:[T ]\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-./ ](\d\d?)(?:[-./ ](\d\d?))?)?{_TIME}|(\d{{4}})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(rf"(\d\d?)([-./]) ?(\d\d?)[-./] ?(\d{{4}}){_TIME}")
_YEAR = re.compile(r"(?<!\d)[12]\d{3}(?!\d)")
_SERIAL = re.compile(r"[1-6]\d{4}(\.\d+)?")  # a spreadsheet's count of days, for a date from 1927 to 2091
_SPREADSHEET_EPOCH = date(1899, 12, 30)

_HEDGES = re.compile(r"[\[\]()?~]|\b(?:circa|ca?|about|around|approx|apie|um|vers)(?![a-z])\.?|\bm\.|(?<=0)'?s\b")
_BEFORE_CHRIST = re.compile(r"b\.? ?c\.?(?:e\.?)?|v\. ?chr\.?|pr\. ?kr\.?|av\. ?j\.?-?c\.?|a\. ?c\.")
_AFTER_CHRIST = re.compile(r"a\.? ?d\.?|c\.?e\.?|n\. ?chr\.?|po kr\.?")
_YEARS = re.compile(r"(-?\d{1,4})(?:\.0)?(?: *(?:[-–—/]+|to|or) *(-?\d{1,4}))?|(-\d{1,4})-\d\d-\d\d")


def read_dates(values: Sequence[str]) -> list[Date]:
    """Each value as a `Date`, which is empty if it is none. The values together show whether days come first.

    >>> read_dates(["7.5.1990", "c. 1870", "1595-96", "430 BC", "unknown"])
    [(1990, 5, 7), (1870,), (1595,), (-430,), ()]
    """
    year_last = [match for value in values if (match := _YEAR_LAST.fullmatch(value))]
    day_first = any(match[2] == "." or int(match[1]) > 12 for match in year_last)
    month_first = any(int(match[3]) > 12 for match in year_last)
    if day_first == month_first and (unclear := [match[0] for match in year_last if match[1] != match[3]]):
        raise InputError(
            f"It is not clear whether the day or the month comes first in '{unclear[0]}'. Write dates as 1990-05-07."
        )
    return [_calendar_date(value, day_first) or _loose_year(value) for value in values]


def year_of(value: str) -> int | None:
    """The year of a date in any of those spellings. A range of years counts as its first."""
    found = _calendar_date(value, True) or _calendar_date(value, False) or _loose_year(value)
    return found[0] if found else None


def _calendar_date(value: str, day_first: bool) -> Date:
    try:
        if _SERIAL.fullmatch(value):
            parts = list((_SPREADSHEET_EPOCH + timedelta(float(value))).timetuple()[:3])
        elif match := _YEAR_FIRST.fullmatch(value):
            parts = [int(part) for part in match.groups() if part]
        elif match := _YEAR_LAST.fullmatch(value):
            parts = [int(match[group]) for group in ((4, 3, 1) if day_first else (4, 1, 3))]
        else:
            parts = _with_month_name(value)
        date(*[*parts, 1, 1][:3])
    except (ValueError, OverflowError):
        return ()
    return tuple(parts)


def _with_month_name(value: str) -> list[int]:
    if not (_YEAR.search(value) and re.search("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", value.lower())):
        raise ValueError(value)
    from dateutil.parser import parse

    one, other = (parse(value, default=datetime(2000, n, n)) for n in (1, 2))  # they differ in what was left out
    return [one.year, one.month, one.day][: 1 + (one.month == other.month) + (one.day == other.day)]


def _loose_year(value: str) -> Date:
    """A year with an era, a hedge or a second year after it."""
    text, before_christ = _BEFORE_CHRIST.subn("", value.lower().replace("−", "-"))
    match = _YEARS.fullmatch(_HEDGES.sub("", _AFTER_CHRIST.sub("", text)).strip())
    if not match:
        return ()
    first, last = match[1] or match[3], match[2]
    if last and len(first) < 3 and not before_christ and not _AFTER_CHRIST.search(text):
        return ()  # 05/1990 or 20-29 is no range of years
    return (-abs(int(first)) if before_christ else int(first),)


def with_calendar(metadata: Metadata) -> Metadata:
    """With the exact dates of the column `date` in ISO form, and a `year` and `decade` taken from it."""
    if "date" in metadata.columns:
        values, codes = factorise(metadata["date"])
        try:
            dates = [_iso(found) if len(found) > 1 else v for v, found in zip(values, read_dates(values), strict=True)]
            metadata = metadata.with_column("date", np.array(dates, object)[codes])
        except InputError:
            pass  # the years are clear even so, and a comparison of these dates will name the fault
        years = list(map(_year_cell, values))
        if "year" not in metadata.columns and any(years):
            metadata = metadata.with_column("year", np.array(years, object)[codes])
    if "year" in metadata.columns and "decade" not in metadata.columns:
        years, codes = factorise(metadata["year"])
        decades = list(map(_decade, years))
        if any(decades):
            metadata = metadata.with_column("decade", np.array(decades, object)[codes])
    return metadata


def _iso(found: Date) -> str:
    return "-".join([f"{found[0]:04}", *(f"{part:02}" for part in found[1:])])


def _year_cell(value: str) -> str:
    """The year of a date. Where that is unclear the words stay, so that a filter on years can report them."""
    if (year := year_of(value)) is not None:
        return str(year)
    years = _YEAR.findall(value)  # as in a date whose month is named in another language
    is_bound = re.search(r"(?i)\b(before|after|ante|post)\b", value)
    return years[0] if years and not is_bound else value


def _decade(value: str) -> str:
    year = year_of(value)
    if year is None:
        return ""
    return f"{year // 10}0s" if year > 0 else f"{-year // 10}0s BC"
