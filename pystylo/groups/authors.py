"""Equally many words from each author: a short text has a noisy profile, which would pass for a style."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import shared_metadata
from pystylo.distances.matrix import Distances
from pystylo.groups import factors, permanova
from pystylo.groups.design import GroupDesign
from pystylo.groups.drawing import MOST_SAMPLES, best_length, draw, thinned
from pystylo.groups.regression import Regression
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS, Labels
from pystylo.groups.verdict import FactorTests, GroupTest
from pystylo.support.arrays import Array, factorise, run_starts
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.support.table import Table
from pystylo.wording import Message, counted, option
from pystylo.wording import groups as say

_ENOUGH_WAYS = 50
_MOST_REFITS = 20  # folds of the jackknife, where each needs a model of its own


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class AuthorSamples(Samples):
    """Samples of one length whose labels can be exchanged fairly: one for each author, as a rule."""

    design: GroupDesign
    cells: Array  # of each sample
    drawn: str  # which of each author's words were taken
    adjust_for: tuple[str, ...]

    def take(self, samples: Array) -> "AuthorSamples":
        return replace(super().take(samples), cells=self.cells[samples])  # type: ignore[call-arg,return-value]

    def roll(self) -> Table:
        """Each author in each of their groups, with the words that they have there and that the test uses."""
        design = self.design
        names, groups = np.array(design.names, object), np.array(design.group_names, object)
        used = np.bincount(self.cells, self.sizes, len(design.words)).astype(int)
        columns = names[design.units], groups[design.groups], design.words, used
        return Table([design.unit, "group", f"{design.token}s", f"{design.token}s_in_test"], columns)

    def labels(self) -> Labels:
        return Labels(factorise(self.metadata.groups)[1], self.design.blocks[self.cells])

    def factors(self) -> list[factors.Factor]:
        """The groups, and then all that is held fixed."""
        return [factors.Factor.of(self, column) for column in (self.metadata.group or "", *self.adjust_for)]

    def test(self, distances: Distances, permutations: int = DEFAULT_PERMUTATIONS, seed: int = 0) -> GroupTest:
        """Whether the groups lie further apart than random groups do, by the distances between these samples."""
        at_least(1, permutations=permutations)
        must_fit(24 * permutations * len(self), f"{permutations:,} relabellings", f"Lower {option('permutations')}.")
        own = self._between(distances)
        labels, model, units = own.labels(), own.factors(), self.design.units[own.cells]
        if not labels.groups.any():
            raise InputError(f"Only one group has any such features in its samples. Choose other {option('features')}.")
        squared, random = distances.square**2, np.random.default_rng(seed)
        if self.adjust_for:
            regression = Regression.of(squared, labels.strata)
            model[1:] = factors.bent_where_needed(regression, model[1:], permutations, seed)
            term = factors.marginal(regression, model[0], model, permutations, seed)
            without = partial(factors.shares_without, squared, labels.strata, model)
            margin = permanova.jackknife_margin(without, units, _MOST_REFITS, random)
            chance, is_exact = term.chance, False
        else:
            term = permanova.permanova(squared, labels, permutations, random)
            without = partial(permanova.shares_without, squared, labels.groups)
            margin = permanova.jackknife_margin(without, units, permanova.MOST_FOLDS, random)
            is_free, is_exact = len(set(labels.strata)) == 1 and squared.any(), labels.ways == len(term.shares)
            chance = term.degrees / (len(own) - 1) if is_free else float(term.shares.mean())
        interval = max(term.r_squared - margin, 0.0), min(term.r_squared + margin, 1.0)
        words = int(self.sizes[0])
        return GroupTest(distances, self.design, term, interval, chance, is_exact, len(set(units)), words, tuple(model))

    def test_factors(self, test: GroupTest, seed: int = 0) -> FactorTests:
        """Put each factor of one of these samples' tests to the same test as its groups."""
        regression = Regression.of(test.distances.square**2, self._between(test.distances).labels().strata)
        term = partial(factors.marginal, regression, permutations=len(test.relabelled), seed=seed)
        others = (term(factor, test.factors) for factor in test.factors[1:])
        return FactorTests(test, (test.term, *others), tuple(term(factor, [factor]) for factor in test.factors))

    def _between(self, distances: Distances) -> "AuthorSamples":
        row = {name: row for row, name in enumerate(self.metadata.names)}
        if not row.keys() >= set(distances.metadata.names):
            raise InputError("These distances are between other samples. Count the samples that you test.")
        return self.take(np.array([row[name] for name in distances.metadata.names]))


