import pickle

import pytest
from helpers import words
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo import InputError
from pystylo.corpus.annotation import annotate
from pystylo.support.languages import language_code, language_name


def spelt(text, **options):
    return next(iter(words(pystylo.read([text], **options)).values()))


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("İki iki Irmak ırmak", {"language": "Turkish"}, "iki iki ırmak ırmak"),
        ("İzmir Is", {}, "izmir is"),
        ("oﬃce ﬂeſh Ĳssel ſchoͤn foꝛ cæsar", {}, "office flesh ijssel schön for cæsar"),
        ("it’s it's itʼs it‘s it`s it´s ‘so’", {"tokens": "english"}, "it's it's it's it's it's it's so"),
        ("κατʼ κατ’ κατ᾽ κατ\u0313 ἐν", {}, "κατ κατ κατ κατ ἐν"),
        ("мʼята м’ята", {}, "м ята м ята"),
        ("мʼята м’ята 'так'", {"language": "uk"}, "м'ята м'ята так"),
        ("Hawaiʻi", {}, "hawaiʻi"),
        ("这个文件很重要。Linux系统", {}, "这个 文件 很 重要 linux 系统"),
        ("私は学生です。コーヒー", {}, "私 は 学生 です コーヒー"),
        ("ภาษาไทยง่าย", {}, "ภาษา ไทย ง่าย"),
        ("ខ្ញុំទៅផ្សារ", {}, "ខ្ញុំ ទៅ ផ្សារ"),
        ("ຂ້ອຍກິນເຂົ້າ", {}, "ຂ້ອຍ ກິນເຂົ້າ"),
        ("ရေသောက်တယ်", {}, "ရေသောက် တယ်"),
        ("这个文件 很重要", {"tokens": "spaced"}, "这个文件 很重要"),
        (annotate("这个文件", "x", "NOUN") + annotate("很重要", "y", "ADJ"), {}, "这个文件 很重要"),
    ],
)
def test_one_word_is_one_word(text, options, expected):
    assert spelt(text, **options) == expected


def test_a_concordance_finds_words_inside_a_clause():
    corpus = pickle.loads(pickle.dumps(pystylo.read(["他说：这个文件很重要。请打开文件"])))
    lines = pystylo.concordance(corpus, ["文件", "文件很重要", "重*"], width=2).to_frame()
    assert lines[["left", "match", "right"]].to_numpy().tolist() == [
        ["说：这个", "文件", "很重要"],
        ["请打开", "文件", ""],
        ["说：这个", "文件很重要", "。请打开"],
        ["文件很", "重要", "。请打开"],
    ]


@given(st.lists(st.text("这个文件很重要ab 。", max_size=40).map("文件{}重要".format), min_size=1, max_size=3))
def test_cutting_into_words_changes_neither_character_grams_nor_the_text(texts):
    cut, whole = (pystylo.read(texts, tokens=rule).slice() for rule in ("letters", "spaced"))
    assert cut.count("chars:1-3").to_frame().equals(whole.count("chars:1-3").to_frame())
    assert cut.texts() == [" ".join(text.split()) for text in texts]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[("Slovene", "sl"), ("greek", "el"), ("Ancient Greek", "grc"), ("Old English", "ang"), ("Deutsch", "de")],
        *[("fre", "fr"), ("LIT", "lt"), ("pt_BR", "pt"), ("lt_LT.UTF-8", "lt"), ("Farsi", "fa"), ("Tagalog", "tl")],
    ],
)
def test_languages_as_people_write_them(name, code):
    assert language_code(name) == code == language_code(language_name(code))


def test_the_text_as_typed_gains_no_spaces():
    table = pystylo.read(["这个文件。\n很重要"]).slice().count("typed-text:2")
    assert {"个文", "件。", "很重"} <= set(table.features)


def test_what_is_no_language_is_refused():
    with pytest.raises(InputError, match="Englsh"):
        pystylo.read(["a"], language="Englsh")


def test_lithuanian_stop_words_have_their_letters():
    assert {"iš", "už", "dėl", "į", "mūsų", "tačiau"} <= pystylo.stopwords("Lithuanian")
