import re

import pytest
from helpers import shell_words, words, write_files

import pystylo
from pystylo import InputError

FRENCH, LITHUANIAN = "café noël", "ąžuolas ėjo"


def test_the_advice_of_the_message_reads_a_mixed_folder(cli):
    write_files("c", {"A_new": FRENCH, "A_old": FRENCH.encode("cp1252"), "A_marked": FRENCH.encode("utf-16")})
    advice = re.search(r"--encoding (\S+)", cli.fails("describe", "c"))[1]
    assert set(words(pystylo.read("c", encoding=advice)).values()) == {FRENCH}


def test_the_advice_for_two_old_encodings_works_too(cli):
    write_files("c", {"A_lt": LITHUANIAN.encode("cp1257"), "B_fr": FRENCH.encode("cp1252"), "C_new": LITHUANIAN})
    advice = shell_words(cli.fails("describe", "c").rpartition("--encoding")[2])[0].rstrip(".")
    assert list(words(pystylo.read("c", encoding=advice)).values()) == [LITHUANIAN, FRENCH, LITHUANIAN]


def test_excels_metadata_beside_utf8_texts(tmp_path):
    table = "file;author\na.txt;Žemaitė\n".encode("cp1257")
    corpus = pystylo.read(write_files(tmp_path, {"a": LITHUANIAN, "metadata.csv": table}), encoding="windows-1257")
    assert (list(words(corpus).values()), list(corpus.metadata.authors)) == ([LITHUANIAN], ["Žemaitė"])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, FRENCH) for name in ("latin-1", "L1", "mac_roman", "cp850", "cp500", "utf_16_be", "utf-32", "utf-7")),
        *((name, "学生") for name in ("shift_jis", "iso2022_jp", "gb18030", "hz", "UTF-8-SIG")),
        ("cp775", LITHUANIAN),
        ("koi8_r", "шёл дождь"),
    ],
)
def test_any_name_of_pythons_works_and_leaves_utf8_alone(tmp_path, name, text):
    write_files(tmp_path, {"old": f"{text}\n".encode(name), "new": f"{LITHUANIAN} ", "ascii": "rain"})
    assert words(pystylo.read(tmp_path, encoding=name)) == {"old": text, "new": LITHUANIAN, "ascii": "rain"}


def test_a_file_that_fits_neither_is_refused_and_not_guessed(tmp_path):
    write_files(tmp_path, {"a": b"ok\ncaf\xe9 \xff"})
    with pytest.raises(InputError, match=r"a\.txt is not shift_jis text \(line 2\)|is not cp932"):
        pystylo.read(tmp_path, encoding="shift_jis")


@pytest.mark.parametrize("name", ["klingon", "base64", "", "cp1252,cp1257"])
def test_what_names_no_single_encoding_is_refused(name):
    with pytest.raises(InputError, match="encoding="):
        pystylo.read(["a"], encoding=name)


@pytest.mark.parametrize("damaged", [LITHUANIAN.encode() + b"\xc4", FRENCH.encode() + b" it\x92s"])
def test_damaged_utf8_is_refused_with_its_line(damaged):
    with pytest.raises(InputError, match=r"not utf-8 text \(line 2\). If only that place is damaged"):
        pystylo.read(write_files("c", {"a": b"one\n" + damaged}))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("„daß“ sagte er, müde und spät", "cp1252"),
        ("联通的天气很好，我们去公园", "gbk"),
        ("春の雨が静かに降る", "shift_jis"),
        ("дождь шёл всю ночь", "cp866"),
    ],
)
def test_an_old_encoding_that_is_utf8_in_places_is_read_as_stated(text, encoding):
    stated = pystylo.read(write_files("c", {"a": text.encode(encoding)}), encoding=encoding)
    assert words(stated) == words(pystylo.read({"a": text}))


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.xml", "<TEI><p>{}</p></TEI>"),
        ("a.xml", '<?xml version="1.0" encoding="UTF-8"?><TEI><p>{}</p></TEI>'),
        ("a.html", '<meta charset="utf-8"><p>{}</p>'),
    ],
)
def test_the_advice_works_for_markup_that_is_not_the_utf8_it_should_be(cli, name, page):
    write_files("c", {name: page.format(FRENCH).encode("cp1252"), "b.xml": f"<TEI><p>{FRENCH}</p></TEI>"})
    advice = re.search(r"--encoding ([\w-]+)", cli.fails("describe", "c"))[1]
    assert set(words(pystylo.read("c", encoding=advice)).values()) == {FRENCH}


@pytest.mark.parametrize("own", ["UTF-16", "windows-1257"])
def test_xml_keeps_the_encoding_that_it_declares(own):
    page = f'<?xml version="1.0" encoding="{own}"?><TEI><p>{LITHUANIAN}</p></TEI>'.encode(own)
    assert words(pystylo.read(write_files("c", {"a.xml": page}), encoding="cp1252")) == {"a": LITHUANIAN}
