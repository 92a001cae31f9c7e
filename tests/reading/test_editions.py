"""E-books, RTF, vertical files, Tesserae, CoNLL-U and PAN's data."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from helpers import prose, words, write_files

import pystylo

PACKAGE = """<package xmlns="http://www.idpf.org/2007/opf" xmlns:dc="http://purl.org/dc/elements/1.1/">
<metadata><dc:title>Tides</dc:title><dc:creator>Ann Lee</dc:creator><dc:date>2015</dc:date>
<dc:creator id="t">Tom Low</dc:creator><meta refines="#t" property="role">trl</meta></metadata>
<manifest><item id="a" href="z%20z.xhtml"/><item id="b" href="b.xhtml"/><item id="n" href="n.xhtml" properties="nav"/>
<item id="c" href="c.xhtml"/></manifest>
<spine><itemref idref="n"/><itemref idref="a"/><itemref idref="b"/><itemref idref="a"/><itemref idref="c"/></spine>
</package>"""


def epub(**changes):
    members = {
        "META-INF/container.xml": '<container><rootfile full-path="book/a.opf"/></container>',
        "book/a.opf": PACKAGE,
        "book/n.xhtml": "<p>Contents</p>",
        "book/z z.xhtml": "<title>One</title><header><h2>Ebb</h2></header><p>upė fell</p>",
        "book/b.xhtml": "<h2>Flow</h2><p>it rose</p>",
        "book/c.xhtml": '<section epub:type="colophon">Set in Times</section>',
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members | changes).items():
            archive.writestr(name, content)
    return write_files("corpus", {"book.epub": file.getvalue()})


def test_an_ebook_is_its_spine_without_the_publishers_pages():
    corpus = pystylo.read(epub())
    assert words(corpus) == {"book": "ebb upė fell flow it rose"}
    assert {name: values[0] for name, values in corpus.metadata.columns.items()} == {
        "author": "Ann Lee",
        "title": "Tides",
    }
    assert words(pystylo.read(epub(), divide="chapters")) == {"book 1": "ebb upė fell", "book 2": "flow it rose"}


@pytest.mark.parametrize(
    ("member", "content", "said"),
    [
        ("META-INF/encryption.xml", '<e><CipherReference URI="book/b.xhtml"/></e>', "locked"),
        ("book/a.opf", PACKAGE.replace("b.xhtml", "../../secret.txt"), "lacks its part"),
        ("book/a.opf", '<!DOCTYPE p [<!ENTITY s SYSTEM "secret.txt">]><package>&s;</package>', "a.opf, line 1"),
        ("book/b.xhtml", "a " * 2_000_000, "unpacks to more than 200 times"),
    ],
    ids=["drm", "path", "entity", "size"],
)
def test_an_ebook_is_under_the_limits_of_archives_and_xml(member, content, said, monkeypatch):
    monkeypatch.setattr("pystylo.reading.files.LEAST_ROOM", 1000)
    write_files(".", {"secret": "classified"})
    with pytest.raises(pystylo.InputError, match=said):
        pystylo.read(epub(**{member: content}))


def test_p4_opens_no_part_of_its_dtd():
    write_files(".", {"more.dtd": '<!ENTITY eacute "classified">'})
    doctype = f'<!DOCTYPE TEI.2 [<!ENTITY % more SYSTEM "{Path("more.dtd").resolve().as_uri()}"> %more;]>'
    assert words(pystylo.read(write_files("corpus", {"a.xml": f"{doctype}<TEI.2>caf&eacute;</TEI.2>"}))) == {
        "a": "café"
    }


def test_rtf():
    content = (
        r"{\rtf1\ansi\ansicpg1257{\fonttbl{\f0 Times;}}{\info{\author Tom}}{\header Page}"
        r"Up\'eb {\b te}k\u279?jo{\footnote a note}\par "
        r'{\field{\*\fldinst{HYPERLINK "http://example.org"}}{\fldrslt{toli}}}}'
    )
    assert words(pystylo.read(write_files("corpus", {"a.rtf": content}))) == {"a": "upė tekėjo toli"}


@pytest.mark.parametrize("line", ["{0}\t{2}\t{1}", "{0}\t{1}\t{2}", "{0}\t{2}\t{1}-x", "{0}\t{0}\t{1}\t{2}\t7"])
def test_a_vertical_file_gives_lemmas_and_tags_in_any_order(line):
    tides, rose, cant, end = (
        line.format(*token.split()) for token in ["Tides tide NOUN", "rose rise VERB", "ca can AUX", "n't not PART"]
    )
    content = f'<doc id="a" author="Lee &amp; Low">\n<s>\n{tides}\n{rose}\n</s>\n</doc>\n'
    content += f'<doc id="b">\n{cant}\n<g/>\n{end}\n</doc>'
    corpus = pystylo.read(write_files("corpus", {"all.vert": content}))
    assert [corpus.texts[0], corpus.texts[1], corpus.metadata.authors[0]] == ["Tides rose", "can't", "Lee & Low"]
    first = corpus.take([0]).slice()
    assert (set(first.count("lemmas").features), first.count("pos:2").features) == ({"tide", "rise"}, ["NOUN VERB"])


def test_a_long_vertical_file_is_read_in_stretches(monkeypatch):
    monkeypatch.setattr("pystylo.reading.decoding.BATCH_BYTES", 70_000)
    content = "".join(f'<text id="{name}">\n' + "tides\tNNS\ttide\n" * 9000 + "</text>\n" for name in "ab")
    corpus = pystylo.read(write_files("corpus", {"a.vrt": content}))
    assert dict(zip(corpus.metadata.names, corpus.lengths, strict=True)) == {"a": 9000, "b": 9000}


def test_tesserae():
    write_files(
        "corpus", {"nauta.odes.tess": "<naut. od. 1.1>\tmare <et>\n<naut. od. 1.2> ventus\n<naut. od. 2.1>\tsal\n"}
    )
    corpus = pystylo.read("corpus")
    assert (words(corpus), corpus.metadata.authors[0]) == ({"nauta.odes": "mare et ventus sal"}, "nauta")
    assert list(words(pystylo.read("corpus", divide="poems")).values()) == ["mare et ventus", "sal"]


def test_an_empty_node_within_a_multiword_token():
    rows = ["1-2 al _", "1 a a", "1.1 va ir", "2 el el", "3 puerto puerto"]
    content = "".join("\t".join([*row.split(), "X", *"______"]) + "\n" for row in rows)
    assert words(pystylo.read(write_files("corpus", {"a.conllu": content}))) == {"a": "al puerto"}


def problem(folder):
    info = {"unknown-folder": "unknown", "candidate-authors": [{"author-name": name} for name in ("c1", "c2")]}
    truth = [{"unknown-text": "u1.txt", "true-author": "c2"}, {"unknown-text": "u2.txt", "true-author": "<UNK>"}]
    files = {f"c{style}/k{n}": prose(style, 1500, n) for style in (1, 2) for n in (1, 2)}
    files |= {"unknown/u1": prose(2, 1500, 3), "unknown/u2": prose(3, 1500)}
    write_files(
        folder,
        files | {"problem-info.json": json.dumps(info), "ground-truth.json": json.dumps({"ground_truth": truth})},
    )


def test_a_pan_problem_keeps_its_answers_apart(cli):
    problem("pan/p1")
    frame = pystylo.read("pan/p1").to_frame()
    assert (list(frame.author), list(frame.true_author)[-2:]) == (["c1", "c1", "c2", "c2", "", ""], ["c2", "none"])
    predictions = cli("attribute", "pan/p1").csv("predictions.csv")
    assert (list(predictions["sample"]), predictions.author[0]) == (["u1", "u2"], "c2")
    problem("pan/p2")
    assert set(pystylo.read("pan").metadata.authors) == {"", "p1/c1", "p1/c2", "p2/c1", "p2/c2"}


def test_pans_verification_folders():
    files = {"EN1/known01": "a", "EN1/unknown": "b", "truth": "EN1 Y\n"}
    frame = pystylo.read(write_files("pan", files)).to_frame()
    assert frame[["author", "side", "same"]].to_numpy().tolist() == [["EN1", "known", ""], ["", "unknown", "true"]]


@pytest.mark.parametrize("column", [None, "pair"])
def test_a_pair_is_two_documents(column):
    pair = {"id": "p", "fandoms": ["sea", "land"], "pair": ["the tide", "a mill"]}
    truth = {"id": "p", "same": False, "authors": ["7", "8"]}
    write_files("pan", {"pairs.jsonl": json.dumps(pair), "truth.jsonl": json.dumps(truth)})
    corpus = pystylo.read("pan/pairs.jsonl", text_column=column)
    assert words(corpus) == {"p_1": "the tide", "p_2": "a mill"}
    columns = corpus.to_frame()[["pair_id", "fandoms", "same", "true_author"]]
    assert columns.to_numpy().tolist() == [["p", "sea", "false", "7"], ["p", "land", "false", "8"]]


def test_long_cells_are_read_without_a_change_to_the_csv_module():
    limit = csv.field_size_limit(1000)
    try:
        assert pystylo.read(write_files("corpus", {"t.csv": "id,text\na," + "tide " * 50_000})).lengths[0] == 50_000
    finally:
        assert csv.field_size_limit(limit) == 1000
