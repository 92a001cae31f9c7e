"""The scores of several runs, side by side."""

import numpy as np

from pystylo.classification.trial import Trial
from pystylo.plots.canvas import Plot
from pystylo.plots.fonts import Lettering
from pystylo.plots.palette import GREY, RULE, Palette
from pystylo.plots.style import TEXT_SIZE, styled

_ROW, _WIDTH = 0.26, 4.5  # inches


@styled
def draw_accuracies(trial: Trial) -> Plot:
    summaries = [run.scores.summary() for run in trial.runs]
    values = {name: np.array([summary[name] for summary in summaries]) for name in summaries[0]}
    left = max(Lettering(trial.names).width(name, TEXT_SIZE) for name in trial.names) + 0.12
    height, places = _ROW * (len(trial.runs) + 0.5), np.arange(len(trial.runs))
    series = {"accuracy": values["accuracy"], "macro-F": values["macro_f"]}
    palette = Palette(np.array(list(series)))
    majority, random = summaries[0]["majority_baseline"], summaries[0]["random_baseline"]
    caption = (
        f"Every run labels the same {trial.scored.sum():,} samples. Bars are 95% intervals of the accuracy. The dashed "
        f"line is the majority baseline ({majority:.2f}), the dotted one the random baseline ({random:.2f})."
    )
    title = f"Predicting {trial.design.label}"
    plot = Plot(left + _WIDTH + 0.18, height + 0.4, title, caption, trial.names, legend=palette)
    axes = plot.panel(left, 0.4, _WIDTH, height, least_height=0.7 * height)
    axes.hlines(
        places, values["accuracy_low"], values["accuracy_high"], color=palette.colour("accuracy"), linewidth=1.1
    )
    for shift, (name, x) in zip((0, 0.28), series.items(), strict=True):
        axes.plot(x, places + shift, palette.mark(name), color=palette.colour(name), markersize=4.2, clip_on=False)
    for baseline, dashes in (majority, "--"), (random, ":"):
        axes.axvline(baseline, color=GREY, linestyle=dashes, linewidth=0.9)
    axes.set(xlim=(0, 1), ylim=(len(places) - 0.25, -0.75), yticks=[], axisbelow=True)
    axes.grid(axis="x", color=RULE, linewidth=0.5)
    for place, name in enumerate(trial.names):
        plot.write(left - 0.1, 0.4 + height - _ROW * (place + 0.75), name, ha="right")
    return plot
