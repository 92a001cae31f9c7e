"""The probabilities for each unknown text, and the features behind a winner."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.calibration import TO_DECIDE
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, INK, Palette
from pystylo.plots.style import TEXT_SIZE, styled
from pystylo.support.arrays import Array
from pystylo.wording import sentence
from pystylo.wording.authorship import in_quotes

_ROW, _BARS, _AXIS, _MOST_TEXTS = 0.19, 3.4, 0.5, 60
_PARTS = "best candidate", "other candidates", "someone else"


@styled
def draw_attribution(found: Attribution) -> Plot:
    """The probabilities for each text."""
    shown = min(len(found), _MOST_TEXTS)
    texts, verdicts = found.texts[:shown], found.verdicts[:shown]
    answers = [
        verdict if verdict == author else f"{verdict} (best: {author})"
        for verdict, author in zip(verdicts, found.authors, strict=False)
    ]
    caption = f"{sentence(found.panel.caption)} A verdict needs two thirds (the dotted line)."
    if shown < len(found):
        caption += f" These are the first {shown} of {len(found):,} texts."
    left, right, palette = _column(texts), _column(answers), Palette(_PARTS)
    size = left + _BARS + right, _AXIS + _ROW * shown
    plot = Plot(*size, "Who wrote each text?", caption, [*texts, *answers], legend=palette)
    axes = _rows(plot, left, texts, "Probability")
    edges = np.zeros(shown), found.probabilities[:shown].max(axis=1), 1 - found.outsider[:shown], np.ones(shown)
    for part, (starts, stops) in zip(_PARTS, pairwise(edges), strict=True):
        _bars(axes, starts, stops, [palette.colour(part)])
    axes.axvline(TO_DECIDE, color=INK, linewidth=0.7, linestyle=":")
    axes.set_xlim(0, 1)
    for row, (answer, verdict) in enumerate(zip(answers, verdicts, strict=True)):
        plot.write(left + _BARS, _height(row, shown), answer, gap=0.12, color=INK if answer == verdict else GREY)
    return plot


@styled
def draw_evidence(found: Attribution, text: str | None = None) -> Plot:
    """The habits that speak for and against the best candidate in one text; by default the first."""
    explanation, basis = found.explain(text), sentence(found.panel.caption)
    if not explanation.leads:
        return Plot(5, 0.2, "No habit tells the two best candidates apart", basis)
    leads = sorted(explanation.leads, key=lambda lead: -lead.weight)
    labels = [in_quotes(lead.title) for lead in leads]
    labels = [
        label if lead.in_text > lead.in_candidate / 2 + lead.in_rivals / 2 else f"few: {label}"
        for label, lead in zip(labels, leads, strict=True)
    ]
    weights, palette = np.array([lead.weight for lead in leads]), Palette([explanation.candidate, explanation.rivals])
    caption = (
        f"{basis} Bars to the right speak for {explanation.candidate}, and those to the left for {explanation.rivals}, "
        "the runner-up. These are only the strongest habits; the answer rests on all features."
    )
    left, title = _column(labels), f"{explanation.sample}: for and against {explanation.candidate}"
    plot = Plot(left + _BARS + 0.3, _AXIS + _ROW * len(labels), title, caption, labels, legend=palette)
    axes = _rows(plot, left, labels, "Share in the lead over the runner-up")
    _bars(axes, 0 * weights, weights, [palette.colour(lead.favours) for lead in leads])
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
