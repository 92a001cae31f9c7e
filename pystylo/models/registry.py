"""Every classifier that a command can name. Importing this does not import scikit-learn."""

import inspect
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pkgutil import resolve_name
from typing import Any, Literal

import numpy as np

from pystylo.distances.measures import DISTANCES, Distance, find_distance
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_MFW, FeatureTable
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, choose
from pystylo.wording import option

_STYLO = ("Eder et al. 2016",)


@dataclass(frozen=True, eq=False)
class Classifier:
    """A scikit-learn estimator, and what pystylo must know to use it. Put one in `CLASSIFIERS` to give it a name.

    `estimator` is an estimator, its class, or `module:Class`. It `takes` sparse counts, or dense frequencies in
    percent, of the `features` unless the user chooses others. `works` are the sources that the methods cite. `options`
    names the command's option behind each of the estimator's parameters, and `settings` holds their values.

    >>> from sklearn.linear_model import LogisticRegression
    >>> Classifier("logit", "logistic regression", LogisticRegression).with_settings(C=10).build()
    LogisticRegression(C=10)
    """

    name: str
    title: str
    estimator: Any
    takes: Literal["counts", "frequencies"] = "frequencies"
    features: Features = field(default_factory=lambda: Features(mfw=DEFAULT_MFW))
    works: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    core: str = ""  # the model that the estimator wraps: commands fit it, and save a second by not loading scikit-learn

    def with_settings(self, **settings: Any) -> "Classifier":
        return replace(self, settings={**self.settings, **settings})

    def with_options(self, **values: Any) -> "Classifier":
        """Take those of a command's options that concern this classifier."""
        return self.with_settings(**{name: values[key] for name, key in self.options.items() if key in values})

    def completed(self, given: Features | None = None) -> Features:
        """The user's choice of features, with this classifier's defaults where it leaves something open."""
        given, own = given or Features(), self.features
        if given.feature_list:
            return given
        if given.mask_topic or given.pos:  # the classifier's own kinds may not be words
            own = replace(own, kinds="words:1-2" if given.mask_topic and own.kinds else None)
        rank = own.rank if given.rank == Features.rank else given.rank
        each_kind = given.each_kind or own.each_kind
        return replace(given, kinds=given.kinds or own.kinds, mfw=given.mfw or own.mfw, rank=rank, each_kind=each_kind)

    def build(self) -> Any:
        """A new estimator, not yet fitted."""
        from sklearn.base import clone

        made = resolve_name(self.estimator) if isinstance(self.estimator, str) else self.estimator
        return made(**self.settings) if isinstance(made, type) else clone(made).set_params(**self.settings)

    def matrix(self, table: FeatureTable) -> Any:
        return table.counts.tocsr() if self.takes == "counts" else table.frequencies

    def fit(self, x: Any, y: Array, **about: Array | None) -> Any:
        """A fitted estimator. Of `about`, such as each row's `groups`, it gets what its `fit` has a parameter for."""
        estimator = resolve_name(self.core)(**self.settings) if self.core else self.build()
        wanted = inspect.signature(estimator.fit).parameters
        return estimator.fit(x, y, **{name: value for name, value in about.items() if name in wanted})


def class_scores(estimator: Any, x: Any) -> Array:
    """Samples by the `classes_` of any fitted classifier; higher is better."""
    for name in "class_scores", "decision_function", "predict_proba":
        if score := getattr(estimator, name, None):
            scores = np.asarray(score(x), float)
            return np.column_stack([-scores, scores]) if scores.ndim == 1 else scores
    return np.asarray(estimator.predict(x)[:, None] == estimator.classes_, float)


def _on_counts(name: str, title: str, estimator: str, kinds: str | None = None, **about: Any) -> Classifier:
    return Classifier(name, title, f"pystylo.models.{estimator}", "counts", Features(kinds), **about)


def _of_stylo(name: str, title: str, estimator: str, **options: str) -> Classifier:
    return Classifier(name, title, f"pystylo.models.stylo:{estimator}", works=_STYLO, options=options)


