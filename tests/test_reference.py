"""Our numbers against those of stylo 0.7.7 and the Ngram Statistics Package."""

import numpy as np
import pytest
from helpers import newick_edges, read_csv

import pystylo
from pystylo.distances.measures import DISTANCES
from pystylo.trees.linkage import LINKAGES


def close(expected):
    return pytest.approx(np.asarray(expected, float), rel=1e-8, abs=1e-8)


@pytest.fixture(scope="module")
def words(british):
    return british.slice().count("words")


def assert_same_table(ours, path):
    theirs = read_csv(path, index_col=0)
    assert (list(ours.index), list(ours.columns)) == (list(theirs.index), list(theirs.columns))
    assert ours.to_numpy() == close(theirs)


@pytest.mark.parametrize(
    ("rule", "file"),
    [
        ("letters", "delta/tokens.csv"),
        ("english", "delta/tokens-english.csv"),
        ("letters", "normal-sampling/text-lengths.csv"),
    ],
)
def test_token_counts(shared, british, rule, file):
    corpus = british.tokenised(pystylo.Tokeniser(rule))
    assert dict(zip(corpus.metadata.names, corpus.lengths, strict=True)) == dict(
        read_csv(shared / "reference" / file).to_numpy()
    )


def test_frequencies(shared, words):
    assert_same_table(words.top(1000).to_frame(), shared / "reference/delta/frequencies-words-1000.csv")


@pytest.mark.parametrize("distance", DISTANCES)
def test_distances(shared, words, distance):
    path = shared / f"reference/delta/distances-{distance}-500.csv"
    assert_same_table(words.top(500).distances(distance).to_frame(), path)
    assert_same_table(words.sweep([37, 200, 500], distance=distance).last.to_frame(), path)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("char-3grams", {"features": "chars:3"}),
        ("word-2grams", {"features": "words:2"}),
        ("culling-100", {"culling": 100}),
        ("start-at-101", {"start_at": 101}),
    ],
)
def test_feature_options(shared, british, name, options):
    sweep = pystylo.Delta(mfw=300, **options).run(british).value.sweep
    assert_same_table(sweep.last.to_frame(), shared / f"reference/delta/distances-burrows-300-{name}.csv")


@pytest.mark.parametrize("linkage", LINKAGES)
def test_trees(shared, words, linkage):
    ours = newick_edges(words.top(500).distances().cluster(linkage).to_newick())
    theirs = newick_edges((shared / f"reference/delta/tree-burrows-500-{linkage}.nwk").read_text())
    assert ours.keys() == theirs.keys()
    assert [ours[split][0] for split in theirs] == close([length for length, _ in theirs.values()])


@pytest.mark.parametrize("distance", ["burrows", "eder"])
def test_consensus(shared, words, distance):
    ours = words.sweep(range(100, 1001, 100), distance=distance).consensus().to_newick()
    theirs = (shared / f"reference/delta/consensus-{distance}-100-1000.nwk").read_text()
    assert newick_edges(ours) == newick_edges(theirs)


def test_association_scores(shared, british):
    found = pystylo.find_expressions(british.where(author="Austen"), every=True)
    ours, theirs = found.to_frame(), read_csv(shared / "reference/mwe/bigrams-austen.csv", index_col=0)
    assert (found.total, set(ours.index)) == (337_879, set(theirs.index))
    assert ours.loc[theirs.index, theirs.columns].to_numpy() == close(theirs)


@pytest.mark.parametrize(("size", "overlap"), [(10000, 0), (5000, 2000)])
def test_normal_sampling(shared, british, size, overlap):
    samples = british.where("title=Agnes,Sentimental").slice(chunk_size=size, overlap=overlap)
    the = samples.count(feature_list=["the"]).counts.toarray()[:, 0]
    texts = [british.tokeniser.words(text) for text in samples.texts()]
    ours = [
        [name, len(text), " ".join(text[:5]), " ".join(text[-5:]), count]
        for name, text, count in zip(samples.metadata.names, texts, the, strict=True)
    ]
    assert ours == read_csv(shared / f"reference/normal-sampling/size-{size}-overlap-{overlap}.csv").values.tolist()


def test_founding_study(slovene):
    selection = {"where": "role=regular", "min_words": 100, "min_documents": 20}
    study = pystylo.Delta(**selection, group_by="gender", chunks=15, features="mwe", mfw="50-1200", distance="eder")
    sizes = study.selecting.select(slovene).describe("gender").to_frame()[["group", "documents", "authors", "words"]]
    assert sizes.values.tolist() == [["F", 1615, 25, 587_418], ["M", 16_683, 185, 6_249_942]]
    summary = study.run(slovene).summary
    assert (summary["mfw"], summary["separated"]) == (1200, True)
