"""Support vector machines on tf-idf, whose settings are searched for macro-F within the training samples."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import product
from threading import Lock
from typing import Any, ClassVar

import numpy as np
from scipy.sparse import csr_array

from pystylo.evaluation.folds import stratified_folds
from pystylo.evaluation.scores import macro_f
from pystylo.models.bags import BagClassifier, TfIdf
from pystylo.support.arrays import Array
from pystylo.support.errors import must_fit

_LIBLINEAR = Lock()  # it has one random generator, so fits in two threads would not repeat
_INNER_FOLDS = 3
_ENOUGH_TO_JUDGE = 2000  # samples: once so many are predicted, further inner folds would hardly change the choice
_MOST_TO_SEARCH = 3000  # samples, for the kernel machine, whose cost grows with their square


class _Searched(BagClassifier):
    """`settings_` holds the winning settings. Where nothing can be held out, or on a tie, the earlier ones win."""

    grid: ClassVar[list[dict[str, float]]]

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def _learn(self, counts: csr_array, codes: Array) -> None:
        self.weighting_ = TfIdf(counts)
        x = self.weighting_(counts)
        true, predicted = [], []
        for training, test in self._splits(codes):
            true.append(codes[test])
            predicted.append(np.array(list(self._try_grid(x[training], codes[training], x[test]))))
            if sum(map(len, true)) >= _ENOUGH_TO_JUDGE:
                break
        merits = [macro_f(np.concatenate(true), own) for own in np.hstack(predicted)] if true else [0]
        self.settings_ = self.grid[int(np.argmax(merits))]
        self._train(x, codes)

    def _score(self, counts: csr_array) -> Array:
        values = self._decide(self.weighting_(counts))
        return np.column_stack([-values, values]) if values.ndim == 1 else values

    def _splits(self, codes: Array) -> Iterator[tuple[Array, Array]]:
        folds = stratified_folds(codes, self._groups(), _INNER_FOLDS, self.seed)
        for fold in np.unique(folds):
            if len(np.unique(codes[folds != fold])) > 1:
                yield np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)

    @abstractmethod
    def _try_grid(self, x: csr_array, codes: Array, test: csr_array) -> Iterator[Array]: ...

    @abstractmethod
    def _train(self, x: csr_array, codes: Array) -> None: ...

    @abstractmethod
    def _decide(self, x: csr_array) -> Array: ...


class LinearSvm(_Searched):
    """A linear machine for each class against the rest, with classes weighted equally."""

    grid: ClassVar = [{"C": cost} for cost in (1.0, 0.1, 10.0)]

    def _machine(self, x: csr_array, codes: Array, settings: dict[str, float]) -> Any:
        from sklearn.svm import LinearSVC

        work = f"An SVM for {codes.max() + 1:,} classes on {x.shape[1]:,} features"
        must_fit(
            32 * (int(codes.max()) + 1) * x.shape[1], work, "Use fewer features (--mfw), or the default classifier."
        )
        with _LIBLINEAR:
            return LinearSVC(**settings, class_weight="balanced", dual=True, tol=0.1, random_state=self.seed).fit(
                x, codes
            )

    def _try_grid(self, x: csr_array, codes: Array, test: csr_array) -> Iterator[Array]:
        return (self._machine(x, codes, settings).predict(test) for settings in self.grid)

    def _train(self, x: csr_array, codes: Array) -> None:
        self.machine_ = self._machine(x, codes, self.settings_)

    def _decide(self, x: csr_array) -> Array:
        return np.asarray(self.machine_.decision_function(x))


class RbfSvm(_Searched):
    """libsvm with the kernel exp(−gamma × squared distance), with classes weighted equally."""

    grid: ClassVar = [{"gamma": gamma, "C": cost} for gamma, cost in product((0.5, 0.1, 2.0), (10.0, 1.0, 100.0))]

    def _splits(self, codes: Array) -> Iterator[tuple[Array, Array]]:
        must_fit(64 * len(codes) ** 2, f"An RBF kernel on {len(codes):,} samples", "Use --classifier svm.")
        for training, test in super()._splits(codes):
            by_class = training[np.argsort(codes[training], kind="stable")]
            spaced = by_class[np.linspace(0, len(training) - 1, min(len(training), _MOST_TO_SEARCH)).astype(int)]
            yield spaced, test

    def _try_grid(self, x: csr_array, codes: Array, test: csr_array) -> Iterator[Array]:
        own, across = _squared_distances(x, x), _squared_distances(test, x)
        for settings in self.grid:
            yield _kernel_machine(own, codes, **settings).predict(np.exp(-settings["gamma"] * across))

    def _train(self, x: csr_array, codes: Array) -> None:
        self.training_, self.machine_ = x, _kernel_machine(_squared_distances(x, x), codes, **self.settings_)

    def _decide(self, x: csr_array) -> Array:
        kernel = np.exp(-self.settings_["gamma"] * _squared_distances(x, self.training_))
        return np.asarray(self.machine_.decision_function(kernel))


def _kernel_machine(distances: Array, codes: Array, gamma: float, C: float) -> Any:
    from sklearn.svm import SVC

    return SVC(C=C, kernel="precomputed", class_weight="balanced").fit(np.exp(-gamma * distances), codes)


def _squared_distances(x: csr_array, training: csr_array) -> Array:
    """Between rows of length 1."""
    columns = training.T.tocsr()
    return 2 - 2 * np.vstack([(x[start : start + 500] @ columns).toarray() for start in range(0, x.shape[0], 500)])
