"""From texts to a tree of their styles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any

from pystylo.corpus.conditions import split_values
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.distances.map_choice import make_maps
from pystylo.distances.matrix import Distances, check_distances_fit
from pystylo.distances.measures import DistanceChoice
from pystylo.distances.network import DEFAULT_NEIGHBOURS
from pystylo.exploration.findings import on_tree, summarise
from pystylo.exploration.trees import Trees
from pystylo.features.counting import Needed
from pystylo.features.table import (
    DEFAULT_CONSENSUS,
    DEFAULT_DISTANCE,
    DEFAULT_LINKAGE,
    DEFAULT_MFW,
    FeatureTable,
    last_run,
)
from pystylo.groups.checks import check_columns, check_groups
from pystylo.groups.chunks import check_tree
from pystylo.groups.drivers import Drivers, explain_branch, explain_pair
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.reading.measurements import as_corpus
from pystylo.support.errors import InputError, at_least, choose
from pystylo.trees.consensus import check_strength
from pystylo.trees.linkage import LINKAGES
from pystylo.trees.tree import Tree
from pystylo.wording import delta as say
from pystylo.wording import option
from pystylo.wording.distances import needs_two_samples

_LEAST_COUNTED = 2000  # features, so that a later run with a few more can use the same counts


class OneSample(InputError):
    """There is no tree of one sample, but its frequencies were counted."""

    table: FeatureTable
    samples: Samples | None


def delta(
    texts: Corpus | Samples | FeatureTable | Distances,
    features: str = "words",
    *,
    group_by: str | None = None,
    chunks: int | None = None,
    chunk_size: int | None = None,
    overlap: int = 0,
    random_samples: int | None = None,
    color_by: str | None = None,
    mfw: int | Iterable[int] | None = None,
    culling: float | Sequence[float] = 0,
    start_at: int = 1,
    list_cutoff: int | None = None,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    linkage: str = DEFAULT_LINKAGE,
    consensus: float = DEFAULT_CONSENSUS,
    bootstrap: int | None = None,
    pair: str | Sequence[str] | None = None,
    branch: str | Sequence[str] | None = None,
    maps: str | Iterable[str] = (),
    axes: int = 2,
    neighbours: int = DEFAULT_NEIGHBOURS,
    edge_weights: str = "linear",
    directed: bool = False,
    within: str | Sequence[str] = (),
    adjust_for: str | Sequence[str] = (),
    author_words: int | None = None,
    permutations: int = DEFAULT_PERMUTATIONS,
    chance_trees: int | None = None,
    seed: int = 0,
    **counting: Any,
) -> Trees:
    """Cluster samples by the distances between their frequencies, and say whether they fall into their groups.

    The method is that of Burrows (2002), with the distances, sweeps and consensus of stylo (Eder et al. 2016).
    A tree is no test of whether groups differ, so where `group_by` joins known authors, that of `compare` comes first.

    Parameters
    ----------
    texts : Corpus, Samples, FeatureTable or Distances
        What to cluster, or a DataFrame of measurements. The steps that lead up to a later value are skipped.
    features : str
        What to count, such as ``words``, ``chars:3`` or ``mwe``.
    group_by, chunks, chunk_size, overlap, random_samples, color_by
        How a corpus is cut into samples, as in `Corpus.slice`.
    mfw : int or iterable of int, optional
        How many of the most frequent features to use: 100, or all of a `feature_list`. Several
        numbers make a sweep.
    culling : float or sequence of float
        The percentage of samples in which a feature must occur.
    start_at, list_cutoff : int
        The rank of the first feature that is used, and that at which the list ends before culling.
    distance : str, Distance or callable
        Such as ``burrows``, ``eder`` or ``cosine-delta``, or a function of two rows of frequencies.
    linkage : str
        How samples are joined, by R's names; ``nj`` is neighbour joining.
    consensus : float
        The share of trees that a branch of the consensus or bootstrap tree needs.
    bootstrap : int, optional
        The number of resamplings of the features, for a bootstrap tree.
    pair, branch : sequence of str, optional
        Samples or groups, as for `explain_pair` and `explain_branch`.
    maps, axes, neighbours, edge_weights, directed
        Some of ``pca``, ``mds``, ``heatmap`` and ``network``, or ``all``, with the arguments of those functions.
    within, adjust_for, author_words, permutations, chance_trees
        For the test of the groups, as in `compare`. With ``permutations=0`` there is none.
    seed : int
        For all that is drawn at random.
    **counting
        Further keywords of `Samples.count`, such as `stopwords`.

    Returns
    -------
    Trees
        With `tree`, `distances`, `sweep`, `maps`, `drivers`, `checks`, `findings`, `notes`, `plot()` and `to_frame()`.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "so so it is", "A_2": "so so so it", "B_1": "it is is", "B_2": "is is it is"})
    >>> pystylo.delta(corpus, mfw=3).findings[0]
    'The samples cluster by author: A and B each have a branch of their own.'
    """
    check_strength(consensus)
    at_least(1, start_at=start_at, list_cutoff=list_cutoff)
    given, linkage = as_corpus(texts, group_by, color_by, within, adjust_for), choose(linkage, LINKAGES, "linkage")
    steps, levels = _numbers("mfw", DEFAULT_MFW if mfw is None else mfw), _numbers("culling", culling)
    slicing = Slicing(group_by, chunks, chunk_size, overlap, random_samples, color_by, seed)
    if not isinstance(given, Corpus | Samples | FeatureTable | Distances):
        raise InputError(f"This takes a corpus, not a {type(given).__name__}. Make one with `pystylo.read`.")
    if not isinstance(given, Corpus) and slicing != Slicing(seed=seed):
        raise InputError("Only a corpus can be grouped, cut or coloured here, and this is past that step.")
    if not isinstance(given, Corpus | Samples) and (counting or features != "words"):
        raise InputError("These features are counted already. To count others, give the corpus.")
    check_columns(group_by, within=within, adjust_for=adjust_for)
    if isinstance(given, Distances):
        if mfw is not None or any([*levels, start_at != 1, distance != DEFAULT_DISTANCE, bootstrap, pair, branch]):
            raise InputError(f"These distances are measured already, so only {option('linkage')} is left to choose.")
        tree, made = given.cluster(linkage), make_maps(given, None, steps, levels, start_at, maps, axes)
        return Trees.of(tree, given, [*given.notes, *on_tree(tree, given), say.joined(linkage)], maps=made)

    def ranked(source: Samples | FeatureTable) -> FeatureTable:
        if isinstance(source, Samples):
            check_distances_fit(len(source))
            needed = Needed(max(start_at - 1 + steps[-1], _LEAST_COUNTED), tuple(levels))
            source = source.count(features, **counting, needed=list_cutoff or needed)
        return source.top(list_cutoff) if list_cutoff else source

    def steps_in(table: FeatureTable) -> list[int]:
        return [max(table.width - start_at + 1, 1)] if mfw is None and table.from_list else steps

    source = slicing.apply(given) if isinstance(given, Corpus) else given
    table, samples = ranked(source), source if isinstance(source, Samples) else None
    if len(table) < 2:
        error = OneSample(needs_two_samples("tree"))
        error.table, error.samples = table.top(steps_in(table)[-1], start_at), samples
        raise error
    sweep = table.sweep(steps_in(table), culling=levels, start_at=start_at, distance=distance, linkage=linkage)
    tree, used = sweep.runs[-1].tree, sweep.table
    summaries, said = summarise(sweep, distance, consensus, bootstrap, seed)
    drivers = _drivers(used, tree, pair, branch, distance)
    said += [found.headline() for found in drivers.values()]
    linking = {"distance": distance, "neighbours": neighbours, "edge_weights": edge_weights, "directed": directed}
    made = make_maps(sweep.last, table, steps_in(table), levels, start_at, maps, axes, **linking)

    def apart(authors: Samples) -> Distances:
        own = ranked(authors)
        return last_run(own, steps_in(own)[-1], levels, start_at).distances(distance)

    checks = None
    if isinstance(given, Corpus) and group_by and permutations:
        checks, reasons = check_groups(given, group_by, apart, within, adjust_for, author_words, permutations, seed)
        said += reasons
    if samples and checks and (chunks or chunk_size):
        counting["features"] = features
        chance = check_tree(checks.authors, samples, used, slicing, distance, linkage, chance_trees, **counting)
        checks = replace(checks, chunks=chance)
    if (chunks or chunk_size) and not (checks and checks.chance is not None):
        said.append(say.untested_chunks())
    parts = {"sweep": sweep, "summaries": summaries, "drivers": drivers, "samples": samples}
    return Trees.of(tree, sweep.last, said, made, checks, **parts)


def _drivers(
    table: FeatureTable,
    tree: Tree,
    pair: str | Sequence[str] | None,
    branch: str | Sequence[str] | None,
    distance: DistanceChoice,
) -> dict[str, Drivers]:
    known = dict.fromkeys(filter(None, [*table.metadata.groups, *table.metadata.names]))

    def names(keyword: str, given: str | Sequence[str]) -> list[str]:
        parts = map(str.strip, split_values(given, set(map(folded, known))) if isinstance(given, str) else given)
        what = f"sample or group for {option(keyword)} named"
        return [choose(name, known, what) for name in parts]

    found = {}
    if pair:
        if len(two := names("pair", pair)) != 2:
            raise InputError(f"{option('pair', pair)}: name two samples or groups, with a comma between them.")
        found["pair"] = explain_pair(table, two[0], two[1], distance)
    if branch:
        found["branch"] = explain_branch(table, tree, names("branch", branch), distance)
    return found


def _numbers(name: str, given: Any) -> list[Any]:
    numbers = list(given) if isinstance(given, Iterable) else [given]
    if not numbers or not all(isinstance(number, Real) for number in numbers):
        raise InputError(f"{option(name)} takes a number or several, such as range(20, 101, 20), not {given!r}.")
    return sorted(numbers)
