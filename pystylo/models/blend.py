"""The default classifier: simple models that err in different ways, added up. See docs/classify.md."""

from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from pystylo.models.bags import BagClassifier, TfIdf, numbered, one_hot, presence, squared_lengths, summed
from pystylo.models.habits import Habits
from pystylo.support.arrays import Array

_PENALTY, _SMOOTHING, _PROFILE_PENALTY = 2.0, 0.05, 0.001
_BAYES_SHARE, _PROFILE_SHARE = 1.5, 2.5  # ridge regression has 1, and so has the size of the class
_LONG, _HABITS_SHARE = 500, 0.02  # distinct features in the usual sample; and the share for each of them
_PLENTY = 500_000  # features
_MOST_WEIGHTS = 10_000_000  # features times classes
_MOST_PROFILES = 500
_TOLERANCE, _MOST_STEPS = 0.03, 200


class Blend(BagClassifier):
    """Ridge regression and complement naive Bayes on tf-idf, with `Habits` and authors' profiles where those help.

    The members are put on one scale with the training samples alone, so a sample's result never depends on what is
    labelled with it.
    """

    def fit(self, X: Any, y: Any, groups: Any = None, authors: Any = None) -> Self:
        """Give `authors` only if the texts to be labelled come from these same people."""
        self.authors_ = numbered(authors, y)
        return super().fit(X, y, groups)

    def _learn(self, counts: csr_array, codes: Array) -> None:
        groups = self._groups()
        self.weighting_ = TfIdf(counts, _shared_features(counts, groups, _MOST_WEIGHTS // len(self.classes_)))
        x = self.weighting_(counts)
        say = np.sqrt(np.diff(x.indptr).clip(1))  # a longer text tells more
        say /= np.sqrt(np.bincount(groups, say))[groups]  # n samples of one group count as √n
        say = (say / say.mean()).astype(np.float32)
        self.priors_ = np.bincount(codes, say) / len(codes)
        ridge, bayes = _ridge(x, codes, say), _complement_bayes(x, codes, say)
        self.coef_ = _scaled(ridge, x) + _BAYES_SHARE * _scaled(bayes, x)
        self.profiles_ = None if self.authors_ is None else _Profiles(x, codes, self.authors_)
        self.length_ = float(np.median(np.diff(counts.indptr)))
        self.habits_ = Habits(counts, codes, groups) if self.length_ >= _LONG else None

    def _score(self, counts: csr_array) -> Array:
        x = self.weighting_(counts)
        scores = x @ self.coef_ + self.priors_
        if self.profiles_:
            scores += _PROFILE_SHARE * self.profiles_.scores(x)
        if self.habits_:
            scores += _HABITS_SHARE * self.length_ * self.habits_.scores(counts)
        return np.asarray(scores)


def _shared_features(counts: csr_array, groups: Array, most: int) -> Array | None:
    """What only one author or book uses says little of the next. Few and separate texts cannot spare it, though."""
    is_grouped = groups.max() + 1 < len(groups)
    if not is_grouped and counts.shape[1] < min(_PLENTY, most):
        return None
    users = presence(summed(counts, groups) if is_grouped else counts)
    shared = np.flatnonzero(users > 1)
    if len(shared) > most:
        return np.sort(shared[np.argsort(-users[shared], kind="stable")[:most]])
    return shared if len(shared) else None


def _ridge(x: csr_array, codes: Array, say: Array) -> Array:
    """Features by classes. Solved in the dual by conjugate gradients, for all classes at once."""
    targets, penalty = one_hot(codes), _PENALTY / say[:, None]
    shares = (say[:, None] * targets).mean(axis=0)
    residual = targets - shares
    dual, step = np.zeros_like(residual), residual / (1 + penalty)
    error = (residual * step).sum(axis=0)
    goal = _TOLERANCE**2 * error.sum()
    for _ in range(_MOST_STEPS):
        image = x @ (x.T @ step) + penalty * step
        length = error / (step * image).sum(axis=0).clip(1e-20)
        dual += length * step
        residual -= length * image
        previous, error = error, (residual**2 / (1 + penalty)).sum(axis=0)
        if error.sum() <= goal:
            break
        step = residual / (1 + penalty) + error / previous.clip(1e-20) * step
    return np.asarray(x.T @ (dual / np.sqrt(shares)))  # else small classes would be shrunk the most


def _complement_bayes(x: csr_array, codes: Array, say: Array) -> Array:
    """Features by classes: how rare each is outside the class (Rennie et al. 2003)."""
    members = one_hot(codes) * say[:, None]
    sizes = members.sum(axis=0)
    members *= np.sqrt(sizes.mean() / sizes)
    outside = x.T @ (members.sum(axis=1, keepdims=True) - members) + np.float32(_SMOOTHING)
    return np.asarray(-np.log(outside / outside.sum(axis=0, dtype=float).astype(np.float32)))


def _scaled(weights: Array, x: csr_array) -> Array:
    """Weights under which the classes' scores for a text like these have a mean of 0 and a spread near 1."""
    weights = weights - weights.mean(axis=1, keepdims=True)
    return weights / max(float((x @ weights).std()), 1e-6)


class _Profiles:
    """A class is a mix of authors. This finds the authors whom a text resembles, and votes for their classes.

    A text's likeness to each author's mean text is the input of a second, small ridge regression. That learns from
    likenesses with the text itself left out, which is what a new text's will look like.
    """

    def __init__(self, x: csr_array, codes: Array, authors: Array) -> None:
        sources = _sources(codes, authors)
        self.sums = summed(x, sources)
        self.classes = one_hot(codes[np.unique(sources, return_index=True)[1]], float)
        self.lengths = np.sqrt(squared_lengths(self.sums).astype(float)).clip(1e-6)
        likeness, own = self._likeness(x), (np.arange(len(codes)), sources)
        dots, itself, sizes = likeness[own] * self.lengths[sources], squared_lengths(x), np.bincount(sources)
        without = np.sqrt((self.lengths[sources] ** 2 - 2 * dots + itself).clip(1e-3))
        likeness[own] = np.where(sizes[sources] > 1, (dots - itself) / without, 0)

        self.centre = likeness.mean(axis=0)
        likeness -= self.centre
        gram = likeness.T @ likeness
        gram += (_PROFILE_PENALTY * np.trace(gram) / len(gram) + 1e-9) * np.eye(len(gram))
        self.weights = np.linalg.solve(gram, summed(likeness, sources).T) / sizes**0.25
        votes = self._votes(likeness)
        self.spread = max(float((votes - votes.mean(axis=1, keepdims=True)).std()), 1e-6)

    def scores(self, x: csr_array) -> Array:
        return self._votes(self._likeness(x) - self.centre) / self.spread

    def _likeness(self, x: csr_array) -> Array:
        blocks = (self.sums[start : start + 32].T.toarray(order="C") for start in range(0, self.sums.shape[0], 32))
        return np.hstack([x @ block for block in blocks]) / self.lengths

    def _votes(self, likeness: Array) -> Array:
        return np.sqrt((likeness @ self.weights).clip(0) ** 2 @ self.classes)


def _sources(codes: Array, authors: Array) -> Array:
    """A number for each author within each class. Beyond the most prolific, a class's authors share one."""
    _, sources, sizes = np.unique(authors * (codes.max() + 1) + codes, return_inverse=True, return_counts=True)
    is_prolific = np.argsort(np.argsort(-sizes, kind="stable")) < _MOST_PROFILES
    return np.unique(np.where(is_prolific[sources], sources, -1 - codes), return_inverse=True)[1]
