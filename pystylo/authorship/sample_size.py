"""stylo's analysis of the minimal sample size (Eder 2017): how long must a random sample of each text be?"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.authorship.candidates import stylo_classifier
from pystylo.authorship.works import Works
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.measures import DistanceChoice
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.support.arrays import Array, factorise
from pystylo.support.chaining import chained
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.support.threads import parallel_map
from pystylo.support.wording import counted, listing

if TYPE_CHECKING:
    from pystylo.models.base import ScoringClassifier

DEFAULT_MFWS, DEFAULT_DRAWS = (100, 200, 500), 100
_MOST_TEXTS = 2000


@dataclass(frozen=True, eq=False, repr=False)
class SampleSizes(Displayed):
    """A row for each text, size and number of features."""

    table: Table
    caption: str
    notes: tuple[str, ...] = ()

    def curves(self) -> dict[int, tuple[Array, Array]]:
        """For each number of features: the sizes, and the mean accuracy over the texts that reach each."""
        words, mfw, accuracy = (np.array(self.table[name]) for name in ("words", "mfw", "accuracy"))
        sizes = np.unique(words)
        return {
            width: (sizes, np.array([accuracy[(mfw == width) & (words == size)].mean() for size in sizes]))
            for width in np.unique(mfw).tolist()
        }

    def sentence(self) -> str:
        width, (sizes, accuracy) = max(self.curves().items(), key=lambda curve: curve[1][1].max())
        enough = sizes[(accuracy >= 0.95 * accuracy.max()).argmax()]
        return (
            f"Random samples of the known texts are at best right in {accuracy.max():.0%} of draws, with {width:,} "
            f"features, and come within a twentieth of that at {enough:,} words."
        )

    def headline(self) -> str:
        return f"Accuracy of random samples of {counted(len(set(self.table['sample'])), 'text')}, by {self.caption}"

    def to_table(self) -> Table:
        return self.table

    plot = chained("plots.lengths.draw_sample_sizes")


def sample_sizes(
    known: Corpus,
    sizes: Iterable[int] = range(100, 10_001, 100),
    *,
    mfw: Iterable[int] = DEFAULT_MFWS,
    classifier: "str | ScoringClassifier" = "delta",
    distance: DistanceChoice = DEFAULT_DISTANCE,
    features: Features | None = None,
    draws: int = DEFAULT_DRAWS,
    seed: int = 0,
) -> SampleSizes:
    """Draw bags of words from each text, and classify them against all the other whole texts."""
    from sklearn.base import clone

    lengths, widths, known = np.unique(list(sizes)), sorted(set(mfw)), Works.of(known).corpus
    at_least(1, sample_sizes=lengths[0], mfw=widths[0], draws=draws)
    if len(known) > _MOST_TEXTS:
        raise InputError(f"--sample-sizes tries each text in turn, and takes {_MOST_TEXTS:,} at most. Select fewer.")
    must_fit(100 * draws * len(lengths) * widths[-1], "So many sample sizes", "Give --sample-sizes a larger step.")
    table = replace(features or Features(), mfw=widths[-1]).fit(Samples.of_documents(known)).table
    if table.divisors.shape[1] > 1:
        raise InputError("--sample-sizes draws from one kind of feature at one length, such as --features words:2.")
    widths = sorted({min(width, table.width) for width in widths})
    (estimator, title), (names, authors) = stylo_classifier(classifier, distance), factorise(known.metadata.authors)
    testable = (np.bincount(authors)[authors] > 1) & (table.divisors[:, 0] >= lengths[0])
    if not testable.any():
        raise InputError(f"--sample-sizes needs an author with two texts, one of them of {lengths[0]:,} words or more.")

    def try_text(text: int) -> list[tuple[Any, ...]]:
        own, others = lengths[lengths <= table.divisors[text, 0]], np.arange(len(table)) != text
        bags, rows = _bags(table, text, own, draws, np.random.default_rng([seed, text])), []
        for width in widths:
            fitted = clone(estimator).fit(table.frequencies[others, :width], authors[others])
            for size, answers in zip(own, fitted.predict(bags[:, :width]).reshape(len(own), draws), strict=True):
                votes = np.bincount(answers, minlength=len(names))
                simpson = votes @ (votes - 1) / (draws * (draws - 1)) if draws > 1 else 1.0
                result = float(votes[authors[text]] / draws), float(simpson), names[votes.argmax()]
                rows.append((table.metadata.names[text], names[authors[text]], int(size), width, *result))
        return rows

    texts = np.flatnonzero(testable).tolist()
    rows = [row for found in track(parallel_map(try_text, texts), "Drawing samples", len(texts)) for row in found]
    header = ["sample", "author", "words", "mfw", "accuracy", "simpson", "commonest"]
    untested = "Drew no samples from texts that are too short, or their author's only one: "
    notes = [f"{untested}{listing(table.metadata.names[~testable])}."] * (not testable.all())
    caption = f"{title} on {table.caption(listing(widths))}"
    return SampleSizes(Table.of_rows(header, rows), caption, (*table.notes, *notes))


def _bags(table: FeatureTable, text: int, sizes: Array, draws: int, random: np.random.Generator) -> Array:
    """Frequencies in draws without replacement, size by size. A larger bag goes on from the smaller one."""
    counts, cells = table.counts[[text]].toarray()[0], table.width + 1
    items = np.repeat(np.arange(cells), [*counts, table.divisors[text, 0] - counts.sum()])
    places = cells * np.repeat(np.arange(len(sizes)), np.diff(sizes, prepend=0))
    bags = np.empty((len(sizes), draws, table.width))
    for draw in range(draws):
        added = np.bincount(places + random.choice(items, sizes[-1], replace=False), minlength=cells * len(sizes))
        bags[:, draw] = added.reshape(-1, cells)[:, :-1].cumsum(axis=0) * (100 / sizes[:, None])
    return bags.reshape(-1, table.width)
