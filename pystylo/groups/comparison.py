"""Do these groups really differ, and in what? All the checks in one call."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.distances.map_choice import Maps, make_maps, methods_of
from pystylo.distances.measures import DistanceChoice
from pystylo.distances.network import DEFAULT_NEIGHBOURS
from pystylo.evaluation.sides import need_corpora
from pystylo.features.counting import Needed
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_LINKAGE, DEFAULT_MFW, FeatureTable, last_run
from pystylo.groups import zeta as opposing
from pystylo.groups.authors import AuthorSamples, sample_authors
from pystylo.groups.checks import GroupChecks
from pystylo.groups.chunks import ChunkTree, check_tree
from pystylo.groups.differences import Differences, differences
from pystylo.groups.keyness import DEFAULT_CANDIDATES, Keyness, keyness
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.groups.scan import Scan, scan_culling, scan_window
from pystylo.groups.verdict import FactorTests, GroupTest
from pystylo.reading.measurements import as_corpus
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import Message, markers
from pystylo.wording.measurements import differences_method
from pystylo.wording.scans import scan_method

_WINDOWS = 20


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Displayed):
    """What `compare` found. Its table is that of the keywords."""

    authors: AuthorSamples
    table: FeatureTable  # of the authors' samples, before culling and the cut to `mfw`
    test: GroupTest
    factors: FactorTests | None  # with `adjust_for`
    scans: dict[str, Scan]  # `window` and `culling`, where asked for
    chunks: ChunkTree | None  # with `chunks` or `chunk_size`
    keyness: Keyness | Differences  # the second for `Measurements`
    zeta: opposing.Zeta | None  # unless the texts are too short for slices
    maps: Maps  # of the authors' samples
    mfw: int  # the number of features in the test
    seed: int
    notes: tuple[Message, ...] = ()

    @property
    def checks(self) -> GroupChecks:
        return GroupChecks(self.authors, self.test, self.factors, self.chunks, self.seed)

    @property
    def methods(self) -> list[Message]:
        """Sentences for a paper."""
        said = [*self.checks.methods(), *(scan_method(scan.settings, len(scan.table)) for scan in self.scans.values())]
        found = self.keyness
        said.append(markers.keyword_method(found.caption) if isinstance(found, Keyness) else differences_method())
        if (zeta := self.zeta) is not None:
            size = zeta.slicing.chunk_size or 0
            said.append(markers.zeta_method(zeta.sides[0], opposing.METHODS[zeta.method], len(zeta.table), size))
        return [*said, *methods_of(self.maps)]

    @property
    def corpus(self) -> Corpus:
        return self.authors.corpus

    @property
    def findings(self) -> list[Message]:
        """The answer in words, the verdict first."""
        checks = [*self.test.findings(), *(self.factors.findings() if self.factors else ())]
        checks += [scan.headline() for scan in self.scans.values()]
        checks += self.chunks.findings() if self.chunks else ()
        return checks + [part.headline() for part in (self.keyness, self.zeta) if part is not None]

    def headline(self) -> str:
        return "\n  ".join(self.findings)

    def to_table(self) -> Table:
        return self.keyness.to_table()


def compare(
    corpus: Corpus,
    group_by: str,
    *,
    within: str | Sequence[str] = (),
    adjust_for: str | Sequence[str] = (),
    features: str = "words",
    mfw: int | Sequence[int] | None = None,
    culling: float | Sequence[float] = 0,
    start_at: int = 1,
    list_cutoff: int | None = None,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    author_words: int | None = None,
    permutations: int = DEFAULT_PERMUTATIONS,
    window: int | None = None,
    window_step: int | None = None,
    chunks: int | None = None,
    chunk_size: int | None = None,
    overlap: int = 0,
    random_samples: int | None = None,
    color_by: str | None = None,
    linkage: str = DEFAULT_LINKAGE,
    chance_trees: int | None = None,
    keyness_top: int | None = None,
    zeta: str = "craig",
    zeta_primary: str | None = None,
    zeta_slice: int | None = None,
    zeta_overlap: int = 0,
    zeta_threshold: float = opposing.DEFAULT_THRESHOLD,
    zeta_rare: int = opposing.DEFAULT_RARE,
    zeta_test: str | Sequence[str] = (),
    maps: str | Sequence[str] = (),
    axes: int = 2,
    neighbours: int = DEFAULT_NEIGHBOURS,
    edge_weights: str = "linear",
    directed: bool = False,
    seed: int = 0,
    **counting: Any,
) -> Comparison:
    """Test whether groups differ by relabelling whole authors (PERMANOVA; Anderson 2001), and find their keywords.

    Parameters
    ----------
    corpus, group_by : the texts or a DataFrame of measurements, and the column of their groups.
    within, adjust_for, author_words : as for `sample_authors`.
    features, **counting : as for `Samples.count`, such as `stopwords` or `feature_list`.
    mfw, culling, start_at, list_cutoff : which features the test uses: 100 by default, or a whole `feature_list`.
        Keywords and Zeta keep to those that you set. With several levels of culling each is tested.
    distance, permutations : between the authors' samples, and how often they are relabelled.
    window, window_step : also test each stretch of so many ranked features.
    chunks, chunk_size, overlap, random_samples, color_by : also build a tree of chunks, as for `Corpus.slice`.
    linkage, chance_trees : for that tree, and how many trees of random groups it is held against.
    keyness_top : how many features may be keywords: `mfw` where that is given, or else 5,000.
    zeta, zeta_primary, zeta_slice, zeta_overlap, zeta_threshold, zeta_rare : see `zeta`.
    zeta_test : conditions as for `Corpus.where`. Those documents are only placed among Zeta's slices.
    maps, axes, neighbours, edge_weights, directed : as for `delta`. Of several `mfw`, only a network uses all.
    seed : for all that is drawn at random.

    Examples
    --------
    >>> import pandas, pystylo
    >>> texts = pandas.DataFrame({"author": list("abcdefgh"), "side": ["x", "y"] * 4, "text": ["upon it", "on it"] * 4})
    >>> found = compare(pystylo.read(texts), group_by="side")
    >>> found.findings[0].kind, round(found.test.p_value, 3)
    ('groups_differ', 0.029)
    """
    corpus = as_corpus(corpus, group_by, within, adjust_for, color_by)
    need_corpora(corpus)
    steps = [] if mfw is None else sorted(np.atleast_1d(mfw).tolist())
    mfw = max(steps, default=None)
    at_least(1, mfw=mfw, window=window, keyness_top=keyness_top, list_cutoff=list_cutoff)
    levels = sorted(np.atleast_1d(culling).tolist())
    slicing = Slicing(group_by, chunks, chunk_size, overlap, random_samples, color_by, seed)
    conditions = [zeta_test] if isinstance(zeta_test, str) else zeta_test
    aside = replace(corpus.where(*conditions), notes=()) if conditions else None
    if aside:
        corpus = corpus.keep(~np.isin(corpus.rows, aside.rows), "set aside to be placed by Zeta")
    authors = sample_authors(corpus, group_by, within=within, adjust_for=adjust_for, words=author_words, seed=seed)

    keywords, reach = keyness_top or mfw or DEFAULT_CANDIDATES, mfw or _WINDOWS * (window or 0)
    needed = list_cutoff or Needed(start_at - 1 + max(keywords, reach, DEFAULT_MFW), tuple(levels))

    def ranked(samples: Samples) -> FeatureTable:
        table = samples.count(features, needed=needed, **counting)
        return table.top(list_cutoff) if list_cutoff else table

    table = ranked(authors)
    width = mfw or (table.width if table.from_list else DEFAULT_MFW)
    used = last_run(table, width, levels, start_at)
    test = authors.test(used.distances(distance), permutations, seed)
    factors = authors.test_factors(test, seed) if test.held else None

    how: dict[str, Any] = {"distance": distance, "permutations": permutations, "seed": seed}
    scans, tree = {}, None
    if window:
        scans["window"] = scan_window(
            authors, last_run(table, reach, levels[:1], start_at), window, step=window_step, **how
        )
    if len(levels) > 1:
        scans["culling"] = scan_culling(authors, table, levels, mfw=width, start_at=start_at, **how)
    if chunks or chunk_size:
        samples = slicing.apply(corpus)
        cut = last_run(ranked(samples), width, levels, start_at)
        tree = check_tree(
            authors, samples, cut, slicing, distance, linkage, chance_trees, features=features, **counting
        )

    notes = [*test.notes, *(note for part in [*scans.values(), tree] if part for note in part.notes)]
    coloured = table.metadata.grouped_by(color_by)
    mapped = replace(test.distances, metadata=coloured), replace(table, metadata=coloured)
    linking: dict[str, Any] = {"neighbours": neighbours, "edge_weights": edge_weights, "directed": directed}
    made = make_maps(*mapped, steps or [width], levels, start_at, maps, axes, distance=distance, **linking)

    def result(marks: Keyness | Differences, opposed: opposing.Zeta | None) -> Comparison:
        said = tuple(dict.fromkeys(notes))
        return Comparison(authors, table, test, factors, scans, tree, marks, opposed, made, used.width, seed, said)

    if table.measured:
        return result(differences(authors, used, seed), None)
    if mfw or levels[-1] or start_at > 1 or list_cutoff:  # the controls against topic hold for keywords too
        counting |= {"feature_list": last_run(table, keywords, levels, start_at).features}
    found = keyness(authors, features, top=keywords, seed=seed, **counting)
    try:
        how = {"primary": zeta_primary, "method": zeta, "slice_size": zeta_slice, "overlap": zeta_overlap}
        opposed = opposing.zeta(corpus, group_by, features, threshold=zeta_threshold, rare=zeta_rare, **how, **counting)
        opposed = opposed.with_test(aside) if aside else opposed
        notes += opposed.notes
    except InputError as error:
        if zeta_primary or zeta_slice or aside or zeta != "craig":  # then Zeta is what was asked for
            raise
        opposed = None
        notes.append(markers.no_zeta(error.message))
    return result(found, opposed)
