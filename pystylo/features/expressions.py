"""Multiword expressions: the word pairs of a corpus, or its longer runs of words, scored for association."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np
import pyarrow as pa

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import Spans
from pystylo.features import usage
from pystylo.features.association import ASSOCIATIONS, MweSelection, salience
from pystylo.features.engine import Tally, tally
from pystylo.features.grams import AdjacentPairs
from pystylo.features.kinds import Family, parse_features
from pystylo.features.recurrent import Level, RecurrentRuns, whole_runs
from pystylo.features.uses import Uses, find_uses
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError
from pystylo.support.languages import language_name
from pystylo.support.table import Table
from pystylo.wording import Message, counted, option
from pystylo.wording import expressions as say

_CONTEXT_WORDS = 6


@dataclass(frozen=True, eq=False, repr=False)
class Expressions(Displayed):
    """Expressions with their counts, the totals that their scores rest on, and what helps to weed them."""

    corpus: Corpus
    features: str  # such as `mwe` or `lemma-mwe:2-6`
    selection: MweSelection
    expressions: list[str]
    counts: Array
    first_counts: Array
    second_counts: Array
    total: int
    notes: tuple[Message, ...] = ()

    def __len__(self) -> int:
        return len(self.expressions)

    @property
    def family(self) -> Family:
        return parse_features(self.features)[0]

    def take(self, rows: Array) -> "Expressions":
        """The expressions that a mask or an index array picks."""
        rows = np.arange(len(self))[rows]
        arrays = {name: getattr(self, name)[rows] for name in ("counts", "first_counts", "second_counts")}
        taken = replace(self, expressions=[self.expressions[row] for row in rows.tolist()], **arrays)
        if "uses" in vars(self) and np.array_equal(np.sort(rows), np.arange(len(self))):  # only the order changed
            vars(taken)["uses"] = replace(self.uses, expressions=np.argsort(rows)[self.uses.expressions])
        return taken

    def scores(self) -> dict[str, Array]:
        """Each built-in measure, and the selection's own."""
        table = [counts.astype(float) for counts in (self.counts, self.first_counts, self.second_counts)]
        measures = dict.fromkeys([*ASSOCIATIONS.values(), *self.selection.functions])
        return {m.__name__: m(table[0], table[1], table[2], float(self.total)) for m in measures}

    def without(self, stopwords: Iterable[str]) -> "Expressions":
        """The expressions that hold none of these words."""
        stop = set(map(self.corpus.tokeniser.normalise, stopwords))
        return self._kept(np.array([stop.isdisjoint(words.split(" ")) for words in self.expressions], bool))

    @cached_property
    def uses(self) -> Uses:
        uses = find_uses(self.family.kind.layer(self.corpus), self.expressions, Spans.of_corpus(self.corpus))
        pa.default_memory_pool().release_unused()  # what the search has freed, before the aids take their room
        return uses

    @cached_property
    def aids(self) -> dict[str, Array]:
        """For each: its number of `authors`, its `evenness`, and the marks `likely_name` and `function_words`."""
        corpus = self.corpus
        authors, evenness = usage.spread(corpus, self.uses, len(self))
        small_words = usage.function_words(corpus, usage.likely_language(corpus))
        only_small = np.array([small_words.issuperset(words.lower().split(" ")) for words in self.expressions], bool)
        names = usage.likely_names(corpus, self.uses, self.expressions, small_words)
        users = {"authors": authors} if corpus.metadata.author else {}
        return {**users, "evenness": evenness, "likely_name": names, "function_words": only_small}

    def examples(self) -> list[str]:
        """The first use of each expression, in context and in its original spelling."""
        tokens = self.corpus.tokens
        first = np.full(len(self), len(tokens.ids))
        np.minimum.at(first, self.uses.expressions, self.uses.starts)
        text_starts = tokens.offsets[tokens.offsets.searchsorted(first, "right") - 1]
        ends = first + np.array([words.count(" ") + 1 for words in self.expressions], int)
        return tokens.quote(np.maximum(first - _CONTEXT_WORDS, text_starts), ends + _CONTEXT_WORDS)

    def headline(self) -> str:
        unit = "word" if self.family.is_phrases else "word pair"
        return f"{counted(len(self), 'expression')} from {counted(self.total, unit)}"

    def to_table(self) -> Table:
        totals = {"first_count": self.first_counts, "second_count": self.second_counts}
        named = {"expression": self.expressions, "count": self.counts}
        kind = {} if self.features == "mwe" else {"kind": [self.features] * len(self)}  # for a feature list to read
        return Table.of({**named, **self.scores(), **totals, "example": self.examples(), **self.aids, **kind})

    def _kept(self, kept: Array) -> "Expressions":
        """A shorter list. Fragments get back the uses that lay inside the expressions which are gone."""
        if kept.all():
            return self
        return self.take(kept)._recounted() if self.family.is_phrases else self.take(kept)

    def _recounted(self) -> "Expressions":
        """Counted only outside longer expressions of the list, without those that are then too rare."""
        counts = np.bincount(self.uses.expressions, minlength=len(self))
        recounted = replace(self, counts=counts)
        vars(recounted)["uses"] = self.uses
        rare = counts < self.selection.min_count
        return recounted.take(~rare)._recounted() if rare.any() else recounted

    def _filtered(self) -> "Expressions":
        selection = self.selection
        if selection.min_authors > 1:
            _ = self.corpus.metadata.authors  # raises the usual error where there are none
        kept = selection.passes(self.aids)
        if kept.all():
            return self
        note = say.filtered_out(list(compress(self.expressions, ~kept)), selection.filters)
        return replace(self, notes=(*self.notes, note))._kept(kept)


