"""The two checks that say whether groups of authors really differ. `delta` and `compare` share them."""

from dataclasses import dataclass
from functools import partial

from pystylo.groups.chance import DEFAULT_TREES
from pystylo.groups.checks import GroupChecks, check_columns
from pystylo.groups.chunks import MOST_CHUNKS
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting

_test = partial(setting, section="Test the groups")
_column = partial(_test, is_column=True, only_with={"group_by": ("*",)})


@dataclass(frozen=True, kw_only=True)
class Checking:
    within: tuple[str, ...] = _column(
        (), "compare only authors who agree in this column, such as party", takes="groups"
    )
    adjust_for: tuple[str, ...] = _column(
        (),
        "hold this column of categories or numbers fixed, and give its share too",
        label="Hold fixed",
        up_front=True,
    )
    author_words: int | None = _test(None, "words to take from each author (default: chosen from their sizes)")
    permutations: int = _test(
        DEFAULT_PERMUTATIONS, "relabellings of the authors; 0 leaves the checks out of delta", least=0
    )
    chance_trees: int | None = _test(
        None, f"trees of random groups' chunks (default: {DEFAULT_TREES}, with up to {MOST_CHUNKS} chunks)", least=0
    )
    group_by: str | None = None

    def __post_init__(self) -> None:
        check_columns(self.group_by, within=self.within, adjust_for=self.adjust_for)


def add_checks(outcome: Outcome, checks: GroupChecks) -> None:
    """Their numbers and tables."""
    if "authors" in outcome.summary:
        outcome.summary["authors_read"] = outcome.summary["authors"]
    outcome.summary |= checks.test.summary()
    outcome.tables["authors"] = checks.authors.roll()
    if checks.factors:
        outcome.tables["factors"] = checks.factors.to_table()
    if checks.chance is not None:
        outcome.summary["chance_separation"] = checks.chance
