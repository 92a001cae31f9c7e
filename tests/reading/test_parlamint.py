"""ParlaMint gives the same speeches in each of its forms."""

import re
import shutil

import pytest
from helpers import SAMPLES, words, write_files

import pystylo

SITTING = "ParlaMint-XX_2020-03-17"
ROOT, TEI = ((SAMPLES / f"parliament/{name}.xml").read_text("utf-8") for name in ("ParlaMint-XX", SITTING))
SPEECHES = {"u1": "pradedame posėdį", "u2": "ačiū kolegos svarstome biudžetą"}
COLUMNS = ["speaker", "gender", "party", "role", "date", "term"]
ROWS = [
    ["Speaker, B", "M", "Right", "chair", "2020-03-17", "8"],
    ["Speaker, A", "F", "Left", "regular", "2020-03-17", "8"],
]


def table(chair, regular):
    rows = [["ID", "Date", "Term", "Speaker_role", "Speaker_party", "Speaker_name", "Speaker_gender"]]
    rows += [["u1", "2020-03-17", "8 kadencija", chair, "Right", "Speaker, B", "M"]]
    rows += [["u2", "2020-03-17", "8 kadencija", regular, "Left", "Speaker, A", "F"]]
    return "".join("\t".join(row) + "\n" for row in rows)


def tagged(segment):
    return re.sub(r"\w+(?=[^<>]*(<|$))", lambda word: f'<w lemma="x" msd="UPosTag=X">{word[0]}</w>', segment[0])


def sentence(name, text):
    lines = (f"{n}\t{word}\tx\tX" + "\t_" * 6 + "\n" for n, word in enumerate(text.split(), 1))
    return f"# newdoc id = {name}\n{''.join(lines)}\n"


TABLES = {
    f"{SITTING}-meta.tsv": table("Pirmininkas", "Narys"),
    f"{SITTING}-meta-en.tsv": table("Chairperson", "Regular"),
    "00README.txt": "About this release",
    "Schema/ParlaMint.xml": "<grammar>no text</grammar>",
}
FORMS = {
    "tei": {"ParlaMint-XX.xml": ROOT, f"{SITTING}.xml": TEI},
    "ana": {
        "ParlaMint-XX.ana.xml": ROOT.replace("17.xml", "17.ana.xml"),
        f"{SITTING}.ana.xml": re.sub("<seg>.*</seg>", tagged, TEI),
    },
    "text": {
        f"{SITTING}.txt": "u1\tPradedame posėdį.\nu2\tAčiū, kolegos. [[Plojimai]] Svarstome biudžetą.\n",
        **TABLES,
    },
    "conllu": {f"{SITTING}.conllu": "".join(map(sentence, SPEECHES, SPEECHES.values())), **TABLES},
}


def assert_is_the_sitting(corpus):
    assert words(corpus) == SPEECHES
    assert corpus.to_frame()[COLUMNS].to_numpy().tolist() == ROWS


@pytest.mark.parametrize("form", FORMS)
def test_each_form(form):
    assert_is_the_sitting(pystylo.read(write_files("release", FORMS[form])))
    assert_is_the_sitting(pystylo.read(f"release/{next(iter(FORMS[form]))}"))
    assert_is_the_sitting(pystylo.read(shutil.make_archive("release", "gztar", ".", "release")))


def test_a_sitting_in_every_form_counts_once_and_keeps_its_annotation():
    for form, files in FORMS.items():
        write_files(f"release/{form}", files)
    corpus = pystylo.read("release")
    assert_is_the_sitting(corpus)
    assert corpus.slice().count("lemmas").features == ["x"]
    assert any("3 files (a sitting that was read in another form)" in note for note in corpus.notes)


def test_the_party_is_that_of_the_day():
    write_files("release", {"ParlaMint-XX.xml": ROOT, f"{SITTING}.xml": TEI.replace("2020-03-17", "2019-12-31")})
    assert list(pystylo.read("release").metadata["party"]) == ["Right", "Right"]


def test_absent_files_are_reported_and_the_run_goes_on(shared):
    corpus = pystylo.read(shared / "corpora/parlamint-sample/tei-ana/ParlaMint-ES.ana.xml")
    assert any("lists 4 files that the corpus lacks" in note for note in corpus.notes)
    plain = words(pystylo.read(shared / "corpora/parlamint-sample/tei").where(date="2016-01-13"))
    assert words(corpus) == plain


def test_the_spanish_sample_has_the_words_of_its_utterances(shared):
    folder = shared / "corpora/parlamint-sample/tei"
    utterances = [u for file in folder.glob("*_*.xml") for u in re.findall("<u .*?</u>", file.read_text("utf-8"), re.S)]
    spoken = re.sub(r"<(note|desc)\b.*?</\1>|<[^>]*>|&\w+;", " ", " ".join(utterances), flags=re.S)
    corpus = pystylo.read(folder)
    assert (len(corpus), corpus.lengths.sum()) == (len(utterances), len(re.findall(r"[^\W\d_]+", spoken)))


ABOUT = {"party_status": "coalition", "party_orientation": "Centre-left", "birth_year": "1970", "member": "yes"}


def test_tei_gives_the_standing_of_a_speaker_and_their_party():
    lists = """<teiCorpus><taxonomy><category xml:id="orientation.CL">
    <catDesc xml:lang="lt"><term>Kairė</term></catDesc>
    <catDesc xml:lang="en"><term>Centre-left</term></catDesc></category></taxonomy>
    <org xml:id="house" role="parliament"/>
    <org xml:id="p" role="politicalParty">
    <state type="politicalOrientation"><state ana="#orientation.CL"/></state></org>
    <relation name="opposition" active="#p" to="2019"/><relation name="coalition" mutual="#p #q" from="2020-01-01"/>
    <person xml:id="a"><birth when="1970-05-01"/><affiliation ref="#house"/><affiliation ref="#p"/></person>
    <person xml:id="b"><affiliation ref="#house" to="2016"/></person></teiCorpus>"""
    sitting = """<TEI><teiHeader><settingDesc><date when="2020-03-17"/></settingDesc></teiHeader>
    <u who="#a">taip</u><u who="#b">ne</u></TEI>"""
    frame = pystylo.read(write_files("release", {"root.xml": lists, f"{SITTING}.xml": sitting})).to_frame()
    assert frame[list(ABOUT)].to_numpy().tolist() == [list(ABOUT.values()), ["", "", "", "no"]]


@pytest.mark.parametrize("form", ["txt", "vert"])
def test_the_other_forms_give_the_same_and_keep_namesakes_apart(form):
    for day, key in ("01", "Lee1"), ("02", "Lee2"):
        row = {"ID": f"u{day}", "Speaker_ID": key, "Speaker_name": "Lee, Ann", "Speaker_MP": "MP"}
        row |= {"Party_status": "Coalition", "Party_orientation": "Centre-left", "Speaker_birth": "1970"}
        attributes = " ".join(f'{name.lower()}="{value}"' for name, value in row.items())
        files = {".txt": f"u{day}\ttaip", "-meta.tsv": "\t".join(row) + "\n" + "\t".join(row.values())}
        files = files if form == "txt" else {".vert": f"<speech {attributes}>\ntaip\n</speech>"}
        write_files("release", {f"ParlaMint-XX_2020-03-{day}{ending}": text for ending, text in files.items()})
    frame = pystylo.read("release").to_frame()
    assert list(frame.speaker) == ["Lee, Ann (Lee1)", "Lee, Ann (Lee2)"]
    assert frame[list(ABOUT)].iloc[0].to_dict() == ABOUT
