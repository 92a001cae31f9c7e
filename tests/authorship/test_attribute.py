"""`pystylo attribute`: a name, `none` or `undecided`."""

import numpy as np
import pytest
from helpers import ROOT, authors_texts, prose, write_files
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.authorship.imposters import Thresholds
from pystylo.models.registry import CLASSIFIERS

KNOWN = authors_texts("ABCDEF", each=3, length=2000)


@pytest.fixture(scope="module")
def candidates():
    return pystylo.Candidates(pystylo.read(KNOWN))


def test_each_kind_of_verdict(cli):
    write_files("known", KNOWN)
    unknown = {"by_b": prose(1, 1000, 9), "foreign": "ąž ūč " * 500, "tiny": prose(1, 20)}
    results = cli("attribute", "known", write_files("unknown", unknown))
    found = results.csv("predictions.csv", index_col=0)
    assert list(found.verdict) == ["B", "none", "undecided"]
    assert found.probability["by_b"] > 0.9
    assert "too short" in found.warning["tiny"]
    ranking = results.csv("ranking.csv").groupby("sample")
    assert (ranking.probability.sum() + found.probability_none).to_numpy() == pytest.approx(1)
    assert list(ranking.author.first()) == list(found.author)
    assert cli("run", results.folder).text("predictions.csv") == results.text("predictions.csv")


def test_outsiders_seldom_get_a_name(candidates):
    verdicts = candidates.attribute(pystylo.read([prose(style, 1000, 9) for style in range(106)])).verdicts
    assert verdicts[:6] == list("ABCDEF")
    assert verdicts.count("none") >= 70
    assert verdicts.count("none") + verdicts.count("undecided") >= 85


def test_an_answer_does_not_depend_on_the_other_unknown_texts(candidates):
    texts = {"one": prose(2, 500, 9), "two": prose(9, 3000)}
    alone, together = (candidates.attribute(pystylo.read(own)) for own in ({"one": texts["one"]}, texts))
    assert alone.probabilities[0] == pytest.approx(together.probabilities[0])


def test_without_outsiders_someone_is_the_author(candidates):
    found = candidates.attribute(pystylo.read([prose(11, 1000)]), outsiders=0)
    assert (found.outsider[0], found.probabilities.sum()) == pytest.approx((0, 1))


def test_a_candidate_with_little_text_is_not_overlooked():
    known = authors_texts("A", each=30, length=2000) | {"B_1": prose(1, 600), "C_1": prose(2, 600)}
    unknown = [prose(style, 150, seed) for style in range(3) for seed in range(50, 60)]
    found = pystylo.Candidates(pystylo.read(known)).attribute(pystylo.read(unknown))
    assert found.authors == list("A" * 10 + "B" * 10 + "C" * 10)
    assert "Only one work is known of 2 candidates" in " ".join(found.notes)


def test_reliability_is_chance_when_works_share_nothing():
    texts = {f"{'AB'[n % 2]}_{n}": prose(n, 1000) for n in range(40)}
    assert pystylo.Candidates(pystylo.read(texts)).reliability([200]).accuracy[0] == pytest.approx(0.5, abs=0.15)


def test_holding_out_by_the_inverse_is_a_new_fit(candidates):
    styles = candidates.panel.plain.styles
    view, out = styles.model.estimator.views_[0], styles.parts.authors == 0
    kernel, targets = np.linalg.inv(view.inverse.astype(float)), np.eye(6)[styles.parts.authors] - 1 / 6
    refitted = kernel[np.ix_(out, ~out)] @ np.linalg.solve(kernel[np.ix_(~out, ~out)], targets[~out])
    assert view.scores_without(styles.table.counts.toarray()[out], out) == pytest.approx(
        refitted * view.gains, abs=1e-3
    )


def test_the_evidence_names_a_habit_and_adds_up_to_the_lead():
    known = {name: text.replace(" bak ", " vis ") if name[0] == "A" else text for name, text in KNOWN.items()}
    found = pystylo.attribute(pystylo.read(known), pystylo.read({"x": prose(0, 1000, 9).replace(" bak ", " vis ")}))
    evidence = found.evidence().to_frame()
    assert "*vis*" in " ".join(evidence.feature[evidence.favours == "A"])
    runner_up, best = np.sort(found.scores[0])[-2:]
    assert found.explain().score == pytest.approx(best - runner_up, rel=1e-3)


