"""Words are whole, markup is not counted, and the author's text is not lost."""

import pytest
from helpers import WORDS, prose, words, write_files
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.reading.cleaning.broken_words import join_broken_words
from pystylo.reading.cleaning.removed import Removed


def read(name, content, **options):
    return pystylo.read(write_files("corpus", {name: content}), **options)


def text_of(name, content, **options):
    return " / ".join(words(read(name, content, **options)).values())


def tei(body):
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>{body}</body></text></TEI>'


@pytest.mark.parametrize("sign", ["-", "\u2010", "\u00ad", "¬", "⸗", "="])
@pytest.mark.parametrize("gap", ["\n", " \r\n  ", "\n\n17\n\n", "\n\f18 THE MILL\n"])
def test_a_word_broken_at_a_line_or_page_end(sign, gap):
    assert text_of("a.txt", f"an old har{sign}{gap}bour") == "an old harbour"


def test_compounds_stay_compounds():
    text = (
        "a sea-\nwall, the sea-wall, Anglo-\nDutch har-\nbour, fish-\nand boat sheds, can-\nvas, ro-\npes, an-\nchors"
    )
    expected = "a sea-wall the sea-wall anglo-dutch harbour fish- and boat sheds canvas ropes anchors"
    assert text_of("a.txt", text, tokens="english") == expected


def test_a_text_that_wraps_only_at_its_own_hyphens_is_left_alone():
    text = "the light-\nhouse by the boat-\nshed, a quay-\nside house, a shed, a light, a boat"
    assert text_of("a.txt", text) == text_of("a.txt", text, verbatim=True)


def test_a_few_breaks_in_a_long_text_are_found():
    assert text_of("a.txt", "the harbour\n" * 500 + "a har-\nbour\n").endswith("a harbour")


def test_texts_in_tables_and_strings_are_mended_too():
    assert text_of("t.csv", 'id,text\na,"har-\nbour"\n') == "harbour"
    assert words(pystylo.read({"a": "har-\nbour"})) == {"a": "harbour"}


@given(st.lists(st.tuples(st.sampled_from(WORDS), st.integers(0, 2)), min_size=1))
def test_breaking_words_and_joining_them_gives_the_text(cuts):
    broken = " ".join(f"{word[:at]}-\n{word[at:]}" if at else word for word, at in cuts)
    assert join_broken_words(broken, Removed()) == " ".join(word for word, _ in cuts)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>har-\n<lb/>bour, can-<lb/>\nvas<lb/>sail</p>", "harbour canvas sail"),
        ("<p><hi>har</hi>-<note>sic</note></p><fw>bour</fw><pb/><p><lb/>bour</p>", "harbour"),
        ('<p><hi>har-</hi>\n<lb break="no"/> bour</p>', "harbour"),
        ('<p><hi>har</hi>\n<g ref="char:EOLhyphen"/>\n<hi>bour</hi></p>', "harbour"),
        ("<p>har<pb/>bour, old<pb/>ship, an old ship</p>", "harbour old ship an old ship"),
        ('<l><seg rend="initial">W</seg>Ind <ownTag>bl</ownTag>ew</l><l>cold</l>', "wind blew cold"),
        ("<p><persName><forename>Ann</forename><surname>Lee</surname></persName> came</p>", "ann lee came"),
        ('<p>sa<gap extent="1 letter"><desc>blot</desc></gap>lor</p>', "salor"),
        ("<p><ruby><rb>sea</rb><rt>umi</rt></ruby></p>", "sea"),
        ('<p>He stood on the quay.</p><u who="#a">Ahoy</u>', "he stood on the quay ahoy"),
    ],
)
def test_markup_splits_no_word_and_loses_none(body, expected):
    assert text_of("a.xml", tei(body)) == expected


