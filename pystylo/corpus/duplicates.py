"""Texts that are in a corpus twice, whole or for the most part, as `describe` lists them.

A sample of phrases is enough for that. `evaluation.passages` looks up every phrase, which takes several times as long.
"""

from collections import defaultdict
from hashlib import blake2b

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.spans import gather
from pystylo.support.arrays import Array, offsets_of, portions, run_starts
from pystylo.support.table import Table
from pystylo.support.threads import parallel_map

LEAST_WORDS = 20  # shorter texts, such as "Thank you", repeat by themselves
_PHRASE = 8  # words
_SAMPLED = 32  # one phrase in so many is compared
_LEAST_SHARED = 10  # sampled phrases, so about 300 words
_MOST_HOLDERS = 8  # a phrase in more documents is a formula
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def duplicates(corpus: Corpus) -> Table:
    """Each `document` that repeats another (`same_as`), and the share of the shorter one that they have in common.

    The share is 1 for the same words in the same order. Otherwise it is estimated from a sample of phrases, and
    pairs are listed from one half.
    """
    whole = copies(corpus)
    compared = corpus.lengths >= _LEAST_SHARED * _SAMPLED // 2
    compared[list(whole)] = False
    pairs = sorted([(copy, original, 1.0) for copy, original in whole.items()] + _overlaps(corpus, compared))
    later, earlier = (np.array([pair[side] for pair in pairs], int) for side in (0, 1))
    names = corpus.metadata.names
    columns = {"document": names[later], "same_as": names[earlier], "words": corpus.lengths[later]}
    return Table.of(columns | {"share": [share for _, _, share in pairs]})


def copies(corpus: Corpus) -> dict[int, int]:
    """For each document that has the very words of an earlier one, that one."""
    ids, starts, lengths = corpus.tokens.ids, corpus.starts, corpus.lengths
    long = np.flatnonzero(lengths >= LEAST_WORDS)
    _, sketch, uses = np.unique(
        _hashed(ids, starts[long] + lengths[long] // 2) + lengths[long].astype(np.uint64),
        return_inverse=True,
        return_counts=True,
    )
    holders = defaultdict(list)
    for document in long[uses[sketch] > 1].tolist():
        holders[blake2b(ids[starts[document] : starts[document] + lengths[document]].data).digest()].append(document)
    return {copy: first for first, *rest in holders.values() for copy in rest}


def _overlaps(corpus: Corpus, compared: Array) -> list[tuple[int, int, float]]:
    documents = np.flatnonzero(compared)
    starts, lengths, all_ids = corpus.starts[documents], corpus.lengths[documents], corpus.tokens.ids

    def sample(part: slice) -> tuple[Array, Array]:
        """A phrase is picked by its first two words, so that every text picks the same ones."""
        ids, bounds = gather(all_ids, starts[part], starts[part] + lengths[part]), offsets_of(lengths[part])
        places = np.flatnonzero((ids[:-1] * 7 + ids[1:]) & (_SAMPLED - 1) == 0)
        owners = bounds.searchsorted(places, "right") - 1
        fits = places + _PHRASE <= bounds[owners + 1]
        return _hashed(ids, places[fits]), documents[part][owners[fits]]

    if len(documents) < 2:
        return []
    phrases, owners = map(np.concatenate, zip(*parallel_map(sample, portions(lengths, 1 << 20)), strict=True))
    bits = np.uint64(len(corpus).bit_length())
    keys = phrases >> bits << bits | owners.astype(np.uint64)
    keys.sort()
    keys = keys[run_starts(keys)]
    phrases, owners = keys >> bits, (keys - (keys >> bits << bits)).astype(np.int64)
    sizes = np.bincount(owners, minlength=len(corpus))
    holders = np.diff(run_starts(phrases), append=len(phrases))
    telling = np.repeat((holders > 1) & (holders <= _MOST_HOLDERS), holders)
    phrases, owners = phrases[telling], owners[telling]
    met = [
        (owners[lag:] * len(corpus) + owners[:-lag])[phrases[lag:] == phrases[:-lag]] for lag in range(1, _MOST_HOLDERS)
    ]
    pairs, shared = np.unique(np.concatenate(met), return_counts=True)
    later, earlier = np.divmod(pairs, len(corpus))
    shares = shared / np.minimum(sizes[later], sizes[earlier])
    found = (shares >= 0.5) & (shared >= _LEAST_SHARED)
    estimates = shares[found].round(2).clip(max=0.99)
    return list(zip(later[found].tolist(), earlier[found].tolist(), estimates.tolist(), strict=True))


def _hashed(ids: Array, places: Array) -> Array:
    """A number for the phrase at each place."""
    hashes = np.zeros(len(places), np.uint64)
    for step in range(_PHRASE):
        hashes = (hashes + ids[places + step].astype(np.uint64)) * _MIXER
    return hashes
