"""From texts to a tree of their styles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from numbers import Real
from typing import Any

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.matrix import Distances, check_distances_fit
from pystylo.distances.measures import DISTANCES, DistanceChoice, find_distance
from pystylo.exploration.findings import on_sweep, on_tree, swept_features
from pystylo.features.counting import Needed
from pystylo.features.table import DEFAULT_CONSENSUS, DEFAULT_DISTANCE, DEFAULT_LINKAGE, DEFAULT_MFW, FeatureTable
from pystylo.reading.measurements import as_corpus
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, choose
from pystylo.support.table import Table
from pystylo.trees.consensus import check_strength, strength_in_words
from pystylo.trees.linkage import LINKAGES
from pystylo.trees.separation import can_separate
from pystylo.trees.sweep import FEWEST_FOR_CONSENSUS, Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import Message, Role, option
from pystylo.wording import delta as say
from pystylo.wording.distances import needs_two_samples


@dataclass(frozen=True, eq=False, repr=False)
class Trees(Displayed):
    """The last run's `tree` and `distances`, and what they show. Distances that were given have no `sweep`."""

    tree: Tree
    distances: Distances
    findings: tuple[Message, ...]
    notes: tuple[str, ...]
    methods: tuple[Message, ...]
    sweep: Sweep | None = None
    summaries: dict[str, Tree] = field(default_factory=dict)  # the `consensus` and `bootstrap` trees, if any

    def plot(self, **style: Any) -> Any:
        """The last run's dendrogram."""
        return self.tree.plot(**style)

    def headline(self) -> str:
        return " ".join(self.findings)

    def to_table(self) -> Table:
        return self.distances.to_table()


def delta(
    texts: Corpus | Samples | FeatureTable | Distances,
    features: str = "words",
    *,
    group_by: str | None = None,
    chunks: int | None = None,
    chunk_size: int | None = None,
    color_by: str | None = None,
    mfw: int | Iterable[int] | None = None,
    culling: float | Sequence[float] = 0,
    start_at: int = 1,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    linkage: str = DEFAULT_LINKAGE,
    consensus: float = DEFAULT_CONSENSUS,
    bootstrap: int | None = None,
    seed: int = 0,
    **counting: Any,
) -> Trees:
    """Cluster samples by the distances between their frequencies, and say whether they fall into their groups.

    The method is that of Burrows (2002), with the distances, sweeps and consensus of stylo (Eder et al. 2016).
    A tree is no test of whether groups differ; `compare` is.

    Parameters
    ----------
    texts : Corpus, Samples, FeatureTable or Distances
        What to cluster, or a DataFrame of measurements. The steps that lead up to a later value are skipped.
    features : str
        What to count, such as ``words``, ``chars:3`` or ``mwe``.
    group_by, chunks, chunk_size, color_by
        How a corpus is cut into samples, as in `Corpus.slice`.
    mfw : int or iterable of int, optional
        How many of the most frequent features to use: 100, or all of a `feature_list`. Several
        numbers make a sweep.
    culling : float or sequence of float
        The percentage of samples in which a feature must occur.
    start_at : int
        The rank of the first feature that is used.
    distance : str, Distance or callable
        Such as ``burrows``, ``eder`` or ``cosine-delta``, or a function of two rows of frequencies.
    linkage : str
        How samples are joined, by R's names; ``nj`` is neighbour joining.
    consensus : float
        The share of trees that a branch of the consensus or bootstrap tree needs.
    bootstrap : int, optional
        The number of resamplings of the features, for a bootstrap tree.
    seed : int
        For the bootstrap.
    **counting
        Further keywords of `Samples.count`, such as `stopwords`.

    Returns
    -------
    Trees
        With `tree`, `distances`, `sweep`, `findings`, `notes`, `plot()` and `to_frame()`.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "so so it is", "A_2": "so so so it", "B_1": "it is is", "B_2": "is is it is"})
    >>> pystylo.delta(corpus, mfw=3).findings[0]
    'The samples cluster by author: A and B each have a branch of their own.'
    """
    check_strength(consensus)
    texts = as_corpus(texts, group_by, color_by)
    linkage, said = choose(linkage, LINKAGES, "linkage"), []
    steps, levels = _numbers("mfw", DEFAULT_MFW if mfw is None else mfw), _numbers("culling", culling)
    if not isinstance(texts, Corpus | Samples | FeatureTable | Distances):
        raise InputError(f"This takes a corpus, not a {type(texts).__name__}. Make one with `pystylo.read`.")
    if isinstance(texts, Corpus):
        texts = texts.slice(group_by, chunks=chunks, chunk_size=chunk_size, color_by=color_by)
        said += [say.untested_chunks()] if chunks or chunk_size else []
    elif group_by or chunks or chunk_size or color_by:
        raise InputError("Only a corpus can be grouped, cut or coloured here, and this is past that step.")
    if isinstance(texts, Samples):
        check_distances_fit(len(texts))
        needed = Needed(start_at - 1 + steps[-1], tuple(levels))
        texts = texts.count(features, **counting, needed=None if counting.get("feature_list") is not None else needed)
    elif counting or features != "words":
        raise InputError("These features are counted already. To count others, give the corpus.")
    if len(texts) < 2:
        raise InputError(needs_two_samples("tree"))
    if isinstance(texts, Distances):
        if mfw is not None or any(levels) or start_at != 1 or distance != DEFAULT_DISTANCE or bootstrap:
            raise InputError(f"These distances are measured already, so only {option('linkage')} is left to choose.")
        tree = texts.cluster(linkage)
        return _trees(tree, texts, list(on_tree(tree, texts)), texts.notes, [say.joined(linkage)])

    if mfw is None and texts.from_list:
        steps = [max(texts.width - start_at + 1, 1)]
    sweep = texts.sweep(steps, culling=levels, start_at=start_at, distance=distance, linkage=linkage)
    measure, strength = find_distance(distance), strength_in_words(consensus)
    methods = [
        say.described(swept_features(sweep), len({run.mfw for run in sweep.runs}), texts.measured),
        say.measured(measure.title, next((name for name, known in DISTANCES.items() if known is measure), None)),
        say.joined(linkage),
    ]
    summaries = {}
    if len(sweep.runs) >= FEWEST_FOR_CONSENSUS:
        summaries["consensus"] = sweep.consensus(consensus)
        methods.append(say.consensus(strength, len(sweep.runs)))
    elif len(sweep.runs) > 1:
        said.append(say.no_consensus())
    if bootstrap:
        summaries["bootstrap"] = sweep.table.bootstrap(
            bootstrap, distance=distance, linkage=linkage, consensus=consensus, seed=seed
        )
        methods.append(say.bootstrapped(strength, bootstrap, seed))
    if can_separate(texts.metadata.groups):
        methods.append(say.scored())
    found = _trees(sweep.runs[-1].tree, sweep.last, [*on_sweep(sweep), *said], sweep.notes, methods)
    return replace(found, sweep=sweep, summaries=summaries)


def _numbers(name: str, given: Any) -> list[Any]:
    numbers = list(given) if isinstance(given, Iterable) else [given]
    if not numbers or not all(isinstance(number, Real) for number in numbers):
        raise InputError(f"{option(name)} takes a number or several, such as range(20, 101, 20), not {given!r}.")
    return sorted(numbers)


def _trees(
    tree: Tree, distances: Distances, said: list[Message], notes: Iterable[str], methods: list[Message]
) -> Trees:
    findings = tuple(message for message in said if message.role is Role.FINDING)
    cautions = (message for message in said if message.role is not Role.FINDING)
    return Trees(tree, distances, findings, (*notes, *cautions), tuple(methods))
