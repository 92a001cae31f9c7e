import pytest

import pystylo
from pystylo import InputError
from pystylo.corpus.annotation import annotate


def counts(table):
    return dict(zip(table.features, table.counts.sum(axis=0), strict=True))


@pytest.fixture
def tagged():
    rows = [("Dogs", "dog", "NOUN"), ("were", "be", "AUX"), ("dogs", "dog", "VERB"), ("are", "be", "AUX")]
    return pystylo.read([" ".join(annotate(*row) for row in rows) + annotate(".", ".", "PUNCT")]).slice()


def test_annotation_gives_lemmas_and_tags_and_leaves_the_words_alone(tagged):
    assert counts(tagged.count("words")) == {"dogs": 2, "are": 1, "were": 1}
    assert counts(tagged.count("lemmas")) == {"be": 2, "dog": 2}
    assert counts(tagged.count("pos:2")) == {"AUX VERB": 1, "NOUN AUX": 1, "VERB AUX": 1}
    assert tagged.texts() == ["Dogs were dogs are."]


def test_words_by_part_of_speech(tagged):
    assert counts(tagged.count(pos="noun,aux")) == {"are": 1, "dogs": 1, "were": 1}
    assert counts(tagged.count("words:2", pos="noun,aux")) == {"dogs were": 1}


def test_expressions_over_lemmas(tagged):
    selection = pystylo.MweSelection(min_count=2)
    assert counts(tagged.count("lemma-mwe", mwe=selection)) == {"dog be": 2}


@pytest.mark.parametrize(("kind", "expected"), [("lemmas", {"knyga": 3}), ("stems", {"knyg": 3})])
def test_lithuanian_without_annotation(kind, expected):
    assert counts(pystylo.read(["Knyga knygos knygomis"], language="Lithuanian").slice().count(kind)) == expected


def test_the_language_is_not_assumed():
    with pytest.raises(InputError, match="language="):
        pystylo.read(["Knyga knygos knygomis"]).slice().count("stems")
    assert pystylo.read(["the books and a book"]).slice().count("stems").features[0] == "book"


def test_tags_need_annotation():
    with pytest.raises(InputError, match="CoNLL-U"):
        pystylo.read(["plain words"]).slice().count("pos")
