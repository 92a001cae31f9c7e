"""`pystylo concordance`: how is this phrase used?"""

from collections import Counter
from dataclasses import MISSING
from functools import partial
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.corpus.metadata import Metadata
from pystylo.features.concordance import DEFAULT_WIDTH, concordance
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.support.arrays import factorise
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import counted, listing

_SHOWN, _SIDE = 25, 40  # lines on the screen, and characters on each side of the match

_find = partial(setting, section="Find")


@composed
class Concordance(Study):
    """Show each use of a phrase in context, in its original spelling and with its metadata."""

    example: ClassVar[dict[str, Any]] = {}

    phrase: str = _find(MISSING, "one or more words; * stands for any letters, as in 'free*'", position=0)
    width: int = _find(DEFAULT_WIDTH, "words of context on each side")
    limit: int | None = _find(None, "keep only so many lines, spread over the authors")
    features: str = _find("words", "what the phrase is made of: words, mwe, lemmas, stems or pos", metavar="KIND")
    group_by: str | None = _find(None, "also count the uses for each value of this column", is_column=True)

    def check(self) -> None:
        at_least(0, width=self.width)
        at_least(1, limit=self.limit)

    def analyse(self, corpus: Corpus) -> Outcome:
        if "*" not in self.phrase and not corpus.tokeniser.words(self.phrase):
            raise InputError(
                f"“{self.phrase}” holds no word. For digits or marks, see --numbers and --keep-punctuation."
            )
        found = concordance(corpus, [self.phrase], width=self.width, features=self.features)
        metadata = corpus.metadata.take(found.documents)
        where = counted(len(set(found.documents.tolist())), "document")
        where += f" by {counted(len(set(metadata.authors) - {''}), 'author')}" if metadata.author else ""
        findings = [f"Found {found.headline()}{f' in {where}' * bool(found)}.", corpus_sentence(corpus)]
        if self.group_by and found:
            findings.insert(1, _uses_by(self.group_by, corpus, metadata))
        kept = found.at_most(self.limit) if self.limit else found
        shown = kept.at_most(_SHOWN)
        if len(shown) < len(found):
            findings.append(f"Here are {len(shown)}, spread over the corpus; concordance.csv has {len(kept):,}.")
        summary = {**corpus_summary(corpus), "uses": len(found), "lines": len(kept)}
        screen = _for_screen(shown.to_table(), metadata.author, self.group_by and metadata.column(self.group_by))
        return Outcome(findings, list(found.notes), summary, {"concordance": kept.to_table()}, shown=screen, value=kept)


def _uses_by(column: str, corpus: Corpus, lines: Metadata) -> str:
    values, codes = factorise(corpus.metadata[column])
    uses, words = Counter(lines[column]), dict(zip(values, np.bincount(codes, corpus.lengths), strict=True))
    rates = (f"{value or 'none'} {n:,} ({1e6 * n / words[value]:,.1f})" for value, n in uses.most_common())
    return f"Uses by {column} (and per million words): {listing(rates)}."


def _for_screen(lines: Table, *columns: str | None) -> Table:
    """The matches under one another, with the document and these columns."""
    names = [column for column in dict.fromkeys(columns) if column]
    left = [("…" + side[1 - _SIDE :] if len(side) > _SIDE else side).rjust(_SIDE) for side in lines["left"]]
    right = [side[: _SIDE - 1] + "…" if len(side) > _SIDE else side for side in lines["right"]]
    about = dict(zip(lines.header[5:], lines.columns[5:], strict=True))
    cells = [left, lines["match"], right, lines["document"], *(about[name] for name in names)]
    return Table(["left", "match", "right", "document", *names], cells)