P4 = """<?xml version="1.0"?>
<!DOCTYPE TEI.2 PUBLIC "-//TEI P4//DTD//EN" "tei2.dtd" [
<!ENTITY % TEI.XML "INCLUDE"> <!-- it's [not] opened -->
<!ENTITY % Verse SYSTEM "verse.dtd"> %Verse; <!ENTITY sea "mare">
]>
<TEI.2><teiHeader>&house.address;</teiHeader><text><body><l>c&aelig;lum et &sea;</l></body></text></TEI.2>"""
START, END = (f"*** {edge} OF THE PROJECT GUTENBERG EBOOK TIDES ***\n" for edge in ("START", "END"))
SMALL_PRINT = "***START**THE SMALL PRINT!**\nno warranty\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n"
CREDIT = "E-text prepared by Some Reader and the Online Distributed Proofreading\nTeam of volunteers\n\n"
LEGEND = f"題\n{'-' * 20}\n【テキスト中に現れる記号について】\n例\n{'-' * 20}\n"
FILES = {
    "p4.xml": (P4, "cælum et mare"),
    "no-doctype.xml": ("<poem>&eth;e tide &amp; wind</poem>", "ðe tide wind"),
    "bible.xml": ("<osis><osisText><header>Draft</header><verse>tide</verse></osisText></osis>", "tide"),
    "fb2.xml": ("<FictionBook><description>Blurb</description>tide<binary>QUJD</binary></FictionBook>", "tide"),
    "letter.html": ("<header>Site</header><section><p>Write.<footer>P.S. Soon</footer></section>", "write p s soon"),
    "marks.html": ('<p>ti<span class="pagenum">[Pg 2]</span>de<a epub:type="noteref">a</a><rt>umi', "tide"),
    "controls.html": ("<p>tide\f<br>wind\x1a&#12;&#x1b;<br>salt&#233;", "tide wind salté"),
    "bodiless.html": ("<title>Page</title><section>tide</section>", "tide"),
    "empty-tags.xhtml": ('<html><head><title/><script src="a"/></head><body><p>tide</p></body></html>', "tide"),
    "credits.txt": (f"{START}\n{CREDIT}tide [Illustration: A ship] turned\n{END}terms", "tide turned"),
    "only-credits.txt": (f"{CREDIT}tide", "tide"),
    "print-first.txt": (f"Project Gutenberg Etext\n{SMALL_PRINT}tide\nEnd of Project Gutenberg's Tides", "tide"),
    "print-last.txt": (f"The Project Gutenberg Etext of Tides\n\ntide\n\n{SMALL_PRINT}", "tide"),
    "printer.txt": ("Produced by Gutenberg, the Bible sold well", "produced by gutenberg the bible sold well"),
    "kanripo.txt": ("#+TITLE: 海\n<pb:KR_001-2b>¶\n# src: LY 1\n海¶\n", "海"),
    "openiti.txt": ("######OpenITI#\n#META# Author :: NODATA\n# بحر ms12\n~~موج PageV02P031", "بحر موج"),
    "aozora.txt": (f"{LEGEND}｜海《うみ》［＃傍点］\n底本：本", "海"),
    "chinese.txt": ("《海》", "海"),
    "entities.txt": ("caf&eacute; &#116;ide &c;", "café tide c"),
    "tags.txt": ('<doc id="1">the <i>t</i>ide<br>turned [Pg 7] qu<i>dem</doc>', "the tide turned qudem"),
    "supplements.txt": ("mare <et> caelum", "mare et caelum"),
    "links.md": ("---\ntitle: Tides\n---\nthe [tide](https://example.org/tide)", "the tide"),
    "tei.txt": (tei("<p>tide<note>sic</note></p>"), "tide"),
    "page.txt": ("<!DOCTYPE html><title>Page</title><p>tide", "tide"),
    "rich.txt": (r"{\rtf1\ansi{\fonttbl{\f0 Times;}}tide\par}", "tide"),
    "tagged.txt": ("Tides\tNNS\ttide\nturn\tVVP\tturn\n", "tides turn"),
    "table.txt": ("id\tspeaker\ttext\na\tAnn\ttide\nb\tTom\twind\n", "tide / wind"),
    "commas.txt": ("id,text\na,tide\nb,wind\n", "tide / wind"),
    "cells.csv": ('id,text\na,"tide<br />wind &amp; salt"\n', "tide wind salt"),
    "mac.txt": ("Tides\tNNS\ttide\rturn\tVVP\tturn\r", "tides turn"),
    "numbered.txt": ("1\t1\tthe tide\n1\t2\tthe wind\n", "the tide the wind"),
    "verses.txt": ("1\tthe tide\n2\tthe wind\n", "the tide the wind"),
}  # fmt: skip


@pytest.mark.parametrize("name", FILES)
def test_only_the_authors_words_are_counted(name):
    content, expected = FILES[name]
    assert text_of(name, content) == expected


@pytest.mark.parametrize(
    "content",
    [
        "\\documentclass{book}\n\\begin{document}tide",
        "The_DT tide_NN turned_VBD at_IN last_JJ ._.",
        "1\n00:00:01,000 --> 00:00:02,000\ntide",
        "name\tparty\tspeech\nAnn Lee\tLeft\tthe tide\n",
    ],
)
def test_markup_that_is_not_understood_is_refused(cli, content):
    write_files("corpus", {"odd": content})
    message = cli.fails("describe")
    assert "odd.txt holds" in message
    assert "--verbatim" in message
    assert cli("describe", "--verbatim").summary["words"] > 0


def test_an_unknown_entity_in_the_text_is_refused():
    with pytest.raises(pystylo.InputError, match=r"a\.xml, line 6.*&lost;"):
        read("a.xml", P4.replace("&sea;", "&lost;"))


def test_openitis_files_have_no_extension():
    assert text_of("0001Poet.Diwan.JK01-ara1", FILES["openiti.txt"][0]) == "بحر موج"


