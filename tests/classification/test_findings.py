"""Each kind of sentence that `classify` prints, tried where it is true and where its opposite is."""

import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import authors_texts, prose, write_files
from parliament import parliament, saved
from sklearn.linear_model import LogisticRegression

import pystylo
from pystylo import classify, read
from pystylo.models.registry import CLASSIFIERS


def said(result, kind):
    return next(message for message in (*result.findings, *result.notes) if getattr(message, "kind", "") == kind)


def table(texts, labels, **columns):
    return read(pd.DataFrame({"text": texts, "label": labels, **columns}))


@pytest.mark.parametrize(("length", "copies"), [(300, 2), (14, 2), (100, 12)])
@pytest.mark.parametrize("named", [False, True])
def test_near_copies_with_random_labels_are_not_recognised(length, copies, named):
    texts = [f"{prose(0, 4, 1000 + 20 * n + copy)} {prose(0, length, n)}" for n in range(60) for copy in range(copies)]
    labels = np.random.default_rng(0).choice(["a", "b"], 60).repeat(copies)
    result = classify(table(texts, labels, **({"author": range(len(texts))} if named else {})), "label", folds=5)
    assert result.verdict != "better"
    assert result.scores.accuracy < result.scores.majority + 0.12


def test_a_passage_that_goes_with_the_label_is_not_style():
    texts = [f"{prose(0, 300, n)} {prose(5 + n % 2, 60)}" for n in range(60)]
    result = classify(table(texts, ["a", "b"] * 30), "label", folds=5)
    assert result.verdict != "better"
    assert said(result, "cut_repeats").values["words"] >= 58 * 60


def test_a_test_text_inside_a_known_one_is_not_trained_on():
    texts, disputed = authors_texts("AB"), prose(1, seed=9)
    known = read(texts | {"A_collected": f"{prose(0, seed=8)} {disputed}", "A_copy": f"the title {disputed}"})
    assert classify(known, test=read({"x": disputed}), classifier="delta").to_frame().predicted["x"] == "B"


@pytest.mark.parametrize("classifier", ["blend", "nb", "svm", "delta", "ridge"])
@pytest.mark.parametrize("has_test_side", [False, True])
def test_length_alone_is_never_better_than_the_baseline(classifier, has_test_side):
    corpus = table([prose(0, 400 if n % 2 else 30, n) for n in range(240)], ["a", "b"] * 120)
    sides = {"test": corpus.take(np.arange(120, 240))} if has_test_side else {"folds": 4}
    result = classify(corpus, "label", classifier=classifier, **sides)
    assert result.verdict != "better"
    assert has_test_side or result.scores.accuracy < 0.6


def test_length_is_named_as_the_cause():
    corpus = table([prose(0, 400 if n % 2 else 30, n) for n in range(120)], ["a", "b"] * 60)
    result = classify(corpus, "label", classifier="gaussian-nb")
    assert result.verdict == "length"
    assert result.length_check["whole"] > 0.8 > 0.6 > result.length_check["equal"] == result.scores.accuracy
    assert "better than" not in result.findings[0]


def test_a_real_difference_survives_unequal_lengths():
    result = classify(table([prose(n % 2, 400 if n % 2 else 100, n) for n in range(40)], ["a", "b"] * 20), "label")
    assert result.verdict == "better"
    assert result.length_check["equal"] > 0.9
    assert set(result.design.samples.sizes) == {100, 400}


@pytest.mark.parametrize(("authors", "hold_out"), [(1, None), (1, "documents"), (2, "documents"), (3, None)])
def test_37_of_37_right_by_few_authors_is_clearly_better(authors, hold_out):
    periods, names = np.arange(37) % 2, [f"writer {n // 2 % authors}" for n in range(37)]
    corpus = table([prose(period, seed=n) for n, period in enumerate(periods)], periods, author=names)
    result = classify(corpus, "label", hold_out=hold_out, classifier="nb")
    assert (result.scores.accuracy, result.verdict) == (1, "better")
    assert result.scores.interval[0] > 0.88


def test_a_test_side_by_one_author_has_an_interval_but_no_baseline():
    known = read(parliament(gap=1))
    test = read(parliament(speakers=1, speeches=37, gap=1).assign(speaker="new", text=lambda rows: rows.text.str[9:]))
    result = classify(known.where("speaker!=s00"), "gender", test=test)
    assert (result.scores.accuracy, result.verdict) == (1, "one class")
    assert result.scores.interval[0] > 0.88
    assert "better than" not in result.findings[0]


def test_four_authors_cannot_show_what_their_party_is_like():
    result = classify(read(parliament(speakers=4, speeches=20, gap=2).assign(side=list("XYYX") * 20)), "side")
    assert (result.scores.accuracy, result.verdict) == (1, "unclear")


@pytest.mark.parametrize("cut", [{"chunks": 3}, {"chunk_size": 400}, {}])
@pytest.mark.parametrize(("label", "gap"), [("gender", 1), ("party", 0)])
def test_grouping_by_the_label_scores_every_sample_and_holds_authors_out(cut, label, gap):
    result = classify(read(parliament(speeches=5, gap=gap, quirk=1)), label, group_by=label, classifier="nb", **cut)
    samples = result.design.samples
    assert result.split.scored.all()
    speakers = samples.corpus.metadata.authors[samples.spans.documents]
    assert pd.Series(result.split.folds[samples.spans.owners]).groupby(speakers).nunique().max() == 1
    assert result.scores.accuracy > 0.8 if gap else result.verdict != "better"


