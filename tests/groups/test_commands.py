"""`compare`, the verdict of `delta`, and `concordance`, as users run them."""

from pathlib import Path

import pytest
from helpers import authors_texts, prose, write_files
from parliament import parliament, saved

import pystylo


def test_compare_and_delta_give_one_verdict(cli):
    options = saved(parliament(gap=0.8)), "--group-by", "gender", "--chunks", 3
    compare, delta = cli("compare", *options), cli("delta", *options)
    keys = "p_value", "r_squared", "authors", "chance_separation"
    assert [compare.summary[key] for key in keys] == [delta.summary[key] for key in keys]
    assert compare.summary["findings"][0] == delta.summary["findings"][0]
    assert "is real" in delta.said.splitlines()[0]
    assert compare.csv("keyness.csv").columns[0] == compare.csv("zeta.csv").columns[0] == "feature"
    assert cli("run", compare.folder).text("keyness.csv") == compare.text("keyness.csv")


def test_a_clean_tree_of_groups_that_do_not_differ_is_called_no_evidence():
    outcome = pystylo.Delta(group_by="gender", chunks=4).run(pystylo.read(parliament(15, 8, 400, quirk=1)))
    assert outcome.summary["separated"]
    assert outcome.summary["chance_separation"] > 0.9
    assert outcome.findings[0].startswith("There is no evidence")
    assert "clean tree of chunks is no evidence" in outcome.findings[2]


@pytest.mark.parametrize("options", [{"group_by": "speaker"}, {"group_by": "gender", "permutations": 0}, {}])
def test_delta_makes_no_checks(options):
    assert "p_value" not in pystylo.Delta(**options).run(pystylo.read(parliament(6))).summary


def test_without_authors_compare_relabels_documents_and_delta_says_why_it_cannot():
    corpus = pystylo.read(parliament().drop(columns="speaker"))
    outcome = pystylo.Compare(group_by="gender").run(corpus)
    assert (outcome.summary["relabelled"], outcome.summary["authors"]) == ("documents", 96)
    assert outcome.findings[0].kind == "authors_unknown"
    assert any("author_column=" in note for note in pystylo.Delta(group_by="gender").run(corpus).notes)


def test_the_window_finds_the_stretch_that_differs_and_culling_removes_it(cli):
    frame = parliament(speakers=30, length=300)
    frame.loc[frame.gender == "F", "text"] += " xa xb xc xd xe xf" * 3
    results = cli("compare", saved(frame), "--group-by", "gender", "--window", 15, "--mfw", 90, "--culling", "0-50:50")
    window, culling = results.csv("window.csv"), results.csv("culling.csv")
    rank = pystylo.sample_authors(pystylo.read(frame), "gender").count().features.index("xc") + 1
    strongest = window.loc[window.r_squared.idxmax()]
    assert list(window.first_rank) == [1, 16, 31, 46, 61, 76]
    assert strongest.first_rank <= rank <= strongest.last_rank
    assert list(culling.p_value < 0.05) == [True, False]
    assert (results / "window.png").exists()
    assert (results / "culling.png").exists()


@pytest.mark.parametrize(
    "texts",
    [
        {"A_1": "a", "B_1": "b"},
        dict.fromkeys(["A_1", "A_2", "B_1", "B_2"], "nan null a b " * 20),
        {"A_1": prose(0), "A_2": "123 !!!", "B_1": prose(1), "C_1": "two words"},
    ],
)
def test_what_can_be_computed_from_very_little_is(cli, texts):
    results = cli("compare", write_files("corpus", texts), "--group-by", "author")
    assert results.summary["p_value"] == 1
    assert not results.csv("keyness.csv", index_col=0).isin(["nan", "inf", ""]).any(axis=None)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "--group-by"),
        (["--group-by", "gendr"], "gender"),
        (["--group-by", "gender", "--where", "gender=F"], "nothing to compare"),
        (["--group-by", "gender", "--within", "gender"], "--within"),
        (["--group-by", "gender", "--author-words", 5000], "Lower --author-words"),
        (["--group-by", "gender", "--zeta-primary", "X"], "F, M"),
        (["--group-by", "gender", "--zeta-slice", 9000], "too few words"),
        (["--group-by", "gender", "--permutations", 0], "--permutations"),
    ],
)
def test_bad_options_are_refused(cli, options, said):
    assert said in cli.fails("compare", saved(parliament(6)), *options)


def test_stylos_oppose_configuration_runs(cli):
    texts = authors_texts("AB")
    for folder, name in {"primary_set": "B", "secondary_set": "A"}.items():
        write_files(folder, {key: text for key, text in texts.items() if key[0] == name})
    write_files("test_set", {"Unknown": prose(1, 1000, seed=9)})
    Path("oppose_config.txt").write_text('text.slice.length = 500\noppose.method = "eder.zeta"\n')
    results = cli("run", "oppose_config.txt")
    expected = pystylo.zeta(pystylo.read(texts), "author", primary="B", method="eder", slice_size=500).to_frame()
    assert results.csv("zeta.csv", index_col=0).score.to_dict() == pytest.approx(expected.score.to_dict())
    slices = results.csv("zeta-slices.csv", index_col=0)
    assert slices.percent_of_preferred["Unknown_1"] > slices.percent_of_preferred["A_1_1"]


TEXTS = {
    "A_1": "“Of course,” she said. It is, of\ncourse, 12 FREE—and freedom of. Course",
    "B_1": "course of",
    "B_2": "course Z\u030cmogus =of course",
}


def lines(phrase, **options):
    table = pystylo.concordance(pystylo.read(TEXTS), [phrase], width=2, **options).to_table()
    return [list(row[1:5]) for row in table.rows()]


def test_lines_keep_their_spelling_and_stay_in_their_document():
    assert lines("of course") == [
        ["A_1", "“", "Of course", ",” she said."],
        ["A_1", "It is,", "of course", ", 12 FREE—and"],
        ["A_1", "and freedom", "of. Course", ""],
        ["B_2", "course Žmogus =", "of course", ""],
    ]
    assert [line[2] for line in lines("of course", features="mwe")] == ["Of course", "of course", "of course"]
    assert [line[2] for line in lines("free*")] == ["FREE", "freedom"]
    assert [line[2] for line in lines("* ŽMOGUS")] == ["course Žmogus"]
    assert {line[0][0] for line in lines("course", limit=2)} == {"A", "B"}


@pytest.mark.parametrize("features", ["words", "words:2", "words:3"])
def test_a_concordance_has_a_line_for_each_count(features):
    corpus = pystylo.read(authors_texts())
    table = corpus.slice().count(features).top(30)
    assert list(pystylo.concordance(corpus, table.features).found.values()) == list(table.counts.sum(axis=0))


def test_the_concordance_command(cli):
    corpus = write_files("corpus", TEXTS)
    results = cli("concordance", "of course", corpus, "--where", "author=A", "--group-by", "author")
    assert results.csv("concordance.csv")[["match", "author"]].values.tolist()[0] == ["Of course", "A"]
    assert "3 uses" in results.said
    assert "she said." in results.said
    assert cli("run", results.folder).text("concordance.csv") == results.text("concordance.csv")
    assert "no use" in cli("concordance", "absent", corpus).said
    assert cli("concordance", "12", corpus).summary["uses"] == 1
