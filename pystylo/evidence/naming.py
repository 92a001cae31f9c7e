"""An n-gram read as a run of words, parts of words and marks, so that it can be named as a reader would."""

import regex

from pystylo.features.kinds import Family
from pystylo.wording.evidence import Element, element_names

_LETTERS = r"[\p{L}\p{M}]"
_CHARACTER_RUN = regex.compile(rf"(?P<word>(?:{_LETTERS}|['’](?={_LETTERS})|(?<={_LETTERS})')+)|(?P<number>\d+)|\S")
_SHAPE_RUN = regex.compile(r"(?P<word>[Aa]*'[Aa]+|[Aa]+'?)|(?P<number>0+)|\S")
_WHOLE_UNITS = {"lemmas": "lemma", "lemma-mwe": "lemma", "stems": "stem", "pos": "tag"}


def reader_name(family: Family, gram: str) -> str:
    """Such as `commas before *which*` or `words ending in *ing*`. A run of spaces has no name."""
    if family.kind.name.endswith("shapes"):
        return element_names(_shapes(gram))
    if not family.kind.grams.separator:
        return element_names(_characters(gram))
    sort = _WHOLE_UNITS.get(family.kind.name, "word")
    units = gram.split(" ")
    if len(units) == 2 and "'" in units and "".join(units).replace("'", "").isalpha():
        return element_names([Element("ending" if units[0] == "'" else "beginning", "".join(units))])
    return element_names([Element(_sort_of(unit, sort), unit) for unit in units])


def is_part_of_word(family: Family, gram: str) -> bool:
    """Whether an example would help a reader."""
    if family.kind.grams.separator:
        return "'" in gram.split(" ")
    return family.kind.name.endswith("shapes") or any(
        element.sort in ("beginning", "ending", "letters") for element in _characters(gram)
    )


def _sort_of(unit: str, sort: str) -> str:
    if unit == "0":
        return "number"
    return sort if any(map(str.isalnum, unit)) else "mark"


def _characters(gram: str) -> list[Element]:
    elements = []
    for run in _CHARACTER_RUN.finditer(gram):
        sort = "digits" if run["number"] else "mark"
        if run["word"]:
            begins, ends = run.start() > 0, run.end() < len(gram)
            sort = "word" if begins and ends else "beginning" if begins else "ending" if ends else "letters"
        elements.append(Element(sort, run[0]))
    return elements


def _shapes(gram: str) -> list[Element]:
    """At the start of the n-gram, small letters may end a word of any case; at its end, a capital may begin one."""
    elements = []
    for run in _SHAPE_RUN.finditer(gram):
        sort = "number" if run["number"] else "mark"
        if "'" in (run["word"] or ""):
            sort = "apostrophe word"
        elif run["word"] == "a":
            sort = "small word" if run.start() else "any word"
        elif run["word"] and "A" not in run["word"]:  # two words of a script without spaces
            sort = "any word"
        elif run["word"] == "A":
            sort = "lone capital" if 0 < run.start() < len(gram) - 1 else "capital"
        elif run["word"]:
            sort = "capitalised word" if run[0] == "Aa" else "capitals" if "a" not in run[0] else "mixed word"
        elements.append(Element(sort, run[0]))
    return elements
