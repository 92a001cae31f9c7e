"""Keywords: the features that many of a group's authors use more than other authors do."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.spans import Spans
from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.relabelling import LEVEL, Labels
from pystylo.support.arrays import Array
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.errors import at_least, must_fit
from pystylo.support.table import Table
from pystylo.support.wording import counted

DEFAULT_CANDIDATES = 5000
_BATCH, _SETTLED, _MOST_RELABELLINGS = 2000, 20, 500_000


@dataclass(frozen=True, eq=False, repr=False)
class Keyness(Displayed):
    """A row for each feature, the best attested first. Matrices have a row for each group."""

    corpus: Corpus
    label: str
    unit: str
    groups: list[str]
    members: Array  # the number of authors in each group
    features: Array
    favoured_by: Array  # the number of a group
    z: Array
    p_values: Array
    q_values: Array
    counts: Array
    totals: Array  # what turns each count into a frequency
    users: Array
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.features)

    @property
    def is_discovery(self) -> Array:
        """Of the features marked so, no more than 5% are expected to be there by chance."""
        return self.q_values < LEVEL

    @property
    def log_ratios(self) -> Array:
        """Binary log of the frequency in the favouring group over that in all others. A zero counts as a half."""
        own = self.favoured_by, np.arange(len(self))
        inside = np.maximum(self.counts[own], 0.5) / self.totals[own].clip(1)
        rest, rest_total = self.counts.sum(axis=0) - self.counts[own], self.totals.sum(axis=0) - self.totals[own]
        return np.asarray(np.log2(inside * rest_total.clip(1) / np.maximum(rest, 0.5)))

    def leading(self, group: str, most: int = 10) -> Array:
        """The rows of a group's first features."""
        return np.flatnonzero(self.favoured_by == self.groups.index(group))[:most]

    plot = chained("plots.keywords.draw_keyness")

    def headline(self) -> str:
        found = counted(int(self.is_discovery.sum()), "keyword")
        return f"{found} among {len(self):,} {self.label}, at a false discovery rate of {LEVEL:.0%}"

    def to_table(self) -> Table:
        scores = {
            "feature": self.features,
            "group": np.array(self.groups, object)[self.favoured_by],
            "log_ratio": self.log_ratios,
            "log_likelihood": _log_likelihood(self.counts, self.totals),
            "z": self.z,
            "p_value": self.p_values,
            "q_value": self.q_values,
            "discovery": self.is_discovery,
        }
        rates = 1e6 * self.counts / self.totals.clip(1)
        for name, rows in ("count", self.counts), (f"{self.unit}s", self.users), ("per_million", rates):
            scores |= {f"{name}_{group}": row for group, row in zip(self.groups, rows, strict=True)}
        return Table.of(scores)


def keyness(
    authors: AuthorSamples, features: str = "words", *, top: int = DEFAULT_CANDIDATES, seed: int = 0, **counting: Any
) -> Keyness:
    """Test each of the `top` most frequent features by relabelling the authors. `counting` goes to `Samples.count`.

    Counts and numbers of authors are those of all the groups' words. The test sees only the authors' equal
    samples, and the square roots of their counts, so that nobody's pet phrase can carry a group.
    """
    from scipy.sparse import csr_array

    at_least(1, keyness_top=top)
    roster = authors.roster
    width = len(roster.group_names)
    places, owners = np.unique(roster.authors.astype(np.int64) * width + roster.groups, return_inverse=True)
    spans = Spans.of_documents(roster.corpus, owners[roster.seats])
    wholes = Samples.unnamed(roster.corpus, spans)
    table = wholes.count(features, needed=top, keep_empty=True, **counting).top(top)
    counting["feature_list"] = table.features
    sampled = authors.count(features, keep_empty=True, **counting)

    tested, z, p_values = _test(_aligned(sampled, table), authors.labels(), np.random.default_rng(seed))
    favoured_by = np.unique(roster.groups[authors.seats])[tested]
    q_values = false_discovery_rates(p_values)
    members = csr_array((np.ones(len(places), np.int64), (places % width, np.arange(len(places)))))
    counts, users = ((members @ cells).toarray() for cells in (table.counts, table.counts.sign()))
    totals = (members @ table.divisors)[:, table.families]
    order = np.lexsort((-_log_likelihood(counts, totals), -z.round(9), q_values))
    columns = np.array(table.features, object), favoured_by, z, p_values, q_values, counts, totals, users
    about = roster.corpus, table.label, roster.unit, roster.group_names, members.sum(axis=1)
    notes = tuple(dict.fromkeys([*authors.notes, *table.notes]))
    return Keyness(*about, *(column[..., order] for column in columns), notes=notes)  # type: ignore[misc,arg-type]


