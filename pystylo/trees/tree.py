"""A tree as flat arrays, so that nothing recurses however deep it is."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from pystylo.corpus.metadata import Metadata
from pystylo.support import later
from pystylo.support.arrays import Array
from pystylo.wording import Message, counted

if TYPE_CHECKING:
    import dendropy


@dataclass(frozen=True, eq=False, repr=False)
class Tree:
    """Nodes 0 to n − 1 are the samples. Every node comes before its parent, and the root is last.

    A dendrogram has branch `lengths`, and a consensus has `supports` instead. The root of a consensus or of a
    neighbour-joining tree means nothing.
    """

    metadata: Metadata
    parents: Array  # of every node but the root
    lengths: Array | None = None
    supports: Array | None = None
    title: str = ""
    caption: str = ""
    notes: tuple[Message, ...] = ()
    is_rooted: bool = True

    def __len__(self) -> int:
        return len(self.metadata)

    @property
    def root(self) -> int:
        return len(self.parents)

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in range(self.root + 1)]
        for node, parent in enumerate(self.parents.tolist()):
            children[parent].append(node)
        return children

    def clades(self) -> list[int]:
        """For each node, the samples below it as a bit mask."""
        masks = [1 << leaf for leaf in range(len(self))] + [0] * (self.root + 1 - len(self))
        for node, parent in enumerate(self.parents.tolist()):
            masks[parent] |= masks[node]
        return masks

    def splits(self) -> set[int]:
        """The ways in which inner edges part the samples, each as the mask of its smaller side."""
        sides = (_smaller_side(mask, len(self)) for mask in self.clades()[len(self) :])
        return {side for side in sides if side.bit_count() > 1}

    def branches(self) -> set[int]:
        """The sets of samples that have a branch of their own: clades, or without a root either side of an edge.

        An inner edge of no length is none, since it shows only the order in which a tie was broken.
        """
        masks = self.clades()[:-1]
        if self.lengths is not None:
            is_drawn = self.lengths > 1e-12 * self.lengths.max()
            masks = [mask for node, mask in enumerate(masks) if node < len(self) or is_drawn[node]]
        everything = (1 << len(self)) - 1
        return set(masks) if self.is_rooted else {*masks, *(everything ^ mask for mask in masks)}

    def leaf_order(self) -> list[int]:
        """The samples as they stand along the edge of a drawing."""
        order, waiting = [], [self.root]
        while waiting:
            node = waiting.pop()
            waiting += reversed(self.children[node])
            if node < len(self):
                order.append(node)
        return order

    def to_newick(self) -> str:
        """Newick with every label quoted, and with branch lengths or supports."""
        text = {leaf: "'" + name.replace("'", "''") + "'" for leaf, name in enumerate(self.metadata.names)}
        for node in range(self.root + 1):
            if node >= len(self):
                text[node] = "(" + ",".join(text.pop(child) for child in self.children[node]) + ")"
            if self.supports is not None and len(self) <= node < self.root:
                text[node] += f"{self.supports[node]:.6g}"
            if self.lengths is not None and node < self.root:
                text[node] += f":{float(self.lengths[node])!r}"
        return text[self.root] + ";\n"

    def to_dendropy(self) -> "dendropy.Tree":
        """The same tree for DendroPy, with any supports as the labels of inner nodes."""
        import dendropy

        taxa = dendropy.TaxonNamespace(is_case_sensitive=True)
        nodes = [dendropy.Node(taxon=taxa.new_taxon(name)) for name in self.metadata.names]
        nodes += [dendropy.Node() for _ in range(len(self), self.root + 1)]
        for node, parent in enumerate(self.parents.tolist()):
            nodes[parent].add_child(nodes[node])
            if self.lengths is not None:
                nodes[node].edge.length = float(self.lengths[node])
            if self.supports is not None and node >= len(self):
                nodes[node].label = f"{self.supports[node]:.6g}"
        return dendropy.Tree(seed_node=nodes[-1], taxon_namespace=taxa, is_rooted=self.is_rooted)

    plot = later.draw_tree

    def __repr__(self) -> str:
        return "\n  ".join([f"<{self.title} of {counted(len(self), 'sample')}. {self.caption}>", *self.notes])

    def _repr_png_(self) -> bytes:
        return self.plot().to_bytes("png")


def _smaller_side(mask: int, leaves: int) -> int:
    """One name for both sides of a split. Of equal halves it is the one without the first leaf."""
    size = 2 * mask.bit_count()
    return mask ^ ((1 << leaves) - 1) if size > leaves or (size == leaves and mask & 1) else mask
