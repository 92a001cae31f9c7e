"""What `classify` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.classification.design import Design
from pystylo.classification.split import Split
from pystylo.evaluation.scores import Scores
from pystylo.evaluation.significance import mcnemar, randomisation, unpaired
from pystylo.features.selection import Features
from pystylo.models.registry import Classifier
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message, counted

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class ClassifierRun:
    """One classifier on one choice of features."""

    classifier: Classifier
    features: Features
    mfw: int  # how many features were used; where folds differ, the most
    distinct: int  # how many there were to choose from
    basis: str  # the features in words
    split: Split
    predicted: Array
    scores: Scores
    variant: str = ""  # of the texts or the design, in `side_by_side`

    def repeats(self, other: "ClassifierRun") -> bool:
        """As when both ask for more features than there are."""
        is_alike = self.classifier is other.classifier and self.mfw == other.mfw
        return is_alike and self.features == replace(other.features, mfw=self.features.mfw)

    def labels_same(self, other: "ClassifierRun") -> bool:
        one, two = self.split, other.split
        pairs = (one.samples.metadata.names, two.samples.metadata.names), (one.true, two.true), (one.scored, two.scored)
        return one is two or all(np.array_equal(*pair) for pair in pairs)

    def sources(self) -> Array:
        """For each scored sample, a name for its cluster that means the same in other selections of the corpus."""
        split, metadata = self.split, self.split.samples.metadata
        names = metadata.names
        if split.clustered_by == "authors":
            names = np.where(metadata.authors == "", names, metadata.authors)
        _, firsts, which = np.unique(split.clusters, return_index=True, return_inverse=True)
        return np.asarray(names[firsts][which][split.scored])


@dataclass(frozen=True, eq=False, repr=False)
class Classification(Displayed):
    """The predictions of one or more `runs`. The first is reported in full, so that no test result chooses it.

    `verdict` compares it with always naming the largest class: `better`, `unclear` or `worse`; `length` where it is
    better only while the classes' texts differ in length; `one class` or `unscored` where nothing can be compared.
    """

    design: Design
    split: Split
    runs: list[ClassifierRun]
    informative_table: Table
    seed: int = 0
    notes: tuple[Message, ...] = ()
    verdict: str = ""
    length_check: Mapping[str, float] = field(default_factory=dict)  # the accuracy on `whole` and on `equal` texts
    findings: tuple[Message, ...] = ()
    methods: tuple[Message, ...] = ()

    plot = later.draw_accuracies

    @property
    def scores(self) -> Scores:
        return self.runs[0].scores

    @cached_property
    def best(self) -> int:
        """The place of the most accurate run."""
        return max(range(len(self.runs)), key=lambda run: self.runs[run].scores.accuracy)

    @cached_property
    def names(self) -> list[str]:
        """For each run, the settings in which the runs differ."""
        settings = [
            [run.classifier.name for run in self.runs],
            variants := [run.variant for run in self.runs],
            [run.features.counted for run in self.runs],
            [f"{run.features.mfw:,} MFW" if run.features.mfw else "all" for run in self.runs],
            [f"culling {run.features.culling:g}%" for run in self.runs],
        ]
        # What changes only with the variant is said by the variant's name.
        varying = [
            values
            for values in settings
            if len(set(zip(variants, values, strict=True))) > (1 if values is variants else len(set(variants)))
        ] or settings[:1]
        names = [", ".join(parts) for parts in zip(*varying, strict=True)]
        return [f"{name} ({place + 1})" if names.count(name) > 1 else name for place, name in enumerate(names)]

    def tests(self, first: int, second: int) -> dict[str, float | None]:
        """p-values for the runs at these two places. `p_value` is the one to quote; the rest need the same samples."""
        one, other = self.runs[first], self.runs[second]
        paired: dict[str, Any] = dict.fromkeys(["mcnemar_p", "randomisation_p", "randomisation_macro_f_p"])
        if not one.labels_same(other):
            return {"p_value": unpaired(one.scores.right, one.sources(), other.scores.right, other.sources()), **paired}
        values = mcnemar(one.scores, other.scores), *randomisation(one.scores, other.scores, self.seed)
        return {"p_value": values[1], **dict(zip(paired, values, strict=True))}

    @cached_property
    def against_best(self) -> list[dict[str, Any]]:
        return [self.tests(run, self.best) for run in range(len(self.runs))]

    def comparison(self) -> "pd.DataFrame":
        """The scores of each run, tests of its difference from the most accurate, and what it learnt from."""
        return self.comparison_table().to_frame().set_index("run")

    def pairs(self) -> "pd.DataFrame":
        """Tests of the difference between every two runs."""
        return self.pairs_table().to_frame()

    def confusion(self, run: int = 0) -> "pd.DataFrame":
        """A row for each true class and a column for each predicted one, in percent of the row."""
        return self.runs[run].scores.confusion().to_frame().set_index("true")

    def informative(self) -> "pd.DataFrame":
        """For each class, the features that go most closely with it."""
        return self.informative_table.to_frame()

    def comparison_table(self) -> Table:
        rows = []
        for name, run, tests in zip(self.names, self.runs, self.against_best, strict=True):
            features, samples = run.features, run.split.samples
            row = {"run": name, **run.scores.summary(), **tests, "classifier": run.classifier.name}
            row |= {"features": features.counted, "mfw": run.mfw, "culling": features.culling, "distinct": run.distinct}
            rows.append(
                row | {"classes": len(run.scores.classes), "samples": len(samples), "words": samples.sizes.sum()}
            )
        return _of_records(rows)

    def pairs_table(self) -> Table:
        places = combinations(range(len(self.runs)), 2)
        return _of_records([{"first": self.names[a], "second": self.names[b], **self.tests(a, b)} for a, b in places])

    def to_table(self) -> Table:
        """The predictions. Where several runs label these samples, each has a column of its own as well."""
        split, first = self.split, self.runs[0]
        columns = {"sample": split.samples.metadata.names, "true": split.true, "predicted": first.predicted}
        columns |= {"scored": split.scored} | ({} if split.folds is None else {"fold": split.folds + 1})
        each = {name: run.predicted for name, run in zip(self.names, self.runs, strict=True) if run.labels_same(first)}
        return Table.of(columns | each if len(each) > 1 else columns)

    def headline(self) -> str:
        return self.findings[0] if self.findings else f"Labels for {counted(len(self.split.samples), 'sample')}"


def _of_records(rows: list[dict[str, Any]]) -> Table:
    return Table.of({name: [row[name] for row in rows] for name in (rows[0] if rows else ["first", "second"])})