CLASSIFIERS = {
    classifier.name: classifier
    for classifier in [
        _on_counts(
            "blend",
            "a blend of ridge regression and complement naive Bayes",
            "blend:Blend",
            "words:1-2",
            works=("Hoerl and Kennard 1970", "Rennie et al. 2003"),
        ),
        Classifier(
            "ridge",
            "ridge regression",
            "pystylo.models.bags:Ridge",
            "counts",
            Features("tokens:1-2+text:1-4+shapes:1-5", mfw=5000, rank="works", each_kind=True),
            works=("Hoerl and Kennard 1970",),
            core="pystylo.models.ridge:ViewRidge",
        ),
        _on_counts("nb", "multinomial naive Bayes with Laplace smoothing", "bags:MultinomialBayes"),
        _on_counts("svm", "a linear SVM on tf-idf weights", "svm:LinearSvm", options={"seed": "seed"}),
        _on_counts("svm-rbf", "an RBF SVM on tf-idf weights", "svm:RbfSvm", options={"seed": "seed"}),
        _of_stylo("delta", "the nearest sample by Delta", "DeltaClassifier", distance="distance"),
        _of_stylo("knn", "nearest neighbours by Euclidean distance", "NearestNeighbours", k="neighbours"),
        _of_stylo("nsc", "nearest shrunken centroids", "ShrunkenCentroids"),
        _of_stylo(
            "stylo-svm",
            "an SVM on z-scores",
            "StyloSvm",
            kernel="svm_kernel",
            cost="svm_cost",
            degree="svm_degree",
            coef0="svm_coef0",
        ),
        _of_stylo("gaussian-nb", "Gaussian naive Bayes", "GaussianBayes"),
    ]
}

ClassifierChoice = Any  # a name, a `Classifier` or a scikit-learn estimator


def for_measurements(classifier: Classifier | None) -> Classifier:
    """The classifier, or where it needs counts of words, its nearest kin for numbers of any kind."""
    if classifier and classifier.takes == "frequencies":
        return classifier
    name = classifier.name if classifier else "ridge"
    if name == "nb":
        return CLASSIFIERS["gaussian-nb"]
    if name in ("svm", "svm-rbf"):
        return replace(CLASSIFIERS["stylo-svm"], name=name).with_settings(
            kernel="linear" if name == "svm" else "radial"
        )
    from sklearn.linear_model import RidgeClassifierCV
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    ridge = make_pipeline(StandardScaler(), RidgeClassifierCV(alphas=np.logspace(-1, 3, 5)))
    return Classifier("ridge", "ridge regression on z-scores", ridge, works=("Hoerl and Kennard 1970",))


def find_classifier(choice: ClassifierChoice) -> Classifier:
    """From a name, a distance (for Delta), or a scikit-learn estimator with settings of your own."""
    if isinstance(choice, Classifier):
        return choice
    if isinstance(choice, str):
        choice = choose(choice, [*CLASSIFIERS, *DISTANCES], option("classifier"))
        if choice in CLASSIFIERS:
            return CLASSIFIERS[choice]
    if isinstance(choice, str | Distance) or inspect.isroutine(choice):
        title = f"the nearest sample by {find_distance(choice).title}"
        name = choice if isinstance(choice, str) else find_distance(choice).title
        return replace(CLASSIFIERS["delta"], name=name, title=title, options={}, settings={"distance": choice})
    if not (hasattr(choice, "fit") and hasattr(choice, "predict")):
        raise InputError(f"{option('classifier')} takes a name or a scikit-learn classifier, not {choice!r}.")
    from sklearn.base import RegressorMixin

    kind = choice if isinstance(choice, type) else type(choice)
    steps = [type(step) for _, step in getattr(choice, "steps", [])] or [kind]
    if issubclass(steps[-1], RegressorMixin) or hasattr(steps[0], "build_analyzer"):
        raise InputError(f"{option('classifier')} must go from frequencies to classes, not from texts or to numbers.")
    for known in CLASSIFIERS.values():
        if known.estimator == f"{kind.__module__}:{kind.__name__}":
            return replace(known, estimator=choice, options={}, core="")
    return Classifier(kind.__name__, kind.__name__ if choice is kind else " ".join(repr(choice).split()), choice)
