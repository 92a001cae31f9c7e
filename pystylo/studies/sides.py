"""Studies with a known side to learn from and a test side to judge."""

from abc import abstractmethod
from dataclasses import replace
from pathlib import Path

from pystylo.corpus.corpus import Corpus
from pystylo.evaluation.copies import same_documents
from pystylo.reading.documents import NoParts
from pystylo.results.outcome import Outcome, Value
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling, in_style
from pystylo.support.errors import InputError
from pystylo.wording import option
from pystylo.wording.classify import on_test_side
from pystylo.wording.reading_files import kept_whole


@composed
class TwoSided(Study[Value]):
    """`--where` selects the known side and `--test-where` the test side, from one corpus or from two."""

    styling: Styling
    test_where: tuple[str, ...] = setting(
        (),
        f"the documents to test, written like {option('where')}; they are never trained on",
        section="Select",
        metavar="TEST",
        hint="the documents that pass these filters are judged, and never learnt from",
    )

    @abstractmethod
    def test_source(self) -> str | Corpus | None:
        """The option that names a second corpus."""

    @abstractmethod
    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[Value]:
        """The study's own work on the two sides. `test` is None where the options name no test side."""

    def run(self, corpus: Corpus | None = None, test: Corpus | None = None) -> Outcome[Value]:
        """Do the study, on its own corpora or on some that are read already. Nothing is written."""
        source = self.test_source()
        has_two_sources = test is not None or bool(source and not _is_same(source, self.corpus))
        try:
            corpus = self.read(corpus)
        except NoParts:  # it is enough that the test side has parts
            if not has_two_sources:
                raise
            corpus, test = self._read_whole(corpus), self.read(source) if test is None else test
        known, test = self.sides(corpus, test)
        style = self.styling.style(known.metadata)
        outcome = in_style(self.analyse(known, test), style)
        return replace(outcome, corpus=known, notes=list(dict.fromkeys([*self.remarks, *outcome.notes])))

    def sides(self, corpus: Corpus, test: Corpus | None = None) -> tuple[Corpus, Corpus | None]:
        """The known documents and the test documents. Each side's notes say what it left out."""
        source = self.test_source()
        if test is None and source and not _is_same(source, self.corpus):
            test = self._read_other(source)
        if test is None and not (source or self.test_where):
            if _is_a_problem(corpus):
                return self.replace(test_where=("side=unknown",)).sides(corpus)
            return self.selecting.select(corpus), None
        test = self._select_test(replace(corpus, notes=()) if test is None else test.tokenised(corpus.tokeniser))
        known = self.selecting.select(corpus)
        return known.keep(~same_documents(known, test), "on the test side, which is never trained on"), test

    def _read_other(self, source: str | Corpus | None) -> Corpus:
        try:
            return self.read(source)
        except NoParts:  # another side has some
            return self._read_whole(source)

    def _read_whole(self, source: str | Corpus | None) -> Corpus:
        corpus = self.replace(divide=None, heading=None).read(source)
        return replace(corpus, notes=(*corpus.notes, kept_whole(len(corpus), str(self.reading.divide))))

    def _select_test(self, corpus: Corpus) -> Corpus:
        """As on the known side, except that an author needs no number of documents."""
        has_column = (self.selecting.drop_switchers or "").strip().casefold() in corpus.metadata.columns
        switchers = self.selecting.drop_switchers if has_column and corpus.metadata.author else None
        selecting = replace(
            self.selecting, where=self.test_where, min_documents=None, drop_switchers=switchers, largest=None
        )
        try:
            test = selecting.select(corpus)
        except InputError as error:
            said = error.message.spelt(lambda to: option("test_where" if to.name == "where" else to.name, to.value))
            raise InputError(f"On the test side: {said}") from None
        return replace(test, notes=tuple(map(on_test_side, test.notes)))


def _is_a_problem(corpus: Corpus) -> bool:
    """PAN's folders bring their own test side: texts of unknown authors."""
    columns = corpus.metadata.columns
    return "side" in columns and corpus.metadata.author is not None and set(columns["side"]) == {"known", "unknown"}


def _is_same(one: str | Corpus, other: str | Corpus) -> bool:
    if isinstance(one, Corpus) or isinstance(other, Corpus):
        return one is other
    return Path(one).resolve() == Path(other).resolve()
