"""`pystylo classify`: can this label be predicted from the text?"""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from typing import Any, ClassVar

import numpy as np

from pystylo.classification.design import HOLD_OUTS, Design
from pystylo.classification.recipe import DEFAULT_CLASSIFIER, Recipe
from pystylo.classification.validation import cross_validate, try_on
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import folded
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.kinds import KINDS, parse_features
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW
from pystylo.models.model import Model
from pystylo.models.registry import CLASSIFIERS
from pystylo.results.classified import trial_outcome
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import options_of, setting
from pystylo.studies.sides import TwoSided
from pystylo.studies.stages import Chunking, Counting
from pystylo.studies.study import Study
from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, at_least, choose
from pystylo.wording import counted, listing

_classify, _stylo = partial(setting, section="Classify"), partial(setting, section="stylo's classifiers")
_LEAVE_ONE_OUT = ("loo", "leave-one-out")
_MOST_RUNS = 500


@dataclass(frozen=True, kw_only=True)
class CountingSeveral(Counting):
    """Each of several kinds of features gets its own runs."""

    features: tuple[str, ...] = setting(  # type: ignore[assignment]
        (),
        f"{', '.join(KINDS)}; with a length, as in words:1-2; joined by +; repeat it to compare several "
        "(default: words, and for blend their pairs and parts too)",
        section="Features",
        metavar="KINDS",
    )
    mfw: str | None = setting(
        None,
        f"how many features, or a sweep such as 100-1000 (default: all; {DEFAULT_MFW} for stylo's classifiers)",
        section="Features",
        metavar="STEPS",
    )

    def feature_kinds(self, default: str = "words") -> str:
        """All the kinds that any run was asked to count."""
        return "+".join(_listed(self.features)) or super().feature_kinds(default)


