"""What a corpus holds, and anything in it that looks like a fault."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.columns import Column, columns_of
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, token_preview
from pystylo.corpus.description import describe as group_sizes
from pystylo.corpus.duplicates import duplicates
from pystylo.corpus.layers import lemmas, stems
from pystylo.corpus.namesakes import similar_names
from pystylo.evaluation.sides import need_corpora
from pystylo.support.display import Displayed
from pystylo.support.errors import choose
from pystylo.support.table import Table
from pystylo.wording import Message, option
from pystylo.wording import corpora as say

SHORT = 2000  # words; Eder (2017) found that attribution needs about so many even at best
_LAYERS = {"lemmas": lemmas, "stems": stems}
_MOST_COLUMNS = 20  # that are described in words


@dataclass(frozen=True, eq=False, repr=False)
class Description(Displayed):
    """Its own table has the size of each group. Each of the others has `to_frame()` too."""

    corpus: Corpus
    sizes: Table
    columns: list[Column]
    duplicates: Table
    similar_names: Table
    short: Table
    tokens: Table  # the first words of some documents

    @property
    def findings(self) -> list[Message]:
        findings: list[Message] = [corpus_sentence(self.corpus)]
        if files := self.corpus.files:
            formats = Counter(form for _, form, documents, *_ in files.rows() if documents)
            findings.append(say.files_read(dict(formats.most_common())))
        findings += [column.sentence() for column in self.columns[:_MOST_COLUMNS]]
        if self.tokens:
            findings.append(say.first_tokens(self.tokens["document"][0], self.tokens["tokens"][0]))
        return findings

    @property
    def notes(self) -> tuple[Message, ...]:  # type: ignore[override]
        return (*self.corpus.notes, *self._doubts())

    def _doubts(self) -> Iterator[Message]:
        if self.duplicates:
            yield say.duplicates([row[:2] for row in self.duplicates.rows()])
        if self.similar_names:
            yield say.namesakes([row[:2] for row in self.similar_names.rows()])
        yield from (say.compound_cells(column.name, column.compound) for column in self.columns if column.compound)
        if empty := self.corpus.metadata.names[self.corpus.lengths == 0].tolist():
            yield say.wordless(empty)
        if self.short:
            yield say.short(len(self.short), self.short.header[0], SHORT, list(self.short.columns[0][:5]))

    def headline(self) -> str:
        return corpus_sentence(self.corpus)

    def to_table(self) -> Table:
        return self.sizes


def describe(corpus: Corpus, group_by: str | None = None, distinct: str | Iterable[str] = ()) -> Description:
    """Measure a corpus, and look for copies, misspelt authors and texts too short to trust (Eder 2017).

    Parameters
    ----------
    corpus : Corpus
    group_by : str, optional
        A column. Sizes are then given for each of its values, and groups, not documents, are judged short.
        A last row, `total`, is for all groups together.
    distinct : str or iterable of str
        ``lemmas``, ``stems`` or both, to count their distinct forms beside those of words.

    Returns
    -------
    Description
        With `findings`, `notes`, `to_frame()` and the tables `duplicates`, `similar_names`, `short` and `tokens`.

    Examples
    --------
    >>> import pystylo
    >>> found = pystylo.describe(pystylo.read({"A_1": "to be or not", "A_2": "to be", "B_1": "it is"}), "author")
    >>> found.to_frame()["words"].to_dict()
    {'A': 6, 'B': 2, 'total': 8}
    """
    need_corpora(corpus)
    if group_by:
        corpus = corpus.with_value(group_by)
    asked = distinct.split(",") if isinstance(distinct, str) else distinct
    layers = {name: _LAYERS[name](corpus) for name in (choose(name, _LAYERS, option("distinct")) for name in asked)}
    sizes = group_sizes(corpus, group_by, layers)
    kind, names, words = "document", corpus.metadata.names, corpus.lengths
    if group_by:
        kind, names, words = "group", np.array(sizes["group"], object), np.asarray(sizes["words"])
        _, *totals = next(group_sizes(corpus, None, layers).rows())
        sizes = Table.of_rows(sizes.header, [*sizes.rows(), ("total", *totals)])
    rows = np.argsort(words, kind="stable")[: int((words < SHORT).sum())]
    return Description(
        corpus,
        sizes,
        columns_of(corpus.metadata),
        duplicates(corpus),
        similar_names(corpus.metadata.authors if corpus.metadata.author else []),
        Table.of({kind: names[rows], "words": words[rows]}),
        token_preview(corpus),
    )
