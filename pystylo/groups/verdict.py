"""The result of the test of the groups, and what may be concluded from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pystylo.distances.matrix import Distances
from pystylo.groups.design import GroupDesign
from pystylo.groups.factors import Factor
from pystylo.groups.regression import Term
from pystylo.groups.relabelling import LEVEL
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording import groups as say

_SIZES = ((0.14, "large"), (0.06, "moderate"), (-1, "small"))  # Cohen's marks for a share of variance


@dataclass(frozen=True, eq=False, repr=False)
class GroupTest(Displayed):
    """R² is the share of the sum of squared distances that lies between the groups, beyond any other `factors`."""

    distances: Distances
    design: GroupDesign
    term: Term
    interval: tuple[float, float]  # 95%, for R²
    chance: float  # the mean R² of random groups
    is_exact: bool  # whether every relabelling was tried
    authors: int  # or whatever else was relabelled: see `unit`
    words: int  # in each sample
    factors: tuple[Factor, ...]  # of the model, the groups first

    plot = later.draw_test

    @property
    def notes(self) -> tuple[Message, ...]:  # type: ignore[override]
        notes = self.distances.notes
        return (*notes, say.other_causes(self.distances.measured)) if self.is_significant else notes

    @property
    def unit(self) -> str:
        return self.design.unit

    @property
    def groups(self) -> list[str]:
        return sorted(set(self.distances.metadata.groups))

    @property
    def held(self) -> list[str]:
        return [factor.name for factor in self.factors[1:]]

    @property
    def r_squared(self) -> float:
        return self.term.r_squared

    @property
    def pseudo_f(self) -> float | None:
        return self.term.pseudo_f

    @property
    def relabelled(self) -> Array:
        """R² under each other labelling."""
        return self.term.shares[1:]

    @property
    def p_value(self) -> float:
        """The share of labellings, the real one included, whose groups differ at least as much."""
        return self.term.p_value

    @property
    def can_tell(self) -> bool:
        """Whether any difference at all could have been put down to the groups."""
        return self.term.smallest_p < LEVEL and self.design.knows_authors

    @property
    def is_significant(self) -> bool:
        return self.p_value < LEVEL and self.can_tell

    @property
    def effect(self) -> float:
        """R² beyond chance (adjusted R²), which does not grow as authors get fewer."""
        return (self.r_squared - self.chance) / (1 - self.chance) if self.chance < 1 - 1e-12 else 0.0

    def summary(self) -> dict[str, Any]:
        return {
            "verdict": self.headline().kind,
            "p_value": self.p_value,
            "r_squared": self.r_squared,
            "r_squared_low": self.interval[0],
            "r_squared_high": self.interval[1],
            "r_squared_chance": self.chance,
            "r_squared_adjusted": self.effect,
            "pseudo_f": self.pseudo_f,
            "permutations": len(self.relabelled),
            "relabelled": f"{self.unit}s",
            "authors": self.authors,
            "author_words": self.words,
        }

    def headline(self) -> Message:
        """The verdict."""
        by, groups, within = self.factors[0].name, self.groups, self.design.within
        if not self.distances.condensed.any():
            return say.samples_alike(by, groups, self.distances.basis)
        if self.held and (not self.term.degrees or self.term.residual_degrees < 1):
            return say.confounded(by, self.held, self.unit)
        if self.term.smallest_p >= LEVEL:
            if not self.is_exact and len(self.relabelled) < 100:
                return say.too_few_relabellings(by, groups)
            return say.too_few_units(by, groups, self.unit, self.authors, within, self.term.smallest_p)
        evidence = say.relabelling(self.unit, self.authors, within, len(self.relabelled), self.is_exact, self.p_value)
        if self.p_value >= LEVEL:
            return say.no_evidence(by, groups, self.held, evidence)
        if not self.design.knows_authors:
            return say.authors_unknown(by, groups, evidence)
        size = next(word for least, word in _SIZES if self.effect >= least)
        return say.groups_differ(by, groups, self.held, size, evidence)

    def findings(self) -> Iterator[Message]:
        yield self.headline()
        if self.can_tell:
            if self.design.scope:
                yield say.narrow_scope(self.design.scope)
            yield say.effect_size(self.unit, self.r_squared, *self.interval, self.chance, self.held)

    def to_table(self) -> Table:
        summary = self.summary()
        return Table(["measure", "value"], [list(summary), list(summary.values())])


@dataclass(frozen=True, eq=False, repr=False)
class FactorTests(Displayed):
    """Each factor's share of the variation and its p-value, with all the others held fixed."""

    test: GroupTest
    terms: tuple[Term, ...]  # one for each of the test's factors
    alone: tuple[Term, ...]  # the same with nothing held fixed
    notes: tuple[Message, ...] = ()

    def headline(self) -> Message:
        return say.factors_method([f.name for f in self.test.factors], [f.form for f in self.test.factors])

    def findings(self) -> Iterator[Message]:
        """On the factors other than the groups, and on any that shows only while the others are ignored."""
        for name, term in zip(self.test.held, self.terms[1:], strict=True):
            if term.smallest_p < LEVEL and self.test.design.knows_authors:
                yield say.factor_share(name, term.r_squared, term.chance, term.p_value, term.p_value < LEVEL)
            else:
                yield say.factor_unclear(name, self.test.unit)
        names = [factor.name for factor in self.test.factors]
        for name, term, alone in zip(names, self.terms, self.alone, strict=True):
            if alone.p_value < LEVEL <= term.p_value and self.test.design.knows_authors:
                others = [other for other in names if other != name]
                yield say.only_alone(name, others, self.test.unit, alone.r_squared, alone.p_value)

    def to_table(self) -> Table:
        columns: dict[str, list[Any]] = {
            "factor": [factor.name for factor in self.test.factors],
            "fitted_as": [factor.form for factor in self.test.factors],
            "df": [term.degrees for term in self.terms],
            "r_squared": [term.r_squared for term in self.terms],
            "r_squared_chance": [term.chance for term in self.terms],
            "pseudo_f": [term.pseudo_f for term in self.terms],
            "p_value": [term.p_value for term in self.terms],
            "r_squared_alone": [term.r_squared for term in self.alone],
            "p_value_alone": [term.p_value for term in self.alone],
        }
        return Table.of(columns)
