"""Each finding of delta, mwe, describe, slice and concordance, also where its opposite is true."""

import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import authors_texts, prose, write_files
from parliament import parliament

import pystylo


def kinds(messages):
    return [getattr(message, "kind", None) for message in messages]


def tree_of(styles, **options):
    """`{"A": [0, 0]}` is two texts by A, both in style 0."""
    texts = {
        f"{a}_{n}": prose(style, 2000, n + 10 * ord(a[0])) for a, own in styles.items() for n, style in enumerate(own)
    }
    return pystylo.delta(pystylo.read(texts), **options)


@pytest.mark.parametrize(
    ("styles", "answer"),
    [
        ({"A": [0] * 3, "B": [1] * 3}, "The samples cluster by author: A and B each have a branch of their own."),
        ({"A": [0, 0], "B": [1, 1], "C": [2, 2], "D": [3, 4], "E": [3, 4]}, "every group but D and E has"),
        ({"A, Al": [0, 0], "B, Bo": [1, 1], "C, Cy": [2, 2]}, "by author: A, Al; B, Bo and C, Cy each have"),
        ({"A": [0, 0], "B": [1, 2], "C": [1, 2]}, "only in part: just A has a branch of its own"),
        ({"A": [0, 1, 2], "B": [0, 1, 2]}, "does not sort the samples by author: neither A nor B has"),
        ({"A": [0] * 9 + [1], "B": [1] * 9 + [0]}, "tend to lie near others of their author, but neither"),
        ({"A": [0, 1, 2, 1]}, "A_1 and A_3 are closest"),
    ],
)
def test_the_first_finding_answers_for_the_tree(styles, answer):
    assert answer in tree_of(styles).findings[0]


def test_nearest_neighbours_are_counted_as_a_plain_search_counts_them():
    found = tree_of({"A": [0, 0, 1, 3], "B": [1, 2, 2], "C": [0]})
    square, groups = found.distances.square + np.diag([np.inf] * 8), found.tree.metadata.groups
    assert found.findings[1].values["alike"] == (groups[square.argmin(axis=1)] == groups).sum()
    assert found.findings[1].values["samples"] == 7
    assert "unjudged" in kinds(found.notes)


def sides(styles, source="author"):
    """A tree of three texts from each source, in its style. The sources take the sides x and y in turn."""
    rows = [(f"s{n}", "xy"[n % 2], prose(style, 2000, 3 * n + k)) for n, style in enumerate(styles) for k in range(3)]
    return pystylo.delta(pystylo.read(pd.DataFrame(rows, columns=[source, "side", "text"])), color_by="side")


@pytest.mark.parametrize("source", ["author", "work", "character"])
def test_an_authors_own_texts_are_no_sign_that_a_group_is_alike(source):
    unrelated, alike = sides([0, 0, 1, 1, 2, 2, 3, 3], source), sides([0, 1] * 4, source)
    assert f"nearest sample from another {source}" in unrelated.findings[1]
    assert (unrelated.findings[1].values["alike"], alike.findings[1].values["alike"]) == (0, 24)
    assert alike.findings[1].values["by_chance"] == pytest.approx(24 * 9 / 21)
    assert "tend to lie near" not in sides(range(12), source).findings[0]


def test_groups_of_few_authors_are_not_taken_for_more_than_they_show():
    assert kinds(sides([0, 1]).findings)[1] == "one_source_each"
    (caution,) = (note for note in sides([0, 1, 0, 1]).notes if note.kind == "easily_separated")
    assert "4 authors" in caution
    assert caution.values["chance"] == pytest.approx(1 / 3, abs=0.1)


def test_copies_are_not_said_to_cluster():
    found = pystylo.delta(pystylo.read(dict.fromkeys(["A_1", "A_2", "B_1", "B_2"], prose(0))), mfw=[10, 20, 30])
    assert kinds(found.findings) == ["no_difference"]


