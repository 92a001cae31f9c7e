"""Drives, letter case, decomposed letters, forbidden names and open files. Most bite only on Windows or a Mac."""

import os
import unicodedata
from pathlib import Path
from threading import Timer

import pytest
from helpers import authors_texts, prose, write_files

import pystylo
from pystylo.results.folder import file_names, writing
from pystylo.support import disk

windows = pytest.mark.skipif(os.name != "nt", reason="only Windows has drives, and locks a file that is open")
METADATA = "file,gender\n" + "".join(f"{name},{'FM'[name < 'B']}\n" for name in authors_texts(length=1))


@pytest.fixture
def corpus(cli):
    return write_files("corpus", authors_texts(length=50))


@pytest.fixture
def caseless_disk(corpus):
    if not Path("CORPUS").exists():
        pytest.skip("this disk tells capitals from small letters")


def save(files, inputs=()):
    with writing(Path("out"), True, inputs) as staging:
        for name, content in files.items():
            staging.write(name, [content])


@pytest.mark.parametrize("name", ["about/people.csv", unicodedata.normalize("NFD", "žinios/žmonės.csv")])
def test_metadata_in_a_subfolder_is_not_read_as_texts(corpus, name):
    write_files(corpus, {name: METADATA})
    read = pystylo.read(corpus, metadata=corpus / name)
    assert len(read) == 9 and len(read.where(gender="M")) == 3
    assert not any(note.role == "left out" for note in read.notes)


@windows
def test_metadata_on_another_drive(corpus):
    write_files(".", {"people.csv": METADATA})
    elsewhere = rf"\\?\{Path('people.csv').resolve()}"  # to Python, this is another drive
    assert len(pystylo.read(corpus, metadata=elsewhere).where(gender="M")) == 3


@pytest.mark.usefixtures("caseless_disk")
def test_another_letter_case_is_the_same_file(cli, corpus):
    assert "among the texts" in cli.fails("delta", "corpus", "--out", "CORPUS", "--overwrite")
    write_files(corpus, {"people.csv": METADATA})
    assert len(pystylo.read(corpus, metadata="Corpus/People.csv")) == 9
    save({"a.txt": b"old"})
    with pytest.raises(pystylo.InputError, match="would lose"):
        save({"a.txt": b"new"}, inputs=[Path("OUT/A.TXT")])
    save({"A.txt": b"new"})
    assert Path("out/A.txt").read_bytes() == b"new"


def test_a_path_is_spelt_as_the_disk_has_it(tmp_path, monkeypatch):
    stored = write_files(tmp_path / "Texts", {unicodedata.normalize("NFD", "Žemė.txt"): "a"})
    monkeypatch.setattr(Path, "exists", lambda path: True)  # as a Mac would say
    assert disk.true_path(tmp_path / "TEXTS/žemė.txt") == next(stored.resolve().iterdir())
    assert disk.true_path(tmp_path / "TEXTS/new").parts[-2:] == ("Texts", "new")


@pytest.mark.parametrize(("saved", "repeated"), [("NFC", "NFD"), ("NFD", "NFC")])
def test_a_study_is_repeated_on_a_disk_that_spells_names_otherwise(cli, saved, repeated):
    texts = {name: prose(n) for n, name in enumerate(["Čiurlionis_1", "Donelaitis_1", "Š/Žemaitė_1", "T/Vaižgantas_1"])}
    write_files("corpus", {unicodedata.normalize(saved, name): text for name, text in texts.items()})
    first = cli("describe")
    Path("corpus").rename("old")
    write_files("corpus", {unicodedata.normalize(repeated, name): text for name, text in texts.items()})
    assert cli("run", first.folder).summary == first.summary
    write_files("corpus", {"Donelaitis_1": "changed"})
    assert "has changed" in cli.fails("run", first.folder)


def test_any_name_of_a_sample_gives_a_file(cli):
    names = ["CON", "nul.1", "Aux .x", "COM¹", "conin$", "ė" * 300, "x" * 190, "Ž", "ž", "z\u030c"]
    files = {f"corpus/{name}.txt": b"text" for name in file_names(names)}
    assert [name[7] for name in list(files)[:5]] == ["+"] * 5
    assert len({disk.caseless(name) for name in files}) == len(names)
    save(files)
    assert len(list(Path("out/corpus").iterdir())) == len(names)
    assert os.name != "nt" or max(map(len, files)) < 120


def test_results_are_not_made_in_a_private_folder(tmp_path):
    (usual := tmp_path / "usual").mkdir()
    with writing(tmp_path / "out", False) as staging:
        staging.write("a.txt", [b"a"])
        assert staging.folder.parent.stat().st_mode == usual.stat().st_mode


@windows
def test_a_result_that_is_open_in_excel_is_named_and_nothing_changes(cli):
    save({"a.csv": b"old a", "b.csv": b"old b"})
    with Path("out/b.csv").open("rb"), pytest.raises(pystylo.InputError, match=r"close b\.csv if another program"):
        save({"a.csv": b"new a", "b.csv": b"new b"})
    assert [path.read_bytes() for path in sorted(Path("out").glob("*.csv"))] == [b"old a", b"old b"]


@windows
def test_a_file_that_is_held_for_a_moment_is_waited_for(cli):
    save({"a.csv": b"old"})
    Timer(0.3, Path("out/a.csv").open("rb").close).start()  # noqa: SIM115
    save({"a.csv": b"new"})
    assert Path("out/a.csv").read_bytes() == b"new"
