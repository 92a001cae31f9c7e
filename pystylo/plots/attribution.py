"""The probabilities for each unknown text, and the features behind a winner."""

from itertools import pairwise

import numpy as np

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.calibration import TO_DECIDE
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import GREY, INK, Palette
from pystylo.plots.rows import row_chart
from pystylo.plots.style import styled
from pystylo.wording import sentence
from pystylo.wording.authorship import in_quotes

_MOST_TEXTS = 60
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
    palette, colours = (
        Palette(_PARTS),
        [INK if one == other else GREY for one, other in zip(answers, verdicts, strict=True)],
    )
    plot, axes = row_chart("Who wrote each text?", caption, palette, texts, answers, remark_colours=colours)
    plot.label(axes, "Probability")
    edges = np.zeros(shown), found.probabilities[:shown].max(axis=1), 1 - found.outsider[:shown], np.ones(shown)
    for part, (starts, stops) in zip(_PARTS, pairwise(edges), strict=True):
        axes.barh(np.arange(shown), stops - starts, 0.72, starts, color=palette.colour(part))
    axes.axvline(TO_DECIDE, color=INK, linewidth=0.7, linestyle=":")
    axes.set_xlim(0, 1)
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
    plot, axes = row_chart(f"{explanation.sample}: for and against {explanation.candidate}", caption, palette, labels)
    plot.label(axes, "Share in the lead over the runner-up")
    axes.barh(np.arange(len(leads)), weights, 0.72, color=[palette.colour(lead.favours) for lead in leads])
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.set_xlim(1.05 * min(weights.min(), 0), 1.05 * max(weights.max(), 0))
    return plot
