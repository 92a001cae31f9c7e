"""A classifier is one definition, which every command can then use."""

import pytest
from helpers import authors_texts, prose, write_files
from sklearn.neighbors import NearestCentroid

import pystylo
from pystylo.models.registry import CLASSIFIERS, Classifier


@pytest.fixture
def folders(cli, monkeypatch):
    monkeypatch.setitem(CLASSIFIERS, "centroid", Classifier("centroid", "the nearest centroid", NearestCentroid))
    return write_files("known", authors_texts(length=2000)), write_files("unknown", {"x": prose(1, 3000, 9)})


@pytest.mark.parametrize("name", ["centroid", "ridge", "svm"])
def test_a_classifier_serves_all_three_commands(cli, folders, name):
    known, unknown = folders
    classified = cli("classify", known, "--classifier", name, "--folds", 3)
    attributed = cli("attribute", known, unknown, "--classifier", name)
    rolled = cli("rolling", known, unknown, "--classifier", name, "--window", 1000, "--step", 500)
    assert classified.summary["accuracy"] == 1
    assert list(attributed.csv("predictions.csv").author) == ["B"]
    assert set(rolled.csv("windows.csv").author) == {"B"}
    assert {results.summary["classifier"] for results in (classified, attributed, rolled)} == {name}


def test_an_estimator_needs_no_name():
    known, unknown = pystylo.read(authors_texts()), pystylo.read([prose(2, 1000, 9)])
    assert pystylo.attribute(known, unknown, classifier=NearestCentroid()).authors == ["C"]


def largest_gap(a, b):
    return abs(a - b).max()


def test_a_distance_alone_means_delta():
    known, unknown = pystylo.read(authors_texts()), pystylo.read([prose(2, 1000, 9)])
    study = pystylo.Attribute(corpus=known, unknown=unknown, distance="eder").run().value
    assert pystylo.attribute(known, unknown, distance="eder", features="words").findings == study.findings
    study = pystylo.Classify(corpus=known, classifier="delta", distance=largest_gap).run().value
    found = pystylo.classify(known, classifier=largest_gap)
    assert found.to_frame().equals(study.to_frame())
    assert "largest_gap" in found.findings[0]


def test_a_study_refuses_an_estimator_in_plain_words():
    with pytest.raises(pystylo.InputError, match="takes text, not NearestCentroid"):
        pystylo.Classify(classifier=NearestCentroid())
