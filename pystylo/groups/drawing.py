"""Which of an author's words stand for them.

Someone who said little may have said it all early, or on one occasion. If the others' words came from all over
their careers, the test would find that contrast. So the way of drawing is the one that leaves the groups most
alike in when their words were said. The choice never looks at the words themselves.
"""

from collections.abc import Iterator

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import Spans
from pystylo.groups.design import GroupDesign
from pystylo.groups.relabelling import crossed
from pystylo.groups.scales import numbers_in
from pystylo.support.arrays import Array, turns

MOST_SAMPLES = 2000  # the distances between them grow with the square
_HALF_RELIABLE = 2000  # words: a profile of n words is taken to be worth n / (n + this) of a perfect one
_ALIKE = 10  # a gap in imbalance, on the scale of a chi-square, that chance seldom makes


def best_length(reach: Array, groups: Array | None = None, most: int = MOST_SAMPLES) -> int:
    """The sample length that gives a test most to go on. It looks at sizes alone, never at what was said."""
    order = np.argsort(-reach, kind="stable")
    lengths = reach[order].clip(1)
    if groups is None:
        study = np.arange(len(reach)).clip(max=most)
    else:  # the size of the study as an analysis of variance feels it
        before = turns(groups[order])
        counts = before < max(most // (groups.max() + 1), 2)
        total = np.cumsum(counts)
        study = total - np.cumsum(counts * (2 * before + 1)) / total
    worth = study * lengths / (lengths + _HALF_RELIABLE)
    return int(lengths[::-1][worth[::-1].argmax()])


def thinned(most: int, groups: Array, lots: Array) -> Array:
    """The places of so many samples, drawn by lot from the largest groups. No group is cut down to one."""
    order = np.argsort(lots, kind="stable")
    return np.sort(order[np.lexsort((groups[order], turns(groups[order]).clip(1)))[:most]])


def stretches(corpus: Corpus, documents: Array, owners: Array, words: int | Array, skipped: Array | int = 0) -> Spans:
    """So many words of each owner, from these documents in this order. `owners` numbers them without a gap."""
    order = np.argsort(owners, kind="stable")
    documents, starts = documents[order], corpus.starts[documents[order]]
    wholes = Spans(starts, starts + corpus.lengths[documents], owners[order], documents, int(owners.max()) + 1)
    return wholes.within(slice(None), skipped, skipped + words)


def draw(design: GroupDesign, cells: Array, words: int, random: np.random.Generator) -> tuple[str, Spans]:
    """So many words from each of these cells, which rise; and first, in words, how they were chosen."""
    metadata, groups = design.corpus.metadata, np.unique(design.groups[cells], return_inverse=True)[1]
    dated = next((name for name in ("date", "year") if name in metadata.columns), None)
    times = crossed(np.nan_to_num(numbers_in(metadata[dated]))) if dated else np.arange(len(metadata))
    drawings, imbalances = [], []
    for manner, spans in _manners(design, cells, words, random):
        weights, when = spans.lengths / words, times[spans.documents]
        mean = np.bincount(spans.owners, weights * when)
        spread = np.bincount(spans.owners, weights * np.abs(when - mean[spans.owners]))
        drawings.append((manner, spans))
        imbalances.append(_unlikeness(mean, groups) + _unlikeness(spread, groups))
        if imbalances[0] <= _ALIKE:
            break
    return drawings[np.argmax(np.array(imbalances) <= min(imbalances) + _ALIKE)]


def _manners(design: GroupDesign, cells: Array, words: int, random: np.random.Generator) -> Iterator[tuple[str, Spans]]:
    """In order of preference. None draws single words, which would cover more subjects for those who said more."""
    corpus, spare = design.corpus, design.words[cells] - words
    documents = np.flatnonzero(np.isin(design.cells, cells))

    def taken(order: Array, skipped: Array | int) -> Spans:
        return stretches(corpus, order, cells.searchsorted(design.cells[order]), words, skipped)

    yield "whole documents in random order", taken(random.permutation(documents), 0)
    yield "the first words", taken(documents, 0)
    yield "one stretch at a random place", taken(documents, random.integers(spare + 1))
    yield "the last words", taken(documents, spare)


def _unlikeness(values: Array, groups: Array) -> float:
    """Kruskal and Wallis's H, which is about the number of groups where they are alike.

    SciPy has it too, but loading `scipy.stats` adds a tenth to a run.
    """
    values = values.round(6)
    ranks = np.sort(values).searchsorted(values, "left") + np.sort(values).searchsorted(values, "right")
    ranks = ranks - ranks.mean()
    return float((np.bincount(groups, ranks) ** 2 / np.bincount(groups)).sum() / max(ranks.var(), 1e-9))
