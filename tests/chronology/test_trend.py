"""`trend`: each kind of sentence where it is true and where its opposite is, and intervals that hold."""

import numpy as np
import pandas as pd
import pytest
from helpers import WORDS
from hypothesis import given
from hypothesis import strategies as st
from legibility import faults
from parliament import saved
from sklearn.linear_model import Ridge

import pystylo
from pystylo.chronology import clock

DRIFT = np.random.default_rng(99).normal(size=len(WORDS))


def works(pull, years=None, authors="A", length=800, quirk=0.0, seed=0):
    """A work for each `pull` along one direction of style. Each author also has a `quirk`."""
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"year": 1900 + np.arange(len(pull)) if years is None else years, "author": authors})
    numbers = pd.factorize(frame.author)[0]
    habits = quirk * random.normal(size=(numbers.max() + 1, len(WORDS)))[numbers]
    weights = np.exp(np.outer(pull, DRIFT) + habits + random.normal(0, 0.1, habits.shape)) / np.arange(
        1, len(WORDS) + 1
    )
    lengths = np.broadcast_to(length, len(pull))
    texts = [" ".join(random.choice(WORDS, n, p=row / row.sum())) for row, n in zip(weights, lengths, strict=True)]
    return frame.assign(text=texts)


def run(*frames, over="year", **options):
    corpus = pystylo.read(pd.concat(frames, ignore_index=True))
    return pystylo.trend(corpus, over=over, **{"features": "words", "permutations": 199} | options)


def said(found, kind):
    return [finding.values for finding in found.findings if finding.kind == kind]


STEADY = np.linspace(-0.5, 0.5, 40)


def test_a_steady_change_is_found_with_the_features_that_carry_it():
    found = run(works(STEADY))
    assert (found.findings[0].kind, found.turn.shape) == ("trend", "steady")
    assert found.dating.mean_error < 0.3 * found.dating.baseline_error
    movers = found.movers.to_frame().query("discovery")
    assert len(movers) > 20
    assert ((movers.direction == "rises") == (movers.percent_late > movers.percent_early)).all()
    drift = pd.Series(DRIFT, WORDS)[movers.index]
    assert ((movers.direction == "rises") == (drift > drift.median())).mean() > 0.8


def test_without_a_trend_there_is_no_date_and_no_mover():
    runs = [run(works(np.zeros(21), [*range(20), None], length=300, seed=seed)) for seed in range(25)]
    flat = [found for found in runs if not found.has_trend]
    assert len(flat) >= 22
    for found in flat:
        assert found.findings[0].kind == "no_trend"
        assert said(found, "not_placed")[0]["reason"] == "no trend"
        assert found.to_frame().iloc[-1][["predicted", "low", "high"]].isna().all()
        assert not found.movers.is_discovery.any()


def test_growing_length_is_no_trend():
    lengths = np.linspace(200, 3000, 24).astype(int)
    assert sum(run(works(np.zeros(24), length=lengths, seed=seed)).has_trend for seed in range(10)) <= 2


def test_chapters_and_copies_are_no_further_witnesses():
    books = [
        works(np.zeros(24), np.repeat(range(1900, 1908), 3), np.repeat(range(8), 3), 300, 0.5, seed)
        for seed in range(10)
    ]
    assert sum(run(chapters.assign(author="A")).has_trend for chapters in books) <= 2
    once = works(np.zeros(20))
    found = run(once, once.assign(text="a short preface " + once.text))
    assert len(found.works.dated) == 20
    assert found.dating.mean_error > 0.8 * found.dating.baseline_error


def test_an_undated_copy_is_placed_without_its_original():
    dated = works(STEADY)
    dated.loc[39, "year"] = 1900  # a wrong date, which a model that had seen this text would repeat
    assert run(dated, dated[39:].assign(year=None)).dating.predicted[-1] > 1930


def careers(within, between, seed=0):
    authors, age = np.repeat(range(14), 4), np.tile(range(4), 14)
    pull = within * (age - 1.5) + between * (authors - 6.5)
    return works(pull, 1900 + 4 * authors + age, authors, quirk=0.25, seed=seed)


