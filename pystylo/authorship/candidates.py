"""The way in: learn the candidates from their known texts, then ask about other texts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from pystylo.authorship.attribution import Attribution
from pystylo.authorship.calibration import DEFAULT_OUTSIDERS
from pystylo.authorship.judge import check_outsiders
from pystylo.authorship.panel import DEFAULT_CLASSIFIER, Panel
from pystylo.authorship.reliability import Reliability
from pystylo.authorship.rolling import RollingAttribution, roll
from pystylo.authorship.trials import LENGTHS, trial_length
from pystylo.authorship.typography import TYPOGRAPHY
from pystylo.authorship.windows import Windows
from pystylo.authorship.works import Works
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import DistanceChoice
from pystylo.evaluation.copies import Overlap
from pystylo.evaluation.sides import read_like
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE
from pystylo.models.registry import Classifier, ClassifierChoice, find_classifier
from pystylo.support.arrays import factorise
from pystylo.support.errors import at_least, choose
from pystylo.support.progress import track
from pystylo.wording import counted, listing, option


class Candidates:
    """The authors of the known texts, and a model of their styles that can be asked about many texts.

    Parameters
    ----------
    known
        Texts with authors, by two people or more.
    classifier
        `ridge`, any other classifier's name, the name of a distance for Delta, or a scikit-learn estimator.
    features
        Text such as `words:1-2`, or `Features(mfw=500)`, where the classifier's own choice is not wanted.
    distance
        For the classifier `delta`, which is then the default in place of `ridge`.
    chunk_size
        Learn from chunks of so many words. stylo's classifiers otherwise learn from whole texts.
    work_column
        An author's documents that share a value in this column are one work, and are held out together.
    typography
        `use` or `ignore` the shapes of quotation marks and dashes, and line ends. `auto` uses them for short texts that
        look born-digital.

    Examples
    --------
    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is, and so on " * 60, "Bo_1": "but is it? but no " * 60})
    >>> Candidates(known).attribute(pystylo.read({"letter": "and so it is, so on " * 20})).authors
    ['Ann']
    """

    def __init__(
        self,
        known: Corpus,
        classifier: ClassifierChoice = None,
        *,
        features: str | Features | None = None,
        distance: DistanceChoice | None = None,
        chunk_size: int | None = None,
        work_column: str | None = None,
        typography: str = TYPOGRAPHY[0],
    ) -> None:
        at_least(1, chunk_size=chunk_size)
        typography = choose(typography, TYPOGRAPHY, option("typography"))
        works = Works.of(known, work_column, chunk_size)
        default = "delta" if distance else DEFAULT_CLASSIFIER
        chosen = with_distance(default if classifier is None else classifier, distance or DEFAULT_DISTANCE)
        counted_as = features if isinstance(features, Features) else Features(features)
        self.panel = Panel(works, chosen, counted_as, chunk_size, typography)

    @property
    def names(self) -> list[str]:
        return self.panel.works.names

    def attribute(self, unknown: Corpus, *, outsiders: float = DEFAULT_OUTSIDERS) -> Attribution:
        """See `pystylo.attribute`."""
        check_outsiders(outsiders)
        overlap = Overlap.of(self.panel.works.corpus, read_like(unknown, self.panel.works.corpus))
        return Attribution.of(self._without(overlap), overlap, outsiders)

    def reliability(self, lengths: Iterable[int] | None = None, *, outsiders: float = DEFAULT_OUTSIDERS) -> Reliability:
        """How often held-out passages of each length go to their own author, and how often to another."""
        longest = trial_length(LENGTHS[-1], self.panel.works)
        lengths = sorted(set(lengths or [length for length in LENGTHS if length <= longest]))
        at_least(1, length=lengths[0])
        return Reliability.of(self.panel, track(lengths, "Trying lengths"), outsiders)

    def rolling(
        self,
        text: Corpus,
        *,
        window: int | None = None,
        step: int | None = None,
        milestones: Iterable[int] = (),
        by_division: bool = False,
        outsiders: float = DEFAULT_OUTSIDERS,
    ) -> RollingAttribution:
        """See `pystylo.rolling`."""
        check_outsiders(outsiders)
        known = self.panel.works.corpus
        windows = Windows.along(text, known, window, step, milestones, by_division)
        overlap = Overlap.of(known, windows.text)
        authors = factorise(known.metadata.authors)[1]
        shared = np.bincount(authors, overlap.in_known.words_by(overlap.in_known.documents, len(known)))
        if (np.bincount(authors, known.lengths) - shared >= np.minimum(shared, 2 * windows.size)).all():
            return roll(self._without(overlap), windows, np.zeros(len(windows), bool), outsiders)
        # The known texts are largely passages of this one, so its other windows are judged by them.
        return roll(self.panel, windows, windows.touching(overlap.in_test), outsiders)

    def _without(self, overlap: Overlap) -> Panel:
        works = self.panel.works.without(overlap)
        return self.panel if works is self.panel.works else replace(self.panel, works=works)

    def __repr__(self) -> str:
        return f"<{counted(len(self.names), 'candidate')} ({listing(self.names)}), by {self.panel.classifier.title}>"


def attribute(known: Corpus, unknown: Corpus, *, outsiders: float = DEFAULT_OUTSIDERS, **learning: Any) -> Attribution:
    """Name the author of each unknown text, or say that no candidate wrote it or that it cannot be told.

    A classifier ranks the candidates. The probabilities also weigh how near the text is to the best of them, on the
    scale that their own held-out works set. Passages that stand on both sides are first cut from the known texts.

    Parameters
    ----------
    known
        Texts by the candidates.
    unknown
        The texts in question.
    outsiders
        The chance, before a text is read, that no candidate wrote it.
    **learning
        `classifier`, `features` and the other keywords of `Candidates`.

    Examples
    --------
    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is, and so on " * 60, "Bo_1": "but is it? but no " * 60})
    >>> attribute(known, pystylo.read({"letter": "taip ir yra, o gal ne " * 20})).verdicts
    ['none']
    """
    return Candidates(known, **learning).attribute(unknown, outsiders=outsiders)


def rolling(
    known: Corpus,
    text: Corpus,
    *,
    window: int | None = None,
    step: int | None = None,
    milestones: Iterable[int] = (),
    by_division: bool = False,
    outsiders: float = DEFAULT_OUTSIDERS,
    **learning: Any,
) -> RollingAttribution:
    """Attribute windows along a text (Eder 2016), and find the points where one hand gives way to another.

    Parameters
    ----------
    known
        Texts by the candidates.
    text
        The text in question. Several documents are joined, in corpus order.
    window, step
        Words in a window, and from one to the next: by default 5,000 or a fifth of the text, and a tenth of that.
    milestones
        Word positions to mark in the plot.
    by_division
        Judge each document, such as a scene, in place of windows.
    outsiders
        The chance, before a window is read, that no candidate wrote it.
    **learning
        `classifier`, `features` and the other keywords of `Candidates`.

    Examples
    --------
    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is, and so on " * 60, "Bo_1": "but is it? but no " * 60})
    >>> text = pystylo.read(["and so it is, so on " * 50 + "no, but is it? " * 70])
    >>> [change.after for change in rolling(known, text, outsiders=0).changes]
    ['Bo']
    """
    return Candidates(known, **learning).rolling(
        text, window=window, step=step, milestones=milestones, by_division=by_division, outsiders=outsiders
    )


def with_distance(choice: ClassifierChoice, distance: DistanceChoice) -> Classifier:
    """The classifier that a choice stands for. Delta is named after its distance where that has a name."""
    classifier = find_classifier(choice)
    if "distance" in classifier.options.values() and isinstance(distance, str):
        return replace(find_classifier(distance), name=classifier.name)
    return classifier.with_options(distance=distance)
