"""Each kind of sentence about groups, on data where it is true and on data where its opposite is."""

import pickle
import re

import numpy as np
import pandas as pd
import pytest
from helpers import prose
from parliament import parliament, saved

import pystylo


def compared(frame, by="gender", **options):
    return pystylo.compare(pystylo.read(frame), group_by=by, **options)


def kinds(frame, by="gender", **options):
    return [finding.kind for finding in compared(frame, by, **options).findings]


def works(styles, authors="a", **columns):
    """A work in each style by each author. The first half is early."""
    rows = [
        (author, ["early", "late"][2 * n >= len(styles)], prose(style, 600, 100 * ord(author) + n))
        for author in authors
        for n, style in enumerate(styles)
    ]
    return pd.DataFrame(rows, columns=["author", "period", "text"]).assign(**columns)


def test_groups_that_differ_and_groups_that_do_not():
    assert kinds(parliament(gap=1)) == ["groups_differ", "effect_size", "keywords", "zeta_markers"]
    assert kinds(parliament(seed=1)) == ["no_evidence", "effect_size", "no_keywords", "zeta_markers"]


def test_a_faint_difference_is_called_small_and_a_gross_one_large():
    assert compared(parliament(150, 1, gap=0.3)).findings[0].values["size"] == "small"
    assert compared(parliament(gap=2)).findings[0].values["size"] == "large"


def test_nothing_is_called_real_without_an_author_column():
    frame = parliament(36, 8, gap=0.3, quirk=0.1).drop(columns="speaker")
    found = compared(frame, window=20, mfw=60, chunks=3, chance_trees=30)
    assert found.test.p_value < 0.01
    expected = ["authors_unknown", "scan_cannot_tell", "unchecked_tree", "keywords_without_authors", "zeta_markers"]
    assert [finding.kind for finding in found.findings] == expected
    assert not found.test.is_significant
    assert not found.to_frame().discovery.any()


@pytest.mark.parametrize("authors", ["a", "ab"])
def test_early_against_late_relabels_the_works_of_a_few_authors(authors):
    found = compared(works([0] * 8 + [1] * 8, authors), "period")
    assert (found.findings[0].kind, found.test.p_value) == ("groups_differ", 0.001)
    assert found.findings[1].values == {"names": tuple(authors)}
    assert kinds(works([0] * 16, authors), "period")[0] == "no_evidence"


def test_the_chapters_of_a_work_are_one_witness():
    chapters = works(np.repeat(range(4), 5), work=np.repeat(list("wxyz"), 5))
    assert compared(chapters, "period").findings[0].values["unit"] == "work"
    assert kinds(chapters, "period")[0] == "too_few_units"


def test_the_speeches_of_a_character_are_one_witness():
    play = parliament(6, 12, gap=0, quirk=1).rename(columns={"speaker": "character"}).assign(author="a", work="play")
    verdict = compared(play).findings[0]
    assert (verdict.kind, verdict.values["unit"], verdict.values["units"]) == ("too_few_units", "character", 6)