def test_the_headline_says_how_few_samples_were_scored():
    result = classify(read(authors_texts("AB") | {f"{name}_1": prose(9, seed=ord(name)) for name in "XYZ"}))
    assert "only 6 of the 9 samples" in result.findings[0]
    assert said(result, "unscored").values["classes"] == list("XYZ")


def test_recognising_the_author_is_not_called_predicting_the_party():
    corpus = read(parliament(speakers=40, quirk=1))
    familiar, apart = (classify(corpus, "party", hold_out=how, folds=4) for how in ("documents", "authors"))
    assert "of authors met in training" in familiar.findings[0]
    assert apart.findings[0].startswith("These texts do not show")
    assert (familiar.findings[-1].kind, apart.findings[-1].kind) == ("authors_familiar", "authors_held_out")


def test_documents_without_an_author_are_not_called_held_out_by_author():
    frame = parliament()
    frame.loc[:9, "speaker"] = ""
    assert said(classify(read(frame), "party", classifier="nb"), "authors_held_out").values["unnamed"] == 10
    test = read(parliament(seed=1).assign(speaker=""))
    assert not said(classify(read(frame), "party", classifier="nb", test=test), "test_side_apart").values["by_author"]


def test_a_lead_is_called_significant_only_where_it_is():
    corpus = read(parliament(speakers=48, gap=1))
    clear = classify(corpus, "gender", classifier="nb", mfw=[1, 200])
    assert said(clear, "runs_compared").values["close"] == []
    assert "None of the 2 runs" in said(classify(corpus, "gender", classifier="nb", mfw=[190, 200]), "runs_compared")


def test_a_foreign_text_is_a_mere_guess():
    result = classify(read(authors_texts()), test=read({"x": "ąžuolas", "y": prose(1, seed=9)}), classifier="nb")
    assert said(result, "featureless").values["samples"] == ["x"]
    assert result.verdict == "unscored"


def test_parts_of_a_work_are_held_out_together():
    frame = parliament().rename(columns={"speaker": "work"})
    result = classify(read(frame), "party", classifier="nb")
    assert pd.Series(result.split.folds).groupby(frame.work).nunique().max() == 1
    characters = frame.assign(character=frame.work, work=frame.party)
    assert classify(read(characters), "character", classifier="nb").verdict == "better"


def test_a_result_pickles_with_its_tables():
    result = classify(read(authors_texts()), classifier=["nb", LogisticRegression(), "cosine-delta"], folds=3)
    again = pickle.loads(pickle.dumps(result))
    assert list(again.comparison().index) == ["nb, all", "LogisticRegression, 100 MFW", "cosine-delta, 100 MFW"]
    assert again.findings == result.findings
    assert again.confusion().loc["A", "A"] == 100


def test_adding_a_classifier_is_one_definition(cli, monkeypatch):
    monkeypatch.setitem(CLASSIFIERS, "logit", pystylo.Classifier("logit", "logistic regression", LogisticRegression))
    results = cli("classify", write_files("corpus", authors_texts()), "--classifier", "logit")
    assert (results.summary["classifier"], results.summary["accuracy"]) == ("logit", 1)
    assert "logistic regression" in results.text("report.html")


def test_settings_side_by_side(cli):
    frame = parliament(speakers=36)
    frame.loc[frame.party == "A", "text"] = frame.text.str.title()
    common = saved(frame), "--label", "party", "--classifier", "nb"
    results = cli("classify", *common, "--vary", "keep-case", "--vary", "where=year>=1991")
    runs = results.csv("comparison.csv", index_col=0)
    assert list(runs.index) == ["as given", "year>=1991", "keep case", "keep case, year>=1991"]
    assert list(runs.samples) == [144, 108, 144, 108]
    assert [p < 0.05 for p in runs.p_value] == [True, True, False, False]
    assert runs.accuracy["year>=1991"] == cli("classify", *common, "--where", "year>=1991").summary["accuracy"]
    assert cli("run", results.folder).text("comparison.csv") == results.text("comparison.csv")
    assert (results / "comparison.png").stat().st_size


def test_datasets_side_by_side_are_fingerprinted(cli):
    parliament(gap=1).to_csv("other.csv", index=False)
    results = cli("classify", saved(parliament()), "--label", "gender", "--vary", "corpus=other.csv")
    assert list(results.csv("comparison.csv").run) == ["speeches.csv", "other.csv"]
    parliament(gap=2).to_csv("other.csv", index=False)
    assert "other.csv has changed" in cli.fails("run", results.folder)


@pytest.mark.parametrize(
    ("vary", "error"),
    [
        ("colour", "no option"),
        ("numbers", "takes values"),
        ("numbers=a,b", "no value"),
        ("folds=10", "changes nothing"),
    ],
)
def test_what_cannot_be_varied_is_refused(vary, error):
    with pytest.raises(pystylo.InputError, match=error):
        pystylo.Classify(vary=vary)
