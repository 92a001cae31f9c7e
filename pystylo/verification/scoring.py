"""What a method of verification has to do."""

from abc import ABC, abstractmethod
from typing import ClassVar

from pystylo.evidence.explanation import Explanation
from pystylo.support.arrays import Array
from pystylo.verification.calibration import Line
from pystylo.verification.counts import Counts
from pystylo.verification.passages import Sides


class Scorer(ABC):
    """Scores passages against portions of known text. The higher a score, the more alike they are."""

    # From so many reference authors on, a score hardly shifts when some are held out. With fewer, a real case gets the
    # mean of its scores in the folds, to be like the made ones.
    steady_from: ClassVar[float] = float("inf")

    def __init__(self, passages: Sides, seed: int) -> None:
        self.passages, self.seed, self.counts = passages, seed, Counts.of(passages)

    @abstractmethod
    def scores(self, training: Array, tested: Array, portions: list[Array]) -> Array:
        """A row for each tested passage and a column for each portion. Only the `training` passages are learnt from."""

    def explain(
        self, trainings: list[Array], text: Array, portions: list[Array], author: str, line: Line
    ) -> Explanation | None:
        """The line's value before its bounds, traced to the passages of one text, if the score is a sum."""
        return None
