"""The features that make a difference: keywords, Zeta's markers, and those behind a distance."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from pystylo.groups.drivers import Drivers
from pystylo.groups.keyness import Keyness
from pystylo.groups.relabelling import LEVEL
from pystylo.groups.zeta import METHODS, Zeta
from pystylo.plots.canvas import Plot, mark_samples
from pystylo.plots.palette import INK, Palette
from pystylo.plots.rows import row_chart
from pystylo.plots.samples import shortened
from pystylo.plots.style import styled
from pystylo.support.arrays import Array
from pystylo.wording import counted, sentence

_BARS = 30


@styled
def draw_keyness(keyness: Keyness) -> Plot:
    """Each group's leading features, with how many authors use them."""
    most = max(_BARS // len(keyness.groups), 3)
    rows = np.concatenate([keyness.leading(group, most) for group in keyness.groups])[: 3 * _BARS]
    groups = keyness.favoured_by[rows]
    users, members = keyness.users[0, rows], keyness.members[groups]
    others = keyness.users[1, rows], keyness.members.sum() - members
    remarks = [f"{a:,} of {m:,}, against {b:,} of {n:,}" for a, m, b, n in zip(users, members, *others, strict=True)]
    caption = (
        f"Each group's best attested {keyness.label}, of {len(keyness):,}. A solid bar is a keyword at a false "
        f"discovery rate of {LEVEL:.0%}; a hollow one may be chance. On the right: how many of the group's "
        f"{keyness.design.unit}s use it, against how many of the others."
    )
    names = np.array(keyness.groups, object)
    bars = keyness.features[rows], keyness.log_ratios[rows], names[groups], keyness.is_discovery[rows], remarks
    plot, axes = _bars(f"Keywords by {keyness.design.corpus.metadata.group}", caption, Palette(names), *bars)
    plot.label(axes, "Log ratio: 1 is twice as frequent, 2 four times", grid="x")
    return plot


@styled
def draw_drivers(drivers: Drivers) -> Plot:
    """The features that add most to the distance."""
    first, second = drivers.frequencies[:, :_BARS]
    remarks = [f"{a:.3g}% against {b:.3g}%" for a, b in zip(first, second, strict=True)]
    caption = (
        f"{sentence(drivers.caption)} The distance between {' and '.join(drivers.sides)} is {drivers.distance:.3g}. "
        "On the right: the two frequencies, in that order."
    )
    sides = np.array([side and f"more in {shortened(side, 70)}" for side in drivers.higher_in[:_BARS]], object)
    bars = drivers.features[:_BARS], drivers.shares[:_BARS], sides, np.ones(len(sides), bool), remarks
    plot, axes = _bars("The features behind a distance", caption, Palette(sides), *bars)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    plot.label(axes, "Share of the distance", grid="x")
    return plot


def _bars(
    title: str,
    caption: str,
    palette: Palette,
    features: Array,
    lengths: Array,
    groups: Array,
    solid: Array,
    remarks: Sequence[str],
) -> tuple[Plot, Axes]:
    names = [shortened(feature) if feature == feature.strip() else feature.replace(" ", "␣") for feature in features]
    n, inks = len(names), [palette.lettering(group)["color"] for group in groups]
    plot, axes = row_chart(title, caption, palette, names, remarks, name_colours=inks)
    colours = list(map(palette.colour, groups))
    fills = np.where(solid, colours, "white").tolist()
    axes.barh(np.arange(n), lengths, 0.66, color=fills, edgecolor=colours, linewidth=0.7, zorder=2)
    if palette.is_grey:  # shades alone cannot tell many groups apart
        mark_samples(axes, np.full(n, -0.06 * np.max(lengths)), np.arange(n), groups, palette, size=4.5 * plot.zoom)
        axes.set_xlim(min(np.min(lengths), -0.12 * np.max(lengths)), 1.03 * np.max(lengths) or 1)
    return plot, axes


@styled
def draw_markers(zeta: Zeta) -> Plot:
    """Each slice by its share of the preferred and of the avoided features."""
    _, groups, y, x = map(np.asarray, zeta.slices().columns)
    palette, primary, preferred = Palette(groups), shortened(zeta.sides[0]), int(zeta.is_preferred.sum())
    caption = (
        f"Each mark is a slice of {counted(zeta.slicing.chunk_size or 0, 'word')}. The markers were chosen to part "
        "these very slices, so some gap between the two sides is to be expected by chance."
    )
    if zeta.tested:
        caption += " Crosses are slices of the test texts, which had no part in that choice."
    plot = Plot(5.6, 4.9, f"Markers by {METHODS[zeta.method]}", caption, [primary], palette)
    of_all, tested = f"Percent used of the {{:,}} {zeta.table.label} that", groups == ""
    primary = plot.lettering(primary)
    axes = plot.chart(
        f"{of_all.format(len(zeta) - preferred)} {primary} avoids", f"{of_all.format(preferred)} {primary} prefers"
    )
    mark_samples(axes, x[~tested], y[~tested], groups[~tested], palette, size=4 if len(x) < 1000 else 2.5)
    for line in axes.lines:
        line.set(alpha=0.7, rasterized=len(x) > 10_000)
    axes.plot(x[tested], y[tested], "+", color=INK, markersize=5, markeredgewidth=0.8, clip_on=False)
    axes.set(xlim=(0, 1.05 * x.max() or 1), ylim=(0, 1.05 * y.max() or 1))
    return plot
