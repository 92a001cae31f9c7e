"""`pystylo classify`: scores that can be trusted."""

import numpy as np
import pandas as pd
import pytest
from helpers import authors_texts, prose, write_files
from parliament import parliament, saved
from sklearn import metrics
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import pystylo
from pystylo.models.registry import CLASSIFIERS


def trial(frame, **options):
    return pystylo.Classify(**options).run(pystylo.read(frame)).value


def test_the_files_agree_with_scikit_learns_measures(cli):
    results = cli("classify", saved(parliament(gap=0.3, speeches=3)), "--label", "gender")
    found, summary = results.csv("predictions.csv"), results.summary
    assert summary["hold_out"] == "authors"
    assert summary["accuracy_low"] < summary["accuracy"] == metrics.accuracy_score(found.true, found.predicted)
    for average in "macro", "weighted":
        assert summary[f"{average}_f"] == pytest.approx(metrics.f1_score(found.true, found.predicted, average=average))
    assert (summary["random_baseline"], summary["majority_baseline"]) == pytest.approx((5 / 9, 2 / 3))
    confusion = 100 * metrics.confusion_matrix(found.true, found.predicted, normalize="true")
    assert results.csv("confusion.csv", index_col=0).to_numpy() == pytest.approx(confusion)
    assert (results / "confusion.png").stat().st_size
    assert cli("run", results.folder).text("predictions.csv") == results.text("predictions.csv")


@pytest.mark.parametrize("hold_out", ["authors", "documents"])
def test_nb_is_scikit_learns_on_the_same_folds(hold_out):
    frame = parliament(length=40)
    ours = trial(frame, label="party", classifier="nb", features="words:1-2", hold_out=hold_out)
    pipeline = make_pipeline(CountVectorizer(ngram_range=(1, 2)), MultinomialNB())
    theirs = cross_val_predict(pipeline, frame.text, frame.party, cv=PredefinedSplit(ours.split.folds))
    assert list(ours.runs[0].predicted) == list(theirs)


def test_holding_out_authors_removes_what_is_only_their_own():
    frame = parliament(speakers=40, quirk=1)
    by_author, by_document = (trial(frame, label="party", hold_out=how) for how in (None, "documents"))
    assert frame.groupby("speaker").apply(lambda own: len(set(by_author.split.folds[own.index]))).max() == 1
    assert by_author.scores.interval[0] < 0.5 < 0.9 < by_document.scores.accuracy


def test_chunks_and_copies_of_a_document_stay_together():
    texts = authors_texts(each=4, length=300)
    found = trial(texts | {"A_copy": texts["A_1"]}, chunks=3, folds="3")
    folds = pd.Series(found.split.folds).groupby(found.split.samples.metadata.names.astype("U3")).unique()
    assert folds.map(len).max() == 1
    assert folds["A_1"] == folds["A_c"]


def test_with_shuffled_labels_no_classifier_beats_chance():
    frame = parliament(speakers=100, speeches=2, length=60, gap=1).drop(columns="speaker")
    frame["party"] = np.random.default_rng(0).permutation(frame.gender == "F")
    found = trial(frame, label="party", classifier=list(CLASSIFIERS), folds="4")
    assert len(found.runs) == len(CLASSIFIERS)
    assert all(run.scores.summary()["macro_f"] < 0.62 for run in found.runs)


def test_every_classifier_finds_a_real_difference():
    found = trial(authors_texts(each=4), classifier=list(CLASSIFIERS), folds="loo")
    assert found.split.folds.max() == 11
    assert min(run.scores.accuracy for run in found.runs) > 0.9


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"classifier": "delta", "culling": "60"},
        {"classifier": "svm", "features": "mwe", "mwe_top": 30},
        {"classifier": "nb", "features": "mwe:2-3", "mwe_top": 30},
    ],
)
def test_a_fold_is_what_training_on_the_other_folds_alone_gives(options):
    frame = parliament(speakers=18, gap=0.2).assign(id=lambda frame: frame.index.astype(str))
    found = trial(frame, label="gender", folds="3", **options)
    held = found.split.folds == 1
    model = pystylo.Classify(label="gender", hold_out="authors", **options).train(pystylo.read(frame[~held]))
    assert list(model.predict(frame[held]).values()) == list(found.runs[0].predicted[held])


def test_text_is_counted_once_however_many_folds_and_models(monkeypatch):
    calls, count = [], pystylo.Samples.count
    monkeypatch.setattr(pystylo.Samples, "count", lambda *given, **how: calls.append(1) or count(*given, **how))
    assert len(trial(authors_texts(), classifier=["nb", "delta"], features="words", mfw="50-150").runs) == 6
    assert calls == [1]


