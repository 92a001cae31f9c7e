"""What is said of the evidence in a text, and the names of features. A word between asterisks is set in italics."""

import unicodedata
from dataclasses import dataclass

from pystylo.wording import finding, series

_MARKS = {
    ",": "comma",
    ".": "full stop",
    ";": "semicolon",
    ":": "colon",
    "!": "exclamation mark",
    "?": "question mark",
    '"': "quotation mark",
    "'": "apostrophe",
    "-": "hyphen",
    "—": "dash",
    "(": "opening bracket",
    ")": "closing bracket",
    "…": "ellipsis",
    "↵": "line break",
    "_": "underscore",
    "/": "slash",
}
_PLURALS = {"dash": "dashes", "slash": "slashes", "ellipsis": "ellipses"}
# Each sort of element: how it opens a name, and how it follows another.
_SORTS = {
    "word": ("*{}*", "*{}*"),
    "lemma": ("forms of *{}*", "a form of *{}*"),
    "stem": ("words with the stem *{}*", "a word with the stem *{}*"),
    "tag": ("words tagged {}", "a word tagged {}"),
    "beginning": ("words beginning with *{}*", "a word beginning with *{}*"),
    "ending": ("words ending in *{}*", "a word ending in *{}*"),
    "letters": ("the spelling *{}*", "the spelling *{}*"),
    "digits": ("the figures *{}*", "the figures *{}*"),
    "number": ("numbers", "a number"),
    "any word": ("words", "a word"),
    "small word": ("lower-case words", "a lower-case word"),
    "capital": ("capitals", "a capital"),
    "lone capital": ("lone capitals", "a lone capital"),
    "capitalised word": ("capitalised words", "a capitalised word"),
    "capitals": ("runs of capitals", "a run of capitals"),
    "apostrophe word": ("words with an apostrophe", "a word with an apostrophe"),
    "mixed word": ("words with a capital inside", "a word with a capital inside"),
}


@dataclass(frozen=True)
class Element:
    """A word, a part of a word or a mark within an n-gram."""

    sort: str  # a key of `_SORTS`, or "mark"
    text: str


def element_names(elements: list[Element]) -> str:
    """
    >>> element_names([Element("mark", ","), Element("word", "which")])
    'commas before *which*'
    """
    sorts = [element.sort for element in elements]
    if set(sorts) <= {"any word"}:
        return ""
    if set(sorts) == {"word"}:
        return f"the {'word' if len(elements) == 1 else 'phrase'} *{' '.join(element.text for element in elements)}*"
    if sorts[0] == "any word" and len(elements) > 1:
        return element_names(elements[1:])  # nearly everything follows a word
    first, *rest = elements
    if sorts == ["word", "mark"]:
        return f"{_opening(rest[0])} after {_following(first)}"
    return f"{_opening(first)} before {series(map(_following, rest))}" if rest else _opening(first)


def _opening(element: Element) -> str:
    if element.sort != "mark":
        return _SORTS[element.sort][0].format(element.text)
    name = _mark_name(element.text)
    return _PLURALS.get(name, f"{name}s")


def _following(element: Element) -> str:
    if element.sort != "mark":
        return _SORTS[element.sort][1].format(element.text)
    name = _mark_name(element.text)
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _mark_name(mark: str) -> str:
    return _MARKS.get(mark) or unicodedata.name(mark[:1] or " ", "unnamed sign").lower()


def with_example(name: str, example: str) -> str:
    return f"{name}, as in ‹{example}›" if example else name


@finding
def feature_remark(favoured: str, opposed: str, is_more: bool, is_absent: bool) -> str:
    """For a text whose rate is nearer to the favoured side's. `is_more`: that side's rate is the higher."""
    if is_absent:
        return f"absent here, and rarer in {favoured} than in {opposed}"
    return f"{'commoner' if is_more else 'rarer'} here and in {favoured} than in {opposed}"


@finding
def sum_of_parts(unit: str, score: float, words: float, absent: float, constant: float) -> str:
    parts = {"from the words of the text": words, "from features that it lacks": absent, "for any text": constant}
    terms = series(f"{value:+.2f} {source}" for source, value in parts.items() if value)
    return f"The {unit} is {score:+.2f}{': ' + terms if terms else ''}.".replace("-", "−")