@composed
class Classify(TwoSided):
    """Predict a column from the text, and score the predictions on texts that were not trained on."""

    example: ClassVar[dict[str, Any]] = {**Study.example, "label": "author"}

    chunking: Chunking
    counting: CountingSeveral
    distance: str | Distance = setting(DEFAULT_DISTANCE, "between samples", section="Compare", choices=DISTANCES)

    label: str = _classify("author", "the column to predict", is_column=True)
    classifier: tuple[str, ...] = _classify(
        (), f"{', '.join(CLASSIFIERS)}; repeat it to compare several (default: {DEFAULT_CLASSIFIER})", metavar="NAME"
    )
    folds: str = _classify("10", "of the cross-validation, or loo to leave one out at a time", metavar="N")
    hold_out: str | None = _classify(
        None, "what is never on both sides (default: authors, unless they are the label)", choices=HOLD_OUTS
    )
    test: str | Corpus | None = _classify(
        None, "label this corpus instead of cross-validating", metavar="CORPUS", is_input=True
    )
    shared_classes: bool = _classify(False, "train only on the classes that the test side has too")

    neighbours: int = _stylo(1, "how many vote in knn")
    svm_kernel: str = _stylo("linear", "of stylo-svm", choices=("linear", "polynomial", "radial", "sigmoid"))
    svm_cost: float = _stylo(1.0, "of stylo-svm", metavar="C")
    svm_degree: int = _stylo(3, "of its polynomial kernel")
    svm_coef0: float = _stylo(0.0, "of its polynomial and sigmoid kernels", metavar="X")

    def check(self) -> None:
        at_least(1, neighbours=self.neighbours, svm_degree=self.svm_degree)
        at_least(1e-9, svm_cost=self.svm_cost)
        if not np.isfinite([self.svm_cost, self.svm_coef0]).all():
            raise InputError("--svm-cost and --svm-coef0 must be finite numbers.")
        if self.folds.lower() not in _LEAVE_ONE_OUT and not (self.folds.isdecimal() and int(self.folds) > 1):
            raise InputError(f"--folds {self.folds}: give a number from 2 up, or loo to leave one out at a time.")
        for kinds in _listed(self.counting.features):
            parse_features(kinds)
        owners = {key: name for name, own in CLASSIFIERS.items() for key in own.options.values() if key != "seed"}
        for about in options_of(self):
            if getattr(self, about.name) != about.default and owners.get(about.name) not in (None, *self._names()):
                raise InputError(f"{about.flag} has an effect only with --classifier {owners[about.name]}. Add that.")
        choices = (
            self._names(),
            _listed(self.counting.features) or [""],
            self.counting.mfw_steps(),
            self.counting.culling_steps(),
        )
        if (runs := int(np.prod(list(map(len, choices))))) > _MOST_RUNS:
            raise InputError(f"That makes {runs:,} runs, and the limit is {_MOST_RUNS}. Take larger steps in --mfw.")

    def test_source(self) -> str | Corpus | None:
        return self.test

    def train(self, corpus: Corpus | None = None) -> Model:
        """The first classifier, trained on the study's known side, or on that of a corpus that is read already."""
        design = self._design(*self.sides(self.read(corpus)), is_final=True)
        return self._recipes(design)[0].train(design)

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome:
        design = self._design(corpus, test, is_final=test is not None)
        if test is None:
            folds = int(self.folds) if self.folds.isdecimal() else None
            return trial_outcome(cross_validate(design, self._recipes(design), folds, self.seed))
        if self.folds != Classify.folds:
            raise InputError("--folds is for cross-validation, which a test side replaces. Leave one of the two out.")
        samples = replace(self.chunking.slicing(), color_by=None).apply(test)
        return trial_outcome(try_on(design, self._recipes(design), samples, self.seed))

    def _design(self, corpus: Corpus, test: Corpus | None, is_final: bool) -> Design:
        label = corpus.metadata.column(self.label)
        corpus = corpus.with_value(label)
        if self.shared_classes:
            if test is None or label not in test.metadata.columns:
                raise InputError(f"--shared-classes needs a test side (--test or --test-where) with a column {label}.")
            corpus = corpus.keep(_among(corpus, test, label), f"of a {label} that the test side lacks")
        if self.hold_out == "authors" and test is not None and label != corpus.metadata.author:
            corpus = corpus.keep(~_among(corpus, test, "author"), "by authors of the test side (--hold-out authors)")
        self.counting.stopping.check_pronouns(corpus)
        samples = self.chunking.slicing().apply(corpus)
        if (mixed := samples.metadata[label] == "").all():
            raise InputError(
                f"Every sample mixes several values of {label}. Leave out --group-by {self.chunking.group_by}."
            )
        if mixed.any():
            names = samples.metadata.names[mixed]
            note = f"Left out {counted(len(names), 'sample')} of mixed {label}: {listing(names)}."
            samples = replace(samples.take(~mixed), notes=(*samples.notes, note))
        return Design.of(samples, label, self.hold_out or ("documents" if is_final else None))

    def _names(self) -> list[str]:
        names = [choose(name, CLASSIFIERS, "--classifier") for name in _listed(self.classifier)]
        return list(dict.fromkeys(names)) or [DEFAULT_CLASSIFIER]

    def _recipes(self, design: Design) -> list[Recipe]:
        classifiers = [CLASSIFIERS[name].with_options(**vars(self)) for name in self._names()]
        choices = self.counting.choices(*_listed(self.counting.features))
        return [Recipe.of(classifier, features, design) for classifier, features in product(classifiers, choices)]


def _listed(values: tuple[str, ...]) -> list[str]:
    """Several values come from repeating the option, or from commas."""
    return [part.strip() for value in values for part in value.split(",")]


def _among(corpus: Corpus, test: Corpus, column: str) -> Array:
    present = set(map(folded, set(test.metadata.authors if column == "author" else test.metadata[column]))) - {""}
    return np.array([folded(value) in present for value in corpus.metadata[column]])
