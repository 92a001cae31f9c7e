"""`pystylo mwe`: which word pairs are fixed expressions?"""

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.features.expressions import Expressions, find_expressions
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.stages import Pairing, Stopping
from pystylo.studies.study import Study
from pystylo.support.table import Table


@composed
class Mwe(Study[Expressions]):
    """List the multiword expressions, with their scores and an example of each, for you to edit."""

    group_by: str | None = setting(
        None, "leave out documents without a value in this column, as delta does", section="Slice", is_column=True
    )
    stopping: Stopping
    pairing: Pairing

    features: str = setting("mwe", "the kind of expression", section="Features", metavar="KIND", up_front=True)
    all: bool = setting(
        False, "list every pair that reaches --mwe-min-count", section="Features", label="All candidates"
    )

    def analyse(self, corpus: Corpus) -> Outcome:
        self.stopping.check_pronouns(corpus)
        if self.group_by:  # so that the list is the one that `delta` makes with the same options
            corpus = corpus.with_value(self.group_by)
        found = find_expressions(corpus, self.pairing.selection(), every=self.all, features=self.features)
        found = found.without(self.stopping.words)
        table = found.to_table()
        advice = (
            "Delete the false ones from mwe.csv, and pass it to --feature-list."
            if len(found)
            else "Lower --mwe-min-count, or add texts."
        )
        return Outcome(
            [f"Found {found.headline()}. {advice}", corpus_sentence(corpus)],
            list(found.notes),
            {**corpus_summary(corpus), "expressions": len(found), "pairs": found.total},
            {"mwe": table},
            shown=Table(table.header[:4], [column[:15] for column in table.columns[:4]]),
            value=found,
        )