@pytest.mark.parametrize(("within", "between"), [(0.15, 0), (0, 0.1), (0.15, 0.1)])
def test_change_within_authors_is_told_from_change_of_authors(within, between):
    levels = {level["level"]: level["shows"] for level in said(run(careers(within, between)), "level")}
    assert levels == {"within": bool(within), "between": bool(between)}


def test_authors_who_merely_differ_are_no_trend():
    assert sum(run(careers(0, 0, seed)).has_trend for seed in range(10)) <= 2
    assert run(careers(0, 0).drop(columns="author")).findings[0].kind == "trend_of_texts"
    single = run(works(STEADY, authors=range(40)))
    assert [values["level"] for values in said(single, "level_unclear")] == ["within"]


@pytest.mark.parametrize(
    ("pull", "shape", "near"), [(np.arange(40) > 11, "step", 1911.5), (abs(np.arange(40) - 20) / 15, "bend", 1920)]
)
def test_a_turning_point(pull, shape, near):
    found = run(works(0.6 * pull))
    assert found.has_trend
    assert (found.turn.shape, found.turn.point) == (shape, pytest.approx(near, abs=2))


def test_an_aimless_drift_has_no_turning_point():
    random = np.random.default_rng(0)
    weights = np.exp(random.normal(0, 0.15, (40, len(WORDS))).cumsum(axis=0))
    texts = [" ".join(random.choice(WORDS, 2000, p=row / row.sum())) for row in weights]
    assert run(works(STEADY).assign(text=texts)).turn.shape == "uneven"


@pytest.mark.parametrize("length", [800, 150])
def test_intervals_hold_for_short_texts_and_at_the_ends(length):
    truth, holds = np.tile([0, 1, 13, 26, 38, 39], 10), []
    for seed in range(4):
        asked = works(STEADY[truth], [None] * 60, length=length, seed=50 + seed)
        answers = run(works(STEADY, seed=seed), asked).to_frame()[40:]
        holds.append((answers.low <= 1900 + truth) & (1900 + truth <= answers.high))
    assert 0.84 <= np.mean(holds) <= 0.99
    assert np.mean(np.array(holds)[:, abs(truth - 20) > 15]) >= 0.8


def test_a_newcomer_gets_a_wider_interval_or_none():
    frame = careers(0.025, 0.1)
    asked = frame.iloc[[29, 29]].assign(year=None, author=[7, "someone"])
    width = run(frame.drop(29), asked).to_frame().eval("high - low").to_numpy()
    assert width[-1] > 1.3 * width[-2]
    stranger = run(works(STEADY), works([0], [None], "B", seed=1))
    assert said(stranger, "not_placed")[0]["reason"] == "too few"


def test_a_foreign_text_and_a_scrap_get_no_date():
    asked = pd.DataFrame({"author": "A", "text": ["visai kita kalba " * 300, " ".join(WORDS[:3])]})
    assert list(run(works(STEADY), asked).to_frame().refused[-2:]) == ["unlike", "too vague"]


def test_short_dated_works_do_not_excuse_a_long_text_of_another_genre():
    dated, other = works(STEADY, length=[150, 6000] * 20), works([0], [None], length=6000, quirk=0.8, seed=1)
    own = works([0], [None], length=6000, seed=1)
    assert list(run(dated, other, own).to_frame().refused[-2:]) == ["unlike", ""]


def test_a_page_of_a_novel_gets_no_date_among_addresses(shared):
    addresses = pystylo.read("example:sotu")
    texts = addresses.tokens.quote(addresses.starts, addresses.starts + addresses.lengths.clip(max=2000))
    dated = pd.DataFrame({"author": addresses.metadata.authors, "year": addresses.metadata["year"], "text": texts})
    novels = sorted((shared / "corpora/british-fiction").rglob("Austen_*.txt"))
    pages = [" ".join(novel.read_text("utf-8").split()[20_000:21_000]) for novel in novels]
    asked = pd.DataFrame({"author": "", "text": [*pages, texts[100]]})
    found = run(dated.drop(100), asked, features="tokens:1-2")
    assert list(found.to_frame().refused[-4:]) == ["unlike", "unlike", "unlike", ""]


