"""Square roots of frequencies, on which texts of any length can be compared."""

import numpy as np

from pystylo.support.arrays import Array

_CACHED_CELLS = 1 << 16  # so many at a time stay in the processor's cache


def root_deviations(counts: Array, usual: Array) -> Array:
    """The root of each feature's share in each row, less what it would be in as long a text with the `usual` shares.

    Roots keep a word that comes in bursts from outweighing the rest. But a rare word's root is lower on average in a
    short text, so that with one mean for all lengths, length would pass for style.
    """
    deviations, step = np.sqrt(counts), max(_CACHED_CELLS // counts.shape[1], 1)
    for start in range(0, len(counts), step):
        rows = slice(start, start + step)
        lengths = counts[rows].sum(axis=1, keepdims=True).clip(1)
        deviations[rows] -= _mean_root(usual * lengths)
        deviations[rows] /= np.sqrt(lengths)
    return np.asarray(deviations)


def sampling_variance(counts: Array, usual: Array) -> Array:
    """The variance that chance alone gives to `root_deviations`."""
    lengths = counts.sum(axis=1, keepdims=True).clip(1)
    expected = usual * lengths
    return np.asarray((expected - _mean_root(expected) ** 2) / lengths)


def _mean_root(expected: Array) -> Array:
    """The mean square root of a Poisson count, to within 1%."""
    return np.asarray(expected / np.sqrt(expected + 0.25 + 0.75 / (1 + 0.42 * expected * (1 + expected))))
