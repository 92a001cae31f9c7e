"""Rolling Delta: how far each window of a text is from each known text."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from pystylo.authorship.windows import Windows
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import Metadata
from pystylo.distances.measures import z_scores
from pystylo.evaluation.copies import Overlap
from pystylo.features.selection import Features
from pystylo.models.registry import CLASSIFIERS
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.wording import Message, option
from pystylo.wording import hands as say


@dataclass(frozen=True, eq=False, repr=False)
class RollingDelta(Displayed):
    windows: Windows
    references: Metadata  # the known texts
    deltas: Array  # windows × references
    is_shared: Array  # whether each window holds a passage of a known text
    features: str  # in words
    notes: tuple[Message, ...] = ()

    @property
    def nearest(self) -> Metadata:
        """The known text that is nearest to each window."""
        return self.references.take(self.deltas.argmin(axis=1))

    @property
    def findings(self) -> list[Message]:
        authors = self.nearest.authors[~self.is_shared]
        caption = f"the {len(authors):,} windows that count" if self.is_shared.any() else self.windows.caption()
        return [say.nearest_in_windows(caption, {name: n / len(authors) for name, n in Counter(authors).most_common()})]

    def headline(self) -> str:
        return f"{self.windows.caption()}, by rolling Delta on {self.features}"

    def to_table(self) -> Table:
        header = ["position", "author", "nearest", *(f"delta_{name}" for name in self.references.names)]
        return Table(header, [self.windows.centres, self.nearest.authors, self.nearest.names, *self.deltas.T])

    plot = later.draw_rolling_delta


def rolling_delta(
    known: Corpus,
    text: Corpus,
    *,
    window: int | None = None,
    step: int | None = None,
    milestones: Iterable[int] = (),
    features: Features | None = None,
) -> RollingDelta:
    """For each known text, the mean of |x − μ| / σ, with μ and σ over that text's own windows.

    A feature that does not vary in a known text is left out of its mean. After Rybicki, Hoover and Kestemont (2014).
    `window`, `step` and `milestones` are as in `rolling`, and the `features` are 100 words by default.

    >>> import pystylo
    >>> known = pystylo.read({"Ann_1": "so it is on " * 60 + "on it " * 60, "Bo_1": "but no " * 90 + "no " * 150})
    >>> set(rolling_delta(known, pystylo.read(["on so it so " * 50]), window=100).nearest.authors)
    {'Ann'}
    """
    windows = Windows.along(text, known, window, step, milestones)
    least = windows.size + windows.step
    known = known.keep(known.metadata.authors != "", "without an author", by_name=True)
    known = known.keep(
        known.lengths >= least, f"shorter than two windows ({least:,} words; see {option('window')})", by_name=True
    )
    slices = known.slice(chunk_size=windows.size, overlap=windows.size - windows.step)
    selection = CLASSIFIERS["delta"].completed(features).fit(slices)
    table, x = selection.table, selection.transform(windows.samples).frequencies
    owns = np.split(table.frequencies, np.cumsum(np.bincount(slices.spans.documents))[:-1])
    varying = [np.ptp(own, axis=0) > 0 for own in owns]
    usable = np.array([varies.any() for varies in varying])
    known = known.keep(usable, "the same in every window", by_name=True)
    deltas = [
        np.abs(z_scores(x, own)).sum(axis=1) / on.sum() for own, on in zip(owns, varying, strict=True) if on.any()
    ]
    notes = [*known.notes, *table.notes, *windows.notes]
    is_shared = windows.touching(Overlap.of(known, windows.text).in_test)
    if is_shared.any():
        notes.append(say.shared_with_references(int(is_shared.sum()), len(windows)))
    return RollingDelta(
        windows, known.metadata, np.column_stack(deltas), is_shared, table.caption(), tuple(dict.fromkeys(notes))
    )
