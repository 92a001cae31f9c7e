"""The columns that a TEI header gives: of a work, or of a parliament's sitting."""

import re

from pystylo.reading.formats.markup import Element, local_name, words_of
from pystylo.reading.formats.tei_dates import sitting_date, work_dates

_LIFE_SPAN = re.compile(r"\s*\([^()]*\d{3}[^()]*\)$")
_EDITION = re.compile(r"\s*:[^:]*ELTeC[^:]*$")
_GENDERS = {"f": "F", "female": "F", "2": "F", "m": "M", "male": "M", "1": "M"}
_NOT_NAMES = ("idno", "note", "sex", "birth", "death", "affiliation")
_UNKNOWN = ("", "-", "u", "unknown", "0")


def work_columns(work: Element) -> dict[str, str]:
    if (header := work.find("{*}teiHeader")) is None:
        return {}
    authors = header.findall("{*}fileDesc/{*}titleStmt/{*}author")
    genders = [found.get("key") for found in header.iter("{*}authorGender")]
    genders = genders or [sex_of(author) for author in authors]
    return {
        "author": ";".join(filter(None, (_LIFE_SPAN.sub("", person_name(author)) for author in authors))),
        "title": _EDITION.sub("", words_of(header.find("{*}fileDesc/{*}titleStmt/{*}title"))),
        **work_dates(work),
        "gender": ";".join(sorted(set(map(gender, genders)) - {""})),
    }


def sitting_columns(work: Element) -> dict[str, str]:
    if (header := work.find("{*}teiHeader")) is None:
        return {}
    meetings = [(meeting.get("ana", "").split(), meeting) for meeting in header.iter("{*}meeting")]
    terms = (meeting.get("n") or words_of(meeting) for marks, meeting in meetings if "#parla.term" in marks)
    chambers = (name for name in ("lower", "upper") for marks, _ in meetings if f"#parla.{name}" in marks)
    return {"date": sitting_date(work), "term": term(next(terms, "")), "chamber": next(chambers, "")}


def person_name(holder: Element) -> str:
    """`Surname, Forename` where the parts are marked. Of several names, the one that is still in use."""
    name = min(holder.findall("{*}persName") or [holder], key=lambda found: "to" in found.attrib)
    parts = [(local_name(part), part.get("type"), words_of(part)) for part in name]
    surname = [text for tag, kind, text in parts if tag in ("surname", "nameLink") and kind != "patronym"]
    forename = [text for tag, kind, text in parts if tag == "forename" or kind == "patronym"]
    marked = ", ".join(filter(None, (" ".join(surname).strip(), " ".join(forename).strip())))
    if marked and not (name.text or "").strip():
        return marked
    shown = [name.text]
    for part in name:
        shown += None if local_name(part) in _NOT_NAMES else words_of(part), part.tail
    return " ".join("".join(filter(None, shown)).split())


def sex_of(person: Element) -> str:
    sex = person.find(".//{*}sex")
    return person.get("sex") or person.get("gender") or ("" if sex is None else sex.get("value") or words_of(sex))


def gender(value: str | None) -> str:
    value = (value or "").strip()
    return "" if value.lower() in _UNKNOWN else _GENDERS.get(value.lower(), value)


def term(label: str) -> str:
    """A term's number, if its label has just one: the forms of ParlaMint label a term differently."""
    numbers = re.findall(r"\d+", label)
    return numbers[0] if len(numbers) == 1 else label