def test_a_catalogue_is_passed_over():
    catalogue = '<work xmlns="http://chs.harvard.edu/xmlns/cts"><title>An edition</title></work>'
    corpus = pystylo.read(write_files("corpus", {"about.xml": catalogue, "a.xml": tei("tide")}))
    assert words(corpus) == {"a": "tide"}
    assert corpus.notes[0].values == {"files": ["about.xml"], "reason": "a catalogue or schema"}


def test_describe_counts_what_each_rule_removed(cli):
    body = "<sp><speaker>Old Ann</speaker><stage>aside <note>in error</note></stage><p>har-<lb/>bour</p></sp>"
    write_files("corpus", {"a.xml": tei(body), "b": f"{START}{prose(0)}"})
    results = cli("describe")
    assert results.csv("removed.csv").to_numpy().tolist() == [
        ["Project Gutenberg's header, credits and licence", "b.txt", 7],
        ["<stage>", "a.xml", 3],
        ["<speaker>", "a.xml", 2],
        ["second halves of broken words", "a.xml", 1],
    ]
    assert "<stage> (3)" in results.said


def test_a_dash_that_closes_an_aside_breaks_no_word():
    verse = "<l>he rode -pardon the word-</l><l>this ass most tender-</l><l>ly</l>"
    assert text_of("a.xml", tei(verse)) == "he rode pardon the word this ass most tenderly"


def test_words_are_still_joined_in_dialogue_that_opens_with_a_hyphen():
    assert text_of("a.txt", "-Hola -dijo el caba-\nllero.\n" * 5) == " ".join(["hola dijo el caballero"] * 5)


def test_a_readme_in_another_language_is_no_text():
    assert len(pystylo.read(write_files("corpus", {"a.txt": "rain", "README_esp.md": "lluvia"}))) == 1


def test_a_hyphen_after_a_number_stays():
    assert text_of("a.txt", "a 19th-\ncentury gar-\nden") == "a th century garden"


def test_a_plays_prologue_and_epilogue_are_its_text():
    speech = "<sp><speaker>Ann</speaker><l>{}</l></sp>".format
    front, back = f"<p>preface</p><prologue>{speech('hear')}</prologue>", f"<epilogue>{speech('clap')}</epilogue>"
    play = f"<TEI><text><front>{front}</front><body>{speech('rain')}</body><back>{back}<p>index</p></back></text></TEI>"
    assert text_of("a.xml", play) == "hear rain clap"
    assert text_of("a.xml", play, divide="speeches") == "hear / rain / clap"


def test_rtf_is_read_as_it_is_shown():
    body = r"{\deleted\revauth1 gone }{\revised new} \v secret \v0 rain{\footnote a note} \viewkind4 a\\v fell"
    corpus = read("a.rtf", r"{\rtf1\ansi " + body + "}")
    assert words(corpus) == {"a": "new rain a v fell"}
    assert "deleted and hidden text (2)" in corpus.notes[0] and "<footnote> (2)" in corpus.notes[0]


def test_rtf_with_a_picture_in_raw_bytes():
    assert text_of("a.rtf", rb"{\rtf1\ansi rain {\pict\bin6 " + b"\x9d\x9d}}\x9d{} fell}") == "rain fell"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("1\train\n2\twind\n3\thail\n", "rain wind hail"),
        ("Ann:\tYes.\nTom:\tNo.\n", "ann yes tom no"),
        ("12/05 13/05 14/05 15/05 16/05 rain", "rain"),
    ],
)
def test_short_lines_after_numbers_or_speakers_are_no_tagged_words(content, expected):
    assert text_of("a.txt", content) == expected


def test_a_transcript_in_columns_is_not_read_as_its_speakers_names():
    with pytest.raises(pystylo.InputError, match="holds a table"):
        read("a.txt", "Ann\tF\tthe rain fell\nTom\tM\tso it did\n")


def test_markdowns_addresses_of_every_kind():
    assert text_of("a.md", "![rain](img/a.png) [fell](next.html) <https://example.org> [a](sic)") == "rain fell a sic"


def test_tagged_words_with_a_name_of_two_words_among_them():
    assert text_of("a.txt", "New York\tNP\tNew York\n" + "rains\tVBZ\train\n" * 4) == "new york" + " rains" * 4


@pytest.mark.parametrize("encoding", ["utf-8", "cp1257"])
def test_rtf_with_letters_that_are_not_escaped(encoding):
    content = r"{\rtf1\ansi\ansicpg1257 Upė {\b tekėjo} per ąžuolyn\'e0}".encode(encoding)
    assert text_of("a.rtf", content) == "upė tekėjo per ąžuolyną"


def test_an_essay_about_project_gutenberg_loses_nothing():
    essay = (
        "Title: On free books\n\nMost readers who have never paid for a novel found theirs at gutenberg.org, and\n"
        "Project Gutenberg's volunteers typed them, with Distributed Proofreaders. By the\n"
        "end of Project Gutenberg's first decade there were few [Illustration: none] of them.\n"
    )
    assert text_of("a.txt", essay) == text_of("a.txt", essay, verbatim=True)
