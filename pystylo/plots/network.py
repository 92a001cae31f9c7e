"""A consensus network, laid out so that strongly linked samples lie close."""

import numpy as np

from pystylo.distances.network import Network
from pystylo.plots.canvas import Plot, draw_lines
from pystylo.plots.palette import PALE
from pystylo.plots.points import draw_samples, points_note, set_limits
from pystylo.plots.samples import Look
from pystylo.plots.style import styled
from pystylo.support.arrays import Array

_WIDTH, _HEIGHT = 7.0, 6.0  # inches
_ROUNDS, _MOST_REPELLING = 300, 300


@styled
def draw_network(network: Network, color_by: str | None = None) -> Plot:
    """The samples and their links. See `Style` for the other keywords."""
    look, strength = Look(network.metadata.grouped_by(color_by)), network.weights / network.weights.max()
    caption = f"{network.caption} Thicker lines weigh more; read the links, not the gaps.{points_note(look)}"
    plot = Plot(_WIDTH, _HEIGHT, "Consensus network", caption, look.labels, look.palette)
    places = _lay_out(len(look.groups), network.sources, network.targets, strength)
    axes = plot.panel(0, 0, _WIDTH, _HEIGHT)
    set_limits(plot, axes, places.real, places.imag, same_scale=False)
    axes.set_axis_off()
    ends = np.column_stack([places[network.sources], places[network.targets]])
    groups = zip(look.groups[network.sources], look.groups[network.targets], strict=True)
    colours = [look.palette.colour(one) if one and one == other else PALE for one, other in groups]
    widths = (0.25 + 2.6 * strength) * min(1, 10 / len(places) ** 0.5) * (plot.size_of(axes)[0] / _WIDTH) ** 0.5
    draw_lines(axes, ends, colors=colours, linewidths=widths, alpha=0.45, zorder=1)
    draw_samples(plot, axes, places.real, places.imag, look, backed=True)
    return plot


def _lay_out(n: int, sources: Array, targets: Array, strength: Array) -> Array:
    """Fruchterman and Reingold's forces on complex places, with a pull to the middle for parts without links."""
    random = np.random.default_rng(0)
    places = (random.normal(size=n) + 1j * random.normal(size=n)) * n**0.5
    for longest_move in np.geomspace(n**0.5, 0.02, _ROUNDS):
        others = places if n <= _MOST_REPELLING else random.choice(places, _MOST_REPELLING, replace=False)
        apart = places[:, None] - others
        force = (apart / (apart.real**2 + apart.imag**2 + 0.01)).sum(axis=1) * n / len(others) - 0.3 * places
        links = places[targets] - places[sources]
        pull = links * np.abs(links) * strength
        np.add.at(force, sources, pull)
        np.add.at(force, targets, -pull)
        places += force / np.maximum(np.abs(force) / longest_move, 1)
    return places
