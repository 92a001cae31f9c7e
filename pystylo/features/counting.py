"""Count the features of samples, and rank them."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.samples import Draw, Samples
from pystylo.corpus.spans import Spans
from pystylo.features.association import MweSelection
from pystylo.features.engine import KeySet, Tally, tally
from pystylo.features.expressions import find_expressions
from pystylo.features.grams import Grams
from pystylo.features.kinds import Family, feature_label, name_prefix, parse_features
from pystylo.features.listed import ListedFeatures
from pystylo.features.measured import measured_like, measured_table
from pystylo.features.table import FeatureTable, survives_culling
from pystylo.features.uncounted import Uncounted
from pystylo.features.uses import Phrases
from pystylo.support.arrays import Array, arrow_numbers, distinct, numpy_numbers
from pystylo.support.errors import InputError
from pystylo.wording import Message, option


@dataclass(frozen=True)
class Needed:
    """A promise that only the first `top` features will be used, at each of these culling levels."""

    top: int
    culling: tuple[float, ...] = (0,)

    def of(self, part: Tally) -> Tally:
        """Those of a tally's features that may be needed."""
        totals, kept = part.totals, []
        for level in self.culling:
            able = np.flatnonzero(survives_culling(part.counts, level, int((part.divisors > 0).sum())))
            if len(able) > self.top:
                able = able[totals[able] >= -np.partition(-totals[able], self.top - 1)[self.top - 1]]
            kept.append(able[np.argsort(-totals[able], kind="stable")[: self.top]])
        return part.take(distinct(kept))


def count(
    samples: Samples,
    features: str = "words",
    *,
    feature_list: Iterable[str] | None = None,
    keep_order: bool = False,
    stopwords: Iterable[str] = (),
    pos: Iterable[str] = (),
    mwe: MweSelection | None = None,
    needed: Needed | int | None = None,
    keep_empty: bool = False,
) -> FeatureTable:
    """Count `features`, such as `words`, `words:1-2`, `chars:4`, `mwe` or `words+chars:3`.

    The table is ranked by total count, as in stylo. `feature_list` limits it to those features, in the list's own
    order with `keep_order`. Nothing that touches one of the `stopwords` (or those of a language or file) is counted,
    and with `pos` only words of those parts of speech are. `mwe` says how expressions are chosen. `needed` promises
    that only so many leading features will be used, which saves time and memory. Samples too short for any feature
    are left out unless `keep_empty`.

    >>> import pystylo
    >>> pystylo.read(["to be or not to be"]).slice().count("words:2").features
    ['to be', 'be or', 'not to', 'or not']
    """
    uncounted, mwe = Uncounted.of(stopwords, pos), mwe or MweSelection()
    if isinstance(samples.corpus, Measurements):
        return measured_table(samples, samples.corpus, feature_list, keep_order, uncounted.stopwords)
    needed = Needed(int(needed)) if isinstance(needed, int | np.integer) else needed
    families, corpus = parse_features(features), samples.corpus
    listed = None if feature_list is None else ListedFeatures(list(feature_list), families)
    names, tallies, phrases = [], [], {}
    for family in families:
        if listed:
            chosen = listed.entries(family, corpus) if family.is_phrases else ()
        else:
            chosen = _expressions(corpus, family, mwe) if family.kind.is_mwe else ()
        if family.is_phrases:
            phrases[family.name] = chosen
        grams = _grams(samples, family, uncounted, chosen)
        only = listed.keys(family, grams) if listed else None
        if family.kind.is_mwe and not listed:
            only = _keys(grams, chosen)
        make = partial(_tally, grams, only, needed, samples.draw)
        if needed:  # such a tally is small, and a study that changes only its distance will ask for it again
            spans = _digest(samples.spans.starts, samples.spans.stops, samples.spans.owners)
            key = family, chosen, corpus.language, spans, only is None or _digest(only), uncounted, needed, samples.draw
            tallies.append(corpus.remember(key, make))
        else:
            tallies.append(make())
        names.append(_names(grams, tallies[-1].keys, name_prefix(family.kind, families)))
    label = uncounted.label(feature_label(families))
    table = _ranked(samples, tallies, pa.concat_arrays(names), label, samples.notes)
    table = replace(table, phrases=phrases)
    if listed:
        table = listed.arrange(table, keep_order)
    if not table.width:
        way_out = f"Lower {option('mwe_min_count')}, or use" if families[0].kind.is_mwe else "Use"
        raise InputError(f"The samples hold no {table.label}. {way_out} other {option('features')} or longer texts.")
    return table if keep_empty else table.without_empty_samples()


