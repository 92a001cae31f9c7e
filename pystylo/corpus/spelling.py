"""One spelling for what printers and keyboards write in several ways."""

import re
import unicodedata

import regex

_PLAIN_MARKS = dict.fromkeys("’\u02bc\u1fbd\u1fbf\uff07", "'") | dict.fromkeys("\u2010\u2011", "-")
# These are apostrophes only inside a word, and the last only where a Greek consonant is elided.
_STAND_INS = "‘‛`´′\u0313"
_STAND_IN = regex.compile(r"[‘‛`´′](?<=[\p{L}\p{M}].)(?=\p{L})|\u0313(?<=(?i:[βγδζθκλμνξπστφχψ]).)")
_EARLY_PRINT = {"ꝛ": "r", "\u0364": "\u0308"}  # round r, and the small e that became the umlaut
# Long s, ligatures, the joining forms of Arabic, and the wide and narrow letters of East Asian type.
_LETTER_FORMS = re.compile("[ſẛĲĳǄ-ǌǱ-ǳ\ufb00-\ufdef\ufe76-\ufefcＡ-Ｚａ-ｚ\uff66-\uff9f]")
_UNSTROKED = dict(zip("łŁđĐøØħĦı", "lLdDoOhHi", strict=True))
# In other scripts, such as Devanagari, the marks are vowels that no writer leaves out.
_DIACRITICS = r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Hebrew}\p{Arabic}])\p{Mn}+"
_TURKIC = ("tr", "az", "crh", "gag", "tt", "kk", "ota")


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\u00ad", ""))  # a soft hyphen is no part of a word


def respelt(text: str, spelling: dict[str, str]) -> str:
    for old, new in spelling.items():  # far quicker than `str.translate` on long texts
        text = text.replace(old, new)
    return text


def plain_marks(text: str) -> str:
    """With every apostrophe and hyphen as the keyboard's. Each character keeps its place."""
    text = respelt(text, _PLAIN_MARKS)
    return _STAND_IN.sub("'", text, concurrent=False) if any(mark in text for mark in _STAND_INS) else text


def plain_letters(text: str) -> str:
    """With `ﬁ` as `fi` and `ſ` as `s`. The letters æ, œ and ß stay."""
    text = respelt(text, _EARLY_PRINT)
    return composed(_LETTER_FORMS.sub(lambda form: unicodedata.normalize("NFKC", form[0]), text))


def lower_case(text: str, language: str | None) -> str:
    """`İ` is the capital of `i` everywhere, and `I` that of `ı` in Turkic languages."""
    text = text.replace("İ", "i")
    return (text.replace("I", "ı") if language in _TURKIC else text).lower()


def without_diacritics(text: str) -> str:
    bare = regex.sub(_DIACRITICS, "", unicodedata.normalize("NFD", text), concurrent=False)
    return respelt(composed(bare), _UNSTROKED)
