"""Words to leave uncounted: a language's stop words, and its personal pronouns."""

import os
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.lists import read_list
from pystylo.support.errors import InputError
from pystylo.support.languages import language_code, language_name
from pystylo.wording import listing, option


def stop_list(given: str | os.PathLike[str] | Iterable[str], encoding: str = DEFAULT_ENCODING) -> set[str]:
    """The words of a file, the stop words of a language, or words that are listed, or given with commas."""
    if not isinstance(given, str | os.PathLike):
        return set(given)
    name = os.fspath(given)
    if "," in name and not os.path.isfile(name):  # noqa: PTH113 (`Path` fails on a long list of words)
        return set(map(str.strip, name.split(",")))
    if name.replace(" ", "").isalpha() and not Path(name).is_file():
        return stopwords(name)
    return set(map(str.strip, read_list(name, encoding).entries)) if name else set()


def stopwords(language: str) -> set[str]:
    """The Stopwords ISO list of a language, given by English name or ISO code.

    >>> "iš" in stopwords("Lithuanian")
    True
    """
    import stopwordsiso

    code = language if language in stopwordsiso.langs() else language_code(language)
    if not stopwordsiso.has_lang(code):
        known = listing(sorted(map(language_name, stopwordsiso.langs())), most=80)
        raise InputError(f"There are no stop words for {language}. Give a file, or one of: {known}.")
    words = set(stopwordsiso.stopwords(code))
    if code == "lt" and "iš" not in words:  # the published list was saved in the wrong code page, and has "ið"
        return {word.encode("cp1252").decode("cp1257") for word in words}
    return words


def pronouns(language: str) -> set[str]:
    """The personal, possessive and reflexive pronouns of a language: Lithuanian, or one of stylo's.

    >>> {"she", "their"} <= pronouns("English")
    True
    """
    lists = tomllib.loads(files(__package__).joinpath("pronouns.toml").read_text("utf-8"))
    code = language_code(language)
    if code not in lists:
        raise InputError(
            f"There is no list of pronouns for {language}. Put them in a file for {option('stopwords')}, "
            f"or choose from: {listing(sorted(map(language_name, lists)))}."
        )
    return set(lists[code].split())
