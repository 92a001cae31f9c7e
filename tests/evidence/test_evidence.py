import pickle

import numpy as np
import pytest
from helpers import prose
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.evidence.explanation import explain, word_weights
from pystylo.evidence.naming import reader_name
from pystylo.evidence.uses import Counted
from pystylo.features.kinds import parse_features
from pystylo.report.evidence import MOST_WORDS, evidence

VIEWS = "tokens:1-2+text:1-4+shapes:1-5"


def sides(texts, features):
    samples = pystylo.read(texts).slice()
    counted = Counted(samples, samples.count(features, keep_empty=True), features)
    return [counted.take(samples.metadata.names == name) for name in texts]


def explained(texts, features=VIEWS):
    text, own, other = sides(texts, features)
    roots = [np.sqrt(side.rates) for side in (text, own, other)]
    contributions = (roots[0] - (roots[1] + roots[2]) / 2) * (roots[1] - roots[2])
    return explain(text, contributions, own, other, names=("Ann", "Bob"), constant=0.5), contributions


@given(
    st.lists(
        st.sampled_from(["Ąžuolas", "don't", "a", "--", "well,", "“so”", "12", "Mr.", "it.\n", "天下"]), max_size=30
    ),
    st.sampled_from([VIEWS, "words:1-3", "chars:1-4", "subwords:3", "typed-text:2+typed-shapes:3+words"]),
)
def test_the_words_and_the_absent_features_add_up_to_the_score(pieces, features):
    text, _ = sides({"Q": " ".join(["one", *pieces]), "A": "one more, and 2 more"}, features)
    contributions = np.random.default_rng(0).normal(size=text.table.width)
    weights, absent = word_weights(text, contributions)
    assert len(weights) == text.samples.sizes[0]
    assert absent == pytest.approx(contributions[text.rates == 0].sum())
    assert weights.sum() + absent == pytest.approx(contributions.sum())


@pytest.mark.parametrize(("features", "name"), [("text:3", " wh"), ("chars:3", " wh"), ("subwords:3", " wh")])
def test_the_weight_falls_on_the_word_that_has_the_feature(features, name):
    (text,) = sides({"Q": "The house, which stood -- there"}, features)
    weights, _ = word_weights(text, np.array([float(each == name) for each in text.table.features]))
    assert weights == pytest.approx([0, 0, 1, 0, 0], abs=1e-5)


@pytest.mark.parametrize(
    ("features", "gram", "name"),
    [
        ("tokens:2", ", which", "commas before *which*"),
        ("tokens:2", "however ;", "semicolons after *however*"),
        ("tokens:2", "' t", "words ending in *'t*"),
        ("words:2", "of the", "the phrase *of the*"),
        ("text:4", "ing ", "words ending in *ing*"),
        ("text:4", " of ", "the word *of*"),
        ("chars:3", " wh", "words beginning with *wh*"),
        ("shapes:4", "a; a", "semicolons before a lower-case word"),
        ("shapes:1", "a", ""),
        ("shapes:3", ",aa", "commas before a word"),
        ("pos:2", "ADJ NOUN", "words tagged ADJ before a word tagged NOUN"),
    ],
)
def test_features_have_names_that_a_reader_knows(features, gram, name):
    assert reader_name(parse_features(features)[0], gram) == name


def test_a_habit_is_listed_once_with_its_lines():
    marked = [prose(0, 1500, seed).replace(" bak ", " whilst ") for seed in (1, 2)]
    found, _ = explained({"Q": marked[0], "A": marked[1], "B": prose(0, 1500, 3)})
    about = [lead for lead in found.leads if "whilst" in lead.title]
    assert found.leads[0].name == "the word *whilst*"
    assert sum("phrase" not in lead.name for lead in about) <= 2  # of some thirty n-grams
    assert [(line.document, line.match) for line in found.leads[0].lines] == [("A", "whilst ")] * 2


@pytest.mark.parametrize("seed", range(3))
def test_what_is_said_of_a_feature_agrees_with_its_rates_whatever_the_model(seed):
    text, own, other = sides({"Q": prose(2, 300, seed), "A": prose(0), "B": prose(1)}, "words+chars:3")
    contributions = np.random.default_rng(seed).normal(size=text.table.width)
    leads = explain(text, contributions, own, other, names=("Ann", "Bob")).leads
    assert {lead.favours for lead in leads} == {"Ann", "Bob"}
    for lead in leads:
        favoured, opposed = lead.rates[1:] if lead.favours == "Ann" else lead.rates[:0:-1]
        assert abs(lead.in_text - favoured) < abs(lead.in_text - opposed)
        assert lead.remark.startswith("commoner") == (favoured > opposed) == (lead.in_text > opposed)
        assert lead.remark.startswith("absent") == (lead.in_text == 0)


def test_sentences_come_strongest_first():
    question = "Mr. Dale came. He stayed whilst it rained, whilst it snowed! “Why?” she asked."
    found, contributions = explained({"Q": question, "A": "whilst he came", "B": "while he came"}, "words")
    sentences = list(found.sentence_table()["sentence"])
    assert sentences[0] == "He stayed whilst it rained, whilst it snowed!"
    assert set(sentences[1:]) == {"Mr. Dale came.", "“Why?” she asked."}
    assert pickle.loads(pickle.dumps(found)).score == pytest.approx(contributions.sum() + 0.5)


def test_the_page_holds_bounded_text_as_text_or_none():
    question = "so<opening & " + prose(0, MOST_WORDS + 500)
    found, _ = explained({"Q": question, "A": prose(0, seed=1), "B": prose(1)}, "words")
    page, bare = evidence([found]), evidence([found.without_text()])
    assert "&lt;" in page and "<opening" not in page and f"the first {MOST_WORDS:,} of" in page
    assert "opening" not in bare and "<small>" not in bare and "The leading features" in bare
