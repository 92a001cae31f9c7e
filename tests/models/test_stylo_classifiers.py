"""stylo's classifiers give its numbers, without its faults."""

import json

import numpy as np
import pytest
from helpers import read_csv

from pystylo.models.registry import CLASSIFIERS
from pystylo.models.stylo import (
    DeltaClassifier,
    GaussianBayes,
    NearestNeighbours,
    ShrunkenCentroids,
    StyloSvm,
)


@pytest.fixture(scope="module")
def novels(shared, british):
    """Training frequencies, their authors, and test frequencies, as in the reference runs."""
    folder = shared / "reference/delta-classifier"
    sides = json.loads((folder / "settings.json").read_text())["input"]
    table = british.slice().count(feature_list=list(read_csv(folder / "features.csv").feature)).to_frame()
    authors = [name.split("_")[0] for name in sides["training"]]
    return table.loc[sides["training"]].to_numpy(), authors, table.loc[sides["test"]].to_numpy()


def reference(shared, name):
    return read_csv(shared / f"reference/{name}.csv", index_col=0)


@pytest.mark.parametrize(("pooled", "file"), [(False, "distances"), (True, "distances-zscores-of-both-sets")])
def test_delta(shared, novels, pooled, file):
    ours = DeltaClassifier(pooled=pooled).fit(*novels[:2]).distances(novels[2])
    assert ours == pytest.approx(reference(shared, f"delta-classifier/{file}").to_numpy(), abs=1e-9)


def test_knn(shared, novels):
    theirs = reference(shared, "knn/predictions")
    one, three = (NearestNeighbours(k).fit(*novels[:2]).predict(novels[2]) for k in (1, 3))
    assert list(one) == list(theirs.predicted_k1)
    assert all(ours in allowed.split("|") for ours, allowed in zip(three, theirs.predicted_k3, strict=True))


def test_svm(shared, novels):
    ours = StyloSvm().fit(*novels[:2]).class_scores(novels[2])
    assert ours == pytest.approx(reference(shared, "svm/scores").to_numpy(), abs=1e-3)


def test_nsc(shared, novels):
    ours = ShrunkenCentroids().fit(*novels[:2]).predict_proba(novels[2])
    assert ours == pytest.approx(reference(shared, "nsc/posteriors").to_numpy(), abs=1e-9)


def clouds(sizes, seed=0):
    labels = np.repeat(list("ABC")[: len(sizes)], sizes)
    centres = np.repeat(np.eye(len(sizes), 6) * 8, sizes, axis=0)
    return centres + np.random.default_rng(seed).uniform(1, 2, centres.shape), labels


@pytest.mark.parametrize("name", ["delta", "knn", "nsc", "stylo-svm", "gaussian-nb"])
@pytest.mark.parametrize("sizes", [(4, 4), (4, 4, 1), (1, 1, 1)])
def test_even_a_class_of_one_text_is_predicted(name, sizes):
    x, labels = clouds(sizes)
    x[:, -1] = 0
    model = CLASSIFIERS[name].with_settings(**({"threshold": 0.1} if name == "nsc" else {})).build().fit(x, labels)
    assert list(model.predict(x + 0.01)) == list(labels)
    assert list(model.classes_[model.class_scores(x).argmax(axis=1)]) == list(labels)


@pytest.mark.parametrize("distance", ["burrows", "cosine-delta"])
def test_a_distance_does_not_depend_on_the_other_test_texts(distance):
    model, tests = DeltaClassifier(distance).fit(*clouds((4, 4))), clouds((3, 3), seed=1)[0]
    assert model.distances(tests[:1]) == pytest.approx(model.distances(tests)[:1])


def test_ties():
    x, labels = [[1.0], [3.0], [3.0], [9.0]], list("BAAC")
    assert DeltaClassifier("manhattan").fit(x, labels).predict([[2.0]]) == "B"  # the earlier text
    assert NearestNeighbours(1).fit(x, labels).predict([[2.0]]) == "A"  # all three vote
    assert NearestNeighbours(2).fit([[1.0], [3.0]], ["B", "A"]).predict([[1.5]]) == "B"  # the nearer of a tied vote


def test_gaussian_scores_are_log_joint_densities():
    from scipy.stats import norm

    x, labels = clouds((5, 3))
    expected = norm.logpdf(x[0], x[:5].mean(axis=0), x[:5].std(axis=0, ddof=1)).sum() + np.log(5 / 8)
    assert GaussianBayes().fit(x, labels).class_scores(x)[0, 0] == pytest.approx(expected)