def test_the_date_of_a_short_text_is_given_on_condition():
    found = run(works(STEADY, length=1200), works([0, 0], [None] * 2, length=[800, 1200], seed=1))
    assert [values["is_short"] for values in said(found, "placed")] == [True, False]


def test_new_words_alone_show_another_genre():
    asked = works([0, 0], [None] * 2, length=500, seed=1)
    words = asked.text[0].split()
    words[::20] = [f"zy{word}" for word in words[::20]]
    asked.loc[0, "text"] = " ".join(words)
    assert list(run(works(STEADY), asked).to_frame().refused[-2:]) == ["unlike", ""]


def test_the_speeches_of_one_play_are_held_out_by_scenes():
    """Each scene has a manner of its own, by which its other speeches would give a speech's act away."""
    scenes = np.repeat(np.arange(15), 8)
    speeches = works(np.zeros(120), authors=scenes, length=100, quirk=1.0)
    speeches = speeches.assign(author="A", work="play", act=scenes // 3, scene=scenes % 3, character=["x", "y"] * 60)
    dating = run(speeches, over="act").dating
    assert len(dating.predicted) == 15 and dating.mean_error > 0.8 * dating.baseline_error


def test_undated_texts_shape_nothing():
    alone, together = run(works(STEADY)), run(works(STEADY), works([3.0] * 5, [None] * 5, seed=1))
    assert together.dating.predicted[:40] == pytest.approx(alone.dating.predicted)
    assert together.p_value == alone.p_value


def test_dates_in_any_spelling_and_too_few_values():
    dates = [f"{day}.3.1990" for day in range(1, 21)]
    found = run(works(STEADY[::2]).assign(when=[*dates[:-1], "unknown"]), over="when")
    assert found.has_trend
    assert 1990.1 < found.dating.predicted[-1] < 1990.3
    assert run(works(STEADY, np.repeat([1, 2, 3, 4], 10))).findings[0].kind == "too_few_values"


@given(st.integers(0, 10**6), st.integers(3, 12), st.integers(1, 12))
def test_the_ridge_is_scikit_learns(seed, rows, columns):
    random = np.random.default_rng(seed)
    x, y = (values - values.mean(axis=0) for values in (random.normal(size=(rows, columns)), random.normal(size=rows)))
    theirs = [Ridge(alpha).fit(x, y).coef_ for alpha in clock._PENALTIES * (x**2).sum() / rows]
    assert np.isclose(clock._ridge(x, y), theirs).all(axis=1).any()


def test_the_command(cli):
    frame = pd.concat([works(STEADY), works([0.25], [None], seed=1)])
    results = cli("trend", saved(frame), "--over", "year")
    predictions = results.csv("predictions.csv")
    assert list(predictions.columns[:5]) == ["sample", "true", "predicted", "low", "high"]
    assert predictions.true.iloc[-1] == ""
    assert predictions.low.iloc[-1] < 1929 < predictions.high.iloc[-1]
    assert results.summary["p_value"] == 0.001
    assert results.summary["mean_error"] < results.summary["baseline_error"]
    assert all((results / f"{name}.png").exists() for name in ("predictions", "curves", "map"))
    assert cli("run", results.folder).text("predictions.csv") == results.text("predictions.csv")
    assert "--over" in cli.fails("trend", "speeches.csv")
    assert "numbers or dates" in cli.fails("trend", "speeches.csv", "--over", "author")


def test_the_plots_are_legible():
    found = run(works(STEADY), works([0.25], [None], seed=1))
    assert faults(found.plot()) == faults(found.movers.plot()) == []


def test_the_predictions_can_highlight_an_author_and_be_named_by_a_column():
    dated = works(STEADY, authors=list("ABCD") * 10).assign(title=[f"t{n}" for n in range(40)])
    figure = run(dated).plot(highlight=["B"], labels="title").figure
    bold = {text.get_text() for text in figure.axes[0].texts if text.get_weight() == "bold"}
    assert len(bold) >= 5
    assert bold <= set(dated.title[dated.author == "B"])
