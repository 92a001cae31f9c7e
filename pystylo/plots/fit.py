"""The texts in question among held-out passages by candidates and by outsiders."""

import numpy as np
from matplotlib.ticker import LogLocator, NullLocator

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.rolling import RollingAttribution
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import INK, Palette
from pystylo.plots.points import name_beside
from pystylo.plots.samples import shortened
from pystylo.plots.style import styled

_GENUINE, _OUTSIDERS, _MOST_NAMED = "passages by a candidate", "passages with their author left out", 4


@styled
def draw_fit(found: Attribution | RollingAttribution) -> Plot:
    """How far each text's best candidate leads, and how near the text is to them, beside passages of known origin."""
    judgement, reliability = found.judgement, found.reliability
    rates = reliability.rates[reliability.nearest(float(np.median(judgement.words)))]
    clouds = {_GENUINE: rates.genuine}
    if rates.outsiders is not None:
        clouds[_OUTSIDERS] = rates.outsiders
    is_rolling = isinstance(found, RollingAttribution)
    names = [shortened(text) for text in found.texts] if isinstance(found, Attribution) else []
    caption = (
        f"Black diamonds are the {'windows' if is_rolling else 'texts in question'}, and small marks are held-out "
        f"passages of {rates.words:,} words. A name needs a clear lead and a small distance, at the lower right. The "
        "distance is over the commonest words and marks; 1 is usual for a candidate's own passages."
    )
    palette = Palette(clouds)
    plot = Plot(6, 3.7, "How well does the best candidate fit?", caption, names[:_MOST_NAMED], legend=palette)
    axes = plot.chart("Lead over the runner-up, in standard deviations", "Distance from the best candidate")
    for name, (gaps, distances) in clouds.items():
        axes.scatter(
            gaps, distances, s=9, c=palette.colour(name), marker=palette.mark(name), alpha=0.6, linewidths=0, zorder=2
        )
    shown = ~found.is_shared if isinstance(found, RollingAttribution) else np.ones(len(names), bool)
    size, layer = (36, 3) if shown.sum() <= 30 else (5, 1)  # a crowd must not hide the passages
    axes.scatter(judgement.gap[shown], judgement.distance[shown], s=size, c=INK, marker="D", linewidths=0, zorder=layer)
    axes.set_yscale("log")
    axes.yaxis.set(
        major_locator=LogLocator(subs=(1, 1.5, 2, 3, 5, 7)), minor_locator=NullLocator(), major_formatter="{x:g}"
    )
    if len(names) <= _MOST_NAMED:
        for name, gap, distance in zip(names, judgement.gap, judgement.distance, strict=False):
            name_beside(plot, axes, gap, distance, name, va="center")
    return plot
