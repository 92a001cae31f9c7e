"""`pystylo classify`: can this label be predicted from the text?"""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from pystylo.classification.classify import DEFAULT_FOLDS, MOST_RUNS, classify, fold_count, recipes_for, side_by_side
from pystylo.classification.design import HOLD_OUTS, Design, known_side
from pystylo.classification.result import Classification
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.kinds import KINDS
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW
from pystylo.models.model import Model
from pystylo.models.registry import CLASSIFIERS, Classifier, find_classifier
from pystylo.results.classified import classified
from pystylo.results.outcome import Outcome
from pystylo.studies.composition import composed
from pystylo.studies.options import options_of, setting
from pystylo.studies.sides import TwoSided
from pystylo.studies.stages import Chunking, Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import in_style
from pystylo.studies.variants import variants, varied, varied_inputs
from pystylo.support.errors import InputError, at_least
from pystylo.wording import option

_classify, _stylo = partial(setting, section="Classify"), partial(setting, section="stylo's classifiers")
_svm = partial(_stylo, only_with={"classifier": ("stylo-svm",)})


@dataclass(frozen=True, kw_only=True)
class CountingSeveral(Counting):
    """Each of several kinds of features gets its own runs."""

    features: tuple[str, ...] = setting(  # type: ignore[assignment]
        (),
        f"{', '.join(KINDS)}; with a length, as in words:1-2; joined by +; several are compared "
        "(default: the classifier's own)",
        section="Features",
        metavar="KINDS",
        up_front=True,
        usual=("words", "words:1-2", "chars:4", "words,words:1-2,chars:4"),
    )
    mfw: str | None = setting(
        None,
        f"how many features, or a sweep such as 100-1000 (default: the classifier's own; {DEFAULT_MFW} for stylo's)",
        section="Features",
        metavar="STEPS",
        label="How many (MFW)",
        up_front=True,
    )

    def feature_kinds(self, default: str = "words") -> str:
        """All the kinds that any run was asked to count."""
        return "+".join(_listed(self.features)) or super().feature_kinds(default)


@composed
class Classify(TwoSided[Classification]):
    """Predict a column from the text, and score the predictions on texts that were not trained on."""

    example: ClassVar[dict[str, Any]] = {**Study.example, "label": "author"}
    takes_measurements: ClassVar[bool] = True

    chunking: Chunking
    counting: CountingSeveral
    distance: str | Distance = setting(
        DEFAULT_DISTANCE, "between samples", section="Compare", choices=DISTANCES, only_with={"classifier": ("delta",)}
    )

    label: str = _classify(
        "author",
        "the column to predict",
        is_column=True,
        label="Column to predict",
        needed=True,
        takes="groups",
        up_front=True,
    )
    classifier: tuple[str, ...] = _classify(
        (),
        f"{', '.join(CLASSIFIERS)}; several are compared (default: ridge for authors, else blend)",
        metavar="NAME",
        up_front=True,
        usual=(*CLASSIFIERS, "blend,nb,svm,delta"),
    )
    folds: str = _classify(
        str(DEFAULT_FOLDS),
        "of the cross-validation, or loo to leave one out at a time",
        metavar="N",
        only_with={"test": ("",), "test_where": ("",)},
    )
    hold_out: str | None = _classify(
        None, "what is never on both sides (default: authors, unless they are the label)", choices=HOLD_OUTS
    )
    test: str | Corpus | None = _classify(
        None, "label this corpus instead of cross-validating", metavar="CORPUS", is_input=True
    )
    shared_classes: bool = _classify(False, "train only on the classes that the test side has too")
    vary: tuple[str, ...] = _classify(
        (),
        "compare settings: keep-case, numbers=keep,drop or where=role=regular (without and with it)",
        metavar="OPTION[=VALUES]",
        label="Settings to compare",
    )

    neighbours: int = _stylo(1, "how many vote in knn", only_with={"classifier": ("knn",)})
    svm_kernel: str = _svm("linear", "of stylo-svm", choices=("linear", "polynomial", "radial", "sigmoid"))
    svm_cost: float = _svm(1.0, "of stylo-svm", metavar="C")
    svm_degree: int = _svm(3, "of its polynomial kernel")
    svm_coef0: float = _svm(0.0, "of its polynomial and sigmoid kernels", metavar="X")

    def check(self) -> None:
        at_least(1e-9, svm_cost=self.svm_cost)
        if not np.isfinite([self.svm_cost, self.svm_coef0]).all():
            raise InputError(f"{option('svm_cost')} and {option('svm_coef0')} must be finite numbers.")
        fold_count(self.folds)
        chosen = [classifier.name for classifier in self._classifiers()]
        owners = {key: name for name, own in CLASSIFIERS.items() for key in own.options.values() if key != "seed"}
        for about in options_of(self):
            if getattr(self, about.name) != about.default and owners.get(about.name) not in (None, *chosen):
                needed = option("classifier", owners[about.name])
                raise InputError(f"{option(about.name)} has an effect only with {needed}. Add that.")
        studies = [self.replace(**changes) for changes in variants(self, self.vary).values()] if self.vary else [self]
        if (runs := sum(max(len(study._classifiers()), 1) * len(study._features()) for study in studies)) > MOST_RUNS:
            raise InputError(f"That makes {runs:,} runs, and the limit is {MOST_RUNS}. Take fewer of {option('mfw')}.")

    def test_source(self) -> str | Corpus | None:
        return self.test

    def inputs(self) -> dict[str, Path]:
        return varied_inputs(self, self.vary, super().inputs())

    def train(self, corpus: Corpus | None = None) -> Model:
        """The first classifier, trained on the study's known side, or on that of a corpus that is read already."""
        known, test = self.sides(self.read(corpus))
        if test is not None:
            known = known_side(known, test, self.label, self.hold_out, self.shared_classes)
        design = Design.of(known, self.label, self.chunking.slicing(), self.hold_out or "documents")
        return recipes_for(design, self._classifiers(), self._features())[0].train(design)

    def run(self, corpus: Corpus | None = None, test: Corpus | None = None) -> Outcome[Classification]:
        if not self.vary:
            return super().run(corpus, test)
        results = {name: study.run(texts, test).value for name, study, texts in varied(self, self.vary, corpus)}
        outcome = classified(side_by_side(results))
        first = outcome.value.design.samples.corpus
        outcome = in_style(outcome, self.styling.style(first.metadata))
        return replace(outcome, corpus=first, notes=[*self.remarks, *outcome.notes])

    def analyse(self, corpus: Corpus, test: Corpus | None = None) -> Outcome[Classification]:
        self.counting.stopping.check_pronouns(corpus)
        result = classify(
            corpus,
            self.label,
            classifier=self._classifiers(),
            features=self._features(),
            folds=self.folds,
            hold_out=self.hold_out,
            test=test,
            shared_classes=self.shared_classes,
            **{name: value for name, value in vars(self.chunking).items() if name != "color_by"},
        )
        return classified(result)

    def _classifiers(self) -> list[Classifier]:
        named = {classifier.name: classifier for classifier in map(find_classifier, _listed(self.classifier))}
        return [classifier.with_options(**vars(self)) for classifier in named.values()]

    def _features(self) -> list[Features]:
        return self.counting.choices(*dict.fromkeys(_listed(self.counting.features)))


def _listed(values: tuple[str, ...]) -> list[str]:
    """Several values come from repeating the option, or from commas."""
    return [part.strip() for value in values for part in value.split(",")]
