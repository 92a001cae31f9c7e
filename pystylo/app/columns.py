"""What a form needs to know of the columns, in order to offer those that fit a field."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from pystylo.app.workspace import Json
from pystylo.corpus.conditions import Condition, meets
from pystylo.corpus.metadata import Metadata
from pystylo.support.arrays import Array, factorise
from pystylo.support.errors import InputError

_SCALE = re.compile(r"[-+]?\d[\d.,/ -]*")
_SAMPLE = 2000  # documents on which each pair of columns is compared
_MOST_COMPARED = 60  # columns


def column_outlines(metadata: Metadata) -> list[Json]:
    """A column `cuts_across` another if each of its values occurs with several of the other's."""
    step = 1 + len(metadata) // _SAMPLE
    codes = {name: factorise(values[::step])[1] for name, values in list(metadata.columns.items())[:_MOST_COMPARED]}
    return [
        _outline(name, Counter(filter(None, values.tolist())))
        | {"cuts_across": [other for other in codes if name in codes and _cuts_across(codes[name], codes[other])]}
        for name, values in metadata.columns.items()
    ]


def _outline(name: str, uses: Counter[str]) -> Json:
    """A grouping has two values or more, and documents that agree. A scale has mostly numbers or dates."""
    is_scale = len(uses) > 2 and 2 * sum(bool(_SCALE.fullmatch(value)) for value in uses) > len(uses)
    return {"name": name, "distinct": len(uses), "is_grouping": 1 < len(uses) < uses.total(), "is_scale": is_scale}


def _cuts_across(one: Array, other: Array) -> bool:
    pairs = np.unique(one.astype(np.int64) * _SAMPLE + other)
    return bool(np.bincount(pairs // _SAMPLE).min() > 1)


def column_values(metadata: Metadata, column: str, conditions: Sequence[str]) -> list[tuple[str, int, bool]]:
    """Each value, with its number of documents and whether it passes the conditions."""
    try:
        passing = set(metadata[column][meets(metadata, map(Condition.parse, conditions))])
    except InputError:  # the dialog is there to mend such a filter
        passing = set()
    return [(value, uses, value in passing) for value, uses in Counter(metadata[column].tolist()).items()]
