"""The way in: learn the candidates from their known texts, then ask about other texts."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pystylo.authorship.attribution import DEFAULT_OUTSIDERS, Attribution, attribute
from pystylo.authorship.features import KnownFeatures
from pystylo.authorship.model import Model
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.ridge import Ridge
from pystylo.authorship.rolling import RollingAttribution, roll
from pystylo.authorship.trials import LENGTHS, Trials, trial_length
from pystylo.authorship.works import Works
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import DISTANCES, DistanceChoice, find_distance
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.models.registry import find_classifier
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.progress import track
from pystylo.support.wording import counted, listing

if TYPE_CHECKING:
    from pystylo.models.base import ScoringClassifier

CLASSIFIERS = {
    "ridge": Ridge.title,
    "delta": "Delta",
    "knn": "the nearest neighbour",
    "nsc": "nearest shrunken centroids",
    "stylo-svm": "a support vector machine",
    "gaussian-nb": "Gaussian naive Bayes",
}


class Candidates:
    """The authors of the known texts, and a model of their styles.

    `classifier` is `ridge`, one of stylo's (`delta` with a `distance`, `knn`, `nsc`, `stylo-svm`, `gaussian-nb`),
    the name of a distance, or a `ScoringClassifier` with settings of your own. stylo's learn from whole texts, or from
    chunks of `chunk_size` words. Documents with one value in `work_column` are one work, and held out together.

    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is, and so on " * 60, "Bo_1": "but is it? but no " * 60})
    >>> Candidates(known).attribute(pystylo.read({"letter": "and so it is, so on " * 20})).authors
    ['Ann']
    """

    def __init__(
        self,
        known: Corpus,
        classifier: "str | ScoringClassifier" = "ridge",
        *,
        features: Features | None = None,
        distance: DistanceChoice = DEFAULT_DISTANCE,
        chunk_size: int | None = None,
        work_column: str | None = None,
    ) -> None:
        at_least(1, chunk_size=chunk_size)
        counting = KnownFeatures(features or Features())
        self.model: Model
        if isinstance(classifier, str) and classifier.strip().casefold() == "ridge":
            if chunk_size:
                raise InputError("The ridge model cuts the known texts itself. --chunk-size needs --classifier delta.")
            self.model = Ridge(Works.of(known, work_column), counting)
        else:
            from pystylo.authorship.classical import Classical

            estimator, title = stylo_classifier(classifier, distance)
            if chunk_size:
                known = known.keep(known.lengths >= chunk_size, f"shorter than --chunk-size {chunk_size}", by_name=True)
            self.model = Classical(Works.of(known, work_column), counting, estimator, title, chunk_size)

    @property
    def names(self) -> list[str]:
        return self.model.works.names

    def attribute(self, unknown: Corpus, *, outsiders: float = DEFAULT_OUTSIDERS) -> Attribution:
        """A ranking, probabilities and a verdict for each text.

        `outsiders` is the chance, before a text is read, that no candidate wrote it.
        """
        return attribute(self.model, unknown, outsiders)

    def reliability(self, lengths: Iterable[int] | None = None) -> Reliability:
        """How often held-out passages of each length go to their own author."""
        longest = trial_length(LENGTHS[-1], self.model.works)
        lengths = sorted(set(lengths or [length for length in LENGTHS if length <= longest]))
        at_least(1, length=lengths[0])
        return Reliability.of(self.model, (Trials.of(self.model, n) for n in track(lengths, "Trying lengths")))

    def rolling(
        self, text: Corpus, *, window: int | None = None, step: int | None = None, milestones: Iterable[int] = ()
    ) -> RollingAttribution:
        """The author of each window along a text, and the points where the hand changes."""
        return roll(self.model, text, window, step, milestones)

    def __repr__(self) -> str:
        return f"<{counted(len(self.names), 'candidate')} ({listing(self.names)}), by {self.model.caption}>"


def stylo_classifier(choice: "str | ScoringClassifier", distance: DistanceChoice) -> "tuple[ScoringClassifier, str]":
    """The estimator that a name stands for, and its title."""
    from pystylo.models.stylo import DeltaClassifier

    if not isinstance(choice, str):
        return choice, repr(choice)
    name = choose(choice, [*CLASSIFIERS, *DISTANCES], "--classifier")
    if name == "delta" or name in DISTANCES:
        distance = distance if name == "delta" else name
        return DeltaClassifier(distance), find_distance(distance).title
    return find_classifier(name).build(), CLASSIFIERS[name]
