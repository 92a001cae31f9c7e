"""What a stylo user has on disk."""

import shutil
from pathlib import Path

import pytest
from helpers import authors_texts, write_files

from pystylo.stylo.tables import read_stylo_table


@pytest.fixture
def files(shared):
    return shared / "reference/stylo-files"


def distances(results):
    return results.csv("distances-100.csv", index_col=0).to_numpy()


def test_stylos_table_gives_stylos_distances_and_tree(cli, files):
    theirs = files / "distance_table_100mfw_0c.txt"
    results = cli("delta", files / "table_with_frequencies.txt")
    assert distances(results) == pytest.approx(read_stylo_table(theirs).square, abs=1e-12)
    assert cli("delta", theirs).text("dendrogram.nwk").count("Austen_") == 3


def test_stylos_configuration_repeats_its_study(cli, shared, files):
    shutil.copy(files / "stylo_config.txt", ".")
    results = cli("run", "stylo_config.txt", "--corpus", shared / "corpora/british-fiction")
    assert distances(results) == pytest.approx(read_stylo_table(files / "distance_table_100mfw_0c.txt").square)
    ours, theirs = (read_stylo_table(folder / "table_with_frequencies.txt") for folder in (results, files))
    assert ours.features[:100] == theirs.features[:100]
    assert ours.frequencies[:, :100] == pytest.approx(theirs.frequencies[:, :100], abs=1e-12)


def test_our_table_reads_back_with_its_names(cli):
    write_files("corpus", dict(zip(["1850_a", "B-x_b c", "#_Žemaitė"], authors_texts(each=1).values(), strict=True)))
    first = cli("delta")
    assert cli("delta", first / "table_with_frequencies.txt").text("distances-100.csv") == first.text(
        "distances-100.csv"
    )


def test_a_word_list_keeps_its_order_and_comments(cli):
    table = 'x y z # a comment\na\t1\t2\t3\n"b"  3 1e-04 1\nc 1 1 2\n'
    write_files(".", {"table_with_frequencies.txt": table, "wordlist.txt": "# head\n\nc\n#b\na\n"})
    assert cli("delta", "table_with_frequencies.txt", "--feature-list", "wordlist.txt").text("features.txt") == "c\na\n"


def test_settings_that_cannot_be_honoured_are_named(cli):
    write_files("corpus", authors_texts())
    Path("stylo_config.txt").write_text(
        'analyzed.features = "c"\nngram.size = 2\nmfw.min = 10\nmfw.max = 35\nmfw.incr = 1e+01\n'
        'distance.measure = "wurzburg"\nwrite.jpg.file = TRUE\n'
    )
    results = cli("run", "stylo_config.txt")
    assert "write.jpg.file" in results.said
    assert [results.summary[key] for key in ("features", "mfw", "distance")] == [
        "character 2-grams",
        30,
        "cosine-delta",
    ]


def test_a_broken_table_is_refused_at_its_line(cli):
    Path("table_with_frequencies.txt").write_text("x y\na 1 2\nb 1,5 2\n")
    assert "line 3" in cli.fails("delta", "table_with_frequencies.txt")


def test_options_that_need_texts_are_refused(cli):
    Path("table_with_frequencies.txt").write_text("x y\na 1 2\n")
    assert "--chunks" in cli.fails("delta", "table_with_frequencies.txt", "--chunks", 2)


def test_a_leading_year_in_a_table_is_no_author(tmp_path):
    (tmp_path / "t.txt").write_text('"1815_Austen_Emma" "Eliot_Mill"\n"the" 1 2\n')
    assert list(read_stylo_table(tmp_path / "t.txt").metadata.authors) == ["Austen", "Eliot"]
