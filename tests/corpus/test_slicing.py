import numpy as np
import pandas as pd
import pytest
from helpers import WORDS, prose
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo import InputError

documents = st.lists(st.tuples(st.sampled_from("FM"), st.integers(1, 30)), min_size=1, max_size=8)


def numbered(documents):
    """A corpus in which no word occurs twice, and the words of each group in order."""
    words, groups, rows = iter(WORDS), {}, []
    for group, length in documents:
        own = [next(words) for _ in range(length)]
        groups.setdefault(group, []).extend(own)
        rows.append((group, " ".join(own)))
    return pystylo.read(pd.DataFrame(rows, columns=["gender", "text"])), groups


def contents(samples):
    return dict(zip(samples.metadata.names, map(str.split, samples.texts()), strict=True))


@given(documents, st.integers(1, 5))
def test_chunks_are_equal_and_hold_every_word_once(documents, chunks):
    corpus, groups = numbered([("F", 5), *documents])
    found = contents(corpus.slice("gender", chunks=chunks))
    for group, words in groups.items():
        if len(words) >= chunks:
            own = [found.pop(f"{group}_{n + 1}") for n in range(chunks)]
            assert [word for chunk in own for word in chunk] == words
            assert np.ptp(list(map(len, own))) <= 1
    assert not found


@given(documents, st.integers(1, 9), st.integers(0, 8))
def test_chunks_by_length(documents, step, overlap):
    (corpus, groups), size = numbered([("F", 17), *documents]), step + overlap
    assert contents(corpus.slice("gender", chunk_size=size, overlap=overlap)) == {
        f"{group}_{n}": words[start : start + size]
        for group, words in groups.items()
        for n, start in enumerate(range(0, len(words) - size + 1, step), 1)
    }


def test_a_short_text_and_the_remainder_are_reported():
    samples = pystylo.read({"long": prose(0, 2100), "short": prose(0, 900)}).slice(chunk_size=1000)
    assert list(samples.metadata.names) == ["long_1", "long_2"]
    assert "short (900)" in samples.notes[0]
    assert "remainder of 100 words" in samples.notes[1]


def test_texts_without_words_are_named():
    samples = pystylo.read({"empty": "", "marks": "123 !!!", "real": "a b"}).slice()
    assert list(samples.metadata.names) == ["real"]
    assert "empty, marks" in samples.notes[0]


def test_unequal_samples_are_remarked_on():
    assert "twofold" in pystylo.read(["a b c d e", "a b"]).slice().notes[0]
    assert not pystylo.read(["a b c d", "a b"]).slice().notes


def test_random_samples_are_seeded_and_hold_only_real_ngrams():
    corpus = pystylo.read([" ".join(WORDS[:100])])
    one, again, other = (
        corpus.slice(chunk_size=30, random_samples=3, seed=seed).count("words:2") for seed in (1, 1, 2)
    )
    assert list(one.counts.sum(axis=1)) == [30] * 3
    assert one.counts.max() == 1  # without replacement
    assert all(pair in corpus.texts[0] for pair in one.features)
    assert one.to_frame().equals(again.to_frame())
    assert one.features != other.features


@pytest.mark.parametrize(
    "options", [{"chunk_size": 5, "overlap": 5}, {"chunks": 0}, {"chunks": 2, "chunk_size": 2}, {"overlap": 1}]
)
def test_impossible_slicing_is_refused(options):
    with pytest.raises(InputError, match=r"chunks=|chunk_size="):
        pystylo.read([prose(0)]).slice(**options)
