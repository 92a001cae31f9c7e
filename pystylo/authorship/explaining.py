"""Trace one candidate's lead over another to the features and words of a text."""

import numpy as np

from pystylo.authorship.styles import Styles
from pystylo.corpus.samples import Samples
from pystylo.evidence.explanation import Explanation, explain
from pystylo.evidence.uses import Counted
from pystylo.support.arrays import Array


def explained(styles: Styles, sample: Samples, winner: int, rival: int) -> Explanation:
    """A classifier whose score is no sum over features is explained by the distance to each side's mean instead."""
    model, kinds, names = styles.model, styles.model.selection.features.counted, styles.works.names
    text, known = Counted(sample, styles.count(sample), kinds), Counted(styles.parts.samples, styles.table, kinds)
    own, other = (known.take(styles.parts.authors == author) for author in (winner, rival))
    if hasattr(model.estimator, "contributions"):
        [terms], unit = model.estimator.contributions(model.classifier.matrix(text.table), winner, rival), "lead"
    else:
        terms, unit = _nearer(text, own, other, known), "lead in mean z-scores"
    return explain(text, terms, own, other, names=(names[winner], names[rival]), unit=unit)


def _nearer(text: Counted, own: Counted, other: Counted, known: Counted) -> Array:
    rates = known.table.counts.multiply(1000 / known.samples.sizes[:, None])
    spread = np.sqrt((rates.power(2).mean(axis=0) - rates.mean(axis=0) ** 2).clip(0))
    nearer = (np.abs(text.rates - other.rates) - np.abs(text.rates - own.rates)) / len(spread)
    return np.asarray(np.divide(nearer, spread, out=np.zeros(len(spread)), where=spread > 0))