def test_few_samples_separate_by_chance():
    (caution,) = tree_of({"A": [0, 0], "B": [1, 1]}).notes
    assert caution.values["chance"] == pytest.approx(1 / 3, abs=0.08)
    assert not tree_of({"A": [0] * 6, "B": [1] * 6}).notes


def test_a_sweep_says_whether_its_steps_agree():
    styles = {name: [style] * 4 for style, name in enumerate("ABCD")}
    assert "holds in all 3 trees" in tree_of(styles, mfw=[50, 100, 150]).findings[-1]
    unsteady = tree_of(styles, mfw=[1, 100, 150]).findings
    assert unsteady[0].startswith("With the 150 most frequent words")
    assert "2 of the sweep's 3 trees, at 100–150 features" in unsteady[-1]
    assert "None of the" in tree_of({"A": [0, 1], "B": [0, 1]}, mfw=[50, 100]).findings[-1]


@pytest.mark.parametrize("options", [{"mfw": "100-200"}, {"mfw": []}, {"consensus": 0.1}, {"linkage": "wart"}])
def test_the_function_refuses_what_the_command_does(options):
    with pytest.raises(pystylo.InputError):
        tree_of({"A": [0, 1]}, **options)


def test_the_function_ignores_no_argument():
    table = pystylo.read(authors_texts()).slice().count()
    for texts, options in (table, {"chunks": 2}), (table, {"stopwords": ["a"]}), (table.distances(), {"mfw": 5}):
        with pytest.raises(pystylo.InputError):
            pystylo.delta(texts, **options)
    assert pystylo.delta(pystylo.read(authors_texts()), feature_list=table.features[:150]).sweep.table.width == 150


def test_words_in_random_order_hold_no_expression():
    assert not pystylo.mwe(pystylo.read([prose(0, 30_000)]), every=True).beyond_chance.any()
    planted = pystylo.mwe(pystylo.read([f"{prose(0, 1000, n)} New York" for n in range(30)]))
    assert planted.findings[0].values["strongest"] == ["new york"]


def test_an_empty_list_of_expressions_names_its_cause():
    corpus = pystylo.read(["of the. " * 9])
    assert "stop word" in pystylo.mwe(corpus, stopwords="English").findings[0]
    assert pystylo.mwe(corpus, min_count=10).findings[0].options == ("mwe_min_count",)


def test_describe_doubts_only_what_is_doubtful():
    texts = authors_texts(["Eliot", "Hardy"], each=2, length=2000)
    assert pystylo.describe(pystylo.read(texts)).notes == ()
    faulty = pystylo.read(texts | {"Eliot_3": texts["Eliot_1"], "Hardy_3": "few words", "Hardy_4": "1"})
    assert {"duplicates", "wordless", "short"} <= set(kinds(pystylo.describe(faulty).notes))
    assert "short" not in kinds(pystylo.describe(faulty, "author").notes)


def test_slice_counts_the_files_that_it_wrote(cli):
    write_files("corpus", {"A_1": prose(0, 250), "B_1": prose(1, 50)})
    results = cli("slice", "--chunk-size", 100)
    assert results.summary["findings"][0].startswith("Wrote 2 samples of 100 words")
    assert [len(path.read_text().split()) for path in (results / "corpus").iterdir()] == [100, 100]
    assert "B_1" in " ".join(results.summary["notes"])


BOOK = "Chapter 1. She went home. Chapter 12. He goes, oh! Oh well. This chapter is going on. Chapter 1 again."


