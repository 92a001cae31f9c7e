"""The real groups beside random ones: in one test, and along a scan."""

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

from pystylo.groups.relabelling import LEVEL
from pystylo.groups.scan import Scan
from pystylo.groups.verdict import GroupTest
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, GREY, RULE
from pystylo.plots.style import styled
from pystylo.wording import counted, sentence


@styled
def draw_test(test: GroupTest) -> Plot:
    caption = (
        f"{sentence(test.distances.caption)} Grey: {counted(len(test.relabelled), 'other way')} of putting "
        f"{counted(test.authors, test.unit)} into groups of the same sizes. The further the real groups stand to the "
        f"right of these, the less their difference can be chance (p = {test.p_value:.3g})."
    )
    title = f"The groups by {test.distances.metadata.group} among random groups"
    plot = Plot(6, 2.9, title, caption)
    axes = plot.panel(0.6, 0.5, 5.3, 2.3)
    shares = np.append(test.relabelled, test.r_squared)
    margin = max(0.08 * np.ptp(shares), 1e-4)
    limits = shares.min() - margin, shares.max() + margin
    axes.stairs(*np.histogram(test.relabelled, 60, limits), fill=True, color="#b5b5b5")
    axes.axvline(test.r_squared, color=COLOURS[1], linewidth=1.8)
    style = plot.style(color=COLOURS[1], ha="center", transform=axes.get_xaxis_transform())
    axes.text(test.r_squared, 1.02, "real groups", **style)
    axes.set_xlim(*limits)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.set_xlabel("Share of the variation that lies between the groups (R²)", **plot.style())
    axes.set_ylabel("Random groupings", **plot.style())
    return plot


@styled
def draw_scan(scan: Scan) -> Plot:
    table = {name: np.asarray(column) for name, column in zip(scan.table.header, scan.table.columns, strict=True)}
    if scan.is_window:
        x, title = (table["first_rank"] + table["last_rank"]) / 2, "along the ranked list"
        size = table["last_rank"][0] - table["first_rank"][0] + 1
        x_label, basis = "Rank of the window's middle", f"windows of {size:,} {scan.label}"
    else:
        x, title = table["culling"], "under culling"
        x_label, basis = "Culling (%), and the number of features used", f"the most frequent {scan.label}"
    caption = (
        f"{scan.distance} on {basis}. The band is the 95% interval, and the dashed line is what random groups give. "
        f"A mark is filled where p < {LEVEL}, allowing for the number of tests."
    )
    plot = Plot(6, 3.3, f"The difference by {scan.by} {title}", caption)
    axes, colour, shows = plot.panel(0.7, 0.65, 5.2, 2.6), COLOURS[0], scan.shows
    axes.fill_between(x, table["r_squared_low"], table["r_squared_high"], color=colour, alpha=0.15, linewidth=0)
    axes.plot(x, table["r_squared_chance"], "--", color=GREY, linewidth=1)
    axes.plot(x, table["r_squared"], "o-", color=colour, markerfacecolor="white", markersize=4.5, linewidth=1.1)
    axes.plot(x[shows], table["r_squared"][shows], "o", color=colour, markersize=4.5)
    if not scan.is_window:
        labelled = slice(None, None, len(x) // 12 + 1)
        labels = [f"{level:g}\n{width:,}" for level, width in zip(x, table["features"], strict=True)]
        axes.set_xticks(x[labelled], labels[labelled])
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE, linewidth=0.5)
    axes.set_xlabel(x_label, **plot.style())
    axes.set_ylabel("Variation between the groups (R²)", **plot.style())
    return plot
