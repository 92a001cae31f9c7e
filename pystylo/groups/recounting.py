"""The features of one table in other samples."""

from collections.abc import Mapping
from typing import Any

from pystylo.corpus.samples import Samples
from pystylo.features.table import FeatureTable


def recount(samples: Samples, table: FeatureTable, counting: Mapping[str, Any]) -> FeatureTable:
    """`counting` is all that `Samples.count` was given for the table. What chose the features is not needed again."""
    needed = {name: value for name, value in counting.items() if name in ("features", "stopwords", "pos")}
    recounted: FeatureTable = samples.count_like(table, **needed)
    return recounted
