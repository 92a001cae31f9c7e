"""The trees of a sweep, for the script to draw one at a time."""

from dataclasses import replace

import numpy as np
from markupsafe import Markup

from pystylo.report.markup import button, data_block, joined, tag
from pystylo.support.wording import counted
from pystylo.trees.sweep import Run, Sweep

_MOST_TREES, _MOST_LEAVES = 200, 25_000  # a leaf takes about 45 bytes


def sweep_slider(sweep: Sweep) -> Markup:
    from pystylo.plots.palette import Palette  # loads Matplotlib

    metadata, runs = sweep.table.metadata, sweep.runs
    room = min(len(runs), _MOST_TREES, max(2, _MOST_LEAVES // len(metadata)))
    picks = np.linspace(0, len(runs) - 1, room).round().astype(int).tolist()
    # Leaves are numbered, as in NEXUS, so that the names are stored once for all trees.
    numbered = replace(metadata, names=np.arange(len(metadata)).astype(str))
    palette, scores = Palette(metadata.groups), sweep.to_table()
    verdicts = {True: "every group has a branch of its own", False: "not all groups separate", "": ""}
    trees = [
        {
            "label": sweep.table.caption(f"{runs[i].mfw:,}", f"{runs[i].culling:g}"),
            "verdict": verdicts[scores["separated"][i]],
            "file": _file_name(runs[i]),
            "newick": replace(runs[i].tree, metadata=numbered).to_newick(),
        }
        for i in picks
    ]
    for tree in trees:
        tree["label"] = tree["label"].removesuffix(", culling 0%")
    data = {
        "names": list(metadata.names),
        "groups": list(metadata.groups),
        "colours": [[group, palette.colour(group)] for group in ["", *palette.groups]],
        "trees": trees,
    }
    last = len(trees) - 1
    caption = sweep.caption + (f" Colours show {metadata.group}." if palette.groups else "")
    if room < len(runs):
        caption += f" To keep this page small, the slider has {room} of the {counted(len(runs), 'tree')}."
    controls = [
        tag("input", type="range", id="mfw", min=0, max=last, value=last, aria_label="Step of the sweep"),
        tag("output", for_="mfw"),
    ]
    figure = tag(
        "figure",
        tag("div", controls, class_="controls"),
        tag("div", class_="tree"),
        tag("figcaption", caption, tag("span", button("Newick", id="newick"), button("SVG", id="svg"), class_="saves")),
        id="sweep",
        hidden=True,
    )
    return joined([figure, data_block("sweep", data)])


def _file_name(run: Run) -> str:
    return f"dendrogram-{run.mfw}" + f"-culling-{run.culling:g}" * bool(run.culling)
