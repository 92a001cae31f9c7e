import importlib.util
import pickle
from pathlib import Path

import pandas as pd
import pytest
from helpers import prose, words, write_files
from hypothesis import given, settings
from hypothesis import strategies as st

import pystylo
from pystylo import InputError
from pystylo.tagging import batches

STORY = "The cat walked home. She didn't stay, and the dogs barked at her. "


def by_ending(words):
    return [(word, "VERB" if word.endswith("ed") else "X", word.removesuffix("ed")) for word in words]


def layer(corpus, features):
    table = corpus.slice().count(features)
    return dict(zip(table.features, table.counts.sum(axis=0).tolist(), strict=True))


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 200)
    monkeypatch.setattr(batches, "_PASSAGE_CHARACTERS", 70)


@settings(max_examples=25)
@given(st.lists(st.text("abĄ_ '-,.#1\n\u00a0文", max_size=200).map("a{}".format), min_size=1, max_size=3))
def test_tagging_changes_no_word(texts):
    corpus = pystylo.read(texts, tokens="spaced", keep_punctuation=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "BATCH_CHARACTERS", 100)
        patch.setattr(batches, "_PASSAGE_CHARACTERS", 30)
        assert words(pystylo.annotate(corpus, by_ending).corpus) == words(corpus)


def test_a_function_gives_tags_and_lemmas_to_the_selected_documents():
    corpus = pystylo.read(pd.DataFrame({"text": ["It snowed.", "It rained and rained."], "year": [1, 2]}))
    tagged = pickle.loads(pickle.dumps(pystylo.annotate(corpus.where(year=2), by_ending))).corpus
    assert (layer(tagged, "pos"), layer(tagged, "lemmas")) == ({"VERB": 2, "X": 2}, {"rain": 2, "it": 1, "and": 1})


def test_a_tagger_of_nltk_has_no_lemmas_so_they_are_looked_up():
    from nltk.tag import RegexpTagger

    tagged = pystylo.annotate(pystylo.read(["The mice went"]), RegexpTagger([("went", "VBD"), (".*", "NN")])).corpus
    assert (layer(tagged, "pos"), set(layer(tagged, "lemmas"))) == ({"NN": 2, "VBD": 1}, {"the", "mouse", "go"})


@pytest.mark.parametrize(
    ("tagger", "problem"), [(lambda words: ["X"], "1 answers"), (lambda w: [None] * len(w), "No tags")]
)
def test_a_tagger_that_does_not_tag_is_refused(tagger, problem):
    with pytest.raises(InputError, match=problem):
        pystylo.annotate(pystylo.read([STORY]), tagger)


def test_a_stopped_run_goes_on_where_it_was(tmp_path, small_batches):
    corpus, calls, limit = pystylo.read([prose(0, 300)]), [], 10

    def tagger(words):
        if len(calls) == limit:
            raise KeyboardInterrupt
        calls.append(words)
        return by_ending(words)

    with pytest.raises(KeyboardInterrupt):
        pystylo.annotate(corpus, tagger, checkpoints=tmp_path)
    first, calls, limit = calls[0], [], None
    resumed = pystylo.annotate(corpus, tagger, checkpoints=tmp_path)
    assert first not in calls
    assert resumed.notes[-1].kind == "resumed"
    assert list(resumed.conllu()) == list(pystylo.annotate(corpus, tagger).conllu())


def test_several_processes_give_what_one_does(small_batches):
    corpus, steps = pystylo.read([STORY * 9, STORY]), []
    with pystylo.on_progress(lambda *step: steps.append(step)):
        both = pystylo.annotate(corpus, lambda words: list(map(str.upper, words)), workers=2)
    assert list(both.conllu()) == list(pystylo.annotate(corpus, lambda words: list(map(str.upper, words))).conllu())
    assert any(task == "Tagging" and done == total > 1 for task, done, total in steps)


def test_every_command_reads_the_result_with_its_metadata(cli, spacy_model, small_batches):
    columns = {"id": ["z", "a", "m"], "speaker": ["Ona", "=Jo", "007"], "age >= 40": ["NA", "", "a = b"]}
    pd.DataFrame({**columns, "text": [STORY * 5, STORY, f"So\u00a0{STORY}"]}).to_csv("speeches.csv", index=False)
    results = cli("annotate", "speeches.csv", "--model", spacy_model, "--workers", 1, "--out", "tagged")
    assert results.csv("tags.csv").set_index("tag").tokens["VERB"] == 7
    assert "Honnibal" in results.text("report.html")
    assert not list(Path().glob(".pystylo-tagging*"))
    raw, tagged = pystylo.read("speeches.csv"), pystylo.read("tagged")
    assert list(words(tagged).items()) == list(words(raw).items())
    assert {name: list(tagged.metadata[name]) for name in columns} == columns
    assert "X VERB" in cli("delta", "tagged", "--features", "pos:2").csv("frequencies.csv")


def test_what_is_no_model_or_one_of_another_language_is_refused(cli, spacy_model):
    write_files("corpus", {"A_1": "Jis ir ji buvo čia, bet mes su jais ne. " * 30})
    assert "--model" in cli.fails("annotate")
    assert "spacy download" in cli.fails("annotate", "--model", "corpus")
    assert "look Lithuanian" in cli.fails("annotate", "--model", spacy_model)
    assert "--language is Lithuanian" in cli.fails("annotate", "--model", spacy_model, "--language", "lt")


@pytest.mark.skipif(not importlib.util.find_spec("en_core_web_sm"), reason="spaCy's English model is not installed")
def test_a_real_model():
    tagged = pystylo.annotate(pystylo.read(["The old mice went home."]), "en_core_web_sm").corpus
    assert set(layer(tagged, "lemmas")) == {"the", "old", "mouse", "go", "home"}
    assert "DET ADJ NOUN VERB" in layer(tagged, "pos:4")


def test_the_tags_do_not_depend_on_typography():
    def known_words(words):
        return ["KNOWN" if word in ("it's", "so", "fine") else "X" for word in words]

    assert list(pystylo.annotate(pystylo.read(["it’s ſo ﬁne"]), known_words).words_by_tag) == ["KNOWN"]
