"""mypy checks this file: what a user's editor knows along a chain."""

from typing import assert_type

import pystylo
from pystylo.plots.canvas import Plot


def chain(corpus: pystylo.Corpus) -> None:
    table = assert_type(corpus.slice(chunks=2).count("words"), pystylo.FeatureTable)
    tree = assert_type(table.distances("eder").cluster(), pystylo.Tree)
    assert_type(tree.plot(title=False), Plot)
    assert_type(table.sweep([100, 200, 300]).consensus(), pystylo.Tree)
    assert_type(pystylo.Classify(corpus=corpus).run().value, pystylo.Classification)
    table.distances().cluster(linkage=3)  # type: ignore[arg-type]
