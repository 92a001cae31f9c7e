"""The engine against counting by hand."""

from collections import Counter
from contextlib import contextmanager

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo import InputError
from pystylo.features import engine, grams
from pystylo.features.counting import Needed
from pystylo.support.arrays import stable_order

words = st.sampled_from(["a", "ab", "b", "ą", "ba", "c"])
documents = st.lists(st.tuples(st.sampled_from("XYZ"), st.lists(words, min_size=1, max_size=25)), max_size=6)
strains = st.tuples(st.sampled_from([2, 7, 1000]), st.sampled_from([3, 10**7]), st.sampled_from([200, 1 << 59]))
LONG = ("X", ["a", "b", "c", "ab", "ba", "ą"] * 2)


@contextmanager
def strained(batch, entries, key_limit):
    """Small limits bring out what large corpora do: batches, several passes, and keys that overflow."""
    with pytest.MonkeyPatch.context() as patch:
        for kind in grams.Grams, grams.CharacterGrams:
            patch.setattr(kind, "batch_words", batch)
        patch.setattr(engine, "_ENTRIES_PER_PASS", entries)
        patch.setattr(engine, "_ENTRIES_PER_PART", entries)
        patch.setattr(grams, "_KEY_LIMIT", key_limit)
        yield


def grouped(documents):
    frame = pd.DataFrame([(group, " ".join(words)) for group, words in documents], columns=["group", "text"])
    return pystylo.read(frame).slice("group")


def by_hand(documents, kind, n):
    found = {}
    for group, words in documents:
        units, space = (words, " ") if kind == "words" else (" ".join(words), "")
        found.setdefault(group, Counter()).update(space.join(units[i : i + n]) for i in range(len(units) - n + 1))
    return {group: counts for group, counts in sorted(found.items()) if counts}


@given(documents, st.sampled_from(["words", "chars"]), st.integers(1, 6), strains)
def test_frequencies_and_ranks(documents, kind, n, strain):
    documents = [LONG, *documents]
    with strained(*strain):
        table = grouped(documents).count(f"{kind}:{n}")
    expected = by_hand(documents, kind, n)
    totals = sum(expected.values(), Counter())
    assert list(table.metadata.names) == list(expected)
    assert table.features == sorted(totals, key=lambda gram: (-totals[gram], gram))
    assert table.frequencies == pytest.approx(
        np.array([[100 * own[gram] / own.total() for gram in table.features] for own in expected.values()])
    )


@given(documents, st.integers(1, 3), st.integers(1, 8), st.sampled_from([0, 50, 100]), strains)
def test_a_promise_to_need_few_features_changes_nothing(documents, n, top, culling, strain):
    with strained(*strain):
        samples = grouped([LONG, *documents])
        whole, part = (
            samples.count(f"words:{n}", needed=needed, keep_empty=True) for needed in (None, Needed(top, (0, culling)))
        )
    whole, part = (table.without_empty_samples().cull(culling) for table in (whole, part))
    assert part.features[:top] == whole.features[:top]
    assert np.array_equal(part.frequencies[:, :top], whole.frequencies[:, :top])


@given(documents, st.integers(1, 5), strains)
def test_a_list_picks_columns_of_the_whole_table(documents, n, strain):
    with strained(*strain):
        samples = grouped([LONG, *documents])
        whole = samples.count(f"words:{n}")
        entries = [*whole.features[::-2], " ".join(["zz"] * n), " ".join(["c"] * n)]
        listed = samples.count(f"words:{n}", feature_list=entries, keep_order=True)
    assert listed.to_frame().equals(whole.among(entries, keep_order=True).to_frame())


def test_no_ngram_crosses_a_document_or_a_chunk():
    assert grouped([("X", ["a", "b"]), ("X", ["c", "d"])]).count("words:2").features == ["a b", "c d"]
    assert pystylo.read(["a b c d"]).slice(chunks=2).count("chars:3").features == ["a b", "c d"]


def test_stop_words_make_no_false_ngram():
    table = pystylo.read(["a cup of tea now"]).slice().count("words:2", stopwords=["OF"])
    assert table.features == ["a cup", "tea now"]
    assert list(table.frequencies[0]) == [25, 25]  # the others are not rescaled


def test_kinds_together_keep_their_own_names_and_divisors():
    row = pystylo.read(["a a"]).slice().count("words+chars:1").to_frame().iloc[0]
    assert row.to_dict() == pytest.approx({"chars:a": 200 / 3, "words:a": 100, "chars: ": 100 / 3})


def test_entries_that_go_uncounted_are_reported():
    notes = " ".join(pystylo.read(["a b"]).slice().count(feature_list=["A", "a b", "z"]).notes)
    assert "cannot be words: 'a b'" in notes
    assert "any sample: 'z'" in notes


def test_a_sample_too_short_is_named():
    table = pystylo.read({"long": "a b c d e f", "short": "a b"}).slice().count("words:5")
    assert list(table.metadata.names) == ["long"]
    assert "short" in table.notes[-1]


def test_unspaced_scripts():
    samples = pystylo.read(["天下大势分久必合，合久必分周末七国。", "天下大势并入于秦，及秦灭之后楚汉。"]).slice()
    assert "天下" in samples.count("words").features
    assert "天下" in samples.count("chars:2").features
    assert not samples.count("chars:2").notes


@pytest.mark.parametrize(("language", "pronoun"), [("English", "thyself"), ("lt", "jiems"), ("German", "ich")])
def test_pronouns(language, pronoun):
    assert pronoun in pystylo.pronouns(language)


def test_no_other_languages_pronouns_stand_in():
    assert len(pystylo.pronouns("en")) == 31
    with pytest.raises(InputError, match="no list of pronouns"):
        pystylo.pronouns("Slovene")


@given(st.lists(st.integers(-3, 3) | st.integers(-(2**62), 2**62), max_size=40))
def test_keys_of_any_width_are_ordered_stably(keys):
    assert stable_order(np.array(keys, np.int64)).tolist() == sorted(range(len(keys)), key=keys.__getitem__)
