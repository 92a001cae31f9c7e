"""The scores of several runs, side by side."""

import numpy as np

from pystylo.classification.result import Classification
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, RULE, Palette
from pystylo.plots.style import TEXT_SIZE, styled

_ROW, _WIDTH = 0.26, 4.5  # inches


@styled
def draw_accuracies(result: Classification) -> Plot:
    """The accuracy and macro-F of each run, with its baselines and a test against the most accurate."""
    summaries, names = [run.scores.summary() for run in result.runs], result.names
    values = {name: np.array([summary[name] for summary in summaries]) for name in summaries[0]}
    lettering, places, height = Lettering(names), np.arange(len(names)), _ROW * (len(names) + 0.5)
    left = max(lettering.width(name, TEXT_SIZE) for name in names) + 0.12
    series = {"accuracy": values["accuracy"], "macro-F": values["macro_f"]}
    palette, sizes = Palette(np.array(list(series))), sorted({len(run.scores.true) for run in result.runs})
    samples = f"{sizes[0]:,}" if len(sizes) == 1 else f"{sizes[0]:,} to {sizes[-1]:,}"
    caption = (
        f"Each run labels {samples} samples. Bars are 95% intervals of the accuracy. The solid upright line is the "
        "majority baseline, and the dotted one the random baseline."
    )
    if len(names) > 1:
        caption += " Each p-value tests the difference from the highest accuracy."
    plot = Plot(left + _WIDTH + 0.8, height + 0.4, f"Predicting {result.design.label}", caption, names, legend=palette)
    axes = plot.panel(left, 0.4, _WIDTH, height, least_height=0.7 * height)
    colour = palette.colour("accuracy")
    axes.hlines(places, values["accuracy_low"], values["accuracy_high"], color=colour, linewidth=1.1)
    for shift, (name, x) in zip((0, 0.28), series.items(), strict=True):
        axes.plot(x, places + shift, palette.mark(name), color=palette.colour(name), markersize=4.2, clip_on=False)
    for baseline, dashes in ("majority_baseline", "-"), ("random_baseline", ":"):
        axes.vlines(values[baseline], places - 0.5, places + 0.5, color=GREY, linestyle=dashes, linewidth=0.9, zorder=1)
    axes.set(xlim=(0, 1), ylim=(len(places) - 0.25, -0.75), yticks=[], axisbelow=True)
    axes.grid(axis="x", color=RULE, linewidth=0.5)
    for place, (name, tests) in enumerate(zip(names, result.against_best, strict=True)):
        y, p = 0.4 + height - _ROW * (place + 0.75), tests["p_value"]
        plot.write(left - 0.1, y, name, ha="right")
        if len(names) > 1:
            test = "highest" if place == result.best else "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
            plot.write(left + _WIDTH + 0.12, y, test, color=GREY)
    return plot
