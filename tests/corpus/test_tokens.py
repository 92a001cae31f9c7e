import unicodedata

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo import InputError, Tokeniser
from pystylo.corpus import tokens as tokens_module

texts = st.lists(st.text("abĄąΣσक\u093f '’-,.1\n\t\u00a0\u00ad\u0301", max_size=40), min_size=1, max_size=6)


def words_of(corpus):
    tokens = corpus.tokens
    spans = zip(corpus.starts, corpus.lengths, strict=True)
    return [[tokens.vocabulary[word] for word in tokens.ids[start : start + length]] for start, length in spans]


def words(text, **options):
    return words_of(pystylo.read([text], **options))[0]


@given(texts, st.sampled_from([1, 3, 1000]))
def test_letters_are_the_definition_whatever_the_batch(texts, batch):
    plain = [unicodedata.normalize("NFC", text.replace("\u00ad", "")).lower() for text in texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tokens_module, "_BATCH", 4 * batch)
        assert words_of(pystylo.read(texts)) == [regex.findall(r"\p{L}[\p{L}\p{M}]*", text) for text in plain]


@given(texts)
def test_a_quotation_holds_exactly_its_words(texts):
    corpus = pystylo.read(texts)
    for start, own in zip(corpus.starts, words_of(corpus), strict=True):
        quotes = corpus.tokens.quote(start + np.arange(len(own)), start + np.arange(len(own)) + 2)
        assert [[w.replace("ς", "σ") for w in words(quote)] for quote in quotes] == [
            [w.replace("ς", "σ") for w in own[i : i + 2]] for i in range(len(own))
        ]


@pytest.mark.parametrize(
    "text", ["μῆνιν ἄειδε θεὰ", "בְּרֵאשִׁית בָּרָא", "بِسْمِ اللَّهِ", "हिन्दी भाषा की", "ąžuolų šešėlyje", "می\u200cخواهم بروم"]
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_words_stay_whole_in_any_script(text, form):
    assert words(unicodedata.normalize(form, text)) == unicodedata.normalize("NFC", text).split(" ")


@pytest.mark.parametrize("rule", ["letters", "english", "contractions"])
def test_typography_does_not_matter(rule):
    assert words("don’t\u00a0go to\u00admorrow\r\nor", tokens=rule) == words("don't go tomorrow\nor", tokens=rule)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, "he s well known o vjų"),
        ({"tokens": "english"}, "he's well-known o vjų"),
        ({"tokens": "contractions"}, "he's well known o vjų"),
        ({"tokens": "latin"}, "he s well known o uių"),
        ({"keep_case": True}, "He s well known O Vjų"),
        ({"fold_diacritics": True}, "he s well known o vju"),
        ({"numbers": "keep"}, "he s well known 1,5 o vjų"),
        ({"numbers": "placeholder"}, "he s well known 0 o vjų"),
        ({"keep_punctuation": True}, "he ' s well - known - - , o ' vjų !"),
        ({"token_pattern": r"[a-z]{3,}"}, "well known"),
        ({"tokens": str.split}, "he's well-known--1,5 o'vjų!"),
    ],
)
def test_tokenising_choices(options, expected):
    assert words("He's well-known--1,5 O'Vjų!", **options) == expected.split()


def test_folding_keeps_the_vowels_of_devanagari():
    assert words("हिन्दी łódź", fold_diacritics=True) == ["हिन्दी", "lodz"]


def test_a_tokeniser_of_nltk():
    from nltk.tokenize import TreebankWordTokenizer

    assert words("I can't go", tokens=TreebankWordTokenizer().tokenize) == ["i", "ca", "n't", "go"]


@pytest.mark.parametrize("pattern", ["(", "a*", r"\w+\s\w+"])
def test_a_pattern_that_cannot_work_is_refused(pattern):
    with pytest.raises(InputError, match="token_pattern="):
        Tokeniser(token_pattern=pattern)


def test_blank_lines_above_a_text_are_no_line_ends_of_the_one_before():
    assert pystylo.read(["rain fell", "\n\nwind\nrose\n"]).texts.line_ends.tolist() == [2, 3]
