"""Rolling classification: the author of each window along a text."""

from collections import Counter
from dataclasses import astuple, dataclass, fields, replace

import numpy as np

from pystylo.authorship.calibration import TO_DECIDE
from pystylo.authorship.changes import Change, find_changes, steadiest_hands
from pystylo.authorship.explaining import explained
from pystylo.authorship.judge import FEWEST_WORDS, NONE
from pystylo.authorship.judged import Judged
from pystylo.authorship.panel import Panel
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.windows import Windows
from pystylo.corpus.metadata import Metadata
from pystylo.evidence.explanation import Explanation
from pystylo.support import later
from pystylo.support.arrays import Array, run_starts
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import hands as say
from pystylo.wording.authorship import judged_from_half

_MOST_TOLD, _EXPLAINED_WORDS = 5, 2000


@dataclass(frozen=True, eq=False, repr=False)
class RollingAttribution(Judged):
    """Arrays have a row for each window. A stretch is the text from one change of hand to the next."""

    windows: Windows
    is_shared: Array  # whether it holds a passage of the known texts, and so counts for nothing
    hands: list[str]  # a candidate or `none`, once brief wavering is smoothed away
    stretch_means: Array  # the mean probabilities in each stretch, with a last column for `none`
    changes: list[Change]
    reliability: Reliability
    notes: tuple[Message, ...] = ()

    @property
    def stretch_probabilities(self) -> Array:
        """The mean probability of each stretch's own hand."""
        return np.asarray(self.stretch_means[np.arange(len(self.stretch_means)), self._stretch_hands])

    @property
    def stretches(self) -> list[tuple[str, bool]]:
        """The hand of each, and whether that is likely enough for a verdict."""
        names = [self.hands[0], *(change.after for change in self.changes)]
        return list(zip(names, (self.stretch_probabilities >= TO_DECIDE).tolist(), strict=True))

    @property
    def is_sure_change(self) -> Array:
        """For each change, whether some hand is likely on one side of it and unlikely on the other."""
        before, after = self.stretch_means[:-1], self.stretch_means[1:]
        is_contrast = (np.maximum(before, after) >= TO_DECIDE) & (np.minimum(before, after) <= 1 - TO_DECIDE)
        return np.asarray(is_contrast.any(axis=1))

    @property
    def findings(self) -> list[Message]:
        stretches, changes, is_sure = self.stretches, self.changes, self.is_sure_change
        told = [
            say.change(
                stretches[n], stretches[n + 1], bool(is_sure[n]), change.position, change.text_before, change.text_after
            )
            for n, change in enumerate(changes[:_MOST_TOLD])
        ]
        if changes:
            told.insert(0, say.several_hands(stretches[0], len(changes), int((~is_sure).sum())))
        else:
            told.append(say.one_hand(stretches[0], float(self.stretch_probabilities[0])))
        if len(changes) > _MOST_TOLD:
            told.append(say.more_changes(len(changes)))
        best = [author for author, is_shared in zip(self.authors, self.is_shared, strict=True) if not is_shared]
        caption = self.windows.caption() if len(best) == len(self.hands) else f"the {len(best):,} windows that count"
        shares = {name: number / len(best) for name, number in Counter(best).most_common()}
        reliability = self.reliability.sentence(self.reliability.nearest(self.windows.size))
        halved = [judged_from_half()] if self.panel.works.come_in_pairs else []
        return [*told, say.best_in_windows(caption, shares), reliability, *halved]

    def explanations(self) -> list[Explanation]:
        """The words around each of the first changes between candidates, for the hand after it or the one before."""
        found, reach = list[Explanation](), min(_EXPLAINED_WORDS, self.windows.size) // 2
        for change in self.changes[:_MOST_TOLD]:
            if NONE not in (change.before, change.after):
                begin, end = max(change.position - reach, 0), min(change.position + reach, self.windows.words)
                name = Metadata(np.array([f"words {begin + 1:,} to {end:,}"], object))
                sample = replace(self.windows.between(np.array([begin]), np.array([end])), metadata=name)
                sides = self.candidates.index(change.after), self.candidates.index(change.before)
                found += explained(self.panel.plain.styles, sample, [sides])
        return found

    def without_text(self) -> "RollingAttribution":
        """With no quotation at the changes."""
        return replace(self, changes=[replace(change, text_before="", text_after="") for change in self.changes])

    def headline(self) -> str:
        return f"{self.windows.caption()}, by {self.panel.caption}"

    def to_table(self) -> Table:
        styles, windows = self.panel.plain.styles, self.windows
        columns = {
            "position": windows.centres,
            "author": self.authors,
            "probability": self.probabilities.max(axis=1),
            "hand": self.hands,
            "probability_none": self.outsider,
            "shared": self.is_shared,
        }
        if windows.by_division:
            columns |= {"division": windows.text.metadata.names, "verdict": self.verdicts}
        scores = zip(self.candidates, styles.shown(self.scores).T, strict=True)
        return Table.of(columns | {f"{styles.score_name}_{name}": values for name, values in scores})

    def changes_table(self) -> Table:
        chances = self.stretch_probabilities.tolist()
        rows = [(*astuple(change), *chances[n : n + 2]) for n, change in enumerate(self.changes)]
        return Table.of_rows([*(own.name for own in fields(Change)), "probability_before", "probability_after"], rows)

    plot = later.draw_rolling

    @property
    def _stretch_hands(self) -> list[int]:
        return [[*self.candidates, NONE].index(hand) for hand in (self.hands[0], *(own.after for own in self.changes))]


def roll(panel: Panel, windows: Windows, is_shared: Array, outsiders: float) -> RollingAttribution:
    """See `pystylo.rolling`."""
    if is_shared.all():
        raise InputError(
            "Every window of the text also stands in the known texts, and a shared passage is no evidence of style. "
            "Add other works by the candidates."
        )
    judgement, _ = panel.judge(windows.samples, outsiders)
    counts = ~is_shared & (judgement.words >= FEWEST_WORDS)
    evidence = np.where(counts[:, None] | ~counts.any(), judgement.probabilities, 1)
    evidence[counts, -1] *= (1 - TO_DECIDE) / TO_DECIDE  # as for a verdict, `none` needs odds of two to one
    hands, names = steadiest_hands(evidence, windows), [*panel.works.names, NONE]
    firsts, weights = run_starts(hands), counts[:, None].astype(int)
    means = np.add.reduceat(judgement.probabilities * weights, firsts) / np.add.reduceat(weights, firsts).clip(1)

    reliability = Reliability.of(panel, np.unique(judgement.trial_lengths).tolist(), outsiders)
    notes = [*reliability.notes, *windows.notes]
    if is_shared.any():
        notes.append(say.shared_windows(int(is_shared.sum()), len(windows)))
    named, changes = [names[hand] for hand in hands], find_changes(panel.plain, windows, hands, names)
    return RollingAttribution(panel, judgement, windows, is_shared, named, means, changes, reliability, tuple(notes))
