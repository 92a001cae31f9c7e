"""The consensus network (Eder 2017): in every run of a sweep, each sample votes for its nearest neighbours."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pystylo.corpus.metadata import Metadata
from pystylo.distances.matrix import distances_along
from pystylo.distances.measures import DistanceChoice
from pystylo.features.table import DEFAULT_DISTANCE, FeatureTable
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.support.display import Displayed
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.progress import track
from pystylo.support.table import Table
from pystylo.wording import Message, counted, option
from pystylo.wording.distances import linked, needs_two_samples

DEFAULT_NEIGHBOURS = 3
EDGE_WEIGHTS: dict[str, Callable[[Array], Array]] = {"linear": np.asarray, "quadratic": np.square, "log": np.log1p}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, eq=False, repr=False)
class Network(Displayed):
    """Edges between samples, in the order of their sources and then of their targets."""

    metadata: Metadata
    sources: Array
    targets: Array
    weights: Array
    directed: bool
    caption: str
    method: Message
    notes: tuple[Message, ...] = ()

    @property
    def _kind(self) -> str:
        return "directed" if self.directed else "undirected"

    def to_gexf(self) -> str:
        """A file for Gephi, in which the samples carry their metadata."""
        from xml.etree.ElementTree import Element, SubElement, indent, tostring

        root = Element("gexf", xmlns="http://www.gexf.net/1.2draft", version="1.2")
        graph = SubElement(root, "graph", defaultedgetype=self._kind, mode="static")
        declared = SubElement(graph, "attributes", {"class": "node"})
        for number, column in enumerate(self.metadata.columns):
            SubElement(declared, "attribute", id=str(number), title=column, type="string")
        nodes, edges = SubElement(graph, "nodes"), SubElement(graph, "edges")
        for row, name in enumerate(self.metadata.names):
            values = SubElement(SubElement(nodes, "node", id=str(row), label=name), "attvalues")
            for number, cells in enumerate(self.metadata.columns.values()):
                SubElement(values, "attvalue", {"for": str(number), "value": cells[row]})
        for number, edge in enumerate(zip(self.sources, self.targets, self.weights, strict=True)):
            source, target, weight = map(str, edge)
            SubElement(edges, "edge", id=str(number), source=source, target=target, weight=weight)
        indent(root)
        return '<?xml version="1.0" encoding="UTF-8"?>\n' + _NOT_XML.sub(" ", tostring(root, "unicode")) + "\n"

    plot = later.draw_network

    def headline(self) -> str:
        return f"Network of {counted(len(self.metadata), 'sample')} and {counted(len(self.weights), 'edge')}"

    def to_table(self) -> Table:
        """The edges under the headings that Gephi imports."""
        ends = self.metadata.names[self.sources], self.metadata.names[self.targets]
        return Table(["Source", "Target", "Weight", "Type"], [*ends, self.weights, [self._kind] * len(self.weights)])


def network(
    table: FeatureTable,
    mfw: Iterable[int],
    *,
    culling: Sequence[float] = (0,),
    start_at: int = 1,
    distance: DistanceChoice = DEFAULT_DISTANCE,
    neighbours: int = DEFAULT_NEIGHBOURS,
    edge_weights: str = "linear",
    directed: bool = False,
) -> Network:
    """The consensus network (Eder 2017): in each run of a sweep, a sample gives its k `neighbours` the votes k … 1.

    `edge_weights` is `linear`, `quadratic` or `log`. Unless the network is `directed`, the votes from A to B and from
    B to A add up. `mfw`, `culling`, `start_at` and `distance` are as in `pystylo.delta`.

    >>> import pystylo
    >>> table = pystylo.read({"a": "so so it is", "b": "so so so it", "c": "it is is"}).slice().count()
    >>> network(table, [2, 3], neighbours=1).to_frame().values.tolist()
    [['b', 4, 'undirected'], ['c', 2, 'undirected']]
    """
    steps, edge_weights = sorted(mfw), choose(edge_weights, EDGE_WEIGHTS, option("edge_weights"))
    at_least(1, neighbours=neighbours, mfw=min(steps, default=0))
    if len(table) < 2:
        raise InputError(needs_two_samples("network"))
    k = min(neighbours, len(table) - 1)
    votes = EDGE_WEIGHTS[edge_weights](neighbours - np.arange(k)).tolist()
    totals: Counter[tuple[int, int]] = Counter()
    runs = 0
    for level in [level for level in culling if table.cull(level).width >= start_at] or culling[:1]:
        used = table.cull(level).top(steps[-1], start_at)
        own_steps = sorted({min(p, used.width) for p in steps})
        for distances in track(distances_along(used, distance, own_steps), "Linking neighbours", len(own_steps)):
            runs += 1
            for source, nearest in enumerate(_nearest(distances.square, k)):
                for target, vote in zip(nearest, votes, strict=True):
                    totals[(source, target) if directed or source < target else (target, source)] += vote
    pairs = sorted(totals)
    over = f"{runs:,} runs, the last by {distances.caption}" if runs > 1 else f"one run, by {distances.caption}"
    caption = f"Each sample is linked to its {k} nearest in {over}, with {edge_weights} weights."
    sources, targets = np.array(pairs).T
    weights = np.array([totals[pair] for pair in pairs])
    return Network(table.metadata, sources, targets, weights, directed, caption, linked(k), table.notes)


def _nearest(square: Array, k: int) -> list[list[int]]:
    """Each row's k nearest others. The earlier sample wins a tie."""
    rows, found = np.arange(len(square)), []
    square[rows, rows] = np.inf
    for _ in range(k):
        found.append(square.argmin(axis=1))
        square[rows, found[-1]] = np.inf
    return list(np.transpose(found).tolist())
