"""How strongly two words attract each other, and which pairs that makes expressions.

A measure takes arrays of n11 (the pair's count), n1p (all pairs with its first word), np1 (all with
its second) and n (all pairs), and returns a score for each pair; higher is stronger.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from typing import Any

import numpy as np

from pystylo.support.arrays import Array
from pystylo.support.errors import InputError, at_least, choose
from pystylo.wording import option

Association = Callable[[Array, Array, Array, float], Array]


def log_likelihood(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """2 Σ O ln(O/E) over the 2 × 2 table (Dunning 1993)."""
    excess, total = n11 - n1p * np1 / n, np.zeros(len(n11))
    for sign, row, column in (1, n1p, np1), (-1, n1p, n - np1), (-1, n - n1p, np1), (1, n - n1p, n - np1):
        expected = row * column / n
        observed = np.rint(expected + sign * excess)
        seen = observed > 0
        # O/E is all but 1 in the large cells, where log1p keeps the digits that log would lose.
        total[seen] += observed[seen] * np.log1p(sign * excess[seen] / expected[seen])
    return 2 * total


def dice(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """2 n11 / (n1p + np1)."""
    return 2 * n11 / (n1p + np1)


def pmi(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """Pointwise mutual information: log2(observed / expected)."""
    return np.log2(n11 * n / (n1p * np1))


def t_score(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """(observed − expected) / √observed."""
    return (n11 - n1p * np1 / n) / np.sqrt(n11)


def chi_square(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """Σ (O − E)² / E over the 2 × 2 table."""
    margins = n1p * np1 * (n - n1p) * (n - np1)
    return np.divide(n * (n11 * n - n1p * np1) ** 2, margins, out=np.zeros(len(n11)), where=margins > 0)


def salience(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
    """PMI × ln n11, which puts first what is both tight and frequent."""
    return pmi(n11, n1p, np1, n) * np.log(n11)


ASSOCIATIONS: dict[str, Association] = {
    "log-likelihood": log_likelihood,
    "dice": dice,
    "pmi": pmi,
    "t-score": t_score,
    "chi-square": chi_square,
    "salience": salience,
}
CLASS_RULES = ("keep", "drop", "only")


def _function(measure: str | Callable[..., Any]) -> Association:
    if isinstance(measure, str):
        return ASSOCIATIONS[choose(measure.replace("_", "-"), ASSOCIATIONS, "association measure")]
    return _from_nltk(measure) if str(getattr(measure, "__module__", "")).startswith("nltk.") else measure


@cache  # remembered expressions are looked up by their measures, so each must stay one object
def _from_nltk(measure: Callable[..., float]) -> Association:
    @wraps(measure)
    def pair_by_pair(n11: Array, n1p: Array, np1: Array, n: float) -> Array:
        return np.array([measure(both, margins, n) for both, *margins in np.transpose([n11, n1p, np1]).tolist()])

    return pair_by_pair


@dataclass(frozen=True)
class MweSelection:
    """Expressions are the union of the `top` pairs by each measure, among those seen `min_count` times.

    That list is then filtered: by the number of authors who use an expression, by its evenness among them (0 to 1),
    and by class. `names` and `function_words` say whether to `keep` or `drop` that class, or to keep `only` it.
    """

    measures: Sequence[str | Association] = ("log-likelihood", "dice")
    top: int = 2500
    min_count: int = 5
    min_authors: int = 1
    min_evenness: float = 0
    names: str = CLASS_RULES[0]
    function_words: str = CLASS_RULES[0]

    def __post_init__(self) -> None:
        at_least(1, mwe_top=self.top, mwe_min_count=self.min_count, mwe_min_authors=self.min_authors)
        if not 0 <= self.min_evenness <= 1:
            raise InputError(f"{option('mwe_min_evenness')} is a number from 0 to 1, not {self.min_evenness}.")
        for name in ("names", "function_words"):
            object.__setattr__(self, name, choose(getattr(self, name), CLASS_RULES, option(f"mwe_{name}")))
        if not self.functions:
            raise InputError(f"{option('mwe_measures')} needs one or more of: {', '.join(ASSOCIATIONS)}.")

    @property
    def functions(self) -> list[Association]:
        given = [self.measures] if isinstance(self.measures, str) or callable(self.measures) else self.measures
        return list(map(_function, given))

    @property
    def filters(self) -> dict[str, Any]:
        """Those that are set."""
        given = {name: getattr(self, name) for name in ("min_authors", "min_evenness", "names", "function_words")}
        return {name: value for name, value in given.items() if value != getattr(MweSelection, name)}

    def passes(self, aids: Mapping[str, Array]) -> Array:
        """A mask over expressions, from their `Expressions.aids`."""
        kept = aids["evenness"] >= self.min_evenness
        if self.min_authors > 1:
            kept &= aids["authors"] >= self.min_authors
        for rule, marked in (self.names, aids["likely_name"]), (self.function_words, aids["function_words"]):
            if rule != "keep":
                kept &= marked == (rule == "only")
        return kept

    def pick(self, n11: Array, n1p: Array, np1: Array, n: float) -> Array:
        """A mask over pairs. Ties go to the more frequent pair, then to the earlier."""
        n11, n1p, np1 = (np.asarray(counts, float) for counts in (n11, n1p, np1))
        # Pairs that avoid each other score high on the two-sided measures, yet are no expressions.
        able = np.flatnonzero((n11 >= self.min_count) & (n11 * n >= n1p * np1))
        picked = np.zeros(len(n11), bool)
        for measure in self.functions:
            scores = np.asarray(measure(n11[able], n1p[able], np1[able], float(n)))
            least = -np.partition(-scores, self.top)[self.top] if len(able) > self.top else -np.inf
            best = np.flatnonzero(~(scores < least))  # only these need sorting
            picked[able[best[np.lexsort((-n11[able[best]], -scores[best]))[: self.top]]]] = True
        return picked
