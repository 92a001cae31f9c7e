"""What is to be predicted, and which samples may not be parted."""

from dataclasses import dataclass, replace

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.evaluation.copies import Overlap, kept_apart
from pystylo.evaluation.folds import stratified_folds
from pystylo.evaluation.units import owners, units
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError, choose
from pystylo.wording import listing, option
from pystylo.wording.classify import joined_whole, mixed_samples

HOLD_OUTS = ("authors", "documents")
_BUNDLES = 10


@dataclass(frozen=True, eq=False)
class Design:
    """The known side."""

    samples: Samples
    label: str
    classes: Array
    codes: Array  # each sample's place in `classes`
    hold_out: str
    unit: str  # what is held out whole: authors, works or documents
    units: Array
    authors: Array | None  # a number for each sample, if there are several authors and they are not the label

    @classmethod
    def of(cls, corpus: Corpus, label: str, slicing: Slicing, hold_out: str | None = None) -> "Design":
        """Whole authors are held out unless `hold_out` says otherwise, they are unknown, one, or the label."""
        label = corpus.metadata.column(label)
        corpus = corpus.with_value(label).with_words()
        by_author = authors_matter(corpus, label)
        hold_out = choose(hold_out or HOLD_OUTS[not by_author], HOLD_OUTS, option("hold_out"))
        if hold_out == "authors" and not by_author:
            raise InputError(
                f"Authors cannot be held out, unless {option('author_column')} names several and they are not what is "
                f"to be predicted. Use {option('hold_out', 'documents')}."
            )
        unit = "works" if hold_out == "documents" and _keeps_works(corpus, label) else hold_out
        corpus, groups = kept_apart(corpus, None if unit == "documents" else owners(corpus, unit == "authors"))
        corpus, groups = corpus.with_words(), groups[corpus.lengths > 0]
        if slicing.by and corpus.metadata.column(slicing.by) == label:
            samples = _joined_whole(corpus, label, groups, slicing, unit)
        else:
            samples = _of_one_class(slicing.apply(corpus), label, slicing)
        classes, codes = factorise(samples.metadata[label])
        if len(classes) < 2:
            raise InputError(
                f"Every training text has {listing(classes)} as its {label}, so there is nothing to tell apart. "
                f"Choose another {option('label')}, or select more documents."
            )
        held = units(samples, groups[np.isin(corpus.rows, samples.corpus.rows)])
        authors = None
        if by_author:
            authors = held if hold_out == "authors" else units(samples, owners(samples.corpus, by_author=True))
        return cls(samples, label, np.array(classes, object), codes, hold_out, unit, held, authors)

    @property
    def labels(self) -> Array:
        return np.asarray(self.classes[self.codes])

    @property
    def label_is_author(self) -> bool:
        metadata = self.samples.corpus.metadata
        return bool(metadata.author) and set(metadata.authors) - {""} == set(metadata[self.label]) - {""}

    @property
    def familiar_authors(self) -> Array | None:
        """The `authors`, if the texts to be labelled are by people who have other texts in training."""
        return self.authors if self.authors is not None and self.authors.max() < self.units.max() else None


def known_side(corpus: Corpus, test: Corpus, label: str, hold_out: str | None, shared_classes: bool) -> Corpus:
    """What may be trained on when this corpus is to be labelled."""
    label = corpus.metadata.column(label)
    if shared_classes:
        if label not in test.metadata.columns:
            raise InputError(f"{option('shared_classes', True)} needs a test side with a column {label}.")
        corpus = corpus.keep(among(corpus.metadata[label], test.metadata[label]), f"whose {label} no test text has")
    if hold_out == "authors" and label != corpus.metadata.author:
        corpus = corpus.keep(~among(corpus.metadata.authors, test.metadata.authors), "by authors of the test side")
    return Overlap.of(corpus, test).known_without()


def among(values: Array, others: Array) -> Array:
    """Whether each value is one of the others, in any letter case."""
    present = set(map(folded, set(others))) - {""}
    names, codes = factorise(values)
    return np.array([folded(name) in present for name in names], bool)[codes]


def authors_matter(corpus: Corpus, label: str) -> bool:
    """Whether several authors are known, and are not the label itself under some other heading."""
    metadata = corpus.metadata
    if not metadata.author:
        return False
    authors = set(metadata.authors) - {""}
    return len(authors) > 1 and authors != set(metadata[label]) - {""}


def _keeps_works(corpus: Corpus, label: str) -> bool:
    """Not for labels such as the characters of plays, which vary within a work and mostly keep to one."""
    works, labels = corpus.metadata.works, corpus.metadata[label]
    if not corpus.metadata.work or len(set(works)) == len(works):
        return False
    pairs = len(set(zip(works, labels, strict=True)))
    return pairs == len(set(works)) or pairs >= 1.5 * len(set(labels))


def _joined_whole(corpus: Corpus, label: str, groups: Array, slicing: Slicing, unit: str) -> Samples:
    """Each class's texts, joined in bundles of whole groups. Cuts at arbitrary words would tie all samples together."""
    labels, codes = factorise(corpus.metadata[label])
    folds = stratified_folds(codes, np.unique(groups, return_inverse=True)[1], slicing.chunks or _BUNDLES, slicing.seed)
    cells, which = np.unique(codes.astype(np.int64) * len(corpus) + folds, return_inverse=True)
    of_cells = cells // len(corpus)
    numbers = np.arange(len(cells)) - of_cells.searchsorted(of_cells) + 1
    names = np.array([f"{labels[code]}_{number}" for code, number in zip(of_cells, numbers, strict=True)], object)
    bundle = f"{label} bundle"
    corpus = replace(corpus, metadata=corpus.metadata.with_column(bundle, names[which]))
    samples = replace(slicing, by=bundle, chunks=None, color_by=slicing.color_by or label).apply(corpus)
    return replace(samples, notes=(*samples.notes, joined_whole(label, unit, len(cells))))


def _of_one_class(samples: Samples, label: str, slicing: Slicing) -> Samples:
    if (mixed := samples.metadata[label] == "").all():
        raise InputError(f"Every sample mixes several values of {label}. Leave out {option('group_by', slicing.by)}.")
    if not mixed.any():
        return samples
    note = mixed_samples(label, list(samples.metadata.names[mixed]))
    return replace(samples.take(~mixed), notes=(*samples.notes, note))
