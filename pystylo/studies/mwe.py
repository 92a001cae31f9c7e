"""`pystylo mwe`: which runs of words are fixed expressions?"""

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.exploration.mwe import ExpressionList, mwe
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.stages import Pairing, Stopping
from pystylo.studies.study import Study
from pystylo.wording import option
from pystylo.wording.corpora import how_to_curate


@composed
class Mwe(Study[ExpressionList]):
    """List the multiword expressions, with their scores and an example of each, for you to edit."""

    group_by: str | None = setting(
        None, "leave out documents without a value in this column, as delta does", section="Slice", is_column=True
    )
    stopping: Stopping
    pairing: Pairing

    features: str = setting(
        "mwe",
        "mwe for pairs, mwe:2-6 for whole expressions, or lemma-mwe likewise",
        section="Features",
        metavar="KIND",
        up_front=True,
    )
    all: bool = setting(
        False, f"list all that reach {option('mwe_min_count')}", section="Features", label="All candidates"
    )

    def analyse(self, corpus: Corpus) -> Outcome[ExpressionList]:
        self.stopping.check_pronouns(corpus)
        if self.group_by:  # so that the list is the one that `delta` makes with the same options
            corpus = corpus.with_value(self.group_by)
        choice = vars(self.pairing.selection())
        found = mwe(corpus, self.features, **choice, stopwords=self.stopping.words, every=self.all)
        table = found.to_table()
        counts = {
            "expressions": len(found),
            "beyond_chance": found.beyond_chance.sum(),
            "pairs": found.expressions.total,
        }
        return Outcome(
            [*found.findings, *([how_to_curate(), found.classes] if found else []), corpus_sentence(corpus)],
            list(found.notes),
            corpus_summary(corpus) | counts,
            {"mwe": table},
            shown=table.head(15, 4),
            value=found,
        )
