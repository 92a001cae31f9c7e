"""Classifiers and the feature counter keep scikit-learn's contract."""

import pickle

import pytest
from helpers import authors_texts
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

from pystylo.classification.estimators import DeltaClassifier, FeatureCounter
from pystylo.models.registry import CLASSIFIERS


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("estimator", [*(own.build() for own in CLASSIFIERS.values()), FeatureCounter()], ids=repr)
def test_scikit_learns_checks(estimator, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("SCIPY_ARRAY_API", "1")  # beside scikit-bio, scikit-learn 1.6 cannot import its checks without it
        from sklearn.utils.estimator_checks import check_estimator

    assert "failed" not in {check["status"] for check in check_estimator(estimator, on_fail=None)}


def test_a_pipeline_is_searched_and_pickled():
    texts = authors_texts(length=400)
    x, y = list(texts.values()), [name[0] for name in texts]
    pipeline = make_pipeline(FeatureCounter(percent=True), DeltaClassifier())
    search = GridSearchCV(clone(pipeline), {"featurecounter__mfw": [1, 50]}, cv=3).fit(x, y)
    assert search.best_params_ == {"featurecounter__mfw": 50}
    assert list(pickle.loads(pickle.dumps(search)).predict(x)) == y


def test_the_counter_learns_its_features_in_fit_alone():
    counter = FeatureCounter("words:1-2").fit(["a b a"])
    assert list(counter.get_feature_names_out()) == ["a", "a b", "b", "b a"]
    assert counter.transform(["c a b", ""]).toarray().tolist() == [[1, 1, 1, 0], [0, 0, 0, 0]]
