"""How often the chunks of random groups of authors give a separated tree.

The corpus is counted once, in pieces that are small beside a chunk and belong to one author each. A random
group's chunks are then sums of pieces, so they end within half a piece of where a recount would end them.
"""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.corpus.samples import Samples
from pystylo.corpus.slicing import Slicing
from pystylo.corpus.spans import Spans
from pystylo.distances.matrix import Distances, condensed_along
from pystylo.distances.measures import Distance, DistanceChoice, find_distance
from pystylo.features.table import DEFAULT_DISTANCE, DEFAULT_LINKAGE, FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.design import GroupDesign
from pystylo.groups.relabelling import Labels
from pystylo.support.arrays import Array, offsets_of, portions, ranges, run_starts
from pystylo.support.errors import InputError, at_least, must_fit
from pystylo.support.progress import track
from pystylo.support.threads import parallel_map
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.wording import option

if TYPE_CHECKING:
    from scipy.sparse import csc_array, csr_array

DEFAULT_TREES = 100
_PIECES_IN_CHUNK, _MOST_CUTS = 6, 20_000
_SLAB_WORDS, _DENSE_CELLS = 1 << 25, 1 << 20  # bound the memory for counting and for adding up


def chance_separation(
    authors: AuthorSamples,
    table: FeatureTable,
    *,
    chunks: int | None = None,
    chunk_size: int | None = None,
    overlap: int = 0,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    linkage: str = DEFAULT_LINKAGE,
    trees: int = DEFAULT_TREES,
    seed: int = 0,
    **counting: Any,
) -> float:
    """The share of relabellings of the authors whose groups, cut into chunks, each get a branch of their own.

    All of each author's words take part, not only their sample.

    Parameters
    ----------
    authors : from `sample_authors`.
    table : that of the real chunks, which gives the features.
    chunks, chunk_size, overlap, **counting : what `Corpus.slice` and `Samples.count` were given for it.
    distance, linkage : as for the real tree.
    trees, seed : how many random groupings are tried, and which.

    Examples
    --------
    >>> import pystylo
    >>> corpus = pystylo.read({"A_1": "upon it " * 9, "B_1": "on it " * 9})
    >>> chance_separation(pystylo.sample_authors(corpus, "author"), corpus.slice(chunks=3).count(), chunks=3)
    1.0
    """
    at_least(1, chance_trees=trees)
    if not (chunks or chunk_size):
        raise InputError(f"Chance separation is about chunks. Give {option('chunks')} or {option('chunk_size')}.")
    must_fit(
        16 * trees * len(table) * table.width, f"{trees:,} trees of random groups", f"Lower {option('chance_trees')}."
    )
    design, slicing = authors.design, Slicing(None, chunks, chunk_size, overlap)
    pieces, cells = _pieces(design, slicing)
    rows = _relabelled(design, trees, np.random.default_rng(seed))
    groups, members = _chunks(rows, cells, pieces.sizes, slicing)
    counts, divisors = _add_up(members, Samples.unnamed(design.corpus, pieces), table, counting)

    measure, bounds = find_distance(distance), offsets_of([len(labels) for labels in groups])

    def is_separated(tree: int) -> bool:
        own = np.arange(bounds[tree], bounds[tree + 1])
        filled = divisors[own].any(axis=1)
        frequencies = 100.0 * counts[own[filled]] / divisors[own[filled]].clip(1)[:, table.families]
        return _separates(frequencies, groups[tree][filled], measure, linkage)

    return float(np.mean(list(track(parallel_map(is_separated, range(trees)), "Trying random groups", trees))))


def _relabelled(design: GroupDesign, times: int, random: np.random.Generator) -> Array:
    """Rows with a group for each cell."""
    if design.is_paired:
        return Labels(design.groups, design.blocks).shuffled(times, random)
    main = design.main_cells
    return Labels(design.groups[main], design.blocks[main]).shuffled(times, random)[:, design.units]


