"""Try recipes on samples that they were not trained on."""

import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np

from pystylo.classification.design import Design
from pystylo.classification.informative import informative_features
from pystylo.classification.recipe import Recipe
from pystylo.classification.result import Classification, ClassifierRun
from pystylo.classification.split import Split
from pystylo.evaluation.scores import Scores
from pystylo.features.selection import Pool, Selection
from pystylo.support.arrays import Array
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map
from pystylo.wording import Message
from pystylo.wording.classify import featureless


def validate(design: Design, split: Split, recipes: list[Recipe], seed: int) -> Classification:
    """The texts are counted once for all the folds, and for all recipes that count the same features."""
    runs: dict[Recipe, ClassifierRun] = {}
    notes: list[Message] = []
    for first in recipes:
        if first in runs:
            continue
        test = pool = first.features.pool(design.samples)
        if split.folds is None:
            test = Pool(Selection(first.features, pool.table).transform(split.samples))
        own = [recipe for recipe in recipes if recipe.features.shares_pool(first.features)]
        runs |= zip(own, _runs(design, split, own, pool, test), strict=True)
        if first is recipes[0]:
            informative = informative_features(pool, first.features, design)
        notes += pool.table.notes[len(design.samples.notes) :]
        if len(empty := split.samples.metadata.names[test.table.counts.sum(axis=1) == 0]) and not pool.table.measured:
            notes.append(featureless(pool.table.label, list(empty)))
    distinct: list[ClassifierRun] = []
    for run in map(runs.__getitem__, recipes):
        if not distinct or not run.repeats(distinct[-1]):
            distinct.append(run)
    return Classification(design, split, distinct, informative, seed, tuple(dict.fromkeys(notes)))


def _runs(design: Design, split: Split, recipes: list[Recipe], pool: Pool, test: Pool) -> Iterator[ClassifierRun]:
    @lru_cache(maxsize=1)
    def recounted(fold: int) -> Pool:
        training = design.samples.take(split.masks(fold, len(design.samples))[0])
        return Pool(Selection(features, features.pool(training).table).transform(design.samples))

    def predict(job: tuple[int, Recipe]) -> tuple[Array, Array, int]:
        fold, recipe = job
        training, rows = split.masks(fold, len(design.samples))
        estimator, columns = recipe.fit(recounted(fold) if recounts else pool, design, training)
        x = recipe.matrix(recounted(fold) if recounts else test, rows, columns)
        return rows, estimator.predict(x), len(columns)

    features, jobs = recipes[0].features, list(product(range(split.fold_count), recipes))
    recounts = features.recounts and split.folds is not None
    recipes[0].classifier.build()  # imports are quicker outside the threads
    with warnings.catch_warnings():  # a text or two for each author is ordinary, and no sign of a regression problem
        warnings.filterwarnings("ignore", "The number of unique classes")
        done = map(predict, jobs) if recounts else parallel_map(predict, jobs)
        results = dict(zip(jobs, track(done, "Classifying", len(jobs)), strict=True))
    true = design.classes.searchsorted(split.true[split.scored])
    for recipe in recipes:
        predicted, width, features = np.empty(len(split.samples), int), 0, recipe.features
        for fold in range(split.fold_count):
            rows, codes, columns = results[fold, recipe]
            predicted[rows], width = codes, max(width, columns)
        shape = replace(pool.table, culling=features.culling, start_at=features.start_at)
        is_ranked = features.feature_list or features.culling or (features.mfw and features.rank == "count")
        basis = shape.caption(f"{width:,}") if is_ranked or features.start_at > 1 else f"{width:,} {shape.label}"
        caption = f"{recipe.classifier.name} on {basis}"
        scores = Scores(
            design.classes, true, predicted[split.scored], split.clusters[split.scored], design.label, caption
        )
        yield ClassifierRun(
            recipe.classifier, features, width, pool.table.width, basis, split, design.classes[predicted], scores
        )
