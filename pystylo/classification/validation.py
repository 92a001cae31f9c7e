"""Try recipes on samples that they were not trained on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from pystylo.classification.design import Design, authors_matter, whole
from pystylo.classification.informative import informative_features
from pystylo.classification.recipe import Recipe
from pystylo.classification.trial import Run, Trial
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.evaluation.folds import stratified_folds
from pystylo.evaluation.scores import Scores
from pystylo.features.selection import Pool, Selection
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map
from pystylo.support.wording import counted, listing

MOST_FOLDS = 5000


@dataclass(frozen=True, eq=False)
class _Sides:
    """The samples to be labelled, and for each fold masks over the known samples and over these."""

    test: Samples
    true: Array  # labels as text
    scored: Array
    clusters: Array
    folds: Array | None = None

    def masks(self, fold: int, known: int) -> tuple[Array, Array]:
        if self.folds is None:
            return np.ones(known, bool), np.ones(len(self.test), bool)
        return self.folds != fold, self.folds == fold


def cross_validate(design: Design, recipes: list[Recipe], folds: int | None, seed: int = 0) -> Trial:
    """Stratified folds of whole units, the same for every recipe. Without `folds`, each unit is left out in turn."""
    units = int(design.units.max()) + 1
    if min(folds or units, units) > MOST_FOLDS:
        raise InputError(
            f"That makes {min(folds or units, units):,} folds, and the limit is {MOST_FOLDS:,}. Use --folds 10."
        )
    numbers = stratified_folds(design.codes, design.units, folds or units, seed)
    held = np.unique([design.codes, numbers], axis=1)[0]
    is_testable = np.bincount(held) > 1
    if is_testable.sum() < 2:
        by_author = design.hold_out == "authors"
        way_out = (
            "Add authors, or see what --hold-out documents gives" if by_author else "Add documents, or give --test"
        )
        raise InputError(
            f"Cross-validation needs two classes that each have two {design.hold_out} or more, one to learn from and "
            f"one to test, and these have not: {listing(design.classes[~is_testable])}. Samples that share "
            f"{'an author' if by_author else 'a document'} always stay together. {way_out}."
        )
    sides = _Sides(design.samples, design.classes[design.codes], is_testable[design.codes], design.clusters, numbers)
    return _try(design, recipes, sides, seed)


def try_on(design: Design, recipes: list[Recipe], test: Samples, seed: int = 0) -> Trial:
    """Train on all the known samples, and label the test samples. Those of a known class are scored."""
    has_label = design.label in test.metadata.columns
    spelling = {folded(name): name for name in design.classes}
    labels = test.metadata[design.label] if has_label else [""] * len(test)
    true = np.array([spelling.get(folded(label), label) for label in labels], object)
    scored = np.array([folded(label) in spelling for label in labels])
    by_author = authors_matter(design.samples, design.label) and bool(test.metadata.author)
    return _try(design, recipes, _Sides(test, true, scored, whole(test, by_author)), seed)


def _try(design: Design, recipes: list[Recipe], sides: _Sides, seed: int) -> Trial:
    runs: dict[Recipe, Run] = {}
    notes = []
    for first in recipes:
        if first in runs:
            continue
        test = pool = first.features.pool(design.samples)
        if sides.folds is None:
            test = Pool(Selection(first.features, pool.table).transform(sides.test))
        own = [recipe for recipe in recipes if recipe.features.shares_pool(first.features)]
        runs |= zip(own, _runs(design, own, sides, pool, test), strict=True)
        if first is recipes[0]:
            informative = informative_features(pool, first.features, design)
        notes += [*pool.table.notes[len(design.samples.notes) :], *_featureless(test)]
    distinct = {(run.classifier, run.features, run.mfw, run.cut.culling): run for run in map(runs.__getitem__, recipes)}
    found = sides.test, sides.true, sides.scored, sides.folds, list(distinct.values()), informative
    return Trial(design, *found, seed, tuple(dict.fromkeys(notes)))


def _runs(design: Design, recipes: list[Recipe], sides: _Sides, pool: Pool, test: Pool) -> Iterator[Run]:
    def predict(recipe: Recipe, fold: int) -> tuple[Array, Array, int]:
        training, rows = sides.masks(fold, len(design.samples))
        estimator, columns = recipe.fit(pool, design, training)
        return rows, estimator.predict(recipe.matrix(test, rows, columns)), len(columns)

    folds = range(1 if sides.folds is None else sides.folds.max() + 1)
    jobs = [partial(predict, recipe, fold) for recipe in recipes for fold in folds]
    recipes[0].classifier.build()  # imports are quicker outside the threads
    results = list(track(parallel_map(lambda job: job(), jobs), f"Classifying by {pool.table.label}", len(jobs)))
    true = design.classes.searchsorted(sides.true[sides.scored])
    for number, recipe in enumerate(recipes):
        predicted, width = np.empty(len(sides.test), int), 0
        for rows, codes, columns in results[number * len(folds) : (number + 1) * len(folds)]:
            predicted[rows], width = codes, max(width, columns)
        cut = recipe.features
        shape = replace(pool.table, culling=cut.culling, start_at=cut.start_at)
        basis = shape.caption(f"{width:,}")
        basis = basis if cut.mfw else basis.replace(" most frequent", "", 1)
        scores = Scores(design.classes, true, predicted[sides.scored], sides.clusters[sides.scored])
        scores = replace(scores, label=design.label, caption=f"{recipe.classifier.name} on {basis}")
        yield Run(recipe.classifier.name, cut.counted, width, cut, design.classes[predicted], scores)


def _featureless(pool: Pool) -> list[str]:
    names = pool.table.metadata.names[pool.table.counts.sum(axis=1) == 0]
    what = f"{counted(len(names), 'sample')} without any {pool.table.label} to go by"
    return [f"The label is a mere guess for {what}: {listing(names)}."] * bool(len(names))
