"""Words to leave uncounted: a language's stop words, and its personal pronouns."""

import tomllib
from importlib.resources import files

from pystylo.support.errors import InputError
from pystylo.support.languages import language_code, language_name
from pystylo.support.wording import listing


def stopwords(language: str) -> set[str]:
    """The Stopwords ISO list of a language, given by English name or ISO code."""
    import stopwordsiso

    code = language_code(language)
    if not stopwordsiso.has_lang(code):
        known = listing(sorted(map(language_name, stopwordsiso.langs())), most=80)
        raise InputError(f"There are no stop words for {language}. Give a file, or one of: {known}.")
    words = set(stopwordsiso.stopwords(code))
    if code == "lt" and "iš" not in words:  # the published list was saved in the wrong code page, and has "ið"
        return {word.encode("cp1252").decode("cp1257") for word in words}
    return words


def pronouns(language: str) -> set[str]:
    """The personal, possessive and reflexive pronouns of a language."""
    lists = tomllib.loads(files(__package__).joinpath("pronouns.toml").read_text("utf-8"))
    code = language_code(language)
    if code not in lists:
        raise InputError(
            f"There is no list of pronouns for {language}. Put them in a file for --stopwords, "
            f"or choose from: {listing(sorted(map(language_name, lists)))}."
        )
    return set(lists[code].split())
