"""What is to be predicted, and which samples may not be parted."""

from dataclasses import dataclass

import numpy as np

from pystylo.corpus.samples import Samples
from pystylo.evaluation.copies import copy_groups
from pystylo.evaluation.units import owners, units
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.support.wording import listing

HOLD_OUTS = ("authors", "documents")


@dataclass(frozen=True, eq=False)
class Design:
    samples: Samples
    label: str
    classes: Array
    codes: Array  # each sample's place in `classes`
    hold_out: str
    units: Array  # what is held out whole
    clusters: Array  # the authors where they matter, else the documents

    @classmethod
    def of(cls, samples: Samples, label: str, hold_out: str | None = None) -> "Design":
        """Whole authors are held out unless `hold_out` says otherwise, they are unknown or they are the label."""
        classes, codes = factorise(samples.metadata[label])
        if len(classes) < 2:
            raise InputError(
                f"Every training text has {listing(classes)} as its {label}, so there is nothing to tell apart. "
                "Choose another --label, or select more documents."
            )
        by_author = authors_matter(samples, label)
        if hold_out == "authors" and not by_author:
            why = "they are what is to be predicted" if samples.metadata.author else "no --author-column names them"
            raise InputError(f"Authors cannot be held out, since {why}. Use --hold-out documents.")
        hold_out, clusters = hold_out or HOLD_OUTS[not by_author], whole(samples, by_author)
        held = whole(samples, False) if by_author and hold_out == "documents" else clusters
        return cls(samples, label, np.array(classes, object), codes, hold_out, held, clusters)

    @property
    def familiar_authors(self) -> bool:
        """Whether the texts to be labelled are by people who have other texts in training."""
        return bool(self.clusters.max() < self.units.max())


def whole(samples: Samples, by_author: bool) -> Array:
    return units(samples, copy_groups(samples.corpus, owners(samples.corpus, by_author)))


def authors_matter(samples: Samples, label: str) -> bool:
    """Whether the authors are known, and are not the label itself under some other heading."""
    metadata = samples.corpus.metadata
    if not metadata.author or not any(metadata.authors):
        return False
    pairs = set(zip(metadata.authors, metadata[label], strict=True))
    names = [{value for value in side if value} for side in zip(*pairs, strict=True)]
    return names[0] != names[1]
