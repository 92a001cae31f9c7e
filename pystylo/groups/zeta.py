"""Zeta: the features that one group uses steadily and the others seldom, judged slice by slice."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import Metadata
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.corpus.spans import Spans
from pystylo.features.table import FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array, factorise
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.table import Table
from pystylo.wording import Message, markers
from pystylo.wording.classify import on_test_side

METHODS = {"craig": "Craig's Zeta", "eder": "Eder's Zeta", "chi-square": "chi-square Zeta"}
SLICE_SIZES = (3000, 1000, 300, 100, 30, 10)  # stylo's, and what shorter texts fall back on
DEFAULT_THRESHOLD, DEFAULT_RARE = 0.1, 2
_MOST_CANDIDATES = 50_000
_FEWEST_SLICES, _LEAST_COVERAGE = 10, 0.8  # on each side
_CHI_SQUARE_LIMIT = 3.841458820694124  # p = 0.05 on one degree of freedom


@dataclass(frozen=True, eq=False, repr=False)
class Zeta(Displayed):
    """The markers: the preferred features, strongest first, then the avoided ones likewise."""

    corpus: Corpus
    method: str
    sides: tuple[str, str]  # the primary group, and the name of all the others
    slicing: Slicing
    table: FeatureTable  # slices × markers
    scores: dict[str, Array]
    counting: dict[str, Any]
    coverage: float  # the share of the words that lie in a slice
    notes: tuple[Message, ...] = ()
    tested: FeatureTable | None = None  # the slices of texts that took no part

    def __len__(self) -> int:
        return self.table.width

    @property
    def is_preferred(self) -> Array:
        return self.scores["craig"] > 0

    def with_test(self, corpus: Corpus) -> "Zeta":
        """The same markers, with the slices of other texts placed among the groups' slices."""
        slices = self.slicing.apply(corpus.tokenised(self.corpus.tokeniser))
        notes = (*self.notes, *map(on_test_side, slices.notes))
        return replace(self, tested=slices.count_like(self.table, **self.counting), notes=notes)

    def slices(self) -> Table:
        """For each slice, the percentages of the preferred and of the avoided features that it holds."""
        tables = [self.table, *([self.tested] if self.tested else [])]
        held = [
            np.concatenate([table.counts.sign() @ side for table in tables]) * 100 / max(side.sum(), 1)
            for side in (1 * self.is_preferred, 1 * ~self.is_preferred)
        ]
        names = np.concatenate([table.metadata.names for table in tables])
        groups = np.append(self.table.metadata.groups, np.full(len(names) - len(self.table), "", object))
        return Table(["slice", "group", "percent_of_preferred", "percent_of_avoided"], [names, groups, *held])

    plot = later.draw_markers

    def headline(self) -> Message:
        slices = [int((self.table.metadata.groups == side).sum()) for side in self.sides]
        if min(slices) < _FEWEST_SLICES:
            return markers.too_few_slices(self.sides, slices, self.slicing.chunk_size or 0)
        features = np.array(self.table.features, object)
        leaders = [features[side][:5].tolist() for side in (self.is_preferred, ~self.is_preferred)]
        return markers.zeta_markers(METHODS[self.method], self.sides, slices, leaders, self.coverage)

    def to_table(self) -> Table:
        groups = np.array(self.sides, object)[1 * ~self.is_preferred]
        first = {"feature": self.table.features, "group": groups, "score": self.scores[self.method.replace("-", "_")]}
        return Table.of(first | self.scores)


