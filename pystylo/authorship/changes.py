"""Where one hand gives way to another."""

from dataclasses import dataclass

import numpy as np

from pystylo.authorship.judge import Judge
from pystylo.authorship.windows import Windows
from pystylo.support.arrays import Array, run_starts

_CHANGE_COST = np.log(10)  # a passage in another hand starts and ends, so it needs odds of 100 to 1
_PLACES, _LEAST_PIECE, _QUOTED = 400, 20, 20


@dataclass(frozen=True)
class Change:
    position: int  # the number of words before it
    before: str  # the two hands
    after: str
    text_before: str
    text_after: str


def steadiest_hands(probabilities: Array, windows: Windows) -> Array:
    """The likeliest hand of each window when a change has a price (Viterbi). Words that windows share count once."""
    gains = np.log(probabilities.clip(1e-3)) * windows.step / windows.size
    cost = _CHANGE_COST / 4 if windows.by_division else _CHANGE_COST  # hands change most readily between divisions
    totals, hands = np.empty_like(gains), np.empty(len(gains), int)
    totals[0] = gains[0]
    for i in range(1, len(gains)):
        totals[i] = gains[i] + np.maximum(totals[i - 1], totals[i - 1].max() - cost)
    hands[-1] = totals[-1].argmax()
    for i in reversed(range(len(gains) - 1)):
        stays = totals[i, hands[i + 1]] >= totals[i].max() - cost
        hands[i] = hands[i + 1] if stays else totals[i].argmax()
    return hands


def find_changes(judge: Judge, windows: Windows, hands: Array, names: list[str]) -> list[Change]:
    """`names` has one for each hand: the candidates', and a last one for none of them."""
    firsts, centres = run_starts(hands)[1:], windows.centres
    between = windows.starts[firsts] if windows.by_division else (centres[firsts - 1] + centres[firsts]) // 2
    rough, changes = [0, *between.tolist(), windows.words], []
    # stylo's classifiers cannot score a few words.
    can_refine = judge.styles.model.classifier.takes == "counts" and not windows.by_division
    for earlier, position, later, first in zip(rough, rough[1:], rough[2:], firsts, strict=False):
        before, after = hands[first - 1], hands[first]
        if can_refine and max(before, after) < len(names) - 1:
            begin = max(position - windows.size, (earlier + position) // 2)
            end = min(position + windows.size, (position + later) // 2)
            position = _turning_point(judge, windows, begin, end, before, after) or position
        quotes = windows.quote(position - _QUOTED, position), windows.quote(position, position + _QUOTED)
        changes.append(Change(position, names[before], names[after], *quotes))
    return changes


def _turning_point(judge: Judge, windows: Windows, begin: int, end: int, before: int, after: int) -> int | None:
    """Where the running total of one hand's lead over the other, in short pieces, turns."""
    edges = np.linspace(begin, end, min(_PLACES, (end - begin) // _LEAST_PIECE) + 1).astype(int)
    if len(edges) < 5:
        return None
    scores = judge.scores(windows.between(edges[:-1], edges[1:]))
    lead = scores[:, before] - scores[:, after]
    return int(edges[1 + np.cumsum(lead - lead.mean())[:-1].argmax()])