def dialogue(scenes, gap, seed=0):
    """Two characters. Each has a subject of their own in each scene, and `gap` parts their styles throughout."""
    frame = parliament(3 * scenes, 10, 60, gap=gap, quirk=0.7, seed=seed)
    number = frame.pop("speaker").str[1:].astype(int)
    frame = frame.assign(author="a", work="play", act="1", scene=(number // 3).astype(str), character=frame.gender)
    return frame[number % 3 < 2]


def test_two_characters_are_compared_by_scenes_and_not_by_single_speeches():
    assert sum(kinds(dialogue(8, 0, seed), "character")[0] == "groups_differ" for seed in range(6)) <= 1
    verdict = compared(dialogue(8, 2), "character")
    assert (verdict.findings[0].kind, verdict.test.unit, verdict.test.authors) == ("groups_differ", "scene", 8)
    assert kinds(dialogue(2, 2), "character")[0] == "too_few_units"


def test_a_factor_that_another_one_hides_is_said_to_show_alone():
    frame = parliament(gap=1)
    frame["wing"] = frame.gender.where(frame.speaker != "s01", "F")
    found = compared(frame, "wing", adjust_for="gender")
    (hidden,) = (one for one in found.findings if one.kind == "only_alone" and one.values["factor"] == "wing")
    assert found.findings[0].kind != "groups_differ"
    assert hidden.values["p"] == found.factors.to_frame().p_value_alone.iloc[0] < 0.01
    assert "only_alone" not in kinds(frame, adjust_for="party")


def test_many_years_taken_as_groups_lead_to_trend():
    for years, leads in (6, True), (2, False):
        notes = compared(parliament(8, years), "year").notes
        assert any(getattr(note, "kind", "") == "unordered" for note in notes) is leads


def test_samples_are_shortened_to_keep_enough_authors():
    frame = parliament(9, 8, gap=2)
    found = compared(frame[~frame.speaker.isin(["s00", "s01"]) | (frame.year == "1990")])
    assert (found.test.authors, found.findings[0].kind) == (9, "groups_differ")


def test_a_text_under_two_names_is_one_witness():
    frame = parliament(6, 1, 400, quirk=1)
    again = [frame.assign(speaker=frame.speaker + mark, text=f"preface {mark} " + frame.text) for mark in "xyz"]
    found = compared(pd.concat([frame, *again], ignore_index=True))
    assert (found.test.authors, found.findings[0].kind) == (6, "too_few_units")
    assert any("repeating another" in note for note in found.notes)


def test_the_preface_of_a_copy_is_not_style():
    frame = parliament(seed=1)
    again = frame[frame.gender == "F"].assign(text=lambda frame: "here is what she said once more " + frame.text)
    assert kinds(pd.concat([again, frame], ignore_index=True))[:3] == ["no_evidence", "effect_size", "no_keywords"]


def test_a_comparison_pickles():
    found = compared(parliament(gap=1), adjust_for="party", window=20, chunks=3, chance_trees=5)
    assert pickle.loads(pickle.dumps(found)).findings == found.findings


def test_what_cannot_be_told_is_not_denied():
    assert kinds(parliament(6, gap=2), window=20)[:2] == ["too_few_units", "scan_cannot_tell"]
    assert kinds(parliament(gap=2), permutations=9)[0] == "too_few_relabellings"
    assert kinds(parliament(gap=2).assign(sex=lambda f: f.gender), adjust_for="sex")[:2] == [
        "confounded",
        "factor_unclear",
    ]
    assert kinds(parliament().assign(text="the same words"))[0] == "samples_alike"


def test_what_a_tree_of_chunks_is_worth():
    assert "telling_tree" in kinds(parliament(90, gap=0.3, quirk=0), chunks=4)
    assert "unchecked_tree" in kinds(parliament(90, gap=0.3, quirk=0), chunks=4, chance_trees=3)
    assert "chance_tree" in kinds(parliament(15, 8, 400, quirk=1), chunks=4)
    assert "mixed_tree" in kinds(parliament(quirk=0), chunks=4)


def test_a_scan_allows_for_its_many_tests():
    scans = []
    for seed in range(15):
        authors = pystylo.sample_authors(pystylo.read(parliament(speeches=1, length=600, seed=seed)), "gender")
        scans.append(pystylo.scan_window(authors, authors.count().top(200), 10, permutations=199))
    assert sum(min(scan.table["p_value"]) < 0.05 for scan in scans) >= 5
    assert sum(scan.headline().kind == "scan_shows_nothing" for scan in scans) >= 13
    assert "scan_shows" in kinds(parliament(gap=1), window=20, mfw=60)


def test_every_keyword_stands_under_the_group_that_uses_it_more(british):
    table = pystylo.keyness(pystylo.sample_authors(british, "gender")).to_frame()
    rates = table.filter(like="per_million_")
    assert (rates.idxmax(axis=1) == "per_million_" + table.group).all()
    assert (table.log_ratio > 0).all()


def test_a_group_that_uses_a_word_less_in_all_is_not_said_to_use_it_more():
    frame = parliament(36)
    frame.loc[frame.gender == "F", "text"] = "mark " + frame.text
    frame.loc[frame.speaker == "s01", "text"] += " mark" * 200
    assert compared(frame).to_frame().loc["mark", ["group", "discovery"]].tolist() == ["M", False]


@pytest.mark.parametrize("control", [{"culling": 90}, {"mfw": 5}, {"start_at": 40}, {"stopwords": ["topic"]}])
def test_the_controls_against_topic_reach_keywords_and_zeta(control):
    frame = parliament(36)
    frame.loc[frame.gender == "F", "text"] = "topic " * 6 + frame.text
    free, controlled = compared(frame), compared(frame, **control)
    assert free.keyness.features[0] == free.zeta.table.features[0] == "topic"
    assert "topic" not in [*controlled.keyness.features, *controlled.zeta.table.features]


def test_the_report_counts_the_authors_who_were_read(cli):
    frame = parliament(speeches=8)
    frame = frame[(frame.speaker != "s05") | (frame.year == "1990")]
    for command in "compare", "delta":
        results = cli(command, saved(frame), "--group-by", "gender")
        assert (results.summary["authors_read"], results.summary["authors"]) == (24, 23)
        assert re.search(r"<dt>authors</dt>\s*<dd>24</dd>", results.text("report.html"))


def test_every_within_column_counts(cli):
    frame = parliament(48, 1, gap=1.5).assign(house=lambda frame: frame.gender)
    options = saved(frame), "--group-by", "gender", "--within", "house", "--within", "party"
    results = cli("compare", *options)
    assert results.summary["verdict"] == "too_few_units"
    assert "of the same house and party" in results.said
    assert cli("run", results.folder).summary["verdict"] == "too_few_units"
    assert kinds(frame, within="party,house")[0] == "too_few_units"
    assert kinds(frame, within="party")[0] == "groups_differ"


def test_many_small_groups():
    rows = [(f"a{g}-{n}", f"g{g}", f"mark{'abcdefgh'[g % 8]} " + prose(g, 200, n)) for g in range(80) for n in range(3)]
    found = compared(pd.DataFrame(rows, columns=["author", "club", "text"]), "club")
    assert found.test.p_value == 0.001
    assert {"count_in_group", "count_elsewhere"} < set(found.to_frame().columns)
