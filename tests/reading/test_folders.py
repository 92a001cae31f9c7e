"""Which files of a folder are texts, how they are decoded, and what is known about each."""

import os
import sys

import pandas as pd
import pytest
from helpers import authors_texts, prose, words, write_files

import pystylo


def test_another_encoding_is_never_garbled(cli):
    write_files("corpus", {"A_late": ("word\n" * 3000 + "ąžuolas").encode("cp1257"), "B_x": "ėjo".encode("utf-16")})
    message = cli.fails("describe")
    assert all(part in message for part in ("A_late.txt", "line 3001", "--encoding"))
    assert pystylo.read("corpus", encoding="windows-1257").tokens.vocabulary == ["word", "ąžuolas", "ėjo"]


def test_clutter_and_earlier_results_are_no_texts(cli):
    clutter = [".DS_Store", "Thumbs.db", "__MACOSX/._A_1.txt", "~$draft.docx", "README.txt", "wordlist.txt", "a.png"]
    texts = authors_texts()
    write_files("corpus", texts | dict.fromkeys(clutter, b"\xff\x00"))
    cli("slice", "corpus", "--out", "corpus/earlier")
    results = cli("describe")
    files = results.csv("files.csv")
    assert list(files.file[files.documents > 0]) == [f"{name}.txt" for name in texts]
    assert set(files.file[files.left_out != ""]) == {*clutter, "earlier/"}


def test_subfolders_are_a_column_and_tell_namesakes_apart():
    corpus = pystylo.read(write_files("corpus", {"a/Emma": "one", "b/old/Emma": "two", "b/emma": "three"}))
    assert words(corpus) == {"a/Emma": "one", "emma": "three", "b/old/Emma": "two"}
    assert list(corpus.metadata["folder"]) == ["a", "b", "b/old"]
    assert list(corpus.metadata["folder1"]) == ["a", "b", "b"]


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_metadata_is_matched_by_name_and_mismatches_are_reported(extension):
    write_files("corpus", dict.fromkeys(["A_1", "B_1", "C_1"], "words"))
    frame = pd.DataFrame({"File": ["c_1.TXT", "D_1.txt", "A_1"], "Year": [1903, 1904, 1901]})
    (frame.to_csv if extension == "csv" else frame.to_excel)(f"corpus/metadata.{extension}", index=False)
    corpus = pystylo.read("corpus")
    assert list(corpus.metadata["year"]) == ["1901", "", "1903"]
    assert [note.rpartition(": ")[2] for note in corpus.notes] == ["B_1.", "D_1.txt."]


def test_metadata_may_describe_authors():
    write_files("corpus", {"A_1": "x", "A_2": "x", "B_1": "x", "metadata.csv": "author,gender\nB,M\nA,F\n"})
    assert list(pystylo.read("corpus").metadata["gender"]) == ["F", "F", "M"]


def test_two_rows_for_one_file_are_refused():
    write_files("corpus", {"A_1": "x", "metadata.csv": "file,gender\nA_1,M\nA_1,F\n"})
    with pytest.raises(pystylo.InputError, match="two different rows for 'A_1'"):
        pystylo.read("corpus")


def test_no_phantom_groups():
    samples = pystylo.read(pd.DataFrame({"gender": ["F", "f", "F ", "M", ""], "text": "a word"})).slice(by="gender")
    assert dict(zip(samples.metadata.names, samples.sizes, strict=True)) == {"F": 6, "M": 2}
    assert "'f' as 'F'" in samples.notes[0]
    assert "1 document without a value for gender" in samples.notes[1]


@pytest.mark.skipif(sys.platform != "linux", reason="Windows and macOS allow only Unicode in names")
def test_a_file_name_that_is_not_utf8(cli):
    write_files("corpus", {os.fsdecode(b"\xdeemait\xeb_a"): "one word"})
    assert list(cli("describe").csv("documents.csv").document) == [r"\xdeemait\xeb_a"]


def test_describe_finds_what_looks_like_a_fault(cli):
    long = prose(0, 3000)
    texts = [long, long, prose(1, 100) + " " + long[:9000], "Too short!", "123"]
    speakers = ["Žemaitė, Julija", "Julija Zemaite", "B", "C", "D"]
    frame = pd.DataFrame({"id": list("abcde"), "speaker": speakers, "party": ["X", "X;Y", "Y", "Y", ""], "text": texts})
    frame.to_csv("t.csv", index=False)
    results = cli("describe", "t.csv")
    assert results.csv("duplicates.csv")[["document", "same_as"]].to_numpy().tolist() == [["b", "a"], ["c", "a"]]
    assert set(results.csv("similar-names.csv").iloc[0, :2]) == set(speakers[:2])
    assert list(results.csv("short.csv").document) == ["e", "d"]
    assert "X;Y" in results.said
    assert "no words in 1 document: e" in results.said
    assert results.csv("describe.csv").words.sum() == pystylo.read(frame).lengths.sum()


def test_texts_from_nltk(monkeypatch):
    from nltk.corpus import PlaintextCorpusReader

    folder = write_files("corpus", authors_texts(length=20)).resolve()
    monkeypatch.setattr("nltk.data.path", [str(folder)])  # NLTK reads only under its own paths
    assert words(pystylo.read(PlaintextCorpusReader(str(folder), r".*\.txt"))) == words(pystylo.read(folder))
