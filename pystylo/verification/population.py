"""The three sides made fit to compare: every text has an author, and no passage stands on two sides."""

from dataclasses import replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import folded
from pystylo.evaluation.copies import Overlap, without
from pystylo.evaluation.passages import Passages, passages_within
from pystylo.groups.design import knows_authors
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.verification.cases import FEWEST_AUTHORS
from pystylo.verification.passages import LENGTHS
from pystylo.wording import verification as say

MOST_AUTHORS = 60
FEWEST_WORDS = 3 * int(LENGTHS[0])  # of a reference author


def known_side(known: Corpus, questioned: Corpus) -> Corpus:
    """Known texts that name no author are all one person's."""
    known = known.with_words()
    if not knows_authors(known.metadata):
        known = _with_authors(known, np.full(len(known), say.UNNAMED, object))
    known = known.keep(known.metadata.authors != "", "without an author", by_name=True)
    return Overlap.of(known, questioned).known_without().with_words()


def reference_side(reference: Corpus, questioned: Corpus) -> Corpus:
    """Reference texts that name no author are each by another person."""
    if not knows_authors(reference.metadata):
        reference = _with_authors(reference, reference.metadata.works)
        reference = replace(reference, notes=(*reference.notes, say.each_text_an_author()))
    reference = reference.keep(reference.metadata.authors != "", "without an author", by_name=True)
    return _cut(reference, Overlap.of(reference, questioned).in_known, is_repeat=False)


def namesakes(known: Corpus, reference: Corpus) -> dict[str, tuple[str, ...]]:
    """For each known author, the reference authors who are that person: by name, or by holding one of their texts."""
    by_name: dict[str, set[str]] = {}
    for name in set(reference.metadata.authors):
        by_name.setdefault(folded(name), set()).add(name)
    found = {author: set(by_name.get(folded(author), ())) for author in sorted(set(known.metadata.authors))}
    shared = Overlap.of(reference, known).in_known
    shared = shared.take(~shared.is_formula)
    pairs, which = np.unique(np.column_stack([shared.documents, shared.sources]), axis=0, return_inverse=True)
    for (document, source), words in zip(pairs, shared.words_by(which.ravel(), len(pairs)), strict=True):
        if words >= min(reference.lengths[document], known.lengths[source]) / 2:
            found[known.metadata.authors[source]].add(reference.metadata.authors[document])
    return {author: tuple(sorted(names)) for author, names in found.items()}


def population(reference: Corpus, absent: tuple[str, ...]) -> Corpus:
    """The reference without these authors and without repeats, and with no more authors than are needed."""
    names, authors = factorise(reference.metadata.authors)
    is_other = ~np.isin(names, absent)
    words = np.bincount(authors, reference.lengths) * is_other
    _need_authors(words, absent)
    reference = replace(reference.take(is_other[authors]), notes=())
    is_chosen = np.isin(np.arange(len(names)), np.argsort(-words, kind="stable")[:MOST_AUTHORS])
    reason = f"of the reference by authors beyond the {MOST_AUTHORS} with the most text"
    reference = reference.keep(is_chosen[authors[is_other[authors]]], reason)
    reference = _cut(reference, passages_within(reference), is_repeat=True)
    reference = reference.take(reference.lengths > 0)
    _need_authors(author_words(reference), absent)
    return reference


def author_words(corpus: Corpus) -> Array:
    """For each author, in the order of their names."""
    return np.bincount(factorise(corpus.metadata.authors)[1], corpus.lengths).astype(int)


def longest_passage(reference: Corpus) -> int:
    """The greatest length of which half of the authors, and four at least, have three passages."""
    words = np.sort(author_words(reference))
    words = words[words >= FEWEST_WORDS]
    return int(LENGTHS[LENGTHS.searchsorted(min(np.median(words), words[-FEWEST_AUTHORS]) / 3, "right") - 1])


def _cut(reference: Corpus, passages: Passages, is_repeat: bool) -> Corpus:
    words = passages.words_by(passages.documents, len(reference))
    note = say.cut_from_reference(int(words.sum()), is_repeat, list(reference.metadata.names[words > 0]))
    return replace(without(reference, passages), notes=(*reference.notes, note)) if len(passages) else reference


def _need_authors(words: Array, absent: tuple[str, ...]) -> None:
    if (count := int((words >= FEWEST_WORDS).sum())) < FEWEST_AUTHORS:
        raise InputError(say.too_few_authors(count, FEWEST_AUTHORS, FEWEST_WORDS, list(absent)))


def _with_authors(corpus: Corpus, authors: Array) -> Corpus:
    return replace(corpus, metadata=replace(corpus.metadata.with_column("author", authors), author="author"))
