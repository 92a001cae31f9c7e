"""What the report says."""

import io
import json
import re
from base64 import b64decode, b64encode

import pytest
from helpers import authors_texts, shell_words, write_files
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from PIL import Image

from pystylo.plots.canvas import Plot
from pystylo.report import figures
from pystylo.report.markup import data_block, tag


@pytest.fixture(autouse=True)
def corpus(cli):
    write_files("corpus", {**authors_texts(), "D_1": "too short"})


def report(results):
    return html.fromstring(results.text("report.html"))


def section(results, name):
    return report(results).get_element_by_id(name).text_content()


@pytest.mark.parametrize("command", ["delta", "mwe", "slice", "describe"])
def test_every_finding_and_note_is_there_and_the_command_repeats_the_run(cli, command):
    results = cli(command, "--min-words", 10, "--where", "title!=3")
    page = report(results)
    assert page.find_class("lead")[0].text_content() == results.summary["findings"][0]
    assert all(text in page.text_content() for text in results.summary["findings"] + results.summary["notes"])
    assert "Left out 1 document shorter than 10 words" in section(results, "read")
    again = cli(*shell_words(page.find(".//pre").text)[1:])
    assert again.text("report.html") == results.text("report.html")


def test_cautions_stand_under_trust(cli):
    trust = section(cli("delta"), "trust")
    assert "Sample sizes differ more than twofold" in trust
    assert "one tree from one setting" in trust


def test_the_methods_follow_the_options_and_cite_what_they_list(cli):
    options = "--where title=1,2 --min-words 10 --keep-case --chunk-size 500 --overlap 100 --features chars:3"
    results = cli(
        "delta",
        *options.split(),
        *["--mfw", "20-60", "--culling", "20", "--distance", "cosine-delta"],
        "--linkage",
        "nj",
    )
    paragraph = report(results).find_class("paper")[0].text
    in_order = [
        "read from “corpus”",
        "title=1,2",
        "fewer than 10 words",
        "6 documents and 9,000 words",
        "letter case was kept",
        "chunks of 500 words that overlap by 100",
        "18 samples",
        "at least 20% of the samples",
        "20 to 60 most frequent character 3-grams",
        "Cosine Delta",
        "neighbour joining",
        "more than half of the 3 trees",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), paragraph)
    listed = [item.text for item in report(results).find_class("references")[0]]
    cited = re.findall(r"(\w+)(?: and \w+| et al\.)? (\d{4})[;)]", paragraph)
    assert sorted(cited) == sorted(re.match(r"(\w+).*?(\d{4})", work).groups() for work in listed)


def test_a_table_of_stylos_gets_no_sentence_on_words(cli):
    results = cli("delta", cli("delta") / "table_with_frequencies.txt")
    assert "A table of numbers was read" in section(results, "methods")
    assert "A word was" not in section(results, "methods")


@pytest.mark.parametrize(("formats", "shown", "renders"), [("png", "png", 1), ("pdf,svg", "svg", 2), ("pdf", None, 2)])
def test_figures_are_not_rendered_again_for_the_page(cli, monkeypatch, formats, shown, renders):
    calls, rendered = [], Plot.rendered
    monkeypatch.setattr(Plot, "rendered", lambda plot, format: calls.append(format) or rendered(plot, format))
    results = cli("delta", "--format", formats)
    source = report(results).find(".//img").get("src")
    assert len(calls) == renders
    if shown:
        assert source.endswith(b64encode((results / f"dendrogram-100.{shown}").read_bytes()).decode())
    else:
        assert source.startswith("data:image/png")
        assert not (results / "dendrogram-100.png").exists()


@given(
    st.lists(st.sampled_from(["<", ">", "&", "'", '"', "</script>", "<!--", "&amp;", "ą", "{0}"]), min_size=1).map(
        "".join
    )
)
def test_any_text_stays_text(text):
    (p, script) = html.fromstring(tag("div", tag("p", text, title=text), data_block("x", text)))
    assert (p.text, p.get("title"), json.loads(script.text)) == (text,) * 3


def test_a_heavy_picture_is_reduced_and_says_so(cli, monkeypatch):
    monkeypatch.setattr(figures, "_MOST_BYTES", 1000)
    results = cli("delta")
    embedded = b64decode(report(results).find(".//img").get("src").partition(",")[2])
    assert len(embedded) < (results / "dendrogram-100.png").stat().st_size / 2
    assert Image.open(io.BytesIO(embedded)).convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    assert "A reduced copy of dendrogram-100.png" in section(results, "finding")