def _pieces(design: GroupDesign, slicing: Slicing) -> tuple[Spans, Array]:
    """What each cell said in each short period of the corpus, in order; and the cell of each piece."""
    sizes = np.bincount(design.groups, design.words).astype(np.int64)
    total, chunk = int(sizes.sum()), slicing.chunk_size or sizes.min() // (slicing.chunks or 1)
    # A period is short beside the stretch of the corpus that one chunk of the largest group covers.
    periods = min(_PIECES_IN_CHUNK * (slicing.chunks or sizes.max() // chunk + 1), total)
    edges = total * np.arange(periods + 1) // periods
    spans = Spans.of_documents(design.corpus).cut(edges[:-1], edges[1:])
    keys = spans.owners * len(design.words) + design.cells[spans.documents]
    order = np.argsort(keys, kind="stable")
    spans = Spans(spans.starts[order], spans.stops[order], spans.owners[order], spans.documents[order], spans.rows)
    longest = max(chunk // _PIECES_IN_CHUNK, total // _MOST_CUTS, 1)
    edges = np.append(offsets_of(spans.lengths)[run_starts(keys[order])], total)
    cuts = -(-np.diff(edges) // longest)
    begins = np.repeat(edges[:-1], cuts) + longest * ranges(np.zeros_like(cuts), cuts)
    pieces = spans.cut(begins, np.append(begins[1:], total))
    return pieces, design.cells[pieces.documents[run_starts(pieces.owners)]]


def _chunks(rows: Array, cells: Array, sizes: Array, slicing: Slicing) -> tuple[list[Array], "csc_array"]:
    """For each relabelling the group of each chunk; and which pieces all those chunks hold."""
    from scipy.sparse import csr_array

    groups, members, lengths = [], [], []
    for row in rows.astype(np.min_scalar_type(rows.max())):
        order = np.argsort(row[cells], kind="stable").astype(np.int32)
        totals = np.bincount(row[cells], sizes).astype(np.int64)
        group, _, begins, ends = slicing.bounds(totals)
        middles = np.cumsum(sizes[order]) - sizes[order] / 2
        first, last = (middles.searchsorted(offsets_of(totals)[group] + edge) for edge in (begins, ends))
        groups.append(group)
        members.append(order[ranges(first, last - first)])
        lengths.append(last - first)
    pieces, bounds = np.concatenate(members), offsets_of(np.concatenate(lengths))
    return groups, csr_array((np.ones(len(pieces), np.float32), pieces, bounds), (len(bounds) - 1, len(sizes))).tocsc()


def _add_up(
    members: "csc_array", pieces: Samples, table: FeatureTable, counting: dict[str, Any]
) -> tuple[Array, Array]:
    """The counts and divisors of all the chunks."""
    counts = np.zeros((members.shape[0], table.width), np.float32)
    divisors = np.zeros((members.shape[0], table.divisors.shape[1]))
    total = int(pieces.sizes.sum())
    for slab in portions(pieces.sizes, total // (total // _SLAB_WORDS + 1) + 1):
        part = pieces.take(np.arange(slab.start, slab.stop)).count_like(table, **counting)
        held, step = members[:, slab], max(_DENSE_CELLS // part.width, 1)
        divisors += held @ part.divisors
        add = partial(_add_block, held, part.counts.astype(np.float32).tocsr())
        for chunks, block in parallel_map(add, [slice(start, start + step) for start in range(0, len(part), step)]):
            counts[chunks] += block
    return counts, divisors


def _add_block(members: "csc_array", counts: "csr_array", pieces: slice) -> tuple[Array, Array]:
    """The chunks that hold any of these pieces, and what the pieces add to each."""
    held = members[:, pieces]
    chunks = np.flatnonzero(np.bincount(held.indices))
    return chunks, held[chunks] @ counts[pieces].toarray()


def _separates(frequencies: Array, groups: Array, distance: Distance, linkage: str) -> bool:
    names = groups.astype(str).astype(object)
    if not can_separate(names):
        return False
    condensed = next(condensed_along(distance, distance.scaling(frequencies, frequencies), [frequencies.shape[1]]))
    tree = Distances(Metadata(names, {"group": names}, group="group"), condensed).cluster(linkage)
    return all(separated_groups(tree).values())
