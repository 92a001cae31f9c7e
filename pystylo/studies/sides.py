"""Studies with a known side to learn from and a test side to judge."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from pystylo.corpus.conditions import Condition
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.duplicates import LEAST_WORDS
from pystylo.results.outcome import Outcome, Value
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling, in_style
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError


@composed
class TwoSided(Study[Value]):
    """`--where` selects the known side and `--test-where` the test side, from one corpus or from two."""

    styling: Styling
    test_where: tuple[str, ...] = setting(
        (), "the documents to test, written like --where; they are never trained on", section="Select", metavar="TEST"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for condition in self.test_where:
            Condition.parse(condition)

    @abstractmethod
    def test_source(self) -> str | Corpus | None:
        """The option that names a second corpus."""

    @abstractmethod
    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[Value]:
        """The study's own work on the two sides. `test` is None where the options name no test side."""

    def run(self, corpus: Corpus | None = None, test: Corpus | None = None) -> Outcome[Value]:
        """Do the study, on its own corpora or on some that are read already. Nothing is written."""
        known, test = self.sides(self.read(corpus), test)
        style = self.styling.style(known.metadata)
        outcome = in_style(self.analyse(known, test), style)
        return replace(outcome, corpus=known, notes=list(dict.fromkeys([*self.remarks, *outcome.notes])))

    def sides(self, corpus: Corpus, test: Corpus | None = None) -> tuple[Corpus, Corpus | None]:
        """The known documents and the test documents. Each side's notes say what it left out."""
        source = self.test_source()
        if test is None and source and not _is_same(source, self.corpus):
            test = self.read(source)
        if test is None and not (source or self.test_where):
            return self.selecting.select(corpus), None
        test = self._select_test(replace(corpus, notes=()) if test is None else test.tokenised(corpus.tokeniser))
        known = self.selecting.select(corpus)
        return known.keep(~_also_in(known, test), "on the test side, which is never trained on"), test

    def _select_test(self, corpus: Corpus) -> Corpus:
        """As on the known side, except that an author needs no number of documents."""
        has_column = (self.selecting.drop_switchers or "").strip().casefold() in corpus.metadata.columns
        switchers = self.selecting.drop_switchers if has_column and corpus.metadata.author else None
        try:
            test = replace(self.selecting, where=self.test_where, min_documents=None, drop_switchers=switchers).select(
                corpus
            )
        except InputError as error:
            raise InputError(f"On the test side: {str(error).replace('--where', '--test-where')}") from None
        return replace(test, notes=tuple(f"On the test side: {note}" for note in test.notes))


def _is_same(one: str | Corpus, other: str | Corpus) -> bool:
    if isinstance(one, Corpus) or isinstance(other, Corpus):
        return one is other
    return Path(one).resolve() == Path(other).resolve()


def _also_in(known: Corpus, test: Corpus) -> Array:
    """Whether each known document is a test document, or a copy of one. A very short copy must have its name too."""

    def identities(corpus: Corpus, other: Corpus) -> Iterator[tuple[int, tuple[int, str]]]:
        lengths = corpus.lengths
        for document in np.flatnonzero(np.isin(lengths, other.lengths)).tolist():
            name = corpus.metadata.names[document] if lengths[document] < LEAST_WORDS else ""
            yield document, (hash(corpus.texts[corpus.rows[document]]), name)

    tested, found = {identity for _, identity in identities(test, known)}, np.zeros(len(known), bool)
    found[[document for document, identity in identities(known, test) if identity in tested]] = True
    return found
