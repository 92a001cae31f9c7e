"""The default classifier: simple models that err in different ways, added up. See docs/classify.md."""

from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn import linear_model
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.naive_bayes import ComplementNB

from pystylo.models.bags import BagClassifier, numbered
from pystylo.models.ridge import ViewRidge
from pystylo.support.arrays import Array, summed

_PENALTY, _SMOOTHING, _PROFILE_PENALTY = 2.0, 0.05, 0.001
_BAYES_SHARE, _PROFILE_SHARE = 1.5, 2.5  # ridge regression has 1, and so has the size of the class
_STYLE_FEATURES = 3000  # of each view
_LONG, _STYLE_SHARE = 500, 0.001  # distinct features in the usual sample; and the share for each of them
_PLENTY = 500_000  # features
_MOST_WEIGHTS = 10_000_000  # features times classes
_MOST_PROFILES = 500
_TOLERANCE = 0.03


class Blend(BagClassifier):
    """Ridge regression and complement naive Bayes on tf-idf, with `ViewRidge` and authors' profiles where those help.

    The members are put on one scale with the training samples alone, so a sample's result never depends on what is
    labelled with it.
    """

    def fit(self, X: Any, y: Any, groups: Any = None, authors: Any = None, views: Any = None) -> Self:
        """Give `authors` only if the texts to be labelled come from these same people."""
        self.authors_, self.views_ = numbered(authors, y), views
        return super().fit(X, y, groups)

    def _learn(self, counts: csr_array, codes: Array) -> None:
        groups = self._groups()
        self.columns_ = _shared_features(counts, groups, _MOST_WEIGHTS // len(self.classes_))
        x = counts[:, self.columns_].astype(np.float32)
        self.weighting_ = TfidfTransformer(sublinear_tf=True).fit(x)
        x = self._weighted(x)
        sample_weight = np.sqrt(np.diff(x.indptr).clip(1))  # a longer text tells more
        sample_weight /= np.sqrt(np.bincount(groups, sample_weight))[groups]  # n samples of one group count as √n
        sample_weight /= sample_weight.mean()
        self.priors_ = shares = np.bincount(codes, sample_weight) / len(codes)

        # Conjugate gradients take the classes in turn, and a factorisation takes them all at once.
        solver = "cholesky" if len(shares) > 10 and len(codes) < min(100 * len(shares), 10_000) else "sparse_cg"
        targets = (_one_hot(codes) - shares).astype(np.float32)
        linear = linear_model.Ridge(_PENALTY, fit_intercept=False, copy_X=False, tol=_TOLERANCE, solver=solver)
        weights = linear.fit(x, targets, sample_weight.astype(np.float32)).coef_.reshape(len(shares), -1).T
        bayes = ComplementNB(alpha=_SMOOTHING).fit(x, codes, sample_weight / np.sqrt(len(shares) * shares)[codes])
        # Without the roots of their shares, small classes would be shrunk the most.
        self.coef_ = _scaled(weights / np.sqrt(shares), x) + _BAYES_SHARE * _scaled(bayes.feature_log_prob_.T, x)
        self.profiles_ = None if self.authors_ is None else _Profiles(x, codes, self.authors_)

        self.length_, self.style_ = float(np.median(np.diff(counts.indptr))), None
        if self.length_ >= _LONG:  # nearly all such texts hold every common word, which tf-idf then cannot weigh
            views = np.zeros(counts.shape[1], int) if self.views_ is None else np.asarray(self.views_)
            ranked = np.argsort(-summed(counts, groups).sqrt().sum(axis=0), kind="stable")
            leading = [ranked[views[ranked] == view][:_STYLE_FEATURES] for view in np.unique(views)]
            self.style_columns_ = np.concatenate(leading)
            self.style_ = ViewRidge().fit(counts[:, self.style_columns_], codes, groups, views[self.style_columns_])

    def _score(self, counts: csr_array) -> Array:
        x = self._weighted(counts[:, self.columns_].astype(np.float32))
        scores = x @ self.coef_ + self.priors_
        if self.profiles_:
            scores += _PROFILE_SHARE * self.profiles_.scores(x)
        if self.style_:
            scores += _STYLE_SHARE * self.length_ * self.style_.class_scores(counts[:, self.style_columns_])
        return np.asarray(scores)

    def _weighted(self, counts: csr_array) -> csr_array:
        counts.data.clip(1, out=counts.data)  # the logarithm of a fraction would be negative
        return csr_array(self.weighting_.transform(counts, copy=False))


def _shared_features(counts: csr_array, groups: Array, most: int) -> Array | slice:
    """What only one author or book uses says little of the next. Few and separate texts cannot spare it, though."""
    is_grouped = groups.max() + 1 < len(groups)
    if not is_grouped and counts.shape[1] < min(_PLENTY, most):
        return slice(None)
    users = np.bincount((summed(counts, groups) if is_grouped else counts).indices, minlength=counts.shape[1])
    shared = np.flatnonzero(users > 1)
    if len(shared) > most:
        return np.sort(shared[np.argsort(-users[shared], kind="stable")[:most]])
    return shared if len(shared) else slice(None)


def _one_hot(codes: Array) -> Array:
    return np.asarray(codes[:, None] == np.arange(codes.max() + 1), np.float32)


def _squared_lengths(x: csr_array) -> Array:
    return np.asarray(x.power(2).sum(axis=1))


def _scaled(weights: Array, x: csr_array) -> Array:
    """Weights under which the classes' scores for a text like these have a mean of 0 and a spread near 1."""
    weights = np.ascontiguousarray(weights - weights.mean(axis=1, keepdims=True), np.float32)
    return weights / max(float((x @ weights).std()), 1e-6)


class _Profiles:
    """A class is a mix of authors. This finds the authors whom a text resembles, and votes for their classes.

    A text's likeness to each author's mean text is the input of a second, small ridge regression. That learns from
    likenesses with the text itself left out, which is what a new text's will look like.
    """

    def __init__(self, x: csr_array, codes: Array, authors: Array) -> None:
        sources = _sources(codes, authors)
        self.sums = summed(x, sources)
        self.classes = _one_hot(codes[np.unique(sources, return_index=True)[1]])
        self.lengths = np.sqrt(_squared_lengths(self.sums).astype(float)).clip(1e-6)
        likeness, own = self._likeness(x), (np.arange(len(codes)), sources)
        dots, itself, sizes = likeness[own] * self.lengths[sources], _squared_lengths(x), np.bincount(sources)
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
