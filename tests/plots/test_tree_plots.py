import warnings

import pytest
from helpers import authors_texts, prose
from legibility import written

import pystylo


def sweep(names):
    corpus = pystylo.read({name: prose(n % 5, 200, n) for n, name in enumerate(names)})
    return corpus.slice().count().sweep([10, 20, 30])


def test_any_name_is_drawn_as_text():
    names = ["$a^$_1", "_hidden", "<b>_2", "Ἰλιάς_1", "हिन्दी_1", "紅樓夢_1", "שלום_1"]
    trees = sweep(names)
    with warnings.catch_warnings():
        warnings.simplefilter("error")  # Matplotlib warns of each glyph that it lacks
        for plot in trees.consensus().plot(), trees.runs[0].tree.plot():
            assert b"<b>" not in plot.to_bytes("svg")
            assert {"$a^$_1", "_hidden", "Ἰλιάς_1"} < set(written(plot))


def test_captions_give_the_settings_really_used():
    trees = pystylo.read(authors_texts()).slice().count().sweep([50, 100, 9000], distance="eder", linkage="average")
    assert f"Eder's Delta on 50–{trees.table.width} most frequent words; average linkage" in trees.plot().caption
    assert "not bootstrap values" in trees.consensus().plot().caption


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_a_figure_has_the_same_bytes_each_time(format, start):
    tree = sweep("abcd").runs[0].tree
    assert tree.plot().to_bytes(format) == tree.plot().to_bytes(format)
    assert tree.plot().to_bytes(format).startswith(start)
