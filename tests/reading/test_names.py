"""What the names of files and folders say about authors."""

import zipfile

import pytest
from helpers import prose, write_files

import pystylo


def read(paths, **options):
    return pystylo.read(write_files("corpus", {path: prose(0, 30) for path in paths.split()}), **options)


@pytest.mark.parametrize(
    ("paths", "authors"),
    [
        ("ann_lee_-_the_tide ann_low_-_wind", "ann_lee ann_low"),
        ("f/Lee_Tide f/Lee_Wind m/Low_Mill m/Low_Road", "Lee Lee Low Low"),
        ("Lee/Lee_Tide Low/Low_Mill", "Lee Low"),
        ("primary_set/Lee_Tide secondary_set/Low_Mill", "Lee Low"),
    ],
)
def test_the_corpus_settles_it(paths, authors):
    assert " ".join(read(paths).metadata.authors) == authors


@pytest.mark.parametrize(
    "paths",
    [
        "Lee/Tide_and_Wind",
        "Lee/Tide_and_Wind Lee/Salt Low/Mill_Lane",
        "Lee/The_Tide Lee/The_Wind Low/The_Mill Low/Old_Road",
        "Lee/Tide_1 Lee/Tide_2 Low/Mill_1 Low/Mill_2",
    ],
)
def test_otherwise_a_command_that_needs_authors_asks(cli, paths):
    corpus = read(paths)
    assert (corpus.metadata.author, corpus.notes[0].kind) == (None, "author_unsettled")
    advice = cli.fails("describe", "--group-by", "author")
    assert "--name-pattern '{author}/{title}'" in advice.replace('"', "'")  # Windows has double quotes
    assert (
        cli("describe", "--name-pattern", "{author}/{title}", "--group-by", "author").csv("describe.csv").group[0]
        == "Lee"
    )


def test_a_table_of_authors_settles_it():
    write_files("corpus", {"metadata.csv": "author,gender\nLee,F\nLow,M\n"})
    assert list(read("Lee/Tide_and_Wind Low/Mill_Lane").metadata["gender"]) == ["F", "M"]


def test_a_pattern_names_any_columns_and_reports_misfits():
    corpus = read("1851-Lee-x-Tide stray", name_pattern="{year}-{Author}-*-{title}.txt")
    assert corpus.to_frame()[["year", "author", "title"]].to_numpy().tolist() == [["1851", "Lee", "Tide"], [""] * 3]
    assert corpus.notes[0].values["files"] == ["stray.txt"]


@pytest.mark.parametrize(
    ("pattern", "said"), [("author", "in braces"), ("{a}_{a}", "once"), ("{a}/{b}", "fits no file")]
)
def test_a_useless_pattern_is_refused(pattern, said):
    with pytest.raises(pystylo.InputError, match=said):
        read("Lee_Tide", name_pattern=pattern)


def test_utf8_names_in_a_zip_without_the_flag(tmp_path):
    with zipfile.ZipFile("texts.zip", "w") as archive:
        archive.writestr("XXemaitYY_Marti.txt", "upė")
    packed = (tmp_path / "texts.zip").read_bytes()
    (tmp_path / "texts.zip").write_bytes(packed.replace(b"XXemaitYY", "Žemaitė".encode()))
    assert list(pystylo.read("texts.zip").metadata.authors) == ["Žemaitė"]


def test_a_table_may_name_numbered_namesakes_and_guard_its_cells():
    write_files(".", {"t.csv": "id,text\na,x\na,y\n", "m.csv": "file,year\na,1\na (2),'-44\n"})
    assert list(pystylo.read("t.csv", metadata="m.csv").metadata["year"]) == ["1", "-44"]


def test_folders_that_name_a_class_of_texts_are_no_authors():
    assert list(read("female/Lee_Tide male/Low_Mill 1890s/prose/Orr_Road").metadata.authors) == ["Orr", "Lee", "Low"]


def test_one_odd_folder_does_not_unsettle_names_that_agree_with_the_others():
    corpus = read(" ".join(f"Lee/Lee_{number}" for number in range(10)) + " Lowe/Low_1")
    assert set(corpus.metadata.authors) == {"Lee", "Low"}


def test_the_doubt_is_shown_by_a_file_that_raises_it():
    assert any("Low/Mill_1" in note for note in read("Lee/Lee_1 Low/Mill_1").notes)


@pytest.mark.parametrize(
    ("paths", "authors", "years"),
    [
        ("1815_Austen_Emma 1847_Bronte_Jane_Eyre", ["Austen", "Bronte"], ["1815", "1847"]),
        ("1815-12-23_Austen_Emma Anon_Old_Tale", ["Austen", "Anon"], ["1815", ""]),
        ("1815_-_Jane_Austen_-_Emma", ["Jane_Austen"], ["1815"]),
        ("Austen/1815_Austen_Emma", ["Austen"], ["1815"]),
        ("1815_Emma 1818_Persuasion", [], ["1815", "1818"]),
        ("1815_first_post 27_first_post", ["1815", "27"], []),
    ],
)
def test_a_leading_year_is_no_author(paths, authors, years):
    columns = read(paths).metadata.columns
    assert (list(columns.get("author", [])), list(columns.get("year", []))) == (authors, years)
