import pickle
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from helpers import WORDS, prose, write_files
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo import InputError, MweSelection, find_expressions
from pystylo.features import grams
from pystylo.features.selection import Features


def planted(phrases, seed=0):
    """Each phrase so many times, between made-up words that seldom recur."""
    random = np.random.default_rng(seed)
    uses = random.permutation([phrase for phrase, times in phrases.items() for _ in range(times)])
    return " ".join(f"{' '.join(random.choice(WORDS, 3))} {use} {random.choice(WORDS)}." for use in uses)


def counts(corpus, **options):
    return find_expressions(corpus, features="mwe:2-6", **options).to_frame()["count"].to_dict()


def test_whole_expressions_are_listed_and_fragments_only_as_far_as_they_stand_alone():
    phrases = {"as a matter of fact": 30, "matter of fact": 20, "from time to time": 12, "of course": 9}
    assert counts(pystylo.read([planted(phrases)])) == phrases


def test_scraps_of_a_formula_that_is_too_long_are_not_listed():
    assert counts(pystylo.read([planted({"one two three four five six seven eight": 20})])) == {}


@given(
    st.lists(st.text("abc,", min_size=1, max_size=30).map(" ".join), min_size=1, max_size=3),
    st.lists(st.text("abc", min_size=2, max_size=4).map(" ".join), max_size=6),
    st.sampled_from([2, 1000]),
)
def test_counts_are_those_of_the_definition(texts, listed, batch):
    texts, listed, expected = [*texts, "x y"], {*listed, "x y"}, Counter()
    for words in map(str.split, texts):
        found = [(i, j) for j in range(len(words) + 1) for i in range(j) if " ".join(words[i:j]) in listed]
        outer = [(i, j) for i, j in found if not any(k <= i and j <= m and (k, m) != (i, j) for k, m in found)]
        expected.update(" ".join(words[i:j]) for i, j in outer)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grams.Grams, "batch_words", batch)
        table = pystylo.read(texts).slice().count("mwe:2-4", feature_list=listed)
    assert dict(zip(table.features, table.counts.sum(axis=0), strict=True)) == expected


def test_new_samples_count_a_fragment_as_the_old_did():
    samples = pystylo.read([planted({"matter of fact": 40, "as a matter of fact": 30})]).slice()
    table = pickle.loads(pickle.dumps(samples.count("mwe:2-6").top(1)))
    assert table.features == ["matter of fact"]
    assert samples.count_like(table, "mwe:2-6").counts.sum() == 40


def test_an_unedited_list_gives_the_same_table(cli):
    phrases = {"as a matter of fact": 9, "matter of fact": 7, "of course": 5}
    write_files("corpus", {f"{name}_1": f"{planted(phrases, n)} {prose(n, 3000)}" for n, name in enumerate("ABC")})
    listed = cli("mwe", "--features", "mwe:2-6")
    direct = cli("delta", "--features", "mwe:2-6", "--mfw", 9000)
    assert listed.csv("mwe.csv").set_index("expression")["count"]["as a matter of fact"] == 27
    assert cli("delta", "--feature-list", listed / "mwe.csv").text("frequencies.csv") == direct.text("frequencies.csv")


def test_lemmas_join_the_forms_of_an_expression():
    corpus = pystylo.read([planted({"kicked the bucket": 4, "kicks the bucket": 4})], language="en")
    assert find_expressions(corpus, features="lemma-mwe:2-6").expressions == ["kick the bucket"]


@pytest.mark.parametrize("features", ["mwe:1-3", "mwe+mwe:2-4", "mwe:2-99"])
def test_impossible_lengths_are_refused(features):
    with pytest.raises(InputError, match="features="):
        pystylo.read(["a b"]).slice().count(features)


@pytest.fixture(scope="module")
def speeches():
    common = {"dėl to": 6, "be abejo": 6, "ginkluotosios pajėgos": 6}
    texts = [planted(common | {own: 6}, n) for n, own in enumerate(["Vytautas Didysis", "juoda duona"])]
    return pystylo.read(pd.DataFrame({"author": ["A", "B"], "text": texts}), language="lt")


@pytest.mark.parametrize("features", ["mwe", "mwe:2-6"])
def test_each_candidate_has_its_authors_evenness_and_classes(speeches, features):
    found = find_expressions(speeches, features=features).to_frame()
    assert found.loc[["dėl to", "juoda duona"], ["authors", "evenness"]].to_numpy().tolist() == [[2, 1], [1, 0.5]]
    assert set(found.index[found.likely_name]) == {"vytautas didysis"}
    assert set(found.index[found.function_words]) == {"dėl to", "be abejo"}


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"min_authors": 2}, {"dėl to", "be abejo", "ginkluotosios pajėgos"}),
        ({"min_evenness": 0.9, "function_words": "drop"}, {"ginkluotosios pajėgos"}),
        ({"names": "only"}, {"vytautas didysis"}),
        ({"names": "drop", "function_words": "drop"}, {"ginkluotosios pajėgos", "juoda duona"}),
    ],
)
def test_each_aid_filters_the_list_and_the_features(speeches, filters, kept):
    found = find_expressions(speeches, MweSelection(**filters), features="mwe:2-6")
    assert set(found.expressions) == kept == set(speeches.slice().count("mwe", mwe=MweSelection(**filters)).features)
    assert len(found.notes[-1].values["expressions"]) == 5 - len(kept)


def test_a_capital_that_begins_a_sentence_or_a_german_noun_is_no_name():
    english = pystylo.read(["Heavy rain fell. " * 5 + "and I think so. " * 5], language="en")
    german = pystylo.read([planted({"zum Beispiel": 5, "Franz Kafka": 5})], language="de")
    assert not find_expressions(english).to_frame().likely_name.any()
    assert find_expressions(german, MweSelection(names="only")).expressions == ["franz kafka"]


def test_british_fiction(british):
    found = set(find_expressions(british, features="mwe:2-6").expressions)
    assert {"on the other hand", "at the same time", "from time to time", "for the first time"} <= found
    assert found.isdisjoint({"from time to", "time to time"})


def test_a_model_takes_its_expressions_from_its_own_samples_alone():
    samples = pystylo.read([planted({"of course": 9}), planted({"as a matter of course": 9})]).slice()
    chosen = Features("mwe:2-6").fit(samples.take(np.array([0])))
    assert chosen.table.features == ["of course"]
    assert chosen.transform(samples).counts.sum(axis=1).tolist() == [9, 9]


def test_the_command_filters_and_says_so(cli):
    write_files("corpus", {"A_1": planted({"New South Wales": 9, "of course": 9}), "B_1": planted({"of course": 9})})
    assert "1 with a likely name (--mwe-names drop)" in cli("mwe", "--features", "mwe:2-6").said
    results = cli("mwe", "--features", "mwe:2-6", "--mwe-names", "drop", "--language", "en")
    assert results.csv("mwe.csv").expression.tolist() == ["of course"]
    assert all(part in results.text("report.html") for part in ("Jurafsky", "without a likely name", "new south wales"))