def false_discovery_rates(p_values: Array) -> Array:
    """Benjamini and Hochberg's q-values. SciPy has them too, in a module that takes a second to load."""
    order = np.argsort(-p_values, kind="stable")
    rates = np.empty(len(order))
    rates[order] = np.minimum.accumulate(p_values[order] * len(order) / np.arange(len(order), 0, -1))
    return rates


def _log_likelihood(counts: Array, totals: Array) -> Array:
    """The customary score. It takes every word for a separate witness, so here it only breaks ties."""
    expected = totals * counts.sum(axis=0) / totals.sum(axis=0).clip(1)
    return np.asarray(2 * (counts * np.log(counts.clip(1) / expected.clip(1e-300))).sum(axis=0)).clip(0)


def _aligned(sampled: FeatureTable, table: FeatureTable) -> Array:
    """Root frequencies in the samples, for each of the table's features."""
    must_fit(32 * len(sampled) * table.width, f"Keyness for {table.width:,} features", "Lower --keyness-top.")
    column = {feature: i for i, feature in enumerate(table.features)}
    roots = np.zeros((len(sampled), table.width))
    roots[:, [column[feature] for feature in sampled.features]] = np.sqrt(sampled.frequencies)
    return roots


def _test(values: Array, labels: Labels, random: np.random.Generator) -> tuple[Array, Array, Array]:
    """For each column: the group that has most of it, by how many standard deviations, and the p-value."""
    groups = labels.groups.max() + 1
    members, variances = np.eye(groups)[labels.groups].T, np.zeros((groups, values.shape[1]))
    for rows in labels.by_stratum():
        values[rows] -= values[rows].mean(axis=0)
        inside = members[:, rows].sum(axis=1)
        spread = (values[rows] ** 2).sum(axis=0) / (len(rows) * max(len(rows) - 1, 1))
        variances += np.outer(inside * (len(rows) - inside), spread)
    sums = members @ values
    z = np.divide(sums, np.sqrt(variances), out=np.zeros_like(sums), where=variances > 1e-18)
    best = z.round(9).argmax(axis=0), np.arange(values.shape[1])
    # Each group could have been the one to favour a feature, so the chances add up.
    return best[0], z[best], np.minimum(groups * _tails(values, best[0], sums[best], labels, random), 1)


def _tails(values: Array, groups: Array, sums: Array, labels: Labels, random: np.random.Generator) -> Array:
    """How often a random group's sum is as large. Only the rarest sums get many tries (Besag and Clifford 1991)."""
    reached, tries, unsettled = np.ones(len(sums)), np.ones(len(sums)), np.arange(len(sums))
    is_exact = labels.ways <= 10 * _BATCH
    while len(unsettled):
        rows = labels.others(10 * _BATCH if is_exact else _BATCH, random)
        for group in np.unique(groups[unsettled]):
            members, own = (rows == group).astype(float), unsettled[groups[unsettled] == group]
            for part in np.array_split(own, len(own) * len(rows) // 2**21 + 1):
                reached[part] += (members @ values[:, part] >= sums[part] - 1e-9).sum(axis=0)
        tries[unsettled] += len(rows)
        unsettled = unsettled[reached[unsettled] < _SETTLED]
        # More tries help only the p-values that lie at the floor, until it is a tenth of what a discovery needs.
        floored = int((reached <= 2).sum())
        enough = 10 * (labels.groups.max() + 1) * len(sums) / (LEVEL * floored) if floored else 0
        if is_exact or tries.max() >= min(enough, _MOST_RELABELLINGS):
            break
    return reached / tries
