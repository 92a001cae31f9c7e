"""Real and made cases of one passage length, scored side by side."""

from functools import cached_property
from itertools import islice

import numpy as np

from pystylo.evidence.explanation import Explanation
from pystylo.support.arrays import Array
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map
from pystylo.verification.calibration import Validation
from pystylo.verification.cases import CaseDesign, Cases
from pystylo.verification.passages import run_means
from pystylo.verification.scoring import Scorer
from pystylo.verification.strangeness import Strangeness, signs

_PLACING_FOLDS = 4  # enough to hold out every author once
FEWEST_CONTROLS, _CONFUSED = 3, 0.7  # known authors, and their median log₁₀ ratio against one another


class Hearing:
    """Known authors and questioned texts go by their numbers among the scorer's passages."""

    def __init__(self, scorer: Scorer) -> None:
        self.scorer, self.passages = scorer, scorer.passages
        self.design = CaseDesign(self.passages.reference, scorer.seed)
        known = self.passages.known.rows(len(self.passages.reference))
        self.amounts = [self.design.amount(len(rows)) for rows in known]
        # More known text than the made cases have is judged in portions of their size, and the scores are averaged.
        self.portions = [
            np.array_split(rows, max(round(len(rows) / amount), 1))
            for rows, amount in zip(known, self.amounts, strict=True)
        ]
        self._all_portions = [portion for own in self.portions for portion in own]
        self._texts = self.passages.questioned.rows(known[-1][-1] + 1)
        self._questioned, self._owners = np.concatenate(self._texts), self.passages.reference.owners
        self._authors = int(self._owners[-1]) + 1
        self._held_out = self.design.folds()
        self._trainings = [np.flatnonzero(~np.isin(self._owners, own)) for own in self._held_out]

    @cached_property
    def scores(self) -> Array:
        """A row for each questioned text, and a column for each known author."""
        return run_means(self._real_scores[: len(self._questioned)], np.bincount(self.passages.questioned.owners))

    @cached_property
    def calibrations(self) -> list[Validation]:
        """For each known author."""
        length, found = self.passages.length, {}
        for amount in set(self.amounts):
            cases = Cases.join([fold[amount] for fold in self._folds])
            cases = cases if self.design.is_across_works else cases.discounted()
            found[amount] = Validation(cases, self._authors, amount * length, length)
        return [found[amount] for amount in self.amounts]

    @cached_property
    def strange_texts(self) -> Strangeness:
        held_out = [list(self.design.tested(authors)[:, None]) for authors in self._held_out]
        found, usual = self._placed(list(self._questioned[:, None]), held_out)
        return Strangeness.of(run_means(found, np.bincount(self.passages.questioned.owners)), usual)

    @cached_property
    def strange_authors(self) -> list[Strangeness]:
        """Each known author, among held-out portions of the same size."""
        found = {}
        for amount in set(self.amounts):
            held_out = [self.design.portions(authors, amount) for authors in self._held_out]
            own, usual = self._placed(self._all_portions, held_out)
            found[amount] = [Strangeness.of(row, usual) for row in run_means(own, list(map(len, self.portions)))]
        return [found[amount][author] for author, amount in enumerate(self.amounts)]

    @cached_property
    def confuses_known(self) -> bool:
        """Whether three or more known authors mostly pass for one another, which shows the reference to be unfit."""
        count = len(self.portions)
        if count < FEWEST_CONTROLS:
            return False
        controls = self._real_scores[len(self._questioned) :]
        ratios = [calibration.line(own) for calibration, own in zip(self.calibrations, controls.T, strict=True)]
        return bool(np.median(np.array(ratios)[~np.eye(count, dtype=bool)]) >= _CONFUSED)

    def explain(self, text: int, author: int, name: str) -> Explanation | None:
        rows, line = self._texts[text], self.calibrations[author].line
        return self.scorer.explain(self._real_trainings, rows, self.portions[author], name, line)

    @property
    def _real_trainings(self) -> list[Array]:
        is_steady = self._authors >= self.scorer.steady_from
        return [np.arange(len(self.passages.reference))] if is_steady else self._trainings

    @cached_property
    def _real_scores(self) -> Array:
        """Against each known author: every questioned passage, and then one passage of each known author."""
        tested = np.append(self._questioned, [own[0][len(own[0]) // 2] for own in self.portions])
        each = [self.scorer.scores(own, tested, self._all_portions) for own in self._real_trainings]
        return run_means(np.mean(each, axis=0).T, list(map(len, self.portions))).T

    @cached_property
    def _folds(self) -> list[dict[int, Cases]]:
        count = len(self._held_out)
        return list(track(parallel_map(self._fold, range(count)), "Judging cases from the reference", count))

    def _fold(self, number: int) -> dict[int, Cases]:
        """The cases of one fold's authors, for each amount of known text."""
        authors = self._held_out[number]
        tested, portions = self.design.tested(authors), {n: self.design.portions(authors, n) for n in set(self.amounts)}
        every = [portion for own in portions.values() for portion in own]
        scores = self.scorer.scores(self._trainings[number], tested, every) if every else np.empty((len(tested), 0))
        parts = np.split(scores, np.cumsum(list(map(len, portions.values())))[:-1], axis=1)
        return {n: self.design.cases(tested, portions[n], own) for n, own in zip(portions, parts, strict=True)}

    def _placed(self, groups: list[Array], held_out: list[list[Array]]) -> tuple[Array, Array]:
        """The `signs` of these groups of passages, and of each fold's held-out groups."""
        folds = islice(zip(self._trainings, held_out, strict=True), _PLACING_FOLDS)
        found = [signs(self.scorer.counts, self._owners, training, groups + own) for training, own in folds]
        real, made = [own[: len(groups)] for own in found], [own[len(groups) :] for own in found]
        return np.mean(real, axis=0), np.concatenate(made)
