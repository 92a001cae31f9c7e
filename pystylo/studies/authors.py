"""What `attribute` and `rolling` share: the options that learn the candidates."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pystylo.authorship.calibration import DEFAULT_OUTSIDERS
from pystylo.authorship.candidates import Candidates
from pystylo.authorship.judge import check_outsiders
from pystylo.authorship.nearness import TOKENS
from pystylo.authorship.panel import DEFAULT_CLASSIFIER, Panel
from pystylo.authorship.typography import TYPOGRAPHY
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_summary
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.ranking import COMMON_WORDS
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW
from pystylo.models.registry import CLASSIFIERS, find_classifier
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.stages import Counting
from pystylo.support.errors import InputError
from pystylo.wording import authorship_methods, option

judging = partial(setting, section="Attribute")
_features = partial(setting, section="Features")
_RIDGE_MFW = CLASSIFIERS[DEFAULT_CLASSIFIER].features.mfw
ROLLING_DELTA = "rolling-delta"


def classifier_setting(*others: str) -> Any:
    names = [DEFAULT_CLASSIFIER, *(name for name in CLASSIFIERS if name != DEFAULT_CLASSIFIER), *others]
    about = f"{', '.join(names)}, or a distance for Delta (default: {DEFAULT_CLASSIFIER}; delta if a distance is given)"
    return judging(None, about, usual=names, up_front=True)


@dataclass(frozen=True, kw_only=True)
class Learning:
    counting: Counting
    corpus: str | Corpus = setting(
        "corpus", "texts of known authorship", section="Read", metavar="KNOWN", position=1, is_input=True
    )
    features: str | None = _features(
        None,
        "such as words, words:1-2 or chars:4 (default: words; for ridge, three views of the text)",
        metavar="KINDS",
    )
    mfw: str | None = _features(
        None,
        f"how many features (default: {DEFAULT_MFW}; for ridge {_RIDGE_MFW} of each kind)",
        metavar="N",
        label="How many (MFW)",
    )
    mask_topic: bool = _features(False, f"count only the {COMMON_WORDS} commonest words, and no punctuation")
    outsiders: float = judging(
        DEFAULT_OUTSIDERS,
        "the prior chance that no candidate wrote a text; 0 if one must have",
        metavar="SHARE",
        up_front=True,
    )
    classifier: str | None = classifier_setting()
    distance: str | Distance | None = judging(
        None, f"for delta (default: {DEFAULT_DISTANCE})", choices=DISTANCES, only_with={"classifier": ("delta",)}
    )
    typography: str = judging(
        TYPOGRAPHY[0],
        "whether the shapes of quotation marks and dashes, and line ends, are the writer's; auto says so for short "
        "texts that look born-digital",
        choices=TYPOGRAPHY,
        only_with={"classifier": ("", DEFAULT_CLASSIFIER)},
    )
    chunk_size: int | None = judging(None, "learn from chunks of this many words; stylo's classifiers take whole texts")
    work_column: str | None = judging(None, "documents that share a value here are one work", is_column=True)
    without_text: bool = setting(False, "quote no word of the texts in the results", section="Write")
    seed: int = 0

    def __post_init__(self) -> None:
        check_outsiders(self.outsiders)
        self.chosen_features()

    def check(self, command: str, sweeps: bool = False) -> None:
        """`sweeps` is whether some part of the study uses a range of MFW."""
        if not (command == "rolling" and self.method == ROLLING_DELTA):
            find_classifier(self.method)
        if len(self.counting.culling_steps()) > 1 or (len(self.counting.mfw_steps()) > 1 and not sweeps):
            raise InputError(
                f"`pystylo {command}` takes one number for {option('mfw')} and {option('culling')}, not a range."
            )

    @property
    def method(self) -> str:
        return (self.classifier or "").strip().casefold() or ("delta" if self.distance else DEFAULT_CLASSIFIER)

    def chosen_features(self) -> Features:
        return replace(self.counting.choices()[-1], mask_topic=self.mask_topic)

    def candidates(self, known: Corpus) -> Candidates:
        self.counting.stopping.check_pronouns(known)
        return Candidates(
            known,
            find_classifier(self.method).with_options(seed=self.seed),
            features=self.chosen_features(),
            distance=self.distance or DEFAULT_DISTANCE,
            chunk_size=self.chunk_size,
            work_column=self.work_column,
            typography=self.typography,
        )

    def describe(self, panel: Panel, outcome: Outcome[Any]) -> None:
        table = panel.leading.styles.table
        outcome.summary.update(corpus_summary(panel.works.corpus), candidates=panel.works.names)
        outcome.summary.update(classifier=self.method, features=table.label, mfw=table.width, outsiders=self.outsiders)
        outcome.methods += [panel.method(), authorship_methods.probabilities(self.outsiders, TOKENS)]
