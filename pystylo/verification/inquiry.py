"""Which questioned texts and known authors are heard together: those with one population and one passage length."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.support.arrays import Array, factorise
from pystylo.verification.damped import DampedCosine
from pystylo.verification.hearing import Hearing
from pystylo.verification.imposters import Imposters
from pystylo.verification.lambdag import LambdaG
from pystylo.verification.passages import LENGTHS, Sides, nearest
from pystylo.verification.population import author_words, longest_passage, namesakes, population
from pystylo.verification.scoring import Scorer

METHODS: dict[str, type[Scorer]] = {"cosine": DampedCosine, "lambdag": LambdaG, "imposters": Imposters}
DEFAULT_METHOD = "cosine"


@dataclass(frozen=True, eq=False)
class Sitting:
    """The pairs of these texts and authors, of which those under the mask `is_due` get their ratio here."""

    population: Corpus
    length: int
    texts: Array
    authors: Array
    is_due: Array


@dataclass(eq=False)
class Inquiry:
    known: Corpus
    questioned: Corpus
    reference: Corpus
    method: str
    seed: int
    _last: dict[Sitting, Hearing] = field(default_factory=dict)  # its models are large, so only one is kept

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_last": {}}

    @cached_property
    def namesakes(self) -> dict[str, tuple[str, ...]]:
        return namesakes(self.known, self.reference)

    @cached_property
    def sittings(self) -> list[Sitting]:
        """A pair with too short a text is in none."""
        return [sitting for absent in sorted(set(self.namesakes.values())) for sitting in self._sittings(absent)]

    def hear(self, sitting: Sitting) -> Hearing:
        if sitting not in self._last:
            self._last.clear()
            known = self.known.take(np.isin(factorise(self.known.metadata.authors)[1], sitting.authors))
            passages = Sides.of(sitting.population, known, self.questioned.take(sitting.texts), sitting.length)
            self._last[sitting] = Hearing(METHODS[self.method](passages, self.seed))
        return self._last[sitting]

    def _sittings(self, absent: tuple[str, ...]) -> Iterator[Sitting]:
        others = population(self.reference, absent)
        shorter = np.minimum.outer(self.questioned.lengths, author_words(self.known))
        lengths = np.minimum(nearest(LENGTHS, shorter), longest_passage(others))
        lengths[(shorter < LENGTHS[0]) | [names != absent for names in self.namesakes.values()]] = 0
        for length in np.unique(lengths[lengths > 0]).tolist():
            is_due = lengths == length
            texts, authors = np.flatnonzero(is_due.any(axis=1)), np.flatnonzero(is_due.any(axis=0))
            enough = author_words(others)[factorise(others.metadata.authors)[1]] >= length
            able = others.keep(enough, f"of the reference by authors with fewer than {length:,} words")
            yield Sitting(able, length, texts, authors, is_due[np.ix_(texts, authors)])
