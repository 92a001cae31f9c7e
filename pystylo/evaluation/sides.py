"""The corpora that an analysis is given."""

from os import PathLike

from pystylo.support.errors import InputError


def need_corpora(*sides: object) -> None:
    """A study takes paths, so it is easy to hand a path, or bare texts, to a function too."""
    for side in sides:
        if isinstance(side, str | PathLike | list | dict):
            raise InputError(f"This takes a Corpus, not a {type(side).__name__}. Make one with pystylo.read(...).")
