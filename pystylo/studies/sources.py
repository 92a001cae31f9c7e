"""What a study's path may hold: texts, or a table of numbers in their place."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pystylo.corpus.conditions import Condition
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.features.table import FeatureTable
from pystylo.reading.measurements import holds_measurements, read_measurements
from pystylo.reading.numbers import is_numeric
from pystylo.reading.read import read
from pystylo.studies.common import Reading, Tokenising
from pystylo.studies.options import options_of
from pystylo.stylo.tables import is_stylo_table, read_stylo_table
from pystylo.support.errors import InputError

_OF_TEXTS = {
    *("elements", "verbatim", "divide", "heading", "name_pattern", "stylo_format", "min_words"),
    *("tokens", "keep_case", "keep_punctuation", "numbers", "fold_diacritics", "token_pattern"),
    *("features", "pos", "keyness_top", "chance_trees"),
}


def read_source(path: str, reading: Reading, tokenising: Tokenising, labels: list[str]) -> Corpus:
    """A table is taken for texts first, which costs a corpus of texts nothing."""
    if is_stylo_table(Path(path)):
        table = read_stylo_table(path, reading.encoding)
        if not isinstance(table, FeatureTable):
            raise InputError(f"{path} is a table of distances, which only `pystylo delta` takes. Give the texts.")
        return Measurements.of(table.metadata, table.features, table.frequencies)
    try:
        corpus = read(path, **asdict(reading), **asdict(tokenising))
    except InputError:
        if reading.text_column or not holds_measurements(Path(path), reading.encoding):
            raise
    else:
        # A table of frequencies may have a column for the word "text".
        if not (is_numeric(corpus.texts.pieces[:20].to_pylist()) and holds_measurements(Path(path), reading.encoding)):
            return corpus
    how = {"metadata": reading.metadata, "author_column": reading.author_column, "encoding": reading.encoding}
    return read_measurements(path, labels=labels, **how)  # type: ignore[arg-type]


def named_columns(study: Any) -> Iterator[str]:
    """The columns that a study's options name. In a table of numbers they are metadata, never measurements."""
    for about in options_of(study):
        values = getattr(study, about.name) or ()
        for value in [values] if isinstance(values, str) else values if about.type is tuple else ():
            if about.name in ("where", "test_where"):
                yield Condition.parse(value).column
            elif about.is_column or about.name in ("author_column", "drop_switchers"):
                yield from (name.removesuffix(":category") for name in [value, *value.split(",")])


def options_of_texts(study: Any) -> list[str]:
    """Those that could have no effect on a table of numbers."""
    return [o.name for o in options_of(study) if o.name in _OF_TEXTS or o.name.startswith(("mwe_", "zeta"))]
