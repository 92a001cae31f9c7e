"""What `attribute` and `rolling` share: the options that learn the candidates, and how a paper would put them."""

from dataclasses import dataclass
from functools import partial

from pystylo.authorship.candidates import CLASSIFIERS, Candidates
from pystylo.authorship.features import RIDGE_MFW
from pystylo.authorship.model import Model
from pystylo.authorship.ridge import Ridge
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import DISTANCES, Distance
from pystylo.features.ranking import COMMON_WORDS
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_MFW
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.stages import Counting
from pystylo.support.errors import InputError, at_least

judging = partial(setting, section="Attribute")
_features = partial(setting, section="Features")
CLASSIFIER_HELP = "ridge is the default, or delta if --distance is given"

_RIDGE = (
    "Hoerl, A. E. and Kennard, R. W. (1970). Ridge regression: biased estimation for nonorthogonal problems. "
    "Technometrics, 12(1), 55–67."
)


@dataclass(frozen=True, kw_only=True)
class Learning:
    counting: Counting
    corpus: str | Corpus = setting(
        "corpus", "texts of known authorship", section="Read", metavar="KNOWN", position=1, is_input=True
    )
    features: str | None = _features(
        None, "such as words, words:1-2 or chars:4 (default: words; for ridge also pairs and marks)", metavar="KINDS"
    )
    mfw: str | None = _features(None, f"how many features (default: {DEFAULT_MFW}; for ridge {RIDGE_MFW})", metavar="N")
    mask_topic: bool = _features(False, f"count only the {COMMON_WORDS} commonest words, and no punctuation")
    classifier: str | None = judging(None, CLASSIFIER_HELP, choices=[*CLASSIFIERS, *DISTANCES])
    distance: str | Distance | None = judging(None, f"for delta (default: {DEFAULT_DISTANCE})", choices=DISTANCES)
    chunk_size: int | None = judging(None, "train stylo's classifiers on chunks of this many words, not whole texts")
    work_column: str | None = judging(None, "documents that share a value here are one work", is_column=True)

    def __post_init__(self) -> None:
        at_least(1, chunk_size=self.chunk_size)
        self.chosen_features()
        if self.chunk_size and self.method == "ridge":
            raise InputError("The ridge model cuts the known texts itself. --chunk-size needs --classifier delta.")

    def refuse_ranges(self, command: str, sweeps: bool = False) -> None:
        """`sweeps` is whether some part of the study uses a range of --mfw."""
        if len(self.counting.culling_steps()) > 1 or (len(self.counting.mfw_steps()) > 1 and not sweeps):
            raise InputError(f"`pystylo {command}` takes one number for --mfw and one for --culling, not a range.")

    @property
    def method(self) -> str:
        return self.classifier or ("delta" if self.distance else "ridge")

    def feature_kinds(self, default: str = "words") -> str:
        is_rich = self.method == "ridge" and not (self.counting.feature_list or self.counting.pos)
        return self.counting.feature_kinds("words:1-2" if is_rich else default)

    def chosen_features(self) -> Features:
        listed = self.counting.word_list
        return Features(
            kinds=self.features or (listed.features if listed else None),
            mfw=self.counting.mfw_steps()[-1] if self.counting.mfw else None,
            mask_topic=self.mask_topic,
            culling=self.counting.culling_steps()[0],
            start_at=self.counting.start_at,
            list_cutoff=self.counting.list_cutoff,
            **self.counting.keywords(),
        )

    def candidates(self, known: Corpus) -> Candidates:
        self.counting.stopping.check_pronouns(known)
        return Candidates(
            known,
            self.method,
            features=self.chosen_features(),
            distance=self.distance or DEFAULT_DISTANCE,
            chunk_size=self.chunk_size,
            work_column=self.work_column,
        )

    def describe_model(self, model: Model, outcome: Outcome) -> None:
        outcome.summary.update(classifier=self.method, features=model.table.label, mfw=model.table.width)
        basis = f"the {model.table.caption()}, chosen from the known texts alone"
        if isinstance(model, Ridge):
            outcome.references.append(_RIDGE)
            how = (
                f"ridge regression (Hoerl and Kennard 1970) on {basis}, in {len(model.table):,} slices. Features were "
                "z-scores weighted by the cube root of their mean, and each candidate's scores were centred on "
                "held-out text and divided by the length of their weights"
            )
        else:
            units = f"chunks of {self.chunk_size:,} words" if self.chunk_size else "whole texts"
            how = f"{model.title}, as defined in stylo (Eder et al. 2016), on {basis}, in {units}"
        outcome.methods.append(f"The {len(model.works.names):,} candidates were modelled by {how}.")