def zeta(
    corpus: Corpus,
    by: str,
    features: str = "words",
    *,
    primary: str | None = None,
    method: str = "craig",
    slice_size: int | None = None,
    overlap: int = 0,
    threshold: float = DEFAULT_THRESHOLD,
    rare: int = DEFAULT_RARE,
    **counting: Any,
) -> Zeta:
    """Oppose one group to all the others by Zeta (Burrows 2007; Craig and Kinney 2009), as stylo's `oppose` does.

    Parameters
    ----------
    corpus, by : the texts, and the column of their groups.
    features, **counting : as for `Samples.count`.
    primary : the group to oppose. By default the first of two, or the largest.
    method : with p and q the shares of the two sides' slices that hold a feature, `craig` is p − q, `eder` is
        (p − q) / (p + q), and `chi-square` tests the 2 × 2 table of slices.
    slice_size, overlap : in words. By default the longest slices that give each side ten, with 80% of its words.
    threshold, rare : a marker scores beyond the first (for `chi-square`, p < 0.05) and occurs more than `rare` times.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "upon the hill " * 40, "B_1": "on the hill " * 40})
    >>> zeta(corpus, "author").to_frame().group.to_dict()
    {'upon': 'A', 'on': 'B'}
    """
    method, counting = choose(method, METHODS, "kind of Zeta"), {"features": features, **counting}
    at_least(0.0, zeta_threshold=threshold, zeta_rare=rare)
    corpus = replace(corpus, metadata=corpus.metadata.grouped_by(by)).with_value(by)
    names, groups = factorise(corpus.metadata.groups)
    if len(names) < 2:
        raise InputError(f"There is nothing to compare: every document has the {by} {names[0]}.")
    largest = int(np.bincount(groups, corpus.lengths).argmax()) if len(names) > 2 else 0
    primary = choose(primary, names, by) if primary else names[largest]
    others = [name for name in names if name != primary]
    sides = primary, others[0] if len(others) == 1 else f"not {primary}"

    words = np.bincount(corpus.metadata.groups == primary, corpus.lengths, 2)
    for size in [slice_size] if slice_size else [size for size in SLICE_SIZES if size > overlap] or [overlap + 1]:
        slicing = Slicing(chunk_size=size, overlap=overlap)
        slices, new_words = _slices(corpus, slicing, sides)
        is_primary = slices.metadata.groups == primary
        fewest, held = np.bincount(is_primary, minlength=2).min(), np.bincount(is_primary, new_words, 2)
        if fewest >= _FEWEST_SLICES and (held >= _LEAST_COVERAGE * words).all():
            break
    if not fewest:
        raise InputError(f"Zeta needs slices on both sides, and {' or '.join(sides)} has too few words for them.")

    table = slices.count(needed=_MOST_CANDIDATES, keep_empty=True, **counting).top(_MOST_CANDIDATES)
    notes = slices.notes
    if table.width == _MOST_CANDIDATES:
        notes += (markers.zeta_candidates(table.caption()),)
    scores, strength, kept = _score(table, is_primary, method, threshold)
    # As in stylo, the remainders too count towards how rare a feature is, and ties go to the more frequent.
    whole, spelt = Samples.unnamed(corpus, Spans.of_corpus(corpus)), np.array(table.columns(kept).features)
    totals = whole.count_like(table.columns(kept), **counting).counts.sum(axis=0) if len(kept) else kept
    order = np.lexsort((spelt, -totals, -np.abs(strength[kept]), strength[kept] < 0))
    kept = kept[order[totals[order] > rare]]
    scores, coverage = {name: values[kept] for name, values in scores.items()}, float(held.sum() / words.sum())
    return Zeta(corpus, method, sides, slicing, table.columns(kept), scores, counting, coverage, notes)


def _slices(corpus: Corpus, slicing: Slicing, sides: tuple[str, str]) -> tuple[Samples, Array]:
    """The slices, and the words of each that the one before it lacks.

    A document is cut alone if it is long enough for a slice. Shorter ones are joined by author and group.
    """
    metadata, size = corpus.metadata, slicing.chunk_size or 1
    joined = metadata.groups
    if metadata.author not in (None, metadata.group):
        joined = metadata.authors + " (" + joined + ")"
    is_long = corpus.lengths >= size
    names, owners = factorise(np.where(is_long, metadata.names, joined + ", joined"))
    wholes = Spans.of_documents(corpus, owners)
    whole, number, begins, ends = slicing.bounds(wholes.sizes)
    spans = wholes.within(whole, begins, ends)
    groups = metadata.groups[wholes.documents[wholes.owners.searchsorted(whole)]]
    column = {metadata.group or "": np.where(groups == sides[0], groups, sides[1])}
    labels = np.array([f"{names[text]}_{n + 1}" for text, n in zip(whole, number, strict=True)], object)

    new_words, notes = np.where(number > 0, size - slicing.overlap, size), list(corpus.notes)
    if lost := int(wholes.sizes.sum() - new_words.sum()):
        notes.append(markers.zeta_remainder(size, lost, float(lost / wholes.sizes.sum())))
    if unsliced := sorted({*metadata.groups} - {*groups}):
        notes.append(markers.zeta_unsliced(unsliced))
    return Samples(corpus, Metadata(labels, column, group=metadata.group), spans, notes=tuple(notes)), new_words


def _score(
    table: FeatureTable, is_primary: Array, method: str, threshold: float
) -> tuple[dict[str, Array], Array, Array]:
    """All scores of each feature, that of the method, and the features that pass."""
    a, b = (1 * side @ table.counts.sign() for side in (is_primary, ~is_primary))
    m, n = int(is_primary.sum()), int((~is_primary).sum())
    gap, both = a * n - b * m, a * n + b * m  # p − q and p + q in whole numbers, times m·n
    margins = float(m * n) * (a + b) * (m + n - a - b)
    scores = {
        "primary_slices": a,
        "secondary_slices": b,
        "craig": gap / (m * n),
        "eder": gap / both.clip(1),
        "chi_square": np.sign(gap) * (m + n) * gap.astype(float) ** 2 / margins.clip(1),
    }
    score, limit = scores[method.replace("-", "_")], Fraction(str(min(threshold, 1)))
    if method == "chi-square":
        kept = np.abs(score) > _CHI_SQUARE_LIMIT
    else:  # exact fractions, so that rounding cannot let through a score that equals the threshold
        scale = both.astype(object) if method == "eder" else m * n
        kept = (np.abs(gap).astype(object) * limit.denominator > scale * limit.numerator).astype(bool)
        kept &= (method == "craig") | (a * b > 0)
    return scores, score, np.flatnonzero(kept)
