"""What the results of `attribute` and `rolling` share."""

from dataclasses import dataclass

from pystylo.authorship.judge import Judgement
from pystylo.authorship.panel import Panel
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed


@dataclass(frozen=True, eq=False, repr=False)
class Judged(Displayed):
    """Arrays have a row for each text or window, and a column for each candidate."""

    panel: Panel
    judgement: Judgement

    @property
    def candidates(self) -> list[str]:
        return self.panel.works.names

    @property
    def scores(self) -> Array:
        return self.judgement.scores

    @property
    def probabilities(self) -> Array:
        return self.judgement.probabilities[:, :-1]

    @property
    def outsider(self) -> Array:
        """The probability that no candidate wrote each."""
        return self.judgement.probabilities[:, -1]

    @property
    def authors(self) -> list[str]:
        """The best candidate for each, however poor."""
        return [self.candidates[best] for best in self.judgement.best]

    @property
    def verdicts(self) -> list[str]:
        """A name, `none` or `undecided`."""
        return self.judgement.verdicts(self.candidates)

    plot_fit = later.draw_fit