def test_a_verdict_that_rests_on_topic_words_says_so():
    def text(topic, seed):
        words = prose(0, 3000, seed).split()
        names = [f"{topic}{'aeiou'[n % 5]}{'xyzwq'[n // 5 % 5]}{'fgh'[n // 25 % 3]}" for n in range(len(words))]
        padding = [f"{word}{'abcdefgh'[n % 2]}" for n, word in enumerate(words)]
        return " ".join(names[n // 40] if n % 40 == 0 else word for n, word in enumerate(padding))

    known = pystylo.read({f"{who}_{n}": text(who * 3, 10 * ord(who) + n) for who in "ABC" for n in range(4)})
    found = pystylo.attribute(known, pystylo.read({"x": text("BBB", 1)}), outsiders=0)
    [survives] = [finding for finding in found.findings if finding.kind == "survives"]
    assert found.verdicts == ["B"]
    assert survives.values["without_topic"] != "B"


def test_no_text_is_quoted_on_request(cli):
    write_files("known", KNOWN)
    text = prose(1, 1000, 9)
    write_files("unknown", {"x": text})
    quoted, bare = (cli("attribute", "known", "unknown", *options) for options in ([], ["--without-text"]))
    assert 'class="quoted"' in quoted.text("report.html")
    assert 'class="quoted"' not in bare.text("report.html")


@pytest.mark.parametrize("classifier", [*CLASSIFIERS, "eder"])
def test_every_classifier_by_name(classifier):
    found = pystylo.Candidates(pystylo.read(KNOWN), classifier).attribute(pystylo.read([prose(4, 2000, 9)]))
    assert found.authors == ["E"]


def test_imposters_and_sample_sizes(cli):
    write_files("known", KNOWN)
    write_files("unknown", {"x": prose(2, 2000, 9)})
    results = cli("attribute", "known", "unknown", "--imposters", "--rounds", 20, "--sample-sizes", "10-1000:990")
    verified = results.csv("imposters.csv")
    assert list(verified.author[verified.answer == "same"]) == ["C"]
    short, long = results.csv("sample-sizes.csv").groupby("words").accuracy.mean()
    assert short < 0.6 < 0.95 < long
    assert (results / "sample-sizes.png").stat().st_size


@given(st.lists(st.tuples(st.integers(0, 100), st.booleans()), min_size=1, max_size=30), st.integers(0, 100))
def test_no_thresholds_have_a_higher_c_at_1(trials, low):
    scores, same = np.array(trials)[:, 0] / 100, np.array(trials)[:, 1] == 1

    def c_at_1(limits):
        answers = limits.answers(scores)
        return (answers == np.where(same, "same", "different")).mean() * (1 + (answers == "undecided").mean())

    best = Thresholds.best(scores, same)
    assert c_at_1(best) == pytest.approx(best.c_at_1)
    assert best.c_at_1 >= max(c_at_1(Thresholds(low / 100, high / 100, 0)) for high in range(low, 101)) - 1e-9


def test_known_texts_alone_give_their_reliability(cli):
    accuracy = cli("attribute", write_files("known", KNOWN)).csv("reliability.csv").accuracy
    assert accuracy.iloc[0] < accuracy.iloc[-1] == 1


def test_one_candidate_is_refused(cli):
    assert "at least one more" in cli.fails("attribute", write_files("known", authors_texts("A")))


def test_the_federalist_papers(shared):
    papers = pystylo.read(shared / "corpora/federalist")
    found = pystylo.Candidates(papers.where("author=Hamilton,Madison,Jay")).attribute(papers.where(author="Disputed"))
    assert found.authors == ["Madison"] * 12
    assert found.reliability.accuracy.min() > 0.9
    assert found.verdicts.count("Madison") >= 7
    assert "none" not in found.verdicts
    assert found.findings[0].startswith("Madison is the best candidate for all 12 texts")


def test_english_novels(shared, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from attribution import scores, sides

    found = scores(*sides(pystylo.read(shared / "corpora/english-novels.zip")))
    assert found["best is right"] >= 0.9
    assert found["outsiders named"] <= 0.1
    assert found["others named rightly"] >= 0.55
    assert found["right at 0.9 or more"] >= 0.9
