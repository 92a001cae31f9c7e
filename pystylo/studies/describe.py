"""`pystylo describe`: what is in my corpus, and what was left out?"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from pystylo.corpus.columns import Column, columns_of, columns_table, values_table
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary, token_preview
from pystylo.corpus.duplicates import duplicates
from pystylo.corpus.namesakes import similar_names
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.support.table import Table
from pystylo.wording import counted, listing

SHORT = 2000  # words; Eder (2017) found that attribution needs about so many even at best
_MOST_COLUMNS = 20  # that are described in words


@composed
class Describe(Study):
    """Show what was read and left out, the columns, the tokens, and anything that looks like a fault."""

    group_by: str | None = setting(None, "give the size of each group of this column", section="Slice", is_column=True)

    def analyse(self, corpus: Corpus) -> Outcome:
        if self.group_by:
            corpus = corpus.with_value(self.group_by)
        sizes, columns, preview = corpus.describe(self.group_by), columns_of(corpus.metadata), token_preview(corpus)
        twins = duplicates(corpus)
        names = similar_names(corpus.metadata.authors if corpus.metadata.author else [])
        if self.group_by:
            short = _short(np.array(sizes["group"], object), np.asarray(sizes["words"]), "group")
        else:
            short = _short(corpus.metadata.names, corpus.lengths, "document")

        findings = [corpus_sentence(corpus), *_files_read(corpus.files)]
        findings += [column.sentence() for column in columns[:_MOST_COLUMNS]]
        findings += [f"The tokens of {name} begin: {tokens}" for name, _, tokens in list(preview.rows())[:1]]
        notes = [*corpus.notes, *_doubts(corpus, columns, twins, names, short)]
        tables = {
            **{"files": corpus.files, "columns": columns_table(columns), "values": values_table(columns)},
            **{"duplicates": twins, "similar-names": names, "short": short, "tokens": preview},
            "documents": corpus.to_table(),
        }
        summary = {"duplicates": len(twins), "similar_names": len(names), "short": len(short)}
        filled = {"describe": sizes} | {name: table for name, table in tables.items() if table}
        return Outcome(findings, notes, corpus_summary(corpus) | summary, filled, shown=sizes)


def _short(names: np.ndarray, words: np.ndarray, kind: str) -> Table:
    rows = np.flatnonzero(words < SHORT)
    rows = rows[np.argsort(words[rows], kind="stable")]
    return Table.of({kind: names[rows], "words": words[rows]})


def _files_read(files: Table | None) -> Iterator[str]:
    if files:
        formats = Counter(form for _, form, documents, _ in files.rows() if documents)
        read = listing(f"{counted(number, 'file')} as {form}" for form, number in formats.most_common())
        yield f"Read {read}. files.csv says what became of each file."


def _doubts(corpus: Corpus, columns: list[Column], twins: Table, names: Table, short: Table) -> Iterator[str]:
    if twins:
        pairs = listing((f"{one} and {other}" for one, other, *_ in twins.rows()), most=5)
        yield f"Found {counted(len(twins), 'pair')} of texts that are the same, or mostly so (duplicates.csv): {pairs}."
    if names:
        pairs = listing((f"'{one}' and '{other}'" for one, other, _ in names.rows()), most=5)
        yield (
            f"Found {counted(len(names), 'pair')} of authors with nearly the same name (similar-names.csv): {pairs}. "
            "If a pair is one person, give them one name with --metadata."
        )
    for column in columns:
        if cells := column.compound:
            yield (
                f"In {counted(sum(cells.values()), 'document')} the column {column.name} holds several values: "
                f"{listing(cells, most=5)}. Each such cell counts as a group of its own."
            )
    if len(empty := corpus.metadata.names[corpus.lengths == 0]):
        yield f"There are no words in {counted(len(empty), 'document')}: {listing(empty, most=5)}."
    if short:
        kind = short.header[0]
        advice = " Join them with --group-by, or leave them out with --min-words." * (kind == "document")
        yield (
            f"Found {counted(len(short), kind)} under {SHORT:,} words, too short for frequencies to be trusted "
            f"(short.csv): {listing(short[kind][:5])}{', …' if len(short) > 5 else '.'}{advice}"
        )
