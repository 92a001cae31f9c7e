"""`pystylo describe`: what is in my corpus, and what was left out?"""

from pystylo.corpus.columns import columns_table, values_table
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.exploration.describe import Description, describe
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study


@composed
class Describe(Study[Description]):
    """Show what was read and left out, the columns, the tokens, and anything that looks like a fault."""

    group_by: str | None = setting(None, "give the size of each group of this column", section="Slice", is_column=True)
    distinct: str | None = setting(
        None,
        "also count the distinct lemmas or stems",
        section="Features",
        metavar="KINDS",
        is_list=True,
        usual=("lemmas", "stems"),
    )

    def analyse(self, corpus: Corpus) -> Outcome[Description]:
        found = describe(corpus, self.group_by, self.distinct or ())
        tables = {
            "describe": found.sizes,
            "files": corpus.files,
            "removed": corpus.removed,
            "columns": columns_table(found.columns),
            "values": values_table(found.columns),
            "duplicates": found.duplicates,
            "similar-names": found.similar_names,
            "short": found.short,
            "tokens": found.tokens,
            "documents": found.corpus.to_table(),
        }
        summary = {name: len(getattr(found, name)) for name in ("duplicates", "similar_names", "short")}
        return Outcome(
            found.findings,
            list(found.notes),
            corpus_summary(found.corpus) | summary,
            {name: table for name, table in tables.items() if table},
            shown=found.sizes,
            value=found,
        )
