"""The real groups beside random ones: in one test, and along a scan."""

import numpy as np
from matplotlib.ticker import MaxNLocator, PercentFormatter

from pystylo.groups.relabelling import LEVEL
from pystylo.groups.scan import Scan
from pystylo.groups.verdict import GroupTest
from pystylo.plots.canvas import Plot
from pystylo.plots.palette import COLOURS, GREY
from pystylo.plots.points import name_beside
from pystylo.plots.style import styled
from pystylo.wording import counted, sentence


@styled
def draw_test(test: GroupTest) -> Plot:
    caption = (
        f"{sentence(test.distances.caption)} Grey: {counted(len(test.relabelled), 'other way')} of putting "
        f"{counted(test.authors, test.unit)} into groups of the same sizes. The further the real groups stand to the "
        f"right of these, the less their difference can be chance (p = {test.p_value:.3g})."
    )
    plot = Plot(6, 2.9, f"The groups by {test.distances.metadata.group} among random groups", caption)
    axes = plot.chart("Share of the variation that lies between the groups (R²)", "Random groupings")
    shares = np.append(test.relabelled, test.r_squared)
    margin = max(0.08 * np.ptp(shares), 1e-4)
    limits = shares.min() - margin, shares.max() + margin
    axes.stairs(*np.histogram(test.relabelled, 60, limits), fill=True, color="#b5b5b5")
    axes.axvline(test.r_squared, color=COLOURS[1], linewidth=1.8)
    axes.set(xlim=limits, ylim=(0, 1.12 * axes.get_ylim()[1]))
    name_beside(plot, axes, test.r_squared, axes.get_ylim()[1], "real groups", va="top", color=COLOURS[1])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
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
    axes = plot.chart(x_label, "Variation between the groups (R²)", grid=True, percent=True, bottom=0.65)
    y = table["r_squared"]
    axes.fill_between(x, table["r_squared_low"], table["r_squared_high"], color=COLOURS[0], alpha=0.15, linewidth=0)
    axes.plot(x, table["r_squared_chance"], "--", color=GREY, linewidth=1)
    axes.plot(x, y, "o-", color=COLOURS[0], markerfacecolor="white", markersize=4.5, linewidth=1.1)
    axes.plot(x[scan.shows], y[scan.shows], "o", color=COLOURS[0], markersize=4.5)
    if not scan.is_window:
        labelled = slice(None, None, len(x) // 12 + 1)
        labels = [f"{level:g}\n{width:,}" for level, width in zip(x, table["features"], strict=True)]
        axes.set_xticks(x[labelled], labels[labelled])
    axes.set_ylim(bottom=0)
    return plot
