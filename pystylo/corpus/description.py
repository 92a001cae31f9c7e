"""The size of each group of a corpus, and a look at its tokens."""

from collections.abc import Mapping

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.measurements import Measurements
from pystylo.corpus.spans import Spans, gather
from pystylo.corpus.tokens import Tokens
from pystylo.support.arrays import Array, factorise, portions
from pystylo.support.table import Table
from pystylo.wording import Message
from pystylo.wording.corpora import covers
from pystylo.wording.measurements import covers_rows

_BATCH = 1 << 20  # words


def describe(corpus: Corpus, by: str | None = None, layers: Mapping[str, Tokens] | None = None) -> Table:
    """Documents, authors, words, distinct words and mean length, for each value of the column `by` or for `all`.

    Each of the `layers`, such as lemmas, adds a column for its distinct forms.

    >>> import pystylo
    >>> list(pystylo.read({"A_1": "to be or not", "A_2": "to be"}).describe("author").rows())
    [('A', 2, 1, 6, 4, 3.0)]
    """
    if by:
        corpus = corpus.with_value(by)
    groups, owners = factorise(corpus.metadata[by] if by else ["all"] * len(corpus))
    spans = Spans.of_documents(corpus, owners)
    documents = np.bincount(owners)
    bounds = spans.owners.searchsorted(np.arange(len(groups) + 1))
    layers = {"types": corpus.tokens, **(layers or {})}
    authors, types = [], {name: list[int]() for name in layers}
    for group in range(len(groups)):
        own = slice(bounds[group], bounds[group + 1])
        for name, layer in layers.items():
            types[name].append(_types(layer, spans.starts[own], spans.stops[own]))
        if corpus.metadata.author:
            authors.append(len(set(corpus.metadata.authors[spans.documents[own]]) - {""}))
    return Table.of(
        {
            "group": groups,
            "documents": documents,
            "authors": authors or [""] * len(groups),
            "words": spans.sizes,
            **types,
            "mean_length": spans.sizes / documents,
        }
    )


def _types(layer: Tokens, starts: Array, stops: Array) -> int:
    """The number of distinct words in these stretches."""
    is_used = np.zeros(len(layer.vocabulary), bool)
    for part in portions(stops - starts, _BATCH):
        is_used[gather(layer.ids, starts[part], stops[part])] = True
    return int(np.count_nonzero(is_used))


def token_preview(corpus: Corpus, documents: int = 12, words: int = 20) -> Table:
    """The beginning of some documents from all over the corpus, as written and as counted."""
    worded, tokens = np.flatnonzero(corpus.lengths), corpus.tokens
    rows = worded[:: max(-(-len(worded) // documents), 1)]
    starts = corpus.starts[rows]
    stops = starts + corpus.lengths[rows].clip(max=words)
    spelt = [[tokens.vocabulary[word][:40] for word in tokens.ids[a:b]] for a, b in zip(starts, stops, strict=True)]
    written = [text[:400] for text in tokens.quote(starts, stops)]
    return Table.of({"document": corpus.metadata.names[rows], "text": written, "tokens": list(map(" | ".join, spelt))})


def corpus_summary(corpus: Corpus) -> dict[str, int]:
    """The numbers of documents and words, and of authors where they are known."""
    sizes = {"documents": len(corpus), "words": int(corpus.lengths.sum())}
    if isinstance(corpus, Measurements):
        sizes = {"rows": len(corpus), "measurements": len(corpus.features)}
    return sizes | {"authors": len(set(corpus.metadata.authors) - {""})} if corpus.metadata.author else sizes


def corpus_sentence(corpus: Corpus) -> Message:
    say = covers_rows if isinstance(corpus, Measurements) else covers
    return say(**corpus_summary(corpus))