def count_like(
    samples: Samples,
    table: FeatureTable,
    features: str = "words",
    *,
    stopwords: Iterable[str] = (),
    pos: Iterable[str] = (),
    **choosing: object,
) -> FeatureTable:
    """Count exactly the columns of a table that `count` made from other samples, with these same options.

    Every sample keeps its row, and a feature that none of them has keeps its column. The options of `count` for
    `choosing` the features may be given again, and do nothing.

    >>> import pystylo
    >>> table = pystylo.read(["to be or not to be"]).slice().count().top(2)
    >>> pystylo.read(["let it be so"]).slice().count_like(table).frequencies.tolist()
    [[25.0, 0.0]]
    """
    from scipy.sparse import csc_array, hstack

    if table.measured or isinstance(samples.corpus, Measurements):
        return measured_like(samples, table)
    families, uncounted = parse_features(features), Uncounted.of(stopwords, pos)
    tallies, columns = list[Tally](), np.empty(table.width, int)
    for number, family in enumerate(families):
        grams = _grams(samples, family, uncounted, table.phrases.get(family.name, ()))
        prefix, own = name_prefix(family.kind, families), np.flatnonzero(table.families == number)
        keys = _keys(grams, [name.removeprefix(prefix) for name in table.names.take(arrow_numbers(own)).to_pylist()])
        found = _tally(grams, keys, None, samples.draw)
        places = KeySet(found.keys).places(keys)
        columns[own] = np.where(places < 0, -1, places + sum(len(part.keys) for part in tallies))
        tallies.append(found)
    unseen = csc_array((len(samples), 1), dtype=np.int32)
    counts = hstack([*(part.counts for part in tallies), unseen], format="csc")[:, columns]
    divisors = np.column_stack([part.divisors for part in tallies])
    return replace(table, metadata=samples.metadata, counts=counts, divisors=divisors, notes=samples.notes)


def _digest(*arrays: Array) -> bytes:
    return hashlib.sha256(np.concatenate(arrays).data).digest()


def _tally(grams: Grams, only: Array | None, needed: Needed | None, draw: Draw | None) -> Tally:
    parts = tally(grams, only)
    if draw:
        parts = iter([_drawn(Tally.join(list(parts)), draw, grams.n)])
    if needed and only is None:
        return needed.of(Tally.join(list(map(needed.of, parts))))
    return Tally.join(list(parts))


def _expressions(corpus: Corpus, family: Family, mwe: MweSelection) -> tuple[str, ...]:
    """Expressions are scored on whole documents, so that the list is the one that `pystylo mwe` writes."""
    choice = tuple(mwe.functions), mwe.top, mwe.min_count, tuple(mwe.filters.items())
    key = family, corpus.language, corpus.metadata.author, _digest(corpus.rows), choice
    return corpus.remember(key, lambda: tuple(find_expressions(corpus, mwe, features=family.name).expressions))


def _grams(samples: Samples, family: Family, uncounted: Uncounted, expressions: Sequence[str]) -> Grams:
    corpus = samples.corpus
    skip = uncounted.positions(corpus, family.kind)
    if family.is_phrases:
        return Phrases(family.kind.layer(corpus), expressions, Spans.of_corpus(corpus), samples.spans, skip)
    return family.grams(corpus, samples.spans, skip)


def _keys(grams: Grams, names: Sequence[str]) -> Array:
    return grams.keys_of([name.split(grams.separator) if grams.separator else name for name in names])


def _names(grams: Grams, keys: Array, prefix: str) -> pa.Array:
    names = grams.names(keys)
    return pc.utf8_replace_slice(names, 0, 0, prefix) if prefix else names


def _ranked(
    samples: Samples, tallies: list[Tally], names: pa.Array, label: str, notes: tuple[Message, ...]
) -> FeatureTable:
    from scipy.sparse import hstack

    counts = hstack([part.counts for part in tallies], format="csc")
    families = np.repeat(np.arange(len(tallies)), [len(part.keys) for part in tallies])
    divisors = np.column_stack([part.divisors for part in tallies])
    # One family's keys are in code point order already.
    by_name = numpy_numbers(pc.sort_indices(names)) if len(tallies) > 1 else np.arange(len(names))
    order = by_name[np.argsort(-counts.sum(axis=0)[by_name], kind="stable")]
    ranked = names.take(arrow_numbers(order)), counts[:, order], divisors, families[order]
    return FeatureTable(samples.metadata, *ranked, label, notes=notes)


def _drawn(whole: Tally, draw: Draw, n: int) -> Tally:
    """For each row, the counts in a draw without replacement from all that the row holds."""
    from scipy.sparse import csc_array

    rows, random = whole.counts.tocsr(), np.random.default_rng([draw.seed, n])
    sizes, drawn = np.minimum(whole.divisors, draw.size), []
    for row, size in enumerate(sizes):
        own = slice(rows.indptr[row], rows.indptr[row + 1])
        ends = np.cumsum(rows.data[own])
        picks = np.sort(random.choice(whole.divisors[row], size, replace=False, shuffle=False))
        drawn.append(np.diff(picks.searchsorted(ends), prepend=0))  # picks past the end are uncounted items
    rows.data = np.concatenate(drawn)
    rows.eliminate_zeros()
    result = Tally(whole.keys, csc_array(rows), sizes)
    return result.take(np.flatnonzero(result.totals))