def find_expressions(
    corpus: Corpus, selection: MweSelection | None = None, *, every: bool = False, features: str = "mwe"
) -> Expressions:
    """The multiword expressions of a corpus, strongest first.

    Pairs are scored on their 2 × 2 table, as in the Ngram Statistics Package. A longer run is scored as the two
    parts that are likeliest to meet by chance (Schone and Jurafsky 2001), and a fragment is counted only outside
    the longer expressions of the list (O'Donnell 2011).

    Parameters
    ----------
    corpus : Corpus
    selection : MweSelection, optional
        The measures that choose, how many they keep, and any filters.
    every : bool
        List every candidate that reaches the minimum count, and not only the best.
    features : str
        `mwe` for pairs, `mwe:2-6` for whole expressions of two to six words, or `lemma-mwe` likewise.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read([f"{word} from time to time." for word in "rain snow hail fog sleet".split()])
    >>> find_expressions(corpus, features="mwe:2-6").expressions
    ['from time to time']
    """
    selection = selection or MweSelection()
    family, *others = parse_features(features)
    if others or not family.kind.is_mwe:
        raise InputError(
            f"{option('features', features)} is not a kind of multiword expression. Use mwe, mwe:2-6 or lemma-mwe."
        )
    tokens, documents = family.kind.layer(corpus), Spans.of_corpus(corpus)
    runs, total = _frequent_pairs(AdjacentPairs(tokens, 2, documents), selection.min_count)
    if family.is_phrases:
        pairs = Level(runs.words[:, 0], runs.words[:, 1], runs.counts)
        runs, total = whole_runs(tokens, documents, pairs, family.lengths, selection.min_count), documents.sizes[0]
        runs = runs.take(runs.counts >= selection.min_count)
    if not every:
        runs = runs.take(selection.pick(runs.counts, runs.first_counts, runs.second_counts, total))
    names = [" ".join([tokens.vocabulary[word] for word in words if word >= 0]) for words in runs.words.tolist()]
    counts = runs.counts, runs.first_counts, runs.second_counts
    found = Expressions(corpus, family.name, selection, names, *counts, int(total), corpus.notes)
    if family.is_phrases:
        found = found._recounted()
    if selection.filters:
        found = found._filtered()
    first_measure = salience if family.is_phrases else selection.functions[0]
    return found.take(np.argsort(-found.scores()[first_measure.__name__], kind="stable"))


def function_words_note(corpus: Corpus) -> list[Message]:
    """Where the function words come from, unless the stated language settles it."""
    language = usage.likely_language(corpus)
    if not usage.has_function_words(language):
        return [say.commonest_words_taken()]
    return [] if corpus.language or not language else [say.language_assumed(language_name(language))]


def _frequent_pairs(grams: AdjacentPairs, min_count: int) -> tuple[RecurrentRuns, int]:
    """In key order, with the number of all pairs. The totals include the rare ones."""
    as_first, as_second, frequent = np.zeros(grams.base, np.int64), np.zeros(grams.base, np.int64), []
    for part in tally(grams):
        totals, (first, second) = part.totals, np.divmod(part.keys, grams.base)
        np.add.at(as_first, first, totals)
        np.add.at(as_second, second, totals)
        frequent.append(part.take(np.flatnonzero(totals >= min_count)))
    pairs = Tally.join(frequent)
    first, second = np.divmod(pairs.keys, grams.base)
    table = pairs.totals, as_first[first], as_second[second]
    return RecurrentRuns(np.column_stack([first, second]), *table), int(as_first.sum())
