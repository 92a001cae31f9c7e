"""Passages that stand in two places are found, whatever a printer did to them, and formulas join nothing."""

import pickle

import numpy as np
import pytest
from helpers import prose, words
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.evaluation.copies import Overlap, copy_groups, kept_apart
from pystylo.evaluation.passages import passages_within


def text(seed, length=400):
    return prose(0, length, seed)


def together(texts, **options):
    corpus = pystylo.read(texts, **options)
    groups = copy_groups(corpus)
    return {tuple(sorted(corpus.metadata.names[groups == group])) for group in groups if (groups == group).sum() > 1}


@pytest.mark.parametrize("options", [{}, {"keep_case": True, "keep_punctuation": True}])
def test_copies_join_their_originals(options):
    reset = text(2).split()
    reset[::30] = ["misprint"] * len(reset[::30])
    texts = {
        "a": text(1),
        "a prefaced": f"{text(11, 15)} {text(1)}",
        "b": text(2),
        "b reset": " ".join(f"“{word.title()},”" if n % 5 == 0 else word for n, word in enumerate(reset)),
        "c": text(3),
        "collected": f"{text(12, 3000)} {text(3)} {text(13, 3000)}",
        "d": text(4, 25),
        "d again": f"{text(4, 25)} hear hear",
        "quoting": f"{text(14)} {text(1)[:400]}",
        "thanks": "Thank you very much",
        "thanks again": "Thank you very much",
    }
    assert together(texts, **options) == {("a", "a prefaced"), ("b", "b reset"), ("c", "collected"), ("d", "d again")}


@pytest.mark.parametrize("formula", [7, 30, 300])
def test_a_stock_formula_joins_no_speeches(formula):
    assert not together({str(n): f"{text(99, formula)} {text(n, formula // 2 + 10)}" for n in range(30)})


def test_many_copies_of_one_text_are_one_group():
    assert len(*together({str(n): f"{text(n, 10)} {text(99)}" for n in range(30)})) == 30


def test_one_borrowed_speech_does_not_join_two_authors_but_is_cut():
    corpus = pystylo.read({"A_1": text(1), "A_2": text(2, 2000), "B_1": f"so {text(1)}", "B_2": text(3, 2000)})
    apart, groups = kept_apart(corpus, np.array([0, 0, 1, 1]))
    assert groups[0] == groups[1] != groups[2]
    assert list(apart.lengths) == [400, 2000, 1, 2000]
    assert apart.notes[-1].values["words"] == 400


@given(st.integers(0, 300), st.integers(50, 300), st.integers(0, 300), st.integers(0, 2000))
def test_a_shared_passage_is_found_to_the_word_on_both_sides(before, length, after, other):
    def run(letter, size):
        return " ".join(letter + "".join(chr(97 + int(digit)) for digit in str(n)) for n in range(size))

    known = pystylo.read({"x": run("x", 60), "k": f"{run('a', before)} {run('s', length)} {run('b', after + 100)}"})
    found = Overlap.of(known, pystylo.read({"t": f"{run('c', other)} {run('s', length)}"}))
    assert (found.in_known.starts.tolist(), found.in_known.stops.tolist()) == ([before], [before + length])
    assert (found.in_test.starts.tolist(), found.in_test.stops.tolist()) == ([other], [other + length])
    assert found.test_shares == pytest.approx([length / (other + length)])
    assert words(found.known_without()) == {
        "x": run("x", 60),
        "k": f"{run('a', before)} {run('b', after + 100)}".strip(),
    }


def test_a_known_copy_with_a_title_is_left_out():
    known = pystylo.read({"A_1": text(1), "A_2": f"the title {text(2)}"})
    rest = pickle.loads(pickle.dumps(Overlap.of(known, pystylo.read([text(2)])))).known_without()
    assert list(rest.metadata.names) == ["A_1"]
    assert "A_2" in rest.notes[-1]


@pytest.mark.parametrize("texts", [["a"], ["a b c", "a b c"], [text(1), text(2)]])
def test_texts_that_share_nothing(texts):
    corpus = pystylo.read(texts)
    assert not len(passages_within(corpus))
    assert Overlap.of(corpus, pystylo.read(["other words"])).known_without() is corpus


def test_a_cut_corpus_is_what_reading_the_cut_texts_gives():
    lines = {"unused": "Left\nout", "k": f"One, two.\n\n{text(1, 60)}\nThree {text(2)}\nEnd", "other": "Last\nlines"}
    known = pystylo.read(lines).take(np.array([1, 2]))
    ours = Overlap.of(known, pystylo.read([f"{text(3)} {text(1, 60)}"])).known_without()
    theirs = pystylo.read({"k": f"One, two.\n\nThree {text(2)}\nEnd", "other": "Last\nlines"})
    first, second = (corpus.slice().count("typed-text:2+words").to_frame() for corpus in (ours, theirs))
    assert first.equals(second)
    assert words(ours.tokenised(pystylo.Tokeniser(keep_case=True)))["k"].startswith("One two Three")
