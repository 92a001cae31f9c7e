import warnings
from itertools import pairwise

import pytest
from helpers import authors_texts, prose
from matplotlib.backends.backend_agg import FigureCanvasAgg

import pystylo


def sweep(names):
    corpus = pystylo.read({name: prose(n % 5, 200, n) for n, name in enumerate(names)})
    return corpus.slice().count().sweep([10, 20, 30])


def boxes(plot):
    renderer = FigureCanvasAgg(plot).get_renderer()
    return {text.get_text(): text.get_window_extent(renderer) for text in [*plot.texts, *plot.axes[0].texts]}


@pytest.mark.parametrize("leaves", [4, 200])
def test_long_names_are_neither_clipped_nor_overlapping(leaves):
    names = [f"Group{n % 5}_{n:03}" + "Wm" * 25 for n in range(leaves)]
    trees = sweep(names)
    for plot in trees.consensus().plot(), trees.runs[-1].tree.plot():
        found = boxes(plot)
        assert set(names) < set(found)
        assert all(plot.bbox.contains(*box.p0) and plot.bbox.contains(*box.p1) for box in found.values())
    in_order = sorted((found[name] for name in names), key=lambda box: box.y0)
    assert all(lower.y1 <= upper.y0 for lower, upper in pairwise(in_order))


def test_any_name_is_drawn_as_text():
    names = ["$a^$_1", "_hidden", "<b>_2", "Ἰλιάς_1", "हिन्दी_1", "紅樓夢_1", "שלום_1"]
    trees = sweep(names)
    with warnings.catch_warnings():
        warnings.simplefilter("error")  # Matplotlib warns of each glyph that it lacks
        for plot in trees.consensus().plot(), trees.runs[0].tree.plot():
            assert b"<b>" not in plot.to_bytes("svg")
            assert {"$a^$_1", "_hidden", "Ἰλιάς_1"} < set(boxes(plot))


def test_captions_give_the_settings_really_used():
    trees = pystylo.read(authors_texts()).slice().count().sweep([50, 100, 9000], distance="eder", linkage="average")
    assert f"Eder's Delta on 50–{trees.table.width} most frequent words; average linkage" in trees.plot().caption
    assert "not bootstrap values" in trees.consensus().plot().caption


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_a_figure_has_the_same_bytes_each_time(format, start):
    tree = sweep("abcd").runs[0].tree
    assert tree.plot().to_bytes(format) == tree.plot().to_bytes(format)
    assert tree.plot().to_bytes(format).startswith(start)
