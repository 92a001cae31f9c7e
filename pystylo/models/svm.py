"""Support vector machines on tf-idf, whose settings are searched for macro-F within the training samples."""

from abc import abstractmethod
from threading import Lock
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.svm import SVC, LinearSVC

from pystylo.evaluation.folds import stratified_folds
from pystylo.evaluation.scores import macro_f
from pystylo.models.bags import BagClassifier
from pystylo.models.registry import class_scores
from pystylo.support.arrays import Array
from pystylo.support.errors import must_fit
from pystylo.wording import option

_LIBLINEAR = Lock()  # it has one random generator, so fits in two threads would not repeat
_INNER_FOLDS = 3
_ENOUGH_TO_JUDGE = 2000  # samples: once so many are predicted, further inner folds would hardly change the choice
_MOST_TO_SEARCH = 3000  # samples, for the kernel machine, whose cost grows with their square


class _Searched(BagClassifier):
    """`machine_` has the winning settings. Where nothing can be held out, or on a tie, the earlier ones win."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def _learn(self, counts: csr_array, codes: Array) -> None:
        self.weighting_ = TfidfTransformer(sublinear_tf=True).fit(counts)
        self._train(self._weighted(counts), codes)

    @abstractmethod
    def _train(self, x: csr_array, codes: Array) -> None: ...

    def _weighted(self, counts: csr_array) -> csr_array:
        parts = counts.data.clip(1).astype(np.float32), counts.indices.astype(np.int32), counts.indptr.astype(np.int32)
        return csr_array(self.weighting_.transform(csr_array(parts, counts.shape), copy=False))

    def _searched(self, machine: Any, grid: list[dict[str, float]], x: Any, codes: Array) -> Any:
        """The machine, fitted with the settings whose predictions over all inner folds are best.

        `GridSearchCV` scores each fold alone, which misjudges small classes, and resets warnings when run in threads.
        """
        folds, is_kernel = stratified_folds(codes, self._groups(), _INNER_FOLDS, self.seed), isinstance(machine, SVC)
        true, predicted = list[Array](), []
        for fold in np.unique(folds):
            training, test = np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)
            if len(np.unique(codes[training])) < 2 or sum(map(len, true)) >= _ENOUGH_TO_JUDGE:
                continue
            if is_kernel:
                spaced = np.linspace(0, len(training) - 1, min(len(training), _MOST_TO_SEARCH)).astype(int)
                training = training[np.argsort(codes[training], kind="stable")][spaced]
            known, new = (x[np.ix_(rows, training)] if is_kernel else x[rows] for rows in (training, test))
            true.append(codes[test])
            predicted.append([machine.set_params(**own).fit(known, codes[training]).predict(new) for own in grid])
        merits = [macro_f(np.concatenate(true), own) for own in np.hstack(predicted)] if true else [0]
        return machine.set_params(**grid[int(np.argmax(merits))]).fit(x, codes)


class LinearSvm(_Searched):
    """A linear machine for each class against the rest, with classes weighted equally."""

    def _train(self, x: csr_array, codes: Array) -> None:
        work = f"An SVM for {len(self.classes_):,} classes on {x.shape[1]:,} features"
        must_fit(32 * len(self.classes_) * x.shape[1], work, f"Lower {option('mfw')}, or use the default classifier.")
        machine = _OneAtATime(class_weight="balanced", dual=True, tol=0.1, random_state=self.seed)
        self.machine_ = self._searched(machine, [{"C": cost} for cost in (1, 0.1, 10)], x, codes)

    def _score(self, counts: csr_array) -> Array:
        return class_scores(self.machine_, self._weighted(counts))


class _OneAtATime(LinearSVC):
    def fit(self, X: Any, y: Any) -> Self:
        with _LIBLINEAR:
            return super().fit(X, y)


class RbfSvm(_Searched):
    """libsvm with the kernel exp(−gamma × squared distance), with classes weighted equally."""

    def _train(self, x: csr_array, codes: Array) -> None:
        must_fit(
            64 * len(codes) ** 2, f"An RBF kernel on {len(codes):,} samples", f"Use {option('classifier', 'svm')}."
        )
        machine = _OnDistances(kernel="precomputed", class_weight="balanced")
        grid = [{"gamma": gamma, "C": cost} for gamma in (0.5, 0.1, 2) for cost in (10, 1, 100)]
        self.training_ = x.T.tocsr()
        self.machine_ = self._searched(machine, grid, self._distances(x), codes)

    def _score(self, counts: csr_array) -> Array:
        return class_scores(self.machine_, self._distances(self._weighted(counts)))

    def _distances(self, x: csr_array) -> Array:
        """Squared, between rows of length 1."""
        blocks = ((x[start : start + 500] @ self.training_).toarray() for start in range(0, x.shape[0], 500))
        return 2 - 2 * np.vstack(list(blocks))


class _OnDistances(SVC):
    """Takes squared distances, which all settings share. libsvm would work them out anew in every fit."""

    def fit(self, X: Any, y: Any) -> Self:
        return super().fit(np.exp(-self.gamma * X), y)

    def decision_function(self, X: Any) -> Any:
        return super().decision_function(np.exp(-self.gamma * X))

    def predict(self, X: Any) -> Any:
        return super().predict(np.exp(-self.gamma * X))
