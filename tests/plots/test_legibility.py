"""No label overlaps another or is clipped."""

from functools import cache

import pytest
from helpers import prose
from hypothesis import given
from hypothesis import strategies as st
from legibility import faults, written
from matplotlib.figure import Figure
from matplotlib.text import Text

import pystylo
from pystylo.plots.canvas.fitting import Extent, fit


@cache
def table(samples, padding=""):
    texts = {f"Author{n % 7}_Work {n}{'g' * (n % 9)}{padding}": prose(n % 7, 300, n) for n in range(samples)}
    return pystylo.read(texts).slice().count()


@cache
def sweep(samples, padding=""):
    return table(samples, padding).sweep(range(20, 31, 2))


def test_the_measure_finds_faults():
    figure = Figure()
    for x, y, text, angle in [(0.2, 0.2, "a long name", 45), (0.3, 0.2, "crosses it", 135), (0.95, 0.5, "too far", 0)]:
        figure.text(x, y, text, rotation=angle, rotation_mode="anchor")
    for x in 0.5, 0.55:  # their upright boxes overlap, but they do not
        figure.text(x, 0.5, "side by side", rotation=45, rotation_mode="anchor")
    assert faults(figure) == [("too far", "clipped"), ("a long name", "crosses it")]


@pytest.mark.parametrize("layout", ["rectangular", "circular", "unrooted"])
@pytest.mark.parametrize("leaves", [30, 100, 300])
def test_consensus_trees(leaves, layout):
    tree = sweep(leaves).consensus()
    plot = tree.plot(layout=layout)
    assert faults(plot) == []
    assert set(tree.metadata.names) <= {text.get_text() for text in plot.findobj(Text)}
    supports = plot.findobj(lambda artist: artist.get_gid() == "support")
    assert min(text.get_fontsize() for text in supports) >= 6
    if layout != "unrooted":
        assert len(supports) == (tree.supports < 1).sum() > 5


@pytest.mark.parametrize("layout", ["rectangular", "circular", "unrooted"])
@pytest.mark.parametrize(
    ("leaves", "padding", "style"),
    [(4, "Wm" * 25, {}), (30, "", {"width": 8, "highlight": "Author1"}), (100, "", {"width": 12, "height": 9})],
)
def test_trees_in_tight_places(leaves, padding, style, layout):
    for tree in sweep(leaves, padding).consensus(), table(leaves, padding).distances().cluster("nj"):
        assert faults(tree.plot(layout=layout, **style)) == []


@pytest.mark.parametrize("style", [{}, {"width": 8}, {"width": 12, "height": 8, "highlight": "Author2"}])
@pytest.mark.parametrize("samples", [30, 100, 300])
def test_maps(samples, style):
    plot = pystylo.pca(table(samples).top(30)).plot(**style)
    assert faults(plot) == []
    assert len(plot.axes[0].texts) >= (4 if style else 15)


def test_other_maps():
    found = table(30).top(30)
    for style in {}, {"width": 9}:
        plots = [pystylo.network(found, [30]).plot, found.distances().plot, pystylo.mds(found.distances()).plot]
        for plot in *(draw(**style) for draw in plots), pystylo.pca(found).plot(loadings=True, **style):
            assert faults(plot) == []


def test_among_many_points_the_outlier_is_named():
    texts = {f"A_{n}": prose(0, 300, n) for n in range(120)} | {"A_stray": prose(3, 300)}
    plot = pystylo.pca(pystylo.read(texts).slice().count().top(30)).plot()
    names = set(written(plot)) & set(texts)
    assert "A_stray" in names
    assert len(names) < 30
    assert "Outlying samples are named" in plot.caption


@pytest.mark.parametrize("layout", ["rectangular", "circular", "unrooted"])
def test_trees_of_very_little(layout):
    for texts in {"A_1": prose(0), "B_1": prose(1)}, dict.fromkeys(["A_1", "A_2", "B_1"], "a b b c"):
        trees = pystylo.read(texts).slice().count().sweep([1, 2, 3], distance="manhattan")
        for tree in trees.consensus(), trees.runs[-1].tree:
            assert faults(tree.plot(layout=layout)) == []


@given(*[st.floats(0.1, 30)] * 4, st.floats(1, 40), st.floats(1, 40), st.booleans())
def test_a_drawing_fits_its_room_and_keeps_its_rows_apart(left, wide, bottom, tall, width, height, keeps_shape):
    extents = Extent(left + wide, left, wide, wide / 2), Extent(bottom + tall, bottom, tall, tall / 2)
    stretches = fit(*extents, width, height, 1, keeps_shape)
    for extent, stretch, room in zip(extents, stretches, (width, height), strict=True):
        assert stretch(extent.whole) <= room + 1e-9
        assert keeps_shape or stretch.panel >= stretch.zoom * extent.least - 1e-9
