"""Cases with known answers, made from reference authors who are held out of the model that scores them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pystylo.support.arrays import Array, Rows, run_starts
from pystylo.verification.passages import AMOUNTS, Cut, nearest, spread

FEWEST_AUTHORS = 4  # two to learn from, and two to hold out
FOLDS = 8
_HELD_OUT = 4  # one author in so many
_PORTIONS, _TESTED = 3, 18  # of each held-out author
# Two passages of one text share its subject. This much of their score's lead over other authors' is the author's.
WITHIN_TEXT = 0.4


@dataclass(frozen=True, eq=False)
class Cases(Rows):
    """A row for each pair of a known portion and a questioned passage."""

    scores: Array
    is_same: Array
    authors: Array  # of the known portion
    works: Array  # of the questioned passage

    def distinct(self, is_same: bool) -> int:
        """The pairs of a known author and a questioned work. More passages of one work tell little more."""
        own = self.is_same == is_same
        return len(np.unique(self.authors[own].astype(np.int64) << 32 | self.works[own]))

    def discounted(self) -> "Cases":
        """For same-author cases that come from within one text."""
        same, others = self.scores[self.is_same].mean(), self.scores[~self.is_same].mean()
        scores = self.scores - self.is_same * (1 - WITHIN_TEXT) * max(same - others, 0)
        return Cases(scores, self.is_same, self.authors, self.works)


@dataclass(frozen=True, eq=False)
class CaseDesign:
    """Which of the reference's passages stand as known text, and which as questioned."""

    reference: Cut
    seed: int

    @cached_property
    def _rows(self) -> list[Array]:
        return self.reference.rows()

    @cached_property
    def _has_several_works(self) -> Array:
        return np.array([len(set(self.reference.works[rows])) > 1 for rows in self._rows])

    @property
    def is_across_works(self) -> bool:
        """Whether enough authors have two works for all same-author cases to be made from two."""
        return bool(self._has_several_works.sum() >= FEWEST_AUTHORS)

    @cached_property
    def _room(self) -> Array:
        """How many passages each author can give as known text, and still have some to be questioned."""
        if not self.is_across_works:
            return np.array([2 * len(rows) // 3 for rows in self._rows])
        works = (self.reference.works[rows] for rows in self._rows)
        return np.array([(own != own[-1]).sum() for own in works])

    def amount(self, passages: int) -> int:
        """The known text of the cases that calibrate a real one: as many passages, if the reference allows."""
        usual = np.median(self._room[self._room > 0])
        return int(nearest(AMOUNTS[: AMOUNTS.searchsorted(usual, "right")], np.array(passages)))

    def folds(self) -> list[Array]:
        """The authors to hold out in turn. Those who can give known text are dealt evenly."""
        random, count = np.random.default_rng(self.seed), len(self._rows)
        parts = min(_HELD_OUT, count // 2)
        folds: list[Array] = []
        while len(folds) < FOLDS:
            order = np.lexsort((random.random(count), self._room > 0))
            folds += [np.sort(order[part::parts]) for part in range(parts)]
        return folds

    def tested(self, authors: Array) -> Array:
        return np.concatenate([self._rows[author][spread(len(self._rows[author]), _TESTED)] for author in authors])

    def portions(self, authors: Array, amount: int) -> list[Array]:
        """Known texts of these authors: runs of passages that begin with a work, or lie at an end of the only one."""
        found = []
        for author in authors[self._room[authors] >= amount / 2]:
            rows, size = self._rows[author], min(amount, self._room[author])
            if self.is_across_works:
                starts = run_starts(self.reference.works[rows])
                found += [np.roll(rows, -start)[:size] for start in starts[spread(len(starts), _PORTIONS)]]
            else:
                found += [rows[:size], rows[-size:]]
        return found

    def cases(self, tested: Array, portions: list[Array], scores: Array) -> Cases:
        """`scores` has a row for each tested passage. A passage is never tested against its own work or itself."""
        owners, works = self.reference.owners, self.reference.works
        units = works if self.is_across_works else np.arange(len(works))
        is_apart = np.array([~np.isin(units[tested], units[portion]) for portion in portions], bool)
        portion, passage = np.nonzero(is_apart.reshape(len(portions), len(tested)))
        authors, rows = owners[np.array([own[0] for own in portions], int)][portion], tested[passage]
        return Cases(scores[passage, portion], authors == owners[rows], authors, works[rows])