@pytest.mark.parametrize(
    ("phrase", "features", "matches"),
    [
        ("Chapter 1", "words", ["Chapter 1", "Chapter 1"]),
        ("chapter 1*", "words", ["Chapter 1", "Chapter 12", "Chapter 1"]),
        ("12", "words", ["12"]),
        ("oh!", "words", ["oh!"]),
        ("went", "lemmas", ["went", "goes", "going"]),
        ("homes", "lemmas", ["home"]),
        ("chapters", "stems", ["Chapter", "Chapter", "chapter", "Chapter"]),
        ("went home", "mwe", ["went home"]),
        ("home chapter", "mwe", []),
        ("she went home", "mwe", ["She went home"]),
        ("went home chapter", "mwe", []),
    ],
)
def test_a_phrase_finds_what_was_typed(cli, phrase, features, matches):
    write_files("corpus", {"A_1": BOOK})
    results = cli("concordance", phrase, "--features", features, "--language", "en")
    assert list(results.csv("concordance.csv", dtype=str)["match"]) == matches
    assert results.summary["uses"] == len(matches)


def test_uses_are_given_for_every_group_by_rate(cli):
    rows = [("big", "free " * 3 + "x " * 97), ("small", "free x"), ("silent", "x")]
    pd.DataFrame(rows, columns=["party", "text"]).to_csv("t.csv", index=False)
    results = cli("concordance", "free", "t.csv", "--group-by", "party")
    assert results.csv("uses.csv")[["group", "uses"]].values.tolist() == [["small", 1], ["big", 3], ["silent", 0]]
    assert "no use in: silent" in results.said
    assert "--limit" in cli.fails("concordance", "*", "t.csv")


def test_the_report_shows_lines_of_every_author(cli):
    write_files("corpus", {"A_1": "the end " * 300, "Z_1": "the zenith"})
    assert cli("concordance", "the").text("report.html").count("zenith") == 2


@pytest.mark.parametrize("given", ["English", "en", "list.txt", "the,of", ["the", "of"]])
def test_stop_words_by_language_file_or_list(cli, given):
    write_files(".", {"list.txt": "the\nof\n"})
    assert pystylo.read(["the zebra of the king"]).slice().count(stopwords=given).features == ["king", "zebra"]


def test_unknown_stop_words_are_refused():
    with pytest.raises(pystylo.InputError, match="Englsh"):
        pystylo.read(["the"]).slice().count(stopwords="Englsh")


def methods_of(study, corpus=None):
    _, folder = pystylo.run_and_save(study, corpus)
    return (folder / "report.html").read_text("utf-8").partition('class="paper">')[2].partition("</p>")[0]


def test_the_methods_tell_what_was_done_and_no_more(cli):
    write_files("corpus", authors_texts(length=200))
    plain = methods_of(pystylo.Delta())
    assert not any(word in plain for word in ("selected", "Culling", "consensus", "bootstrap", "stop words", "chunk"))
    own = methods_of(pystylo.Delta(distance=lambda a, b: abs(a - b).max()), pystylo.read("corpus", tokens=str.split))
    assert "stylo (Eder" not in own
    assert "the tokeniser “str.split”" in own
    assert "letter case was kept" in methods_of(pystylo.Delta(), pystylo.read("corpus", keep_case=True))
    write_files(".", {"wordlist.txt": "# from stylo\nbak\nbam\n"})
    assert "in its own order" in methods_of(pystylo.Delta(feature_list="wordlist.txt"))


def test_the_function_gives_all_that_the_study_reports():
    corpus = pystylo.read(parliament(gap=0.6))
    options = {"group_by": "gender", "chunks": 3, "chance_trees": 5, "pair": "F,M", "branch": "F_1,F_2", "maps": "all"}
    found, outcome = pystylo.delta(corpus, **options), pystylo.Delta(**options).run(corpus)
    assert found.findings[0].kind == "groups_differ"
    assert (list(found.findings), list(found.methods)) == (outcome.findings[:-1], outcome.methods)
    assert found.checks.test.p_value == outcome.summary["p_value"]
    assert {*found.maps, *found.drivers} < set(outcome.figures)
    assert len(pickle.loads(pickle.dumps(found)).maps) == 5
    assert pystylo.delta(corpus, group_by="gender", chunks=3, permutations=0).checks is None
