"""The probabilities for each unknown text, and the features behind a winner."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from pystylo.authorship.attribution import TO_DECIDE, Attribution
from pystylo.authorship.evidence import described
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import COLOURS, GREY, INK, RULE
from pystylo.plots.style import TEXT_SIZE, styled
from pystylo.support.arrays import Array
from pystylo.support.table import Table
from pystylo.wording import sentence

_ROW, _BARS, _AXIS, _MOST_TEXTS = 0.19, 3.4, 0.5, 60


@styled
def draw_attribution(found: Attribution) -> Plot:
    shown = min(len(found), _MOST_TEXTS)
    texts, verdicts = found.texts[:shown], found.verdicts[:shown]
    answers = [
        verdict if verdict == author else f"{verdict} (best: {author})"
        for verdict, author in zip(verdicts, found.authors, strict=False)
    ]
    caption = (
        f"{sentence(found.model.caption)} Blue is the best candidate, pale grey the other candidates, and orange none "
        f"of them. A verdict needs {TO_DECIDE:.2f} (the dotted line)."
    ) + f" These are the first {shown} of {len(found):,} texts." * (shown < len(found))
    left, right = _column(texts), _column(answers)
    plot = Plot(left + _BARS + right, _AXIS + _ROW * shown, "Who wrote each text?", caption, [*texts, *answers])
    axes = _rows(plot, left, texts, "Probability")
    best, none = found.probabilities[:shown].max(axis=1), found.outsider[:shown]
    for start, stop, colour in [
        (0 * best, best, COLOURS[0]),
        (best, 1 - none, RULE),
        (1 - none, 1 + 0 * best, COLOURS[1]),
    ]:
        _bars(axes, start, stop, [colour])
    axes.axvline(TO_DECIDE, color=INK, linewidth=0.7, linestyle=":")
    axes.set_xlim(0, 1)
    for row, (answer, verdict) in enumerate(zip(answers, verdicts, strict=True)):
        plot.write(left + _BARS + 0.12, _height(row, shown), answer, color=INK if answer == verdict else GREY)
    return plot


@styled
def draw_evidence(evidence: Table, basis: str) -> Plot:
    if not len(evidence):
        return Plot(5, 0.2, "No feature tells the two best candidates apart", sentence(basis))
    text, winner, rival = (evidence[name][0] for name in ("sample", "author", "runner_up"))
    labels, weights = described(evidence), np.array(evidence["weight"])
    caption = (
        f"{sentence(basis)} Blue speaks for {winner} and orange for {rival}, the runner-up. These are only the "
        "strongest features; the answer rests on all of them."
    )
    left = _column(labels)
    plot = Plot(left + _BARS + 0.3, _AXIS + _ROW * len(labels), f"{text}: for and against {winner}", caption, labels)
    axes = _rows(plot, left, labels, "Share in the lead over the runner-up")
    _bars(axes, 0 * weights, weights, [COLOURS[0] if weight > 0 else COLOURS[1] for weight in weights])
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.set_xlim(1.05 * min(weights.min(), 0), 1.05 * max(weights.max(), 0))
    axes.locator_params(axis="x", nbins=5)
    return plot


def _column(labels: list[str]) -> float:
    lettering = Lettering(labels)
    return 0.15 + max(lettering.width(label, TEXT_SIZE) for label in labels)


def _height(row: int, rows: int) -> float:
    return _AXIS + _ROW * (rows - row - 0.5)


def _rows(plot: Plot, left: float, labels: list[str], x_label: str) -> Axes:
    """A panel with a labelled row for each bar, the first on top."""
    axes = plot.panel(left, _AXIS, _BARS, _ROW * len(labels), least_height=0.8 * _ROW * len(labels))
    axes.set(ylim=(len(labels) - 0.5, -0.5), yticks=[])
    axes.spines["left"].set_visible(False)
    axes.set_xlabel(x_label, **plot.style())
    for row, label in enumerate(labels):
        plot.write(left - 0.1, _height(row, len(labels)), label, ha="right")
    return axes


def _bars(axes: Axes, starts: Array, stops: Array, colours: list[str]) -> None:
    ends = enumerate(zip(starts, stops, strict=True))
    boxes = [[(a, y - 0.36), (b, y - 0.36), (b, y + 0.36), (a, y + 0.36)] for y, (a, b) in ends]
    axes.add_collection(PolyCollection(boxes, facecolors=colours, linewidths=0))
