"""Several factors at once: is it gender, or party, age and year?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.groups.regression import Regression, Term
from pystylo.groups.relabelling import LEVEL, Labels, crossed
from pystylo.groups.scales import bends, mean_of_samples, numbers_in
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.wording import counted, option

_CATEGORY = ":category"
_ENOUGH_WAYS = 200


@dataclass(frozen=True, eq=False)
class Factor:
    """A column of the metadata as columns of a model, with a row for each sample."""

    name: str
    form: str  # `category`, `line` or `curve`
    columns: Array

    @classmethod
    def of(cls, samples: Samples, column: str) -> "Factor":
        """Numbers and dates give each sample's mean. Anything else gives the share of its words in each category."""
        metadata, spans = samples.corpus.metadata, samples.spans
        name = metadata.column(column_of(column))
        if name != metadata.group and not column.endswith(_CATEGORY):
            numbers = numbers_in(metadata[name])
            if not np.isnan(numbers).any():
                return cls(name, "line", mean_of_samples(spans, numbers)[:, None])
            if np.isnan(numbers).mean() < 0.2:
                raise InputError(
                    f"The column {name} holds numbers or dates, but also '{metadata[name][np.isnan(numbers)][0]}'. "
                    f"Mend or empty such cells, or write {option('adjust_for', name + _CATEGORY)}."
                )
        levels, codes = factorise(metadata[name][spans.documents])
        if len(levels) > len(samples):
            sizes = f"{len(levels):,} values for {counted(len(samples), 'sample')}"
            raise InputError(f"{option('adjust_for', name)} has {sizes}, so it would explain everything.")
        words = np.bincount(spans.owners * len(levels) + codes, spans.lengths, len(samples) * len(levels))
        return cls(name, "category", words.reshape(len(samples), -1) / spans.sizes[:, None])

    @property
    def levels(self) -> Array:
        """A number for each sample's main category, for its stretch of a curve, or for its value."""
        if self.form == "category":
            return np.asarray(self.columns.argmax(axis=1))
        return (self.columns[:, 1:] > 0).sum(axis=1) if self.form == "curve" else crossed(self.columns[:, 0])

    def curved(self) -> "Factor":
        if self.form != "line":
            return self
        return replace(self, form="curve", columns=np.hstack([self.columns, bends(self.columns[:, 0])]))


def column_of(factor: str) -> str:
    return factor.removesuffix(_CATEGORY)


def columns_of(factors: Sequence[Factor], samples: int) -> Array:
    return np.hstack([np.empty((samples, 0)), *(factor.columns for factor in factors)])


def strata_for(tested: Array, held: Sequence[Factor], blocks: Array) -> Array:
    """Who changes places with whom: those in the same categories and stretches of curves, if that leaves enough ways.

    A model takes away the categories' means, but one of them may also vary more than another.
    """
    strata = crossed(blocks, *(factor.levels for factor in held if factor.form != "line"))
    return strata if Labels(tested, strata).ways >= _ENOUGH_WAYS else blocks


def bent_where_needed(model: Regression, factors: Sequence[Factor], permutations: int, seed: int) -> list[Factor]:
    """Each number as a line, unless style bends along it: whatever follows the bend would then pass for a cause."""
    lines, orders = columns_of(factors, len(model.blocks)), model.shuffles(permutations, seed)
    return [
        factor.curved()
        if factor.form == "line" and model.term(factor.curved().columns, lines, orders).p_value < LEVEL
        else factor
        for factor in factors
    ]


def shares_without(squared: Array, blocks: Array, factors: Sequence[Factor], folds: Array) -> Array:
    """The first factor's share of the variation with each fold of the samples left out in turn."""
    shares, held = [], columns_of(factors[1:], len(blocks))
    for fold in np.unique(folds):
        kept = folds != fold
        model = Regression.of(squared[np.ix_(kept, kept)], blocks[kept])
        shares.append(model.term(factors[0].columns[kept], held[kept], model.shuffles(0, 0)).r_squared)
    return np.array(shares)


def marginal(model: Regression, tested: Factor, factors: Sequence[Factor], permutations: int, seed: int) -> Term:
    """What one of the factors adds to all the others."""
    held = [factor for factor in factors if factor is not tested]
    orders = model.shuffles(permutations, seed, strata_for(tested.levels, held, model.blocks))
    return model.term(tested.columns, columns_of(held, len(model.blocks)), orders)
