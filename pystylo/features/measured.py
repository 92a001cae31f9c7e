"""A table of features that were measured, and not counted here."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import numpy as np

from pystylo.corpus.measurements import Measurements
from pystylo.corpus.samples import Samples
from pystylo.features.table import FeatureTable
from pystylo.support.arrays import arrow_strings
from pystylo.support.errors import InputError
from pystylo.wording import listing, option
from pystylo.wording.measurements import not_in_table


def measured_table(
    samples: Samples,
    source: Measurements,
    feature_list: Iterable[str] | None = None,
    keep_order: bool = False,
    stopwords: Collection[str] = (),
) -> FeatureTable:
    """Each sample's mean over its rows. The columns keep the order that they came in."""
    from scipy.sparse import csc_array

    spans = samples.spans
    sums = np.zeros((len(samples), len(source.features)))
    np.add.at(sums, spans.owners, source.values[source.rows[spans.documents]])
    means, hundreds = sums / spans.sizes.clip(1)[:, None], np.full((len(samples), 1), 100)
    columns = arrow_strings(source.features), csc_array(means), hundreds, np.zeros(len(source.features), int)
    table = FeatureTable(samples.metadata, *columns, "measurements", from_list=True, notes=samples.notes, measured=True)
    table = narrowed(table, feature_list, keep_order, stopwords)
    if not table.width:
        raise InputError(
            f"{option('feature_list')} and {option('stopwords')} leave none of the columns: {listing(source.features)}."
        )
    return table


def narrowed(
    table: FeatureTable, feature_list: Iterable[str] | None, keep_order: bool, stopwords: Collection[str]
) -> FeatureTable:
    """The columns that are in the list, if there is one, and hold no stop word."""
    if feature_list is not None:
        listed = list(feature_list)
        if absent := sorted(set(listed) - set(table.features)):
            table = replace(table, notes=(*table.notes, not_in_table(absent)))
        table = replace(table.among(listed, keep_order), from_list=True)
    return table.among(name for name in table.features if not any(word in stopwords for word in name.split()))


def measured_like(samples: Samples, table: FeatureTable) -> FeatureTable:
    """The same columns for other samples."""
    if not (table.measured and isinstance(samples.corpus, Measurements)):
        raise InputError("One side is a table of numbers and the other is texts. Give two of a kind.")
    if absent := sorted(set(table.features) - set(samples.corpus.features)):
        raise InputError(f"The table of the test side lacks these columns: {listing(absent)}.")
    return measured_table(samples, samples.corpus, table.features, keep_order=True)
