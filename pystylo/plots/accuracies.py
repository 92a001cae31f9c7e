"""The scores of several runs, side by side."""

import numpy as np

from pystylo.classification.result import Classification
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import GREY, Palette
from pystylo.plots.rows import row_chart
from pystylo.plots.style import styled


@styled
def draw_accuracies(result: Classification) -> Plot:
    """The accuracy and macro-F of each run, with its baselines and a test against the most accurate."""
    summaries, names = [run.scores.summary() for run in result.runs], result.names
    values = {name: np.array([summary[name] for summary in summaries]) for name in summaries[0]}
    series = {"accuracy": values["accuracy"], "macro-F": values["macro_f"]}
    places = np.arange(len(names))
    palette, sizes = Palette(np.array(list(series))), sorted({len(run.scores.true) for run in result.runs})
    samples = f"{sizes[0]:,}" if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,}"
    caption = (
        f"Each run labels {samples} samples. Bars are 95% intervals of the accuracy. The solid upright line is the "
        "majority baseline, and the dotted one the random baseline."
    )
    tests = []
    if len(names) > 1:
        caption += " Each p-value tests the difference from the highest accuracy."
        for place, p in enumerate(test["p_value"] for test in result.against_best):
            tests.append("highest" if place == result.best else "p < 0.001" if p < 0.001 else f"p = {p:.3f}")
    plot, axes = row_chart(f"Predicting {result.design.label}", caption, palette, names, tests, row=0.3)
    colour = palette.colour("accuracy")
    axes.hlines(places, values["accuracy_low"], values["accuracy_high"], color=colour, linewidth=1.1)
    for shift, (name, x) in zip((0, 0.28), series.items(), strict=True):
        axes.plot(x, places + shift, palette.mark(name), color=palette.colour(name), markersize=4.2, clip_on=False)
    for baseline, dashes in ("majority_baseline", "-"), ("random_baseline", ":"):
        axes.vlines(values[baseline], places - 0.5, places + 0.5, color=GREY, linestyle=dashes, linewidth=0.9, zorder=1)
    axes.set_xlim(0, 1)
    plot.label(axes, "Score", grid="x")
    return plot
