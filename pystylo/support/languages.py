"""Languages, as users name them."""

from functools import cache

from pystylo.support.errors import InputError

# Scholars' names that the Unicode locale data lack, or read as the modern language.
_OLDER_LANGUAGES = {"classical chinese": "lzh", "classical greek": "grc", "greek, ancient": "grc", "anglo-saxon": "ang"}
# The codes under which lists of stop words and stemmers are filed.
_USUAL_CODES = {"cmn": "zh", "fil": "tl"}


@cache
def language_code(language: str) -> str:
    """The ISO 639 code, of two letters where there is one, for a name in any language, a code or a locale.

    >>> [language_code(name) for name in ("Ancient Greek", "ger", "en-GB", "lietuvių")]
    ['grc', 'de', 'en', 'lt']
    """
    import langcodes

    given = " ".join(language.split()).casefold()
    tag = _OLDER_LANGUAGES.get(given, given).partition(".")[0]  # as in `lt_LT.UTF-8`
    try:
        code = (langcodes.get(tag) if langcodes.tag_is_valid(tag) else langcodes.find(given)).language
    except LookupError:
        code = None
    if code is None:
        raise InputError(f"'{language}' is not a language. Give its name or ISO code: Lithuanian or lt.")
    return _USUAL_CODES.get(code, code)


def language_name(code: str) -> str:
    import langcodes

    return langcodes.get(code, normalize=False).language_name() if langcodes.tag_is_valid(code) else code
