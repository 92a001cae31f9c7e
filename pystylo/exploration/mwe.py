"""The multiword expressions of a corpus, and whether they are more than chance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.evaluation.sides import need_corpora
from pystylo.features.association import Association, MweSelection
from pystylo.features.expressions import Expressions, find_expressions, function_words_note
from pystylo.features.stopwords import stop_list
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import corpora as say
from pystylo.wording.expressions import classes_marked, none_passed

_LEVEL = 0.05


@dataclass(frozen=True, eq=False, repr=False)
class ExpressionList(Displayed):
    """The `expressions`, strongest first, and a mask of those that chance would hardly give."""

    expressions: Expressions
    beyond_chance: np.ndarray
    findings: list[Message]
    notes: tuple[Message, ...] = ()

    def __len__(self) -> int:
        return len(self.expressions)

    def headline(self) -> str:
        return self.findings[0]

    @property
    def classes(self) -> Message:
        """How many of the expressions each of the filters would remove."""
        aids = self.expressions.aids
        has_authors = "authors" in aids and len(set(self.expressions.corpus.metadata.authors)) > 1
        of_one_author = int((aids["authors"] == 1).sum()) if has_authors else None
        return classes_marked(int(aids["likely_name"].sum()), int(aids["function_words"].sum()), of_one_author)

    def to_table(self) -> Table:
        return self.expressions.to_table()


def mwe(
    corpus: Corpus,
    features: str = "mwe",
    *,
    measures: Sequence[str | Association] = MweSelection.measures,
    top: int = MweSelection.top,
    min_count: int = MweSelection.min_count,
    min_authors: int = MweSelection.min_authors,
    min_evenness: float = MweSelection.min_evenness,
    names: str = MweSelection.names,
    function_words: str = MweSelection.function_words,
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
        The kind of expression, such as ``mwe`` for pairs, ``mwe:2-6`` for whole expressions, or ``lemma-mwe``.
    measures : sequence of str or callable
        The association measures. The list is the union of the best by each, in the order of the first. Whole
        expressions come in the order of salience.
    top : int
        How many each measure keeps.
    min_count : int
        How often an expression must occur.
    min_authors : int
        Keep only expressions that so many authors use.
    min_evenness : float
        Keep only those spread at least so evenly over the authors, from 0 to 1.
    names, function_words : {"keep", "drop", "only"}
        What to do with expressions that hold a likely name, and with those made of function words alone.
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
    need_corpora(corpus)
    selection = MweSelection(measures, top, min_count, min_authors, min_evenness, names, function_words)
    candidates = find_expressions(corpus, selection, every=every, features=features)
    found = candidates.without(stop_list(stopwords))
    attracted = found.counts * float(found.total) > found.first_counts * found.second_counts.astype(float)
    # A chi-squared variable with one degree of freedom passes x with a chance of less than exp(−x / 2).
    beyond_chance = attracted & (found.scores()["log_likelihood"] > 2 * np.log(max(found.total, 1) / _LEVEL))
    if len(found):
        strongest = found.take(np.flatnonzero(beyond_chance)[:3]).expressions
        finding = say.expressions(len(found), int(beyond_chance.sum()), strongest)
    elif found.notes != corpus.notes:
        finding = none_passed()
    else:
        finding = say.no_expressions(min_count, were_stopped=bool(candidates))
    return ExpressionList(found, beyond_chance, [finding], (*found.notes, *function_words_note(corpus)))
