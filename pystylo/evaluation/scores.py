"""How good some predictions are."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message, counted


def f_scores(hits: Array, true: Array, predicted: Array) -> Array:
    """F of each class, from how often it was rightly named, was the truth, and was named. 0/0 is 0."""
    return 2 * hits / np.maximum(true + predicted, 1)


def macro_f(true: Array, predicted: Array) -> float:
    """The mean F over the class numbers that occur on either side."""
    size = max(true.max(), predicted.max()) + 1
    hits, truths, named = (np.bincount(codes, minlength=size) for codes in (true[true == predicted], true, predicted))
    return float(f_scores(hits, truths, named)[truths + named > 0].mean())


@dataclass(frozen=True, eq=False, repr=False)
class Scores(Displayed):
    """True and predicted classes, as numbers into `classes`. The samples of one cluster are not independent."""

    classes: Array
    true: Array
    predicted: Array
    clusters: Array
    label: str = "class"
    caption: str = ""
    notes: tuple[Message, ...] = ()

    @property
    def right(self) -> Array:
        return np.asarray(self.true == self.predicted)

    @property
    def accuracy(self) -> float:
        return float(self.right.mean())

    @property
    def majority(self) -> float:
        """The accuracy of always naming the largest class."""
        return float(np.bincount(self.true).max() / len(self.true))

    @cached_property
    def interval(self) -> tuple[float, float]:
        """95% limits of the accuracy: Wilson's, for as many independent samples as the clusters are worth."""
        from scipy.special import stdtrit

        p, n = self.accuracy, len(self.true)
        errors = np.bincount(np.unique(self.clusters, return_inverse=True)[1], self.right - p)
        if (m := len(errors)) < 2:
            return 0.0, 1.0
        variance = m / (m - 1) * (errors**2).sum() / n**2
        worth = m if p in (0, 1) else min(p * (1 - p) / max(variance, 1e-300), n)
        k = stdtrit(m - 1, 0.975) ** 2 / worth
        centre, reach = p + k / 2, np.sqrt(k * p * (1 - p) + k**2 / 4)
        return max(float((centre - reach) / (1 + k)), 0.0), min(float((centre + reach) / (1 + k)), 1.0)

    @cached_property
    def _confusion(self) -> tuple[Array, Array]:
        present, codes = np.unique([self.true, self.predicted], return_inverse=True)
        counts = np.zeros((len(present), len(present)), int)
        np.add.at(counts, tuple(codes.reshape(2, -1)), 1)
        return self.classes[present], counts

    def confusion(self, percent: bool = True) -> Table:
        """A row for each true class, a column for each predicted one; in percent of the row, or as counts."""
        names, counts = self._confusion
        cells = 100 * counts / np.maximum(counts.sum(axis=1, keepdims=True), 1) if percent else counts
        return Table.of_matrix("true", names, list(names), cells)

    def to_table(self) -> Table:
        present = np.union1d(self.true, self.predicted)
        sides = self.true[self.right], self.true, self.predicted
        hits, true, named = (np.bincount(codes, minlength=len(self.classes))[present] for codes in sides)
        rates = {"precision": hits / np.maximum(named, 1), "recall": hits / np.maximum(true, 1)}
        return Table.of({"class": self.classes[present], "samples": true, **rates, "f": f_scores(hits, true, named)})

    def summary(self) -> dict[str, float]:
        """Micro-F is not given, since it equals the accuracy."""
        table, (low, high) = self.to_table(), self.interval
        shares = np.asarray(table["samples"]) / len(self.true)
        return {
            "accuracy": self.accuracy,
            "accuracy_low": low,
            "accuracy_high": high,
            "macro_f": macro_f(self.true, self.predicted),
            "weighted_f": float(shares @ np.asarray(table["f"])),
            "random_baseline": float(shares @ shares),
            "majority_baseline": self.majority,
        }

    def headline(self) -> str:
        return f"Accuracy {self.accuracy:.3f} on {counted(len(self.true), 'sample')}"

    plot = later.draw_confusion
