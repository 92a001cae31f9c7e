"""Keywords: the features that many of a group's authors use more than other authors do."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.design import GroupDesign
from pystylo.groups.factors import column_of
from pystylo.groups.overuse import overuse
from pystylo.groups.recounting import recount
from pystylo.groups.relabelling import LEVEL, crossed
from pystylo.groups.tails import false_discovery_rates
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import at_least, must_fit
from pystylo.support.table import Table
from pystylo.wording import Message, markers, option

DEFAULT_CANDIDATES = 5000
_MOST_LISTED = 50  # groups with columns of their own in the table


@dataclass(frozen=True, eq=False, repr=False)
class Keyness(Displayed):
    """A row for each feature, the best attested first. Matrices have a row for each group."""

    design: GroupDesign
    held: list[str]  # the factors that the test held fixed
    label: str
    caption: str
    members: Array  # the number of authors in each group
    features: Array
    favoured_by: Array  # the number of the group in which it is most frequent
    z: Array
    p_values: Array
    q_values: Array
    counts: Array
    totals: Array  # what turns each count into a frequency
    users: Array
    log_likelihoods: Array
    notes: tuple[Message, ...] = ()

    plot = later.draw_keyness

    def __len__(self) -> int:
        return len(self.features)

    @property
    def corpus(self) -> Corpus:
        return self.design.corpus

    @property
    def unit(self) -> str:
        return self.design.unit

    @property
    def groups(self) -> list[str]:
        return self.design.group_names

    @property
    def is_discovery(self) -> Array:
        """Of the features marked so, no more than 5% are expected to be there by chance."""
        return (self.q_values < LEVEL) & self.design.knows_authors

    @property
    def log_ratios(self) -> Array:
        """Binary log of the frequency in the favouring group over that in all others.

        A feature that they lack counts as half a use, in the words of whichever side has more.
        """
        (own, rest), (own_total, rest_total) = self._sides(self.counts), self._sides(self.totals)
        elsewhere = np.where(rest > 0, rest / rest_total.clip(1), 0.5 / np.maximum(own_total, rest_total))
        return np.asarray(np.log2(np.maximum(own, 0.5) / own_total.clip(1) / elsewhere))

    def _sides(self, matrix: Array) -> tuple[Array, Array]:
        own = matrix[self.favoured_by, np.arange(len(self))]
        return own, matrix.sum(axis=0) - own

    def leading(self, group: str, most: int = 10) -> Array:
        """The rows of a group's first features."""
        return np.flatnonzero(self.favoured_by == self.groups.index(group))[:most]

    def headline(self) -> Message:
        if not self.design.knows_authors:
            return markers.keywords_without_authors(self.label)
        if not (found := self.is_discovery).any():
            return markers.no_keywords(len(self), self.label)
        leaders = {
            self.groups[group]: self.features[found & (self.favoured_by == group)][:6].tolist()
            for group in np.unique(self.favoured_by[found])[:6]
        }
        return markers.keywords(int(found.sum()), len(self), self.label, leaders, self.held)

    def to_table(self) -> Table:
        scores = {
            "feature": self.features,
            "group": np.array(self.groups, object)[self.favoured_by],
            "log_ratio": self.log_ratios,
            "log_likelihood": self.log_likelihoods,
            "z": self.z,
            "p_value": self.p_values,
            "q_value": self.q_values,
            "discovery": self.is_discovery,
        }
        return Table.of(scores | dict(self._uses()))

    def _uses(self) -> Iterator[tuple[str, Array]]:
        groups, counts, users, totals = self.groups, self.counts, self.users, self.totals
        if len(groups) > _MOST_LISTED:
            groups = ["in_group", "elsewhere"]
            counts, users, totals = (np.array(self._sides(matrix)) for matrix in (counts, users, totals))
        for name, rows in ("count", counts), (f"{self.unit}s", users), ("per_million", 1e6 * counts / totals.clip(1)):
            yield from zip((f"{name}_{group}" for group in groups), rows, strict=True)


def keyness(
    authors: AuthorSamples, features: str = "words", *, top: int = DEFAULT_CANDIDATES, seed: int = 0, **counting: Any
) -> Keyness:
    """Find the features that mark a group, at a false discovery rate of 5% (Benjamini and Hochberg 1995).

    A feature belongs to the group in whose words it is most frequent, and is tested for that group by relabelling
    the authors' equal samples. The test takes square roots, so that nobody's pet phrase can carry a group.

    Parameters
    ----------
    authors : from `sample_authors`, whose `within` and `adjust_for` hold here too.
    features, **counting : as for `Samples.count`.
    top : how many of the most frequent features are tested.
    seed : for the relabellings.

    Examples
    --------
    >>> import pystylo
    >>> texts = {f"{name}_{n}": f"{word} the hill" for name, word in (("A", "upon"), ("B", "on")) for n in range(8)}
    >>> found = keyness(pystylo.sample_authors(pystylo.read(texts), "author")).to_frame()
    >>> sorted(found.group[found.discovery].items())
    [('on', 'B'), ('upon', 'A')]
    """
    from scipy.sparse import csr_array

    at_least(1, keyness_top=top)
    design = authors.design
    _, firsts, owners = np.unique(crossed(design.units, design.groups), return_index=True, return_inverse=True)
    wholes = Samples.unnamed(design.corpus, Spans.of_documents(design.corpus, owners[design.cells]))
    table = wholes.count(features, needed=top, keep_empty=True, **counting).top(top)
    rows = len(authors) + len(design.group_names)
    must_fit(32 * rows * table.width, f"Keyness for {table.width:,} features", f"Lower {option('keyness_top')}.")
    members = csr_array((np.ones(len(firsts), np.int64), (design.groups[firsts], np.arange(len(firsts)))))
    counts, users = ((members @ cells).toarray() for cells in (table.counts, table.counts.sign()))
    totals = (members @ table.divisors)[:, table.families]
    rates = counts / totals.clip(1)
    favoured_by = rates.argmax(axis=0)

    roots = np.sqrt(recount(authors, table, {"features": features, **counting}).frequencies)
    z, p_values = overuse(roots, authors, favoured_by, np.random.default_rng(seed))
    p_values[np.ptp(rates, axis=0) == 0] = 1
    q_values, scores = false_discovery_rates(p_values), _log_likelihood(counts, totals)
    order = np.lexsort((-scores, -z.round(9), q_values))
    return Keyness(
        design=design,
        held=[*design.within, *map(column_of, authors.adjust_for)],
        label=table.label,
        caption=table.caption(),
        members=members.sum(axis=1),
        features=np.array(table.features, object)[order],
        favoured_by=favoured_by[order],
        z=z[order],
        p_values=p_values[order],
        q_values=q_values[order],
        counts=counts[:, order],
        totals=totals[:, order],
        users=users[:, order],
        log_likelihoods=scores[order],
        notes=tuple(dict.fromkeys([*authors.notes, *table.notes])),
    )


def _log_likelihood(counts: Array, totals: Array) -> Array:
    """The customary score. It takes every word for a separate witness, so here it only breaks ties."""
    expected = totals * counts.sum(axis=0) / totals.sum(axis=0).clip(1)
    return np.asarray(2 * (counts * np.log(counts.clip(1) / expected.clip(1e-300))).sum(axis=0)).clip(0)
