"""Keywords: the features that many of a group's authors use more than other authors do."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.design import GroupDesign
from pystylo.groups.factors import column_of
from pystylo.groups.overuse import overuse
from pystylo.groups.relabelling import LEVEL, crossed
from pystylo.groups.tails import false_discovery_rates
from pystylo.support import later
from pystylo.support.arrays import Array, summed
from pystylo.support.display import Tabulated
from pystylo.support.errors import at_least, must_fit
from pystylo.support.table import Table
from pystylo.wording import Message, markers, option

DEFAULT_CANDIDATES = 5000
_MOST_LISTED = 50  # groups with columns of their own in the table


@dataclass(frozen=True, eq=False, repr=False)
class Keyness(Tabulated):
    """A row for each feature, the best attested first."""

    design: GroupDesign
    held: list[str]  # the factors that the test held fixed
    label: str
    caption: str
    members: Array  # the number of authors in each group
    features: Array
    favoured_by: Array  # the number of the group in which it is most frequent
    log_ratios: Array  # binary log of its frequency there over that in all other groups
    users: Array  # a row for the authors of that group who use it, and one for the others
    is_discovery: Array  # of the features marked so, no more than 5% are expected to be there by chance
    table: Table
    notes: tuple[Message, ...] = ()

    plot = later.draw_keyness

    def __len__(self) -> int:
        return len(self.features)

    @property
    def groups(self) -> list[str]:
        return self.design.group_names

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
    at_least(1, keyness_top=top)
    design = authors.design
    _, firsts, owners = np.unique(crossed(design.units, design.groups), return_index=True, return_inverse=True)
    wholes = Samples.unnamed(design.corpus, Spans.of_documents(design.corpus, owners[design.cells]))
    table = wholes.count(features, needed=top, keep_empty=True, **counting).top(top)
    must_fit(
        32 * len(authors) * table.width, f"Keyness for {table.width:,} features", f"Lower {option('keyness_top')}."
    )
    groups, names = design.groups[firsts], design.group_names
    counts, users, totals = (summed(cells, groups) for cells in (table.counts, table.counts.sign(), table.divisors))
    rates = counts.tocoo().astype(float)
    rates.data /= totals[rates.row, table.families[rates.col]]
    favoured_by = rates.argmax(axis=0).ravel()

    roots = np.sqrt(authors.count_like(table, features, **counting).frequencies)
    z, p_values = overuse(roots, authors, favoured_by, np.random.default_rng(seed))
    p_values[(rates.max(axis=0) - rates.min(axis=0)).toarray().ravel() == 0] = 1
    q_values = false_discovery_rates(p_values)

    every = np.arange(table.width)
    uses, fans = _sides(counts, favoured_by, every), _sides(users, favoured_by, every)
    words = _sides(totals, favoured_by, table.families)
    # The customary score takes every word for a separate witness, so here it only breaks ties.
    rates.data = np.log(rates.data * words.sum(axis=0)[rates.col] / uses.sum(axis=0)[rates.col])
    scores = 2 * (counts * rates).sum(axis=0).clip(0)
    # A feature that the other groups lack counts as half a use, in the words of whichever side has more.
    elsewhere = np.where(uses[1] > 0, uses[1] / words[1].clip(1), 0.5 / words.max(axis=0))
    columns = {
        "feature": np.array(table.features, object),
        "group": np.array(names, object)[favoured_by],
        "log_ratio": np.log2(np.maximum(uses[0], 0.5) / words[0].clip(1) / elsewhere),
        "log_likelihood": scores,
        "z": z,
        "p_value": p_values,
        "q_value": q_values,
        "discovery": (q_values < LEVEL) & design.knows_authors,
    }
    if len(names) > _MOST_LISTED:
        names, counts, users, totals = ["in_group", "elsewhere"], uses, fans, words
    else:
        counts, users, totals = counts.toarray(), users.toarray(), totals[:, table.families]
    for name, rows in ("count", counts), (f"{design.unit}s", users), ("per_million", 1e6 * counts / totals.clip(1)):
        columns |= {f"{name}_{group}": row for group, row in zip(names, rows, strict=True)}
    order = np.lexsort((-scores.round(7), -z.round(9), q_values))
    columns = {name: column[order] for name, column in columns.items()}
    return Keyness(
        design=design,
        held=[*design.within, *map(column_of, authors.adjust_for)],
        label=table.label,
        caption=table.caption(),
        members=np.bincount(groups),
        features=columns["feature"],
        favoured_by=favoured_by[order],
        log_ratios=columns["log_ratio"],
        users=fans[:, order],
        is_discovery=columns["discovery"],
        table=Table.of(columns),
        notes=tuple(dict.fromkeys([*authors.notes, *table.notes])),
    )


def _sides(by_group: Any, groups: Array, columns: Array) -> Array:
    """For each of these columns, a row for its group and one for all the others."""
    own = by_group[groups, columns]
    return np.array([own, by_group.sum(axis=0)[columns] - own])
