"""Which samples are not independent of each other, and so are held out together."""

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.evaluation.copies import linked
from pystylo.support.arrays import Array, factorise


def owners(corpus: Corpus, by_author: bool) -> Array:
    """A number for each document's work or, if asked and where it has one, its author."""
    metadata = corpus.metadata
    works = factorise(metadata.works)[1] if metadata.work else np.arange(len(corpus))
    if not by_author:
        return works
    return factorise(np.where(metadata.authors != "", "+" + metadata.authors, works.astype(str).astype(object)))[1]


def units(samples: Samples, groups: Array) -> Array:
    """A number for each sample, the same for those whose documents are of one group, as from `owners`."""
    spans, count = samples.spans, len(samples)
    joined = linked(spans.owners, count + groups[spans.documents], count + int(groups.max()) + 1)
    return np.unique(joined[:count], return_inverse=True)[1]
