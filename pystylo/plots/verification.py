"""A case among the made cases that calibrate it."""

import numpy as np
from matplotlib.axes import Axes

from pystylo.plots.canvas import Plot
from pystylo.plots.palette import INK, RULE, Palette
from pystylo.plots.points import name_beside
from pystylo.plots.style import styled
from pystylo.verification.calibration import Validation
from pystylo.verification.result import Verification

_SAME, _DIFFERENT = "Same author", "Someone else"
_BINS = 40


@styled
def draw_cases(found: Verification, sample: str | None = None, author: str | None = None) -> Plot:
    """The scores of same-author and different-author cases, with one real case marked."""
    pair, calibration = found.pair(sample, author), found.calibration(sample, author)
    cases, score, palette = calibration.cases, found.scores[pair], Palette([_SAME, _DIFFERENT])
    name = f"{found.texts[pair[0]]} and {found.authors[pair[1]]}"
    caption = f"{_made(calibration)} The upright line is the real case."
    plot = Plot(6, 3.3, "The case among cases with known answers", caption, [name], palette)
    axes = plot.chart("Score: how alike the known and the questioned text are", "Share of cases", percent=True)
    edges = np.histogram_bin_edges(np.append(cases.scores, score), _BINS)
    for side, own in (_SAME, cases.is_same), (_DIFFERENT, ~cases.is_same):
        shares = np.histogram(cases.scores[own], edges)[0] / own.sum()
        axes.stairs(shares, edges, fill=True, color=palette.colour(side), alpha=0.25)
        axes.stairs(shares, edges, color=palette.colour(side), linestyle=palette.dashes(side), linewidth=1.3)
    axes.set_ylim(0, 1.12 * axes.get_ylim()[1])
    _mark(plot, axes, score, name)
    return plot


@styled
def draw_tippett(found: Verification, sample: str | None = None, author: str | None = None) -> Plot:
    """For each log ratio, the share of either kind of case that got at least that."""
    pair, calibration = found.pair(sample, author), found.calibration(sample, author)
    name, palette = f"{found.texts[pair[0]]} and {found.authors[pair[1]]}", Palette([_SAME, _DIFFERENT])
    caption = (
        f"{_made(calibration)} Each was rated without its known author's cases. The farther apart the curves, the "
        f"better. Cllr is {calibration.performance.cllr:.2f}."
    )
    plot = Plot(6, 3.3, "Tippett plot", caption, [name], palette)
    axes = plot.chart("Likelihood ratio (log10)", "Cases with at least this ratio", percent=True)
    for side, own in (_SAME, calibration.cases.is_same), (_DIFFERENT, ~calibration.cases.is_same):
        ratios = calibration.ratios[own]
        axes.ecdf(ratios, complementary=True, color=palette.colour(side), linestyle=palette.dashes(side))
    axes.axvline(0, color=RULE, linewidth=0.8, zorder=0)
    axes.set_ylim(0, 1.12)
    if not np.isnan(found.log10_lr[pair]):
        _mark(plot, axes, found.log10_lr[pair], name)
    return plot


def _made(calibration: Validation) -> str:
    return (
        f"{len(calibration.cases):,} cases made from {calibration.authors:,} reference authors, each with about "
        f"{calibration.known_words:,} known and {calibration.questioned_words:,} questioned words."
    )


def _mark(plot: Plot, axes: Axes, x: float, name: str) -> None:
    axes.axvline(x, color=INK, linewidth=1.2)
    name_beside(plot, axes, x, axes.get_ylim()[1], name, va="top")
