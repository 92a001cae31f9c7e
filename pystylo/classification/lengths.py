"""Length alone must not pass for style. A short text has fewer kinds of word, which any classifier can notice."""

from dataclasses import replace

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.evaluation.scores import Scores
from pystylo.support.arrays import Array, factorise, offsets_of


def accuracy_from_length(scores: Scores, sizes: Array) -> float:
    """How often these predictions would be right for another sample of about the same length."""
    edges = np.quantile(sizes, np.linspace(0, 1, max(int(len(sizes) ** 0.5), 2) + 1)[1:-1], method="lower")
    bands, classes = np.unique(edges).searchsorted(sizes), len(scores.classes)
    alike = np.bincount(bands * classes + scores.true, minlength=(bands.max() + 1) * classes)
    others = np.bincount(bands)[bands] - 1
    return float(np.mean((alike[bands * classes + scores.predicted] - scores.right) / others.clip(1)))


def with_equal_lengths(samples: Samples, labels: Array) -> Samples:
    """Cut short so that every class has the same lengths: its longest is as long as the shortest longest, and so on."""
    sizes, codes = samples.sizes, factorise(labels)[1]
    order, amounts = np.lexsort((sizes, codes)), np.bincount(codes)
    firsts, quantiles = offsets_of(amounts), (np.arange(amounts.max()) + 0.5) / amounts.max()
    shortest = sizes[order][firsts[:-1, None] + (quantiles * amounts[:, None]).astype(int)].min(axis=0)
    ranks = np.argsort(order) - firsts[codes]
    kept = np.minimum(sizes, shortest[((ranks + 0.5) / amounts[codes] * len(shortest)).astype(int)])
    return replace(samples, spans=samples.spans.within(slice(None), 0, kept))
