"""`pystylo verify`: did this person write it, and how strong is the evidence?"""

from dataclasses import asdict, replace
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.evidence.explanation import evidence_table
from pystylo.report.evidence import MOST_TEXTS
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.sides import TwoSided
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.verification.inquiry import DEFAULT_METHOD, METHODS
from pystylo.verification.result import Verification
from pystylo.verification.verify import verify
from pystylo.wording import option
from pystylo.wording import verification as say
from pystylo.wording.classify import in_reference


@composed
class Verify(TwoSided[Verification]):
    """Weigh the evidence that a known author wrote a text, as a likelihood ratio against a reference population."""

    example: ClassVar[dict[str, Any]] = {
        "where": ("year=1994",),
        "test_where": ("year=1995,2003",),
        "reference_where": ("year>=1946",),
    }

    questioned: str | Corpus | None = setting(None, "the texts in question", section="Read", position=2, is_input=True)
    reference: str | Corpus | None = setting(
        None,
        "texts by four or more other people, in the same language and genre",
        section="Read",
        metavar="CORPUS",
        is_input=True,
        label="Reference corpus",
        up_front=True,
    )
    reference_where: tuple[str, ...] = setting(
        (),
        f"the reference's documents, written like {option('where')}; from the corpus, without {option('reference')}",
        section="Select",
        metavar="TEST",
        label="Reference texts",
        hint="other writers' documents: from the reference corpus, or else from this one",
    )
    method: str = setting(
        DEFAULT_METHOD,
        "how texts are scored; all are calibrated alike",
        section="Judge",
        choices=METHODS,
    )
    without_text: bool = setting(False, "quote none of the texts in the results", section="Write")

    def check(self) -> None:
        if self.reference is None and not self.reference_where:
            raise InputError(say.needs_reference())

    def test_source(self) -> str | Corpus | None:
        return self.questioned

    def run(self, corpus: Corpus | None = None, test: Corpus | None = None) -> Outcome[Verification]:
        if self.reference is None:
            corpus = self.read(corpus)
            return self.replace(reference=replace(corpus, notes=())).run(corpus, test)
        return super().run(corpus, test)

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[Verification]:
        if test is None:
            raise InputError(
                f"Name the texts in question after the known ones, or choose them with {option('test_where')}."
            )
        found = verify(corpus, test, reference=self._reference(), method=self.method, seed=self.seed)
        outcome = Outcome(list(found.findings), list(found.notes), methods=list(found.methods), value=found)
        outcome.summary = corpus_summary(found.inquiry.known) | {"texts": len(found.texts), "method": self.method}
        outcome.tables["verification"] = table = found.to_table()
        outcome.shown = _shown(found, table)
        if not np.isnan(found.log10_lr).all():
            outcome.summary |= asdict(found.calibration().performance)
            outcome.tables |= {"posteriors": found.posterior_table(), "validation": found.validation_table()}
            outcome.figures = {"cases": found.plot, "tippett": found.plot_tippett}
            explained = found.explanations(found.leading(MOST_TEXTS))
            outcome.evidence = [each.without_text() if self.without_text else each for each in explained]
        if any(each.leads for each in outcome.evidence):
            outcome.tables["evidence"] = evidence_table(list(outcome.evidence))
        return outcome

    def _reference(self) -> Corpus:
        try:
            reference = self._read_other(self.reference).where(*self.reference_where)
        except InputError as error:
            said = error.message.spelt(lambda to: option(to.name.replace("where", "reference_where"), to.value))
            raise InputError(f"In the reference: {said}") from None
        return replace(reference, notes=tuple(map(in_reference, reference.notes)))


def _shown(found: Verification, table: Table) -> Table:
    """The pairs that the findings and the evidence speak of, the highest ratio first."""
    rows = [np.ravel_multi_index(found.pair(*pair), found.log10_lr.shape) for pair in found.leading(MOST_TEXTS)]
    return Table(table.header[:4], [[column[int(row)] for row in rows] for column in table.columns[:4]])
