"""Which features, distance and number of features bring out the known groups best?"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.measures import DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_LINKAGE
from pystylo.support import later
from pystylo.support.display import Tabulated
from pystylo.support.errors import InputError
from pystylo.support.table import Table
from pystylo.trees.separation import can_separate
from pystylo.trees.sweep import Sweep
from pystylo.wording import Message, option
from pystylo.wording.settings import settings_compared, settings_scored

_SCORES = ("mfw", "culling", "adjusted_rand", "separated", "groups_separated")


@dataclass(frozen=True, eq=False, repr=False)
class SettingsComparison(Tabulated):
    """A row for each setting and number of features, with how well its tree sorts the samples into their groups."""

    table: Table
    group: str
    notes: tuple[Message, ...] = ()

    plot = later.draw_settings

    @classmethod
    def of(cls, sweeps: Iterable[tuple[str, Sweep]]) -> "SettingsComparison":
        """From named sweeps, which are dropped as soon as they are scored."""
        rows, notes, groups = [], list[Message](), []
        for name, sweep in sweeps:
            if not can_separate(sweep.table.metadata.groups):
                raise InputError(
                    "Settings are compared by how well known groups come out, which takes four samples and two groups, "
                    f"one of them with several samples. Name the groups with {option('color_by')}."
                )
            scores = sweep.to_table()
            rows += [(name, *row) for row in zip(*(scores[column] for column in _SCORES), strict=True)]
            notes += sweep.notes
            groups.append(sweep.table.metadata.group or "group")
        return cls(
            Table.of_rows(["setting", *_SCORES], rows), " or ".join(dict.fromkeys(groups)), tuple(dict.fromkeys(notes))
        )

    @property
    def means(self) -> Mapping[str, float]:
        """Each setting's adjusted Rand index, averaged over the numbers of features. The highest comes first."""
        names, scores = np.array(self.table["setting"]), np.array(self.table["adjusted_rand"])
        means = {name: float(scores[names == name].mean()) for name in dict.fromkeys(self.table["setting"])}
        return dict(sorted(means.items(), key=lambda item: -item[1]))

    def means_table(self) -> Table:
        return Table.of_rows(["setting", "mean_adjusted_rand"], list(self.means.items()))

    @property
    def findings(self) -> tuple[Message, ...]:
        return (settings_compared(self.group, dict(self.means), sum(self.table["separated"]), len(self.table)),)

    @property
    def methods(self) -> tuple[Message, ...]:
        return (settings_scored(len(self.means)),)

    def headline(self) -> str:
        return self.findings[0]


def compare_settings(
    texts: Corpus | Samples,
    features: str | Iterable[str] = ("words", "words:2", "chars:4"),
    distances: DistanceChoice | Iterable[DistanceChoice] = ("burrows", "eder", "cosine-delta"),
    mfw: Iterable[int] = range(100, 1001, 100),
    *,
    linkage: str = DEFAULT_LINKAGE,
    **counting: Any,
) -> SettingsComparison:
    """Cluster the samples with every kind of feature, distance and number of features, and score each tree.

    The score is the adjusted Rand index (Hubert and Arabie 1985) between the known groups and as many top branches.

    Parameters
    ----------
    texts : Corpus or Samples
        The groups are the authors, or the `color_by` column of `Corpus.slice`.
    features, distances, mfw
        The values to combine, each as in `delta`.
    linkage : str
        How samples are joined.
    **counting
        Further keywords of `Samples.count`, such as `stopwords`.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "so so it is", "A_2": "so so so it", "B_1": "it is is", "B_2": "is is it is"})
    >>> pystylo.compare_settings(corpus, "words", ["burrows", "manhattan"], [3]).means
    {"words, Burrows's Delta": 1.0, 'words, Manhattan distance': 1.0}
    """
    samples, steps = texts.slice() if isinstance(texts, Corpus) else texts, sorted(mfw)
    several = distances if isinstance(distances, Iterable) and not isinstance(distances, str) else [distances]
    measures = list(map(find_distance, several))
    kinds = [features] if isinstance(features, str) else list(features)
    if not (kinds and measures and steps):
        raise InputError("Give at least one kind of feature, one distance and one number of features.")
    tables = ((kind, samples.count(kind, **counting, needed=steps[-1])) for kind in kinds)
    return SettingsComparison.of(
        (f"{kind}, {measure.title}", table.sweep(steps, distance=measure, linkage=linkage))
        for kind, table in tables
        for measure in measures
    )
