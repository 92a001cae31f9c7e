"""The works of a corpus, with their places on the scale."""

from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import shared_metadata
from pystylo.corpus.spans import Spans
from pystylo.evaluation.copies import copy_groups, linked
from pystylo.evaluation.units import units
from pystylo.groups.design import knows_authors, smallest_units, without_repeats
from pystylo.groups.relabelling import crossed
from pystylo.groups.scales import numbers_in
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.wording import listing, option
from pystylo.wording import trend as say


@dataclass(frozen=True, eq=False)
class DatedWorks:
    """A sample for each work, or for each of its parts that has a value of its own. Arrays have a row for each."""

    over: str
    samples: Samples
    values: Array  # NaN for the undated
    authors: Array  # numbers, or −1 where the author is not named
    held_out: Array  # the same number for the parts of a work, and for copies

    @classmethod
    def of(cls, corpus: Corpus, over: str) -> "DatedWorks":
        over, corpus = corpus.metadata.column(over), corpus.with_words()
        cells = corpus.metadata[over]
        is_dated = ~np.isnan(values := numbers_in(cells))
        if len(set(values[is_dated])) < 3:
            raise InputError(
                f"{option('over', over)} needs three numbers or dates at least, and the column has: "
                f"{listing(sorted(set(cells) - {''})) or 'none'}. For groups, use compare."
            )
        if unread := sorted(set(cells[~is_dated]) - {""}):
            corpus = replace(corpus, notes=(*corpus.notes, say.taken_as_undated(over, unread)))
        copies = copy_groups(corpus)
        whole = without_repeats(corpus, np.where(is_dated, copies, -1 - np.arange(len(corpus))))
        kept = np.isin(corpus.rows, whole.rows)

        metadata, values, titles = whole.metadata, values[kept], whole.metadata.works
        titles = titles if (titles != metadata.names).any() else smallest_units(metadata)[1]
        works = factorise(titles)[1] if metadata.work else np.arange(len(whole))
        _, firsts, rows = np.unique(crossed(works, values), return_index=True, return_inverse=True)
        spans, names = Spans.of_documents(whole, rows), titles[firsts]
        if len(set(names)) < len(names):
            names = np.array(
                [f"{name} ({cell})" for name, cell in zip(names, metadata[over][firsts], strict=True)], object
            )
        samples = Samples(whole, shared_metadata(metadata, spans, names), spans, notes=whole.notes)
        authors = metadata.authors[firsts] if knows_authors(metadata) else np.full(len(firsts), "")
        numbers = np.where(authors == "", -1, factorise(authors)[1])
        held_out = joined(works[firsts], units(samples, copies[kept]))
        return cls(over, samples, values[firsts], numbers, held_out)

    @property
    def corpus(self) -> Corpus:
        return self.samples.corpus

    @property
    def dated(self) -> Array:
        return np.flatnonzero(~np.isnan(self.values))

    @property
    def author_count(self) -> int:
        """Of those who are named among the dated works."""
        return len(set(self.authors[self.dated]) - {-1})


def joined(one: Array, other: Array) -> Array:
    """A number for each row, the same for rows that either numbering joins."""
    one, other = crossed(one), crossed(other)
    return linked(one, len(one) + other, 2 * len(one))[one]
