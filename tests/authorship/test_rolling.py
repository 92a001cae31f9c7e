"""`pystylo rolling`: where the hand changes."""

import numpy as np
import pytest
from helpers import authors_texts, prose, read_csv, write_files

import pystylo
from pystylo.models.registry import CLASSIFIERS

KNOWN = authors_texts(each=2, length=3000)
TEXT = f"{prose(0, 3000, 9)} xmilestone {prose(2, 4020, 9)}"


@pytest.fixture
def roll(cli):
    write_files("known", KNOWN)
    write_files(".", {"text": TEXT})
    return lambda *options: cli("rolling", "known", "text.txt", "--window", 1000, "--step", 250, *options)


def test_the_change_is_found_and_quoted(roll):
    results = roll("--milestones", "500")
    (change,) = results.csv("changes.csv").itertuples()
    assert (change.before, change.after) == ("A", "C")
    assert change.position == pytest.approx(3000, abs=60)
    assert change.text_after == " ".join(TEXT.split()[change.position :][:20])
    assert results.summary["milestones"] == [500, 3000]
    assert "last 21 words" in results.said
    assert (results / "rolling.png").stat().st_size


@pytest.mark.parametrize("classifier", [*CLASSIFIERS, "rolling-delta", "cosine-delta"])
def test_every_classifier_rolls(roll, classifier):
    chunks = ["--chunk-size", 1000] if classifier == "gaussian-nb" else []  # two texts give it no usable spread
    windows = roll("--classifier", classifier, *chunks).csv("windows.csv", index_col=0)
    assert list(windows.index) == list(range(500, 6501, 250))
    assert set(windows.author.loc[:2500]) == {"A"}
    assert set(windows.author.loc[3500:]) == {"C"}


def test_windows_added_up_from_pieces_score_as_if_counted_whole():
    found = pystylo.rolling(pystylo.read(KNOWN), pystylo.read([TEXT]), window=1000, step=200)
    model = found.panel.plain.styles.model
    assert found.scores == pytest.approx(model.scores(model.selection.transform(found.windows.samples)), abs=0.3)


def test_one_hand_has_no_changes():
    assert pystylo.Candidates(pystylo.read(KNOWN)).rolling(pystylo.read([prose(1, 9000, 9)])).changes == []


@pytest.mark.parametrize(
    ("given", "positions"),
    [
        (["5,146"], [5146]),
        (["1200,6000"], [1200, 6000]),
        (["100", "200"], [100, 200]),
        (["1,200, 4,000"], [1200, 4000]),
    ],
)
def test_milestones_may_be_written_as_the_report_writes_them(given, positions):
    study = pystylo.Rolling(milestones=given, window=1000, step=1000, classifier="delta")
    found = study.run(pystylo.read(KNOWN), pystylo.read([TEXT]))
    assert list(found.summary["milestones"]) == sorted([3000, *positions])


@pytest.mark.parametrize("stranger", ["ąž ūč ėš " * 1500, prose(9, 4500)], ids=["foreign", "outsider"])
def test_a_strangers_hand_is_none(stranger):
    candidates = pystylo.Candidates(pystylo.read(KNOWN))
    alone = candidates.rolling(pystylo.read([stranger]), window=1000)
    assert set(alone.hands) == {"none"}
    assert alone.findings[0].startswith("The text is by none of the candidates")
    [change] = candidates.rolling(pystylo.read([f"{prose(1, 4000, 9)} {stranger}"]), window=1000).changes
    assert (change.before, change.after, change.position) == ("B", "none", pytest.approx(4000, abs=500))


def test_candidates_who_write_alike_give_no_sure_change():
    known = pystylo.read({f"{who}_{n}": prose(0, 3000, 10 * ord(who) + n) for who in "AB" for n in range(3)})
    found = pystylo.rolling(known, pystylo.read([prose(0, 20_000)]), window=1000, outsiders=0)
    assert "cannot be told" in found.findings[0]


def test_a_passage_of_the_known_texts_is_not_taken_for_style():
    borrowed = prose(9, 3000)
    known = pystylo.read(KNOWN | {"C_collected": borrowed})
    found = pystylo.rolling(known, pystylo.read([f"{prose(0, 4000, 9)} {borrowed}"]), window=1000)
    assert set(found.hands) == {"A", "none"}


def test_each_division_can_be_judged_as_a_unit():
    scenes = {f"scene {n}": prose(style, 400 + 300 * n, 20 + n) for n, style in enumerate([0, 0, 2, 0])}
    found = pystylo.rolling(pystylo.read(KNOWN), pystylo.read(scenes), by_division=True)
    assert found.hands == list("AACA")
    assert [change.position for change in found.changes] == [1100, 2100]
    assert list(found.to_table()["division"]) == list(scenes)


def test_rolling_delta_divides_by_the_spread():
    known, text = pystylo.read(KNOWN), pystylo.read([TEXT])
    found = pystylo.rolling_delta(known, text, window=1000, step=500, features=pystylo.Features(mfw=10))
    table = known.slice(chunk_size=1000, overlap=500).count().top(10)
    own, first = table.frequencies[:5], text.slice(chunk_size=1000).count_like(table).frequencies[0]
    assert found.deltas[0, 0] == pytest.approx(np.mean(np.abs(first - own.mean(0)) / own.std(0, ddof=1)))


@pytest.mark.parametrize(
    ("options", "said"), [("--window 99999", "Lower --window"), ("--window 100 --step 200", "would skip text")]
)
def test_impossible_windows_are_refused(cli, roll, options, said):
    assert said in cli.fails("rolling", "known", "text.txt", *options.split())


@pytest.fixture(scope="module")
def rose(shared):
    return [pystylo.read(shared / "corpora/roman-de-la-rose" / side) for side in ("reference_set", "test_set")]


@pytest.mark.parametrize(("references", "chunk_size"), [("whole", None), ("sampled", 5000)])
def test_stylos_rolling_classify(shared, rose, references, chunk_size):
    theirs = read_csv(shared / f"reference/rolling-classify/windows-{references}-references.csv")
    ours = pystylo.Candidates(rose[0], "delta", chunk_size=chunk_size).rolling(rose[1])
    assert (list(ours.windows.centres), ours.authors) == (list(theirs.centre), list(theirs.class_1))
    assert -ours.scores.max(axis=1) == pytest.approx(theirs.distance_1.to_numpy(), abs=1e-9)


def test_jean_takes_over_the_roman_de_la_rose(rose):
    found = pystylo.Candidates(rose[0]).rolling(rose[1])
    truth = np.where(found.windows.centres > 51_146, "Jean", "Guillaume")
    assert np.mean(found.authors == truth) >= 0.95
    assert [change.position for change in found.changes] == pytest.approx([51_146], abs=1000)