def sample_authors(
    corpus: Corpus,
    by: str,
    *,
    within: str | Sequence[str] | None = None,
    adjust_for: str | Sequence[str] | None = None,
    words: int | None = None,
    seed: int = 0,
) -> AuthorSamples:
    """Draw equally many words from each author, to compare groups.

    Parameters
    ----------
    corpus, by : the texts, and the column of their groups.
    within : columns in which authors must agree to exchange labels.
    adjust_for : columns, of categories or numbers, that a model holds fixed. `term:category` makes numbers categories.
    words : from each author. The default weighs longer samples against the authors who have too few words for one.
    seed : for the choice of words.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({f"{name}_{n}": text for name, text in ("Aa", "Bb") for n in range(4)})
    >>> authors = sample_authors(corpus, "author")
    >>> round(authors.test(authors.count().distances()).p_value, 3)
    0.029
    """
    at_least(1, author_words=words)
    within, adjust_for = _columns(corpus, within), _columns(corpus, adjust_for)
    for column in map(factors.column_of, adjust_for):
        if corpus.metadata.column(column) == corpus.metadata.column(by):
            raise InputError(f"{option('adjust_for', column)} is the column that is compared. Name another.")
        corpus = corpus.with_value(column)
    design, random = GroupDesign.of(corpus, by, within), np.random.default_rng(seed)
    if len(design.group_names) < 2:
        raise InputError(f"There is nothing to compare: every document has the {by} {design.group_names[0]}.")
    reach = _reach(design)
    if isinstance(corpus, Measurements) and not words and reach.any():  # as many rows as nine authors in ten have
        words = int(np.quantile(reach[reach > 0], 0.1, method="lower"))
    words = words or _default_length(design, reach)
    able = np.flatnonzero(reach >= words)
    if len(set(design.groups[able])) < 2:
        is_long = reach.any() and words > 1
        way_out = f"Lower {option('author_words')}." if is_long else f"Leave out {option('within')}, or add texts."
        raise InputError(f"Fewer than two groups have any {design.unit} with {counted(words, 'word')}. {way_out}")
    cells = able[thinned(MOST_SAMPLES, design.groups[able], random.random(len(design.names))[design.units[able]])]

    corpus, (manner, spans) = design.corpus, draw(design, cells, words, random)
    names = np.array(design.names, object)[design.units[cells]]
    metadata = shared_metadata(corpus.metadata, spans, names)
    if design.is_paired:
        values = zip(names, metadata.groups, *(metadata[column] for column in within), strict=True)
        metadata = replace(metadata, names=np.array([f"{name} ({', '.join(rest)})" for name, *rest in values], object))
    notes = (*corpus.notes, *design.notes(), *_losses(design, able, cells, words))
    return AuthorSamples(
        corpus,
        metadata,
        spans,
        None,
        notes,
        design=design,
        cells=cells,
        drawn=manner.replace("word", design.token),
        adjust_for=adjust_for,
    )


def _columns(corpus: Corpus, given: str | Sequence[str] | None) -> tuple[str, ...]:
    """Commas part the names too, unless a column has one in its name."""
    texts = [given] if isinstance(given, str) else given or []
    names = (name for text in texts for name in ([text] if text in corpus.metadata.columns else text.split(",")))
    return tuple(dict.fromkeys(filter(None, map(str.strip, names))))


def _reach(design: GroupDesign) -> Array:
    """The longest sample that each cell can put into the test; 0 for a cell that takes no part."""
    if not design.is_paired:
        return np.where(np.isin(np.arange(len(design.words)), design.main_cells), design.words, 0)
    order = np.lexsort((-design.words, design.blocks))
    firsts = run_starts(design.blocks[order])
    runners_up = np.where(np.bincount(design.blocks) > 1, np.append(design.words[order], 0)[firsts + 1], 0)
    return np.minimum(design.words, runners_up[design.blocks])


def _default_length(design: GroupDesign, reach: Array) -> int:
    """The best length, or a shorter one if that lets in the few more units without which no p could be small."""
    best = best_length(reach, design.groups)
    lengths = np.unique(reach[(reach > 0) & (reach <= best)])[::-1][:_ENOUGH_WAYS].tolist()
    enough = (n for n in lengths if Labels(design.groups[reach >= n], design.blocks[reach >= n]).ways >= _ENOUGH_WAYS)
    return next(enough, best)


def _losses(design: GroupDesign, able: Array, cells: Array, words: int) -> Iterator[Message]:
    if short := np.delete(np.array(design.names, object), design.units[able]).tolist():
        yield say.short_units(design.unit, words, short, design.is_paired, design.token)
    if len(cells) < len(able):
        yield say.thinned(len(cells), len(able))
    if lost := np.delete(np.array(design.group_names, object), design.groups[cells]).tolist():
        yield say.groups_untested(lost)
