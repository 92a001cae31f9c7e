"""Every plot takes the same keywords, and every study the same options."""

import io
import pickle
import warnings
from functools import cache

import numpy as np
import pandas as pd
import pytest
from helpers import authors_texts, prose, write_files
from legibility import faults, written
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.text import Text
from parliament import parliament
from PIL import Image

import pystylo
from pystylo.support.errors import InputError

YEARS = [1591, 1599, 1611, 1592, 1593, 1600, 1605, 1606, 1610]


@cache
def table():
    texts = authors_texts()
    rows = {"id": list(texts), "author": [name[0] for name in texts], "year": YEARS, "text": list(texts.values())}
    return pystylo.read(pd.DataFrame(rows)).slice().count().top(50)


@cache
def figures(command):
    novels, speeches = pystylo.read(authors_texts()), pystylo.read(parliament(speakers=12, speeches=6, gap=0.6))
    studies = {
        "delta": lambda: pystylo.Delta(corpus=novels, mfw="10-30", maps="all", pair="A,B"),
        "compare": lambda: pystylo.Compare(corpus=speeches, group_by="gender"),
        "classify": lambda: pystylo.Classify(corpus=speeches, label="gender", classifier="nb,delta", folds=3),
        "attribute": lambda: pystylo.Attribute(corpus=novels, unknown=pystylo.read({"X_1": prose(1, seed=9)})),
    }
    return studies[command]().run().figures


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def text_colours(plot):
    return {text.get_text(): to_hex(text.get_color()) for text in plot.findobj(Text)}


@pytest.mark.parametrize("command", ["delta", "compare", "classify", "attribute"])
def test_every_figure_fits_a_users_axes_in_black_and_white(command):
    for name, figure_of_study in figures(command).items():
        (draw,) = figure_of_study.args
        figure = Figure((9 / 2.54, 10 / 2.54), dpi=100, layout="constrained")
        axes = figure.subplots()
        assert draw(ax=axes, title="Mine", black_and_white=True) is axes
        assert faults(figure) == [], name
        assert "Mine" in written(figure)
        assert np.ptp(np.asarray(figure.canvas.buffer_rgba())[..., :3], axis=2).max() == 0, name


def test_a_users_axes_hold_the_data_and_their_neighbours_are_untouched():
    figure = Figure()
    left, right = figure.subplots(1, 2)
    before, found = right.get_position().bounds, pystylo.pca(table())
    found.plot(ax=left, components=(1, 3))
    points = np.concatenate([line.get_xydata() for line in left.lines if line.get_linestyle() == "None"])
    assert sorted(map(tuple, points)) == sorted(map(tuple, found.coordinates[:, [0, 2]]))
    assert left.get_ylabel().startswith("Component 3")
    assert right.get_position().bounds == before
    with warnings.catch_warnings(action="error"):
        figure.tight_layout()
    assert faults(figure) == []


@pytest.mark.parametrize("size", [{"width": 8}, {"width": 17, "height": 9}, {"height": 12}])
def test_a_size_is_that_of_the_whole_figure(size):
    for draw in table().distances().cluster().plot, pystylo.pca(table()).plot, table().distances().plot:
        real = dict(zip(["width", "height"], 2.54 * draw(**size).get_size_inches(), strict=True))
        assert {side: real[side] for side in size} == pytest.approx(size)


def test_colours_go_to_the_groups_named_and_the_rest_are_grey():
    tree = table().distances().cluster()
    colours = text_colours(tree.plot(colors={"b": "red", "not here": "blue"}))
    assert [colours[name] for name in ("B_1", "A_1", "C_1")] == ["#ff0000", "#6f6f6f", "#6f6f6f"]
    colours = text_colours(tree.plot(colors={"C_2": "red"}))
    assert (colours["C_2"], colours["C_1"]) == ("#ff0000", "#6f6f6f")
    assert text_colours(tree.plot())["A_1"] == "#0072b2"  # a style does not outlive its plot


def test_quick_lettering_looks_like_matplotlibs():
    plot = table().distances().cluster().plot(layout="circular", labels={"A_1": "Žemaitė AVA", "B_1": "Ἰλιάς שלום"})
    plot.savefig(file := io.BytesIO())
    ours, theirs = (Image.open(png).convert("L").reduce(12) for png in (io.BytesIO(plot.to_bytes("png")), file))
    ink = 255 - np.array([ours, theirs], float)
    assert np.abs(ink[0] - ink[1]).sum() < 0.2 * ink[1].sum()


def test_labels_titles_and_captions():
    tree = table().distances().cluster()
    assert set(map(str, YEARS)) < set(written(tree.plot(labels="year")))
    assert set("abcdefghi") < set(written(tree.plot(labels=list("abcdefghi"))))
    assert {"First", "A_2"} < set(written(tree.plot(labels={"A_1": "First"})))
    bare = tree.plot(labels=False, title=False, caption=False, legend=False)
    assert [text for text in written(bare) if not text[0].isdigit()] == ["Height of the join"]
    assert bare.caption.startswith("Burrows's Delta on 50")


def test_numbers_get_a_continuous_scale():
    found = pystylo.pca(table())
    plot = found.plot("year")
    marks = {line.get_xdata()[0]: line.get_color() for line in plot.axes[0].lines if line.get_marker() == "o"}
    brightness = [sum(bytes.fromhex(marks[x][1:])) for x in found.coordinates[:3, 0]]  # of 1591, 1599 and 1611
    assert brightness[0] + 50 < brightness[1] < brightness[2] - 50
    assert {"year", "1600"} < set(written(plot))
    assert pickle.loads(pickle.dumps(plot)).to_bytes("png") == plot.to_bytes("png")


@pytest.mark.parametrize(
    ("style", "cause"),
    [
        ({"highlight": "Z"}, "no group Z"),
        ({"colors": {"A": "bluish"}}, "not a colour"),
        ({"labels": "genre"}, "no column"),
        ({"labels": ["a"]}, "1 names for 9"),
        ({"width": 1200}, "centimetres"),
        ({"width": 4, "height": 4, "caption": "long " * 40}, "no room"),
        ({"components": (1, 9)}, "axes=9"),
        ({"font": "Nonesuch"}, "no such font"),
    ],
)
def test_bad_styles_are_refused(style, cause):
    with pytest.raises(InputError, match=cause):
        pystylo.pca(table()).plot(**style)


def test_the_command_line_styles_every_figure_and_saves_what_it_leaves_out(cli):
    write_files("corpus", authors_texts())
    options = "--figure-width 8 --black-and-white --no-title --no-caption --highlight A,B_2 --tree-layout circular"
    results = cli("delta", *options.split(), "--mfw", "10-30", "--maps", "mds", "--components", "2,3")
    for name in "consensus", "dendrogram-30", "sweep", "mds":
        image = pixels((results / f"{name}.png").read_bytes())
        assert image.shape[1] == int(8 / 2.54 * 600)
        assert np.ptp(image, axis=2).max() == 0
        assert "Burrows's Delta" in (results / f"{name}-caption.txt").read_text("utf-8")
    assert "Highlighted: A, B_2" in (results / "report.html").read_text("utf-8")
    assert not list(cli("delta").folder.glob("*-caption.txt"))
    assert "--highlight Z" in cli.fails("delta", "--highlight", "Z")
    assert "--figure-width 800" in cli.fails("delta", "--figure-width", "800")
