"""The trees of a sweep, for the script to draw one at a time."""

from dataclasses import replace
from typing import Any

import numpy as np
from markupsafe import Markup

from pystylo.plots.style import current_style
from pystylo.report.markup import button, data_block, joined, tag
from pystylo.trees.sweep import Sweep, SweepRun
from pystylo.wording import counted

_MOST_TREES, _MOST_LEAVES = 200, 25_000  # a leaf takes about 45 bytes
_VERDICTS = {True: "every group has a branch of its own", False: "not all groups separate", "": ""}


def sweep_slider(sweep: Sweep) -> Markup:
    """In the current style. The title and caption are part of the drawing, so that they are saved with it."""
    metadata, runs, style = sweep.table.metadata, sweep.runs, current_style()
    room = min(len(runs), _MOST_TREES, max(2, _MOST_LEAVES // len(metadata)))
    picks = np.linspace(0, len(runs) - 1, room).round().astype(int).tolist()
    # Leaves are numbered, as in NEXUS, so that the names are stored once for all trees.
    numbered = replace(metadata, names=np.arange(len(metadata)).astype(str))
    samples, note = _samples(sweep)
    separated = sweep.to_table()["separated"]
    trees = [
        {
            "label": sweep.table.caption(f"{runs[i].mfw:,}", f"{runs[i].culling:g}" if runs[i].culling else ""),
            "title": runs[i].tree.title,
            "caption": runs[i].tree.caption + note,
            "verdict": _VERDICTS[separated[i]],
            "file": _file_name(runs[i]),
            "newick": replace(runs[i].tree, metadata=numbered).to_newick(),
        }
        for i in picks
    ]
    data = samples | {"trees": trees, "hasTitle": bool(style.title), "hasCaption": style.caption is not False}
    last, aside = len(trees) - 1, ""
    if room < len(runs):
        aside = f"To keep this page small, the slider has {room} of the {counted(len(runs), 'tree')}."
    controls = [
        tag("input", type="range", id="mfw", min=0, max=last, value=last, aria_label="Step of the sweep"),
        tag("output", for_="mfw"),
    ]
    saves = tag("span", button("Newick", id="newick"), button("SVG", id="svg"), class_="saves")
    figure = tag(
        "figure",
        tag("div", controls, class_="controls"),
        tag("div", class_="tree"),
        tag("figcaption", tag("span", id="left-out"), aside, saves),
        id="sweep",
        hidden=True,
    )
    return joined([figure, data_block("sweep", data)])


def _samples(sweep: Sweep) -> tuple[dict[str, Any], str]:
    """Their names and looks, and the end of the caption."""
    from pystylo.plots.palette import ColourScale  # these load Matplotlib
    from pystylo.plots.samples import Look
    from pystylo.plots.trees.leaves import LONGEST_NAME

    look = Look(sweep.table.metadata, LONGEST_NAME)
    palette, note = look.palette, look.note.replace(" and marks", "")
    if isinstance(palette, ColourScale):
        note += f" The darkest is {palette.groups[0]}, and the lightest {palette.groups[-1]}."
    looks = [[group, {"line": palette.colour(group), **palette.lettering(group)}] for group in ["", *palette.groups]]
    names = list(sweep.table.metadata.names)
    labels = None if look.labels == names else look.labels
    return {"names": names, "labels": labels, "groups": list(look.groups), "looks": looks}, note


def _file_name(run: SweepRun) -> str:
    return f"dendrogram-{run.mfw}-culling-{run.culling:g}" if run.culling else f"dendrogram-{run.mfw}"
