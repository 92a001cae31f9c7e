"""The date of a work in TEI: of its writing, first performance or first printing, and never of a later edition."""

import re
from collections.abc import Iterable

from pystylo.reading.formats.markup import Element, words_of

_OWN_EVENTS = {"written", "writing", "creation", "composition", "premiere", "performance", "firstpublication"}
_YEAR = re.compile(r"^-\d+|\d{3,4}")
_LIFE = re.compile(r"(\d{4})\??\s*[-–]\s*(\d{4})")
_SOURCE = "{*}teiHeader/{*}fileDesc/{*}sourceDesc"


def work_dates(work: Element) -> dict[str, str]:
    """The column `date`. Where only the edition that was transcribed is dated, `source_date` in its place."""
    if own := _earliest(_own_dates(work)):
        return {"date": own}
    source = _earliest(date for date in work.iterfind(_SOURCE + "//{*}date") if not _is_of_a_person(date))
    return {"date" if source and _source_is_first(work, _year(source)) else "source_date": source}


def sitting_date(sitting: Element) -> str:
    paths = ("{*}teiHeader//{*}settingDesc//{*}date", "{*}teiHeader//{*}creation//{*}date", _SOURCE + "//{*}date")
    return next(filter(None, (_stated(found) for path in paths for found in sitting.iterfind(path))), "")


def _own_dates(work: Element) -> Iterable[Element]:
    yield from work.iterfind("{*}teiHeader//{*}bibl[@type='firstEdition']//{*}date")
    yield from work.iterfind("{*}teiHeader//{*}creation//{*}date")
    for event in work.iterfind("{*}standOff//{*}event"):
        if event.get("type", "").lower() in {*_OWN_EVENTS, "print"}:
            yield event
    for date in work.iterfind(_SOURCE + "//{*}date"):
        if date.get("type", "").lower() in _OWN_EVENTS:
            yield date


def _source_is_first(work: Element, year: float) -> bool:
    """Whether the source says that it is the first edition, or names no edition and appeared in the author's life."""
    if (edition := work.find(_SOURCE + "//{*}edition")) is not None:
        return bool(edition.get("n") == "1")
    life = _LIFE.search(words_of(work.find("{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}author")))
    return life is not None and int(life[1]) < year <= int(life[2])


def _is_of_a_person(date: Element) -> bool:
    return next(date.iterancestors("{*}author", "{*}editor", "{*}persName"), None) is not None


def _earliest(dates: Iterable[Element]) -> str:
    return min(filter(None, map(_stated, dates)), key=_year, default="")


def _year(date: str) -> float:
    return int(year[0]) if (year := _YEAR.search(date)) else float("inf")


def _stated(element: Element) -> str:
    for attribute in ("when", "when-iso", "value", "from", "notBefore", "notAfter"):
        if stated := element.get(attribute):
            return re.sub(r"^(-?)0+(?=\d+$)", r"\1", stated.partition("T")[0])
    return words_of(element).removesuffix(".")