def test_a_test_text_of_an_unknown_class_is_predicted_but_not_scored(cli):
    write_files("corpus", authors_texts("AB"))
    write_files("new", {"A_9": prose(0, seed=9), "Z_1": prose(7), "anonymous": prose(1, seed=9)})
    results = cli("classify", "--test", "new")
    found = results.csv("predictions.csv", index_col=0)
    assert (found.predicted["A_9"], found.predicted["anonymous"]) == ("A", "B")
    assert found.predicted["Z_1"] in "AB"
    assert (results.summary["accuracy"], results.summary["scored"]) == (1, 1)


def test_classes_that_do_not_differ_have_no_informative_features(cli):
    write_files("corpus", dict.fromkeys(["A_1", "B_1"], "one two"))
    assert cli("classify", "--test", write_files("new", {"x": "one"})).csv("informative.csv").empty


def test_training_on_one_term_and_testing_on_the_next(cli):
    frame = parliament(speeches=2)
    frame.loc[0, "party"] = "gone"
    sides = "--where", "year=1990", "--test-where", "year=1991"
    results = cli("classify", saved(frame), "--label", "party", *sides, "--shared-classes")
    assert [results.summary[key] for key in ("samples", "test_samples", "classes")] == [23, 24, 2]
    assert "had their author in training" in results.said


def test_several_runs_are_compared_over_the_same_folds(cli):
    from scipy.stats import binomtest

    choices = "--features", "words", "--features", "chars:1", "--classifier", "nb,knn"
    results = cli("classify", saved(parliament(gap=0.5)), "--label", "gender", *choices)
    found, pair = results.csv("predictions.csv"), results.csv("pairs.csv").iloc[0]
    first, second = (found[pair[side]] == found.true for side in ("first", "second"))
    assert pair.mcnemar_p == pytest.approx(binomtest((first & ~second).sum(), (first != second).sum()).pvalue)
    assert len(results.csv("comparison.csv")) == 4
    assert (results / "comparison.png").stat().st_size


def test_a_class_s_own_word_is_its_most_informative():
    frame = parliament()
    frame.loc[frame.gender == "F", "text"] += " rekla"
    table = trial(frame, label="gender", features="words").informative()
    assert list(table.iloc[0][["class", "feature", "sources"]]) == ["F", "rekla", 8]


def test_the_interval_widens_when_errors_go_by_author():
    from pystylo.evaluation.scores import Scores

    true, predicted = np.zeros(200, int), np.repeat([0, 1] * 5, 20)
    spans = [np.ptp(Scores(np.array(["a", "b"]), true, predicted, np.arange(200) // n).interval) for n in (1, 20)]
    assert spans == pytest.approx([0.14, 0.6], abs=0.02)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--label colour", "no column 'colour'"),
        ("--classifier forest", "gaussian-nb"),
        ("--folds 1", "from 2 up"),
        ("--hold-out authors", "--hold-out documents"),
        ("--where author=A", "nothing to tell apart"),
        ("--where title=1", "two documents or more"),
        ("--svm-cost 5", "--classifier stylo-svm"),
    ],
)
def test_what_cannot_work_is_refused(cli, options, said):
    write_files("corpus", authors_texts(length=50))
    assert said in cli.fails("classify", *options.split())


def test_stylos_configuration_runs_its_classifier(cli):
    write_files("primary_set", authors_texts())
    write_files("secondary_set", {"B_9": prose(1, seed=9)})
    settings = 'classification.method = "svm"\nsvm.cost = 2\nk.value = 3\nmfw.min = 50\ndistance.measure = "eder"\n'
    write_files(".", {"classify_config.txt": settings})
    results = cli("run", "classify_config.txt")
    assert [results.summary[key] for key in ("classifier", "mfw", "accuracy")] == ["stylo-svm", 50, 1]
    assert "svm_cost = 2" in results.text("study.toml")


def test_a_class_with_few_long_texts_is_not_overlooked(shared):
    papers = pystylo.Classify(corpus=shared / "corpora/federalist", where="author=Hamilton,Madison,Jay")
    assert min(papers.run().value.scores.to_table()["recall"]) >= 0.8


def test_lithuanian_topics(shared):
    outcome = pystylo.Classify(corpus=shared / "corpora/lithuanian-topics/sentences.csv", label="label").run()
    assert outcome.summary["accuracy"] >= 0.77


def test_many_classes_are_learnt_in_blocks(monkeypatch):
    monkeypatch.setattr("pystylo.classification.recipe._MOST_CLASSES", 10)
    monkeypatch.setattr("pystylo.classification.recipe._BLOCK", 8)
    found = trial(authors_texts("ABCDEFGHIJKLMNOPQRST", length=400), folds="3")
    assert "at most 8 classes at a time" in found.methods[0]
    assert found.scores.accuracy > 0.8
