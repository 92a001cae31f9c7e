"""Trace one candidate's lead over another to the features and words of a text."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from pystylo.authorship.styles import Styles
from pystylo.corpus.samples import Samples
from pystylo.evidence.explanation import Explanation, explain
from pystylo.evidence.uses import Counted
from pystylo.support.arrays import Array


def explained(styles: Styles, samples: Samples, pairs: Iterable[Sequence[int]]) -> Iterator[Explanation]:
    """`pairs` has each sample's winner and rival.

    A classifier whose score is no sum over features is explained by the distance to each side's mean instead.
    """
    model, kinds, names = styles.model, styles.model.selection.features.counted, styles.works.names
    texts, known = Counted(samples, styles.count(samples), kinds), Counted(styles.parts.samples, styles.table, kinds)
    side = cache(lambda author: known.take(styles.parts.authors == author))
    for row, (winner, rival) in enumerate(pairs):
        text, own, other = texts.take([row]), side(winner), side(rival)
        if hasattr(model.estimator, "contributions"):
            [terms], unit = model.estimator.contributions(model.classifier.matrix(text.table), winner, rival), "lead"
        else:
            terms, unit = _nearer(text, own, other, known), "lead in mean z-scores"
        yield explain(text, terms, own, other, names=(names[winner], names[rival]), unit=unit)


def _nearer(text: Counted, own: Counted, other: Counted, known: Counted) -> Array:
    rates = known.table.counts.multiply(1000 / known.samples.sizes[:, None])
    spread = np.sqrt((rates.power(2).mean(axis=0) - rates.mean(axis=0) ** 2).clip(0))
    nearer = (np.abs(text.rates - other.rates) - np.abs(text.rates - own.rates)) / len(spread)
    return np.asarray(np.divide(nearer, spread, out=np.zeros(len(spread)), where=spread > 0))
