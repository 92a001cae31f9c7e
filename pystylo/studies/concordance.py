"""`pystylo concordance`: how is this phrase used?"""

from dataclasses import MISSING
from functools import partial
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.features.concordance import DEFAULT_WIDTH, ConcordanceLines, concordance
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import setting
from pystylo.studies.study import Study
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.wording import Message, option
from pystylo.wording import corpora as say

_SHOWN, _ON_THE_PAGE, _MOST_LINES = 25, 200, 1_000_000

_find = partial(setting, section="Find")


@composed
class Concordance(Study[ConcordanceLines]):
    """Show each use of a phrase in context, in its original spelling and with its metadata."""

    example: ClassVar[dict[str, Any]] = {"phrase": "free*"}

    phrase: str = _find(MISSING, "one or more words; * stands for any letters, as in 'free*'", position=0)
    width: int = _find(DEFAULT_WIDTH, "words of context on each side", least=0)
    limit: int | None = _find(None, "keep only so many lines, spread over the authors")
    features: str = _find(
        "words",
        "what the phrase is made of: words, mwe, lemmas, stems or pos",
        metavar="KIND",
        usual=("words", "mwe", "lemmas", "stems", "pos"),
    )
    group_by: str | None = _find(None, "also count the uses for each value of this column", is_column=True)

    def check(self) -> None:
        if not self.phrase.replace("*", "").strip() and not (self.limit and self.phrase.strip()):
            raise InputError(
                f"“{self.phrase}” would match every word or none. Give some letters, or {option('limit')}."
            )

    def analyse(self, corpus: Corpus) -> Outcome[ConcordanceLines]:
        found = concordance(corpus, self.phrase, width=self.width, features=self.features)
        if len(found) > _MOST_LINES and not self.limit:
            raise InputError(
                f"“{self.phrase}” has {len(found):,} uses, and the most that are saved unasked is {_MOST_LINES:,}. "
                f"Give a narrower phrase, or {option('limit')}."
            )
        authors = set(corpus.metadata.authors[found.documents]) - {""} if corpus.metadata.author else set()
        findings: list[Message] = [say.uses(self.phrase, len(found), len(np.unique(found.documents)), len(authors))]
        kept = found.at_most(self.limit) if self.limit else found
        tables = {"concordance": kept.to_table()}
        if self.group_by and found:
            tables["uses"] = found.by(self.group_by)
            findings.append(say.uses_by(self.group_by, [(*row[:2], row[3]) for row in tables["uses"].rows()]))
        findings.append(corpus_sentence(corpus))
        on_the_page = kept.at_most(_ON_THE_PAGE)
        shown = on_the_page.at_most(_SHOWN)
        if len(shown) < len(found):
            findings.append(say.lines_shown(len(shown), len(kept)))
        return Outcome(
            findings,
            list(found.notes),
            {**corpus_summary(corpus), "uses": len(found), "lines": len(kept)},
            tables,
            shown=self._for_screen(shown) if shown else None,
            value=kept,
            excerpts={"concordance": on_the_page.to_table()},
        )

    def _for_screen(self, lines: ConcordanceLines) -> Table:
        """The lines with their document, author and group."""
        table, metadata = lines.to_table(), lines.corpus.metadata.take(lines.documents)
        header = ["left", "match", "right", "document"]
        more = list(dict.fromkeys(metadata.column(name) for name in (metadata.author, self.group_by) if name))
        return Table([*header, *more], [*(table[name] for name in header), *(metadata[name] for name in more)])
