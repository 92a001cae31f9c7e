"""The predictions of one or more recipes for the same samples."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from pystylo.classification.design import Design
from pystylo.corpus.samples import Samples
from pystylo.evaluation.scores import Scores
from pystylo.evaluation.significance import mcnemar, randomisation
from pystylo.features.selection import Features
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.support.wording import counted

_TESTS = ("mcnemar_p", "randomisation_p", "randomisation_macro_f_p")


@dataclass(frozen=True, eq=False)
class Run:
    classifier: str
    features: str
    mfw: int  # how many features were used; where folds differ, the most
    cut: Features
    predicted: Array
    scores: Scores


@dataclass(frozen=True, eq=False, repr=False)
class Trial(Displayed):
    """The first run is the one reported in full, so that no test result chooses it."""

    design: Design
    test: Samples  # in cross-validation, the known samples themselves
    true: Array
    scored: Array  # whether each sample's class was there to be learned
    folds: Array | None
    runs: list[Run]
    informative: Table
    seed: int = 0
    notes: tuple[str, ...] = ()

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
            [run.classifier for run in self.runs],
            [run.features for run in self.runs],
            [f"{run.mfw:,} MFW" if run.cut.mfw else "all" for run in self.runs],
            [f"culling {run.cut.culling:g}%" for run in self.runs],
        ]
        varying = [values for values in settings if len(set(values)) > 1] or settings[:1]
        return [", ".join(parts) for parts in zip(*varying, strict=True)]

    def predictions(self) -> Table:
        """Where there are several runs, each has a column of its own as well."""
        columns = {"sample": self.test.metadata.names, "true": self.true, "predicted": self.runs[0].predicted}
        columns |= {"scored": self.scored} | ({} if self.folds is None else {"fold": self.folds + 1})
        each = {name: run.predicted for name, run in zip(self.names, self.runs, strict=True)}
        return Table.of(columns | each if len(each) > 1 else columns)

    def comparison(self) -> Table:
        """The scores of each run, and tests of its difference from the most accurate."""
        rows = []
        for place, run in enumerate(self.runs):
            about = {"classifier": run.classifier, "features": run.features, "mfw": run.mfw, "culling": run.cut.culling}
            rows.append({"run": self.names[place], **run.scores.summary(), **self.tests(place, self.best), **about})
        return Table.of({name: [row[name] for row in rows] for name in rows[0] if "baseline" not in name})

    def pairs(self) -> Table:
        """Tests of the difference between every two runs."""
        rows = [
            {"first": self.names[first], "second": self.names[second], **self.tests(first, second)}
            for first, second in combinations(range(len(self.runs)), 2)
        ]
        return Table.of({name: [row[name] for row in rows] for name in ("first", "second", *_TESTS)})

    def tests(self, first: int, second: int) -> dict[str, float]:
        """The p-values for the runs at these two places."""
        pair = self.runs[first].scores, self.runs[second].scores
        return dict(zip(_TESTS, (mcnemar(*pair), *randomisation(*pair, self.seed)), strict=True))

    def headline(self) -> str:
        return self.scores.headline() if self.scored.any() else f"Labels for {counted(len(self.test), 'sample')}"

    def to_table(self) -> Table:
        return self.predictions()

    plot = chained("plots.accuracies.draw_accuracies")
