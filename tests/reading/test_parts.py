"""Works divided into speeches, scenes, acts, chapters and poems."""

import pytest
from helpers import authors_texts, play, prose, words, write_files

import pystylo

PLAY = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt>
<author sex="F">Lee</author></titleStmt>
</fileDesc><listPerson><person xml:id="ann" sex="FEMALE"><persName>Ann</persName></person>
<person xml:id="s1" sex="MALE"><persName>Sailor</persName></person>
<person xml:id="s2" sex="MALE"><persName>Sailor</persName></person></listPerson></teiHeader><text><body>
<div type="prologue"><sp><speaker>CHORUS.</speaker><l>hear us</l></sp></div>
<div type="act" n="1"><head>Act</head>
<div type="scene"><sp who="#ann"><speaker>ANN</speaker><l>the tide <stage>aside</stage></l><l>turns now</l></sp>
<sp who="#s1"><speaker>MATE</speaker><p>so it does</p></sp></div>
<div type="scene"><sp who="#ann #s2"><p>ahoy</p></sp></div></div>
<div type="act" n="2"><sp who="#ann"><l>farewell</l></sp></div></body></text></TEI>"""


def divided(name, content, divide, **options):
    return pystylo.read(write_files("corpus", {name: content}), divide=divide, **options)


def test_speeches():
    corpus = divided("play.xml", PLAY, "speeches")
    assert list(words(corpus).values()) == ["hear us", "the tide turns now", "so it does", "ahoy", "farewell"]
    assert corpus.to_frame()[["character", "gender", "act", "scene", "form"]].to_numpy().tolist() == [
        ["Chorus", "", "prologue", "", "verse"],
        ["Ann", "F", "1", "1", "verse"],
        ["Mate", "M", "1", "1", "prose"],
        ["Ann;s2", "", "1", "2", "prose"],
        ["Ann", "F", "2", "", "verse"],
    ]
    assert [set(corpus.metadata[name]) for name in ("work", "author", "author_gender")] == [{"play"}, {"Lee"}, {"F"}]


def test_scenes_and_acts_lose_no_speech():
    scenes = {"play prologue": "hear us", "play 1.1": "the tide turns now so it does", "play 1.2": "ahoy"}
    assert words(divided("play.xml", PLAY, "scenes")) == scenes | {"play 2": "farewell"}
    assert list(divided("play.xml", PLAY, "acts").lengths) == [2, 9, 1]


def test_elements_are_chosen_within_parts():
    assert list(divided("play.xml", PLAY, "speeches", elements="l").metadata["character"]) == ["Chorus", "Ann", "Ann"]


def test_namesakes_in_two_plays_are_two_characters_and_the_largest_can_be_kept(cli):
    write_files("corpus", {"a.xml": PLAY, "b.xml": PLAY.replace("farewell", "fare you well")})
    sizes = cli("describe", "--divide", "speeches", "--group-by", "character", "--largest", 2).csv("describe.csv")
    assert dict(zip(sizes.group, sizes.words, strict=True)) == {"Ann (a)": 5, "Ann (b)": 7, "total": 12}


def test_a_table_describes_files_parts_or_characters():
    tables = {
        "file.csv": "file,gender\nplay.xml,M",
        "part.csv": "id,author\nplay 1.2,Low",
        "cast.csv": "character,rank\nMate,low",
    }
    write_files(".", tables)
    by_file = divided("play.xml", PLAY, "speeches", metadata="file.csv").metadata
    assert (by_file["gender"][1], by_file["author_gender"][1]) == ("F", "M")
    assert list(divided("play.xml", PLAY, "scenes", metadata="part.csv").metadata.authors) == [
        "Lee",
        "Lee",
        "Low",
        "Lee",
    ]
    assert list(divided("play.xml", PLAY, "speeches", metadata="cast.csv").metadata["rank"]) == ["", "", "low", "", ""]


@pytest.mark.parametrize(
    ("name", "content", "divide"),
    [
        ("a.xml", '<TEI><div><div1 type="chapter">tide</div1></div><div subtype="chap">wind</div></TEI>', "chapters"),
        ("a.xml", '<TEI><p><milestone unit="chapter"/>tide <milestone unit="chapter"/>wind</p></TEI>', "chapters"),
        ("a.xml", "<TEI><div><div><p>tide</p></div><div><p>wind</p></div></div></TEI>", "chapters"),
        ("a.xml", '<TEI><div><lg type="sonnet"><lg><l>tide</l></lg></lg></div><div><l>wind</l></div></TEI>', "poems"),
        ("a.html", '<section epub:type="chapter">tide</section><div class="chapter">wind</div>', "chapters"),
        ("a.html", "<h1>Book</h1><h2>1</h2><p>tide<h2>2</h2><p>wind", "chapters"),
        ("a.txt", "1.\ntide\n\n2.\nwind\n", "poems"),
        ("a.md", "# 1\ntide\n# 2\nwind\n", "chapters"),
    ],
)  # fmt: skip
def test_chapters_and_poems(name, content, divide):
    assert words(divided(name, content, divide)) == {"a 1": "tide", "a 2": "wind"}


@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I. Ebb", "CHAPTER II. Flow", "CHAPTER III"),
        ("Chapter the First", "Chapter the Second", "Chapter the Third"),
        ("I skyrius", "II skyrius", "III skyrius"),
    ],
)
def test_headings_in_plain_text_and_their_table_of_contents(headings):
    chapters = [f"{heading}\r\n\r\n{prose(0, 200)}\r\nChapter 7 of his life was\r\n" for heading in headings]
    corpus = divided("Lee_Tides.txt", "\r\n".join([*headings, prose(1, 300), *chapters]), "chapters")
    assert (tuple(corpus.metadata["heading"]), set(corpus.metadata.authors)) == (headings, {"Lee"})
    assert corpus.lengths.sum() + sum(corpus.removed["words"]) == pystylo.read("corpus").lengths.sum()


def test_a_play_in_plain_text():
    play = "ACT I\nSCENE I. A quay\nANN. tide\nSCENE II\nTOM. wind\nACT II\nSCENE I\nANN. salt\n"
    assert list(divided("a.txt", play, "scenes").metadata.names) == ["a 1.1", "a 1.2", "a 2.1"]
    speeches = divided("a.txt", play, "speeches", heading=r"^([A-Z]+)\.")
    assert list(speeches.metadata["character"]) == ["Ann", "Tom", "Ann"]


def test_a_text_without_parts_stays_whole_and_a_corpus_without_any_is_refused(cli):
    write_files("corpus", {"a": "LETTER 1\ntide\nLETTER 2\nwind", "b": "salt"})
    assert "--heading" in cli.fails("describe", "--divide", "chapters")
    corpus = pystylo.read("corpus", divide="chapters", heading=r"LETTER \d")
    assert list(corpus.metadata.works) == ["a", "a", "b"]
    assert corpus.notes[0].values == {"files": ["b.txt"], "divide": "chapters"}
    assert list(corpus.where(work="a").metadata.works) == ["a 1", "a 2"]


def test_it_is_enough_that_one_side_has_parts(cli):
    write_files("known", authors_texts())
    write_files(".", {"novel": f"CHAPTER 1\n{prose(0, 1500, 9)}\nCHAPTER 2\n{prose(1, 1500, 9)}"})
    predictions = cli("attribute", "known", "novel.txt", "--divide", "chapters").csv("predictions.csv")
    assert dict(zip(predictions["sample"], predictions.author, strict=True)) == {"novel 1": "A", "novel 2": "B"}
    assert "Found no poems" in cli.fails("attribute", "known", "novel.txt", "--divide", "poems")


def test_the_parts_of_a_work_are_held_out_together(cli):
    """Each play has a style of its own, and its label says nothing more."""
    write_files("corpus", {f"p{style}.xml": play(style) for style in range(8)})
    write_files("corpus", {"metadata.csv": "file,kind\n" + "".join(f"p{n},{'xy'[n % 2]}\n" for n in range(8))})
    assert cli("classify", "--divide", "speeches", "--label", "kind").summary["accuracy"] < 0.8
    assert cli("compare", "--divide", "speeches", "--group-by", "kind").summary["p_value"] > 0.02


def row(speaker, text, form=""):
    return f'<tr><td epub:type="z3998:persona">{speaker}</td><td epub:type="{form}">{text}</td></tr>'


E_BOOK_PLAY = f"""<body><section epub:type="z3998:dramatis-personae">Ann, a pilot</section>
<section id="act-2" epub:type="chapter z3998:scene">
<section id="scene-2-1" epub:type="z3998:scene"><table>
{row("Ann", 'the tide <i epub:type="z3998:stage-direction">aside</i> turns', "z3998:verse")}
{row("Tom", 'ask <b epub:type="z3998:persona">Ann</b>')}</table></section>
<section id="scene-2-2" epub:type="z3998:scene"><table>{row("Ann", "farewell " * 9)}</table></section>
</section></body>"""


def test_a_play_in_an_e_book():
    assert words(divided("play.xhtml", E_BOOK_PLAY, None)) == {"play": "the tide turns ask ann" + " farewell" * 9}
    assert list(words(divided("play.xhtml", E_BOOK_PLAY, "scenes"))) == ["play 2.1", "play 2.2"]
    speeches = divided("play.xhtml", E_BOOK_PLAY, "speeches").to_frame()
    assert speeches[["character", "scene", "form"]].to_numpy().tolist() == [
        ["Ann", "1", "verse"],
        ["Tom", "1", ""],
        ["Ann", "2", "prose"],
    ]


def test_a_file_that_is_one_poem():
    sonnet = "<TEI><text><body><head>Rain</head><lg><l>it fell</l></lg><lg><l>all night</l></lg></body></text></TEI>"
    assert words(divided("a.xml", sonnet, "poems")) == {"a 1": "rain it fell all night"}


def test_contents_that_are_worded_unlike_the_headings_are_no_acts():
    acts = f"FIRST ACT\n{prose(0, 200)}\nACT DROP\n\nSECOND ACT\n{prose(1, 200)}\nTHIRD ACT\n{prose(2, 200)}"
    text = f"ACT I. A flat\nACT II. A garden\nACT III. A hall\nTime: the present\n{acts}"
    assert divided("a.txt", text, "acts").to_frame().heading.tolist() == ["FIRST ACT", "SECOND ACT", "THIRD ACT"]


def test_a_number_above_a_title_and_a_byline_are_no_chapters():
    page = "<h3>by A. Lee</h3>London<h3>I</h3><h3>Rain</h3><p>it fell</p><h3>II</h3><h3>Wind</h3><p>it blew</p>"
    assert words(divided("a.html", page, "chapters")) == {"a 1": "rain it fell", "a 2": "wind it blew"}


def test_a_chapters_number_in_two_words():
    text = "Chapter Twenty\nrain\nChapter Twenty One\nwind\nChapter and verse.\n"
    assert divided("a.txt", text, "chapters").to_frame().heading.tolist() == ["Chapter Twenty", "Chapter Twenty One"]
