"""The corpora that an analysis is given."""

from dataclasses import replace

from pystylo.corpus.corpus import Corpus
from pystylo.support.errors import InputError


def need_corpora(*sides: object) -> None:
    """A study takes paths, so it is easy to hand a path, or bare texts, to a function too."""
    for side in sides:
        if side is not None and not isinstance(side, Corpus):
            raise InputError(f"This takes a Corpus, not a {type(side).__name__}. Make one with pystylo.read(...).")


def read_like(corpus: Corpus, known: Corpus) -> Corpus:
    """The documents to be judged, under the known texts' tokeniser."""
    need_corpora(corpus, known)
    return replace(corpus.tokenised(known.tokeniser), language=corpus.language or known.language).with_words()
