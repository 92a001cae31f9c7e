"""The multiword expressions of a corpus, and whether they are more than chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.features.association import Association, MweSelection
from pystylo.features.expressions import Expressions, find_expressions
from pystylo.features.stopwords import stop_list
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import corpora as say

_LEVEL = 0.05


@dataclass(frozen=True, eq=False, repr=False)
class ExpressionList(Displayed):
    """The `expressions`, strongest first, and a mask of those that chance would hardly give."""

    expressions: Expressions
    beyond_chance: np.ndarray
    finding: Message
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.expressions)

    def headline(self) -> str:
        return self.finding

    def to_table(self) -> Table:
        return self.expressions.to_table()


def mwe(
    corpus: Corpus,
    features: str = "mwe",
    *,
    measures: Sequence[str | Association] = MweSelection.measures,
    top: int = MweSelection.top,
    min_count: int = MweSelection.min_count,
    stopwords: str | Iterable[str] = (),
    every: bool = False,
) -> ExpressionList:
    """List the words that stand together more often than their own frequencies would have it.

    Scores are those of the Ngram Statistics Package. A candidate is beyond chance if its log-likelihood (Dunning
    1993) is significant at 5% with a Bonferroni correction for every pair of words in the corpus.

    Parameters
    ----------
    corpus : Corpus
    features : str
        The kind of expression, such as ``mwe`` or ``lemma-mwe``.
    measures : sequence of str or callable
        The association measures. The list is the union of the best by each, in the order of the first.
    top : int
        How many each measure keeps.
    min_count : int
        How often an expression must occur.
    stopwords : str or iterable of str
        Expressions that hold one of these are dropped: words, a language or a file.
    every : bool
        List all that reach `min_count`.

    Returns
    -------
    ExpressionList
        With `expressions`, `beyond_chance`, `finding`, `notes` and `to_frame()`.

    Examples
    --------
    >>> import pystylo
    >>> found = pystylo.mwe(pystylo.read(["In New York. Of New York. To New York."]), min_count=3)
    >>> found.to_frame()["count"].to_dict()
    {'new york': 3}
    """
    candidates = find_expressions(corpus, MweSelection(measures, top, min_count), every=every, features=features)
    found = candidates.without(stop_list(stopwords))
    attracted = found.counts * float(found.total) > found.first_counts * found.second_counts.astype(float)
    # A chi-squared variable with one degree of freedom passes x with a chance of less than exp(−x / 2).
    beyond_chance = attracted & (found.scores()["log_likelihood"] > 2 * np.log(max(found.total, 1) / _LEVEL))
    if len(found):
        strongest = found.take(np.flatnonzero(beyond_chance)[:3]).expressions
        finding = say.expressions(len(found), int(beyond_chance.sum()), strongest)
    else:
        finding = say.no_expressions(min_count, were_stopped=bool(candidates))
    return ExpressionList(found, beyond_chance, finding, found.notes)
