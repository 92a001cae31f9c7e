"""Try the model on known passages that it has not seen. They set the scale on which other texts are judged."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pystylo.authorship.calibration import Scale, Signs, leads
from pystylo.authorship.nearness import Nearness
from pystylo.authorship.styles import Styles
from pystylo.authorship.works import Parts, Works
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import Array

LENGTHS = (25, 50, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 10_000)
_PASSAGES, _WORDS, _FEWEST_EACH, _MOST_EACH = 500, 400_000, 5, 60
_TURNS, _MANY_CANDIDATES = 5, 50  # authors are held out in turns; of many, one turn holds out enough


def trial_length(words: int, works: Works) -> int:
    """The step of `LENGTHS` for a text: the last that it nearly reaches, and no more than the known texts allow."""
    reach = 1.1 * min(words, 1.5 * np.median(works.sizes))
    return max([LENGTHS[0], *(length for length in LENGTHS if length <= reach)])


@dataclass(frozen=True, eq=False)
class Trials:
    """Held-out passages of one length, and what the model makes of them."""

    styles: Styles
    nearness: Nearness
    parts: Parts
    table: FeatureTable
    counts: Array  # for `nearness`

    @classmethod
    def of(cls, styles: Styles, nearness: Nearness, length: int) -> "Trials":
        candidates = len(styles.works.names)
        each = np.clip(min(_PASSAGES, _WORDS // length) // candidates, _FEWEST_EACH, _MOST_EACH)
        parts = styles.works.passages(length, int(each))
        tried = np.linspace(0, candidates - 1, _PASSAGES // _FEWEST_EACH).round()  # of very many, some stand for all
        parts = parts.take(np.isin(parts.authors, tried))
        return cls(styles, nearness, parts, styles.count(parts.samples), nearness.count(parts.samples))

    def __len__(self) -> int:
        return len(self.table)

    @property
    def words(self) -> int:
        """The usual length of a passage."""
        return int(np.median(self.parts.samples.sizes))

    @cached_property
    def scores(self) -> Array:
        return self.styles.without_work(self.table, self.parts)

    @cached_property
    def distances(self) -> Array:
        distances = self.nearness.distances(self.counts)
        distances[self._is_own] = self.nearness.held_out_distances(self.counts, self.parts)
        return distances

    @cached_property
    def scale(self) -> Scale:
        is_own, found = self._is_own, leads(self.scores)
        lead = self.mean(found[is_own])
        errors = found - np.where(is_own, lead, -lead / (is_own.shape[1] - 1))
        spread = max(self.mean((errors**2).mean(axis=1)) ** 0.5, 1e-3 * abs(lead), 1e-9)
        blocks = np.unique(self.parts.blocks, return_inverse=True)[1]
        by_block = np.bincount(blocks, found[is_own]) / np.bincount(blocks)
        error = float(by_block.std(ddof=1) / np.sqrt(len(by_block)))
        own, rival = float(self.distances[is_own].mean()), float(self.distances[~is_own].mean())
        own_leads, noise = np.full(is_own.shape[1], lead), float(self.nearness.noise(self.counts).mean())
        own_leads[np.unique(self.parts.authors)] = self.by_author(found[is_own])
        return Scale(lead, error, spread, own, rival, noise, own_leads, self.styles.works.counts)

    def as_candidates(self) -> Signs:
        return Signs.of(self.scores, self.distances, self.scale)

    def as_outsiders(self) -> Iterator[tuple[Signs, Parts]]:
        """Some of the passages at a time, judged as if their authors were no candidates."""
        candidates = np.arange(len(self.styles.works.names))
        if len(candidates) < 3:  # none would be left to compare
            return
        for turn in range(_TURNS if len(candidates) <= _MANY_CANDIDATES else 1):
            if (absent := self.parts.authors % _TURNS == turn).any():
                scores = self.styles.scores_without(self.table.take(absent), self.styles.parts.authors % _TURNS == turn)
                others = candidates % _TURNS != turn
                scale = replace(self.scale, own_leads=self.scale.own_leads[others], works=self.scale.works[others])
                yield Signs.of(scores, self.distances[absent][:, others], scale), self.parts.take(absent)

    def by_author(self, values: Array) -> Array:
        """The mean of the passages' values for each author who was tried."""
        authors = np.unique(self.parts.authors, return_inverse=True)[1]
        return np.asarray(np.bincount(authors, values) / np.bincount(authors))

    def mean(self, values: Array) -> float:
        """In which every author weighs the same."""
        return float(self.by_author(values).mean())

    @property
    def _is_own(self) -> Array:
        return np.asarray(self.parts.authors[:, None] == np.arange(len(self.styles.works.names)))
