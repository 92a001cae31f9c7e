from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from helpers import authors_texts, newick_edges, read_newick
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist

import pystylo
from pystylo import Distances
from pystylo.corpus.metadata import Metadata
from pystylo.trees.consensus import consensus
from pystylo.trees.linkage import LINKAGES
from pystylo.trees.separation import adjusted_rand, separated_groups

seeds, sizes = st.integers(0, 10**6), st.integers(4, 25)


def distances(points, names=None, groups=None):
    names = np.array(names or [f"s{n}" for n in range(len(points))], object)
    metadata = Metadata(names, {"g": np.array(list(groups), object)}, group="g") if groups else Metadata(names)
    return Distances(metadata, pdist(np.reshape(points, (len(points), -1))))


def scattered(seed, size, **named):
    return distances(np.random.default_rng(seed).random((size, 5)), **named)


def inner_splits(tree):
    return {side: label for side, (_, label) in newick_edges(tree.to_newick()).items() if 1 < len(side) < len(tree) - 1}


@given(seeds, sizes)
def test_neighbour_joining_agrees_with_scikit_bio(seed, size):
    import skbio

    given = scattered(seed, size)
    theirs = skbio.tree.nj(skbio.DistanceMatrix(given.square, given.metadata.names), neg_as_zero=False)
    ours, theirs = newick_edges(given.cluster("nj").to_newick()), newick_edges(str(theirs))
    assert {side: edge[0] for side, edge in ours.items()} == pytest.approx({s: edge[0] for s, edge in theirs.items()})


@given(seeds, sizes, st.sampled_from(LINKAGES))
def test_the_order_of_samples_does_not_matter(seed, size, linkage):
    points, names = np.random.default_rng(seed).random((size, 5)), [f"s{n}" for n in range(size)]
    trees = distances(points, names).cluster(linkage), distances(points[::-1], names[::-1]).cluster(linkage)
    assert inner_splits(trees[0]) == inner_splits(trees[1])


@given(seeds, st.integers(4, 7), st.integers(3, 8), st.sampled_from([0.5, 0.6, 0.75, 1]))
def test_consensus_keeps_the_splits_with_enough_votes(seed, size, number, strength):
    trees = [scattered(seed + n // 2, size).cluster() for n in range(number)]
    votes = Counter(side for tree in trees for side in inner_splits(tree))
    expected = {side: n / number for side, n in votes.items() if n / number > 0.5 and n / number >= strength}
    found = inner_splits(consensus(trees, strength, "", ""))
    assert {side: float(label) for side, label in found.items()} == pytest.approx(expected, abs=1e-6)


@given(seeds, st.text("FMX", min_size=5, max_size=12).filter(lambda groups: len(set(groups)) > 1))
def test_adjusted_rand_agrees_with_scikit_learn(seed, groups):
    from sklearn.metrics import adjusted_rand_score

    given = scattered(seed, len(groups), groups=groups)
    branches = hierarchy.fcluster(hierarchy.average(given.condensed), len(set(groups)), "maxclust")
    assert adjusted_rand(given.cluster("average")) == pytest.approx(adjusted_rand_score(list(groups), branches))


def test_separation_reads_the_tree_as_it_is_drawn():
    points = [0, 1, 10, 11, 50, 51]
    assert separated_groups(distances(points, groups="FFMMMM").cluster()) == {"F": True, "M": False}
    assert separated_groups(distances(points, groups="FFMMMM").cluster("nj")) == {"F": True, "M": True}
    odd_and_even = distances([20, 8, 60, 0, 61, 1], groups="OEOEOE").cluster()  # ((3,5),(1,(2,(4,6))))
    assert separated_groups(odd_and_even) == {"O": False, "E": True}
    assert separated_groups(consensus([odd_and_even] * 3, 0.5, "", "")) == {"O": True, "E": True}
    assert separated_groups(distances(points, groups="FMFMXX").cluster()) == {"F": False, "M": False, "X": True}


@pytest.mark.parametrize("linkage", LINKAGES)
def test_the_order_of_identical_samples_separates_nothing(linkage):
    assert not any(separated_groups(distances([1] * 6, groups="FFMMMM").cluster(linkage)).values())


def test_awkward_names_survive_newick():
    names = ["a b", "a_b", "A_b", "it's", '"q"', "x,(y):z;", "[c]", "$x$", "<b>", "=1+1", "007", "Žemaitė"]
    tree = scattered(0, len(names), names=names).cluster()
    for read in read_newick(tree.to_newick()), tree.to_dendropy():
        assert sorted(leaf.taxon.label for leaf in read.leaf_node_iter()) == sorted(names)


def test_a_deep_ladder_needs_no_recursion():
    tree = distances(np.arange(1500.0) ** 2).cluster("single")
    assert tree.to_newick().count("(") == 1499
    assert len(consensus([tree] * 3, 0.5, "", "").splits()) == 1497


def test_path_lengths_are_the_heights_of_joins():
    given = scattered(1, 6)
    paths = given.cluster("average").to_dendropy().phylogenetic_distance_matrix()
    lengths = [paths.distance(a, b) for a, b in combinations(paths.taxon_namespace, 2)]
    assert lengths == pytest.approx(hierarchy.cophenet(hierarchy.average(given.condensed)))


def test_bootstrap_is_seeded_and_finds_the_authors():
    table = pystylo.read(authors_texts()).slice().count().top(60)
    one, again, other = (table.bootstrap(40, distance="eder", seed=seed) for seed in (1, 1, 2))
    assert one.to_newick() == again.to_newick() != other.to_newick()
    assert all(separated_groups(one).values())
