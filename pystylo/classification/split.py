"""The samples to be labelled: the known ones in folds, or a test side."""

from dataclasses import dataclass

import numpy as np

from pystylo.classification.design import Design, among
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.evaluation.copies import copy_groups
from pystylo.evaluation.folds import stratified_folds
from pystylo.evaluation.units import owners, units
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError
from pystylo.wording import listing, option

MOST_FOLDS = 5000
_ENOUGH_AUTHORS = 10


@dataclass(frozen=True, eq=False)
class Split:
    samples: Samples
    true: Array  # labels as text
    scored: Array  # whether each sample's class was there to be learned
    folds: Array | None  # None for a test side
    is_familiar: Array  # whether each sample's author is trained on, where authors are not the label
    clusters: Array  # samples with one number are not independent evidence
    clustered_by: str  # authors, works or documents

    @classmethod
    def into_folds(cls, design: Design, folds: int | None, seed: int) -> "Split":
        """Stratified folds of whole units. Without `folds`, each unit is left out in turn."""
        count = int(design.units.max()) + 1
        if (folds := min(folds or count, count)) > MOST_FOLDS:
            raise InputError(f"That makes {folds:,} folds, and the limit is {MOST_FOLDS:,}. Use {option('folds', 10)}.")
        numbers = stratified_folds(design.codes, design.units, folds, seed)
        is_testable = np.bincount(np.unique(design.codes.astype(np.int64) * folds + numbers) // folds) > 1
        if is_testable.sum() < 2:
            raise _too_few(design, design.classes[~is_testable])
        samples, familiar = design.samples, design.familiar_authors is not None
        if design.authors is not None and _judged_by_authors(design.authors, design.codes, familiar):
            clusters, by = design.authors, "authors"
        elif design.hold_out == "documents":
            clusters, by = design.units, design.unit
        else:
            clusters, by = _documents(samples), "documents"
        is_familiar = np.full(len(samples), familiar)
        return cls(samples, design.labels, is_testable[design.codes], numbers, is_familiar, clusters, by)

    @classmethod
    def onto(cls, design: Design, test: Samples) -> "Split":
        """The test samples of a known class are scored."""
        labels = test.metadata[design.label] if design.label in test.metadata.columns else np.full(len(test), "")
        spelling = {folded(name): name for name in design.classes}
        true = np.array([spelling.get(folded(label), str(label)) for label in labels], object)
        known, scored, is_familiar = design.samples.corpus, among(true, design.classes), np.zeros(len(test), bool)
        if test.metadata.author and known.metadata.author and not design.label_is_author:
            is_familiar = among(test.metadata.authors, known.metadata.authors)
            authors = units(test, owners(test.corpus, by_author=True))
            if scored.any() and _judged_by_authors(authors[scored], factorise(true[scored])[1], any(is_familiar)):
                return cls(test, true, scored, None, is_familiar, authors, "authors")
        return cls(test, true, scored, None, is_familiar, _documents(test), "documents")

    def masks(self, fold: int, known: int) -> tuple[Array, Array]:
        """Which known samples a fold trains on, and which of these samples it labels."""
        if self.folds is None:
            return np.ones(known, bool), np.ones(len(self.samples), bool)
        return self.folds != fold, self.folds == fold

    @property
    def fold_count(self) -> int:
        return 1 if self.folds is None else int(self.folds.max()) + 1


def _judged_by_authors(authors: Array, codes: Array, are_familiar: bool) -> bool:
    """A few authors cannot stand for others. Their texts can for their other texts, if labels go by text."""
    if (count := len(np.unique(authors))) >= _ENOUGH_AUTHORS:
        return True
    cells, sizes = np.unique(authors.astype(np.int64) * len(codes) + codes, return_counts=True)
    usual = np.zeros(authors.max() + 1, int)
    np.maximum.at(usual, cells // len(codes), sizes)
    return count > 1 and not are_familiar and bool(usual.sum() > 0.8 * len(codes))


def _documents(samples: Samples) -> Array:
    return units(samples, copy_groups(samples.corpus, owners(samples.corpus, by_author=False)))


def _too_few(design: Design, classes: Array) -> InputError:
    if design.hold_out == "authors":
        shared, way_out = "an author", f"Add authors, or see what {option('hold_out', 'documents')} gives"
    else:
        shared, way_out = "a work or a copy", f"Add {design.unit}, or give {option('test')}"
    return InputError(
        f"Cross-validation needs two classes that each have two {design.unit} or more, one to learn from and one "
        f"to test, and these have not: {listing(classes)}. Samples that share {shared} stay together. {way_out}."
    )
