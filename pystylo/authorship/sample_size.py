"""stylo's analysis of the minimal sample size (Eder 2017): how long must a random sample of each text be?"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pystylo.authorship.candidates import with_distance
from pystylo.authorship.works import Works
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.measures import DistanceChoice
from pystylo.features.selection import Features
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.models.registry import ClassifierChoice
from pystylo.support import later
from pystylo.support.arrays import Array, factorise
from pystylo.support.display import Tabulated
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.support.threads import parallel_map
from pystylo.wording import Message, counted, listing, option
from pystylo.wording import authorship as say

DEFAULT_MFWS, DEFAULT_DRAWS = (100, 200, 500), 100
_MOST_TEXTS = 2000


@dataclass(frozen=True, eq=False, repr=False)
class SampleSizes(Tabulated):
    """A row for each text, size and number of features."""

    table: Table
    caption: str
    notes: tuple[Message, ...] = ()

    def curves(self) -> dict[int, tuple[Array, Array]]:
        """For each number of features: the sizes, and the mean accuracy over the texts that reach each."""
        words, mfw, accuracy = (np.array(self.table[name]) for name in ("words", "mfw", "accuracy"))
        sizes = np.unique(words)
        return {
            width: (sizes, np.array([accuracy[(mfw == width) & (words == size)].mean() for size in sizes]))
            for width in np.unique(mfw).tolist()
        }

    def sentence(self) -> Message:
        width, (sizes, accuracy) = max(self.curves().items(), key=lambda curve: curve[1][1].max())
        enough = sizes[(accuracy >= 0.95 * accuracy.max()).argmax()]
        return say.best_sample_size(float(accuracy.max()), width, int(enough))

    def headline(self) -> str:
        return f"Accuracy of random samples of {counted(len(set(self.table['sample'])), 'text')}, by {self.caption}"

    plot = later.draw_sample_sizes


def sample_sizes(
    known: Corpus,
    sizes: Iterable[int] = range(100, 10_001, 100),
    *,
    mfw: Iterable[int] = DEFAULT_MFWS,
    classifier: ClassifierChoice = "delta",
    distance: DistanceChoice = DEFAULT_DISTANCE,
    features: Features | None = None,
    draws: int = DEFAULT_DRAWS,
    seed: int = 0,
) -> SampleSizes:
    """Draw bags of words from each text, and classify them against all the other whole texts.

    There are so many `draws` of each of the `sizes`, with the `seed`, and each is classified at every number of
    features in `mfw`. `classifier`, `distance` and `features` are as in `Candidates`.

    >>> import pystylo
    >>> known = pystylo.read({"A_1": "a a b " * 30, "A_2": "a b a a " * 30, "B_1": "c c b " * 30, "B_2": "c b " * 30})
    >>> sample_sizes(known, [10], mfw=[3], draws=5).to_frame().columns.tolist()
    ['author', 'words', 'mfw', 'accuracy', 'simpson', 'commonest']
    """
    lengths, widths, known = np.unique(list(sizes)), sorted(set(mfw)), Works.of(known).corpus
    at_least(1, sample_sizes=lengths[0], mfw=widths[0], draws=draws)
    if len(known) > _MOST_TEXTS:
        raise InputError(
            f"{option('sample_sizes')} tries each text in turn, and takes {_MOST_TEXTS:,} at most. Select fewer."
        )
    must_fit(
        100 * draws * len(lengths) * widths[-1], "So many sample sizes", f"Give {option('sample_sizes')} a larger step."
    )
    table = replace(features or Features(), mfw=widths[-1]).fit(Samples.of_documents(known)).table
    if table.divisors.shape[1] > 1:
        raise InputError(f"{option('sample_sizes')} draws from one kind of feature at one length, such as words:2.")
    widths = sorted({min(width, table.width) for width in widths})
    chosen, (names, authors) = with_distance(classifier, distance), factorise(known.metadata.authors)
    testable = (np.bincount(authors)[authors] > 1) & (table.divisors[:, 0] >= lengths[0])
    if not testable.any():
        raise InputError(
            f"{option('sample_sizes')} needs an author with two texts, one of {lengths[0]:,} words or more."
        )

    def try_text(text: int) -> list[tuple[Any, ...]]:
        own, others = lengths[lengths <= table.divisors[text, 0]], np.arange(len(table)) != text
        bags, rows = _bags(table, text, own, draws, np.random.default_rng([seed, text])), []
        for width in widths:
            fitted = chosen.fit(table.frequencies[others, :width], authors[others])
            for size, answers in zip(own, fitted.predict(bags[:, :width]).reshape(len(own), draws), strict=True):
                votes = np.bincount(answers, minlength=len(names))
                simpson = votes @ (votes - 1) / (draws * (draws - 1)) if draws > 1 else 1.0
                result = float(votes[authors[text]] / draws), float(simpson), names[votes.argmax()]
                rows.append((table.metadata.names[text], names[authors[text]], int(size), width, *result))
        return rows

    texts = np.flatnonzero(testable).tolist()
    rows = [row for found in track(parallel_map(try_text, texts), "Drawing samples", len(texts)) for row in found]
    header = ["sample", "author", "words", "mfw", "accuracy", "simpson", "commonest"]
    notes = [] if testable.all() else [say.not_sampled(list(table.metadata.names[~testable]))]
    caption = f"{chosen.title} on {table.caption(listing(widths))}"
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
