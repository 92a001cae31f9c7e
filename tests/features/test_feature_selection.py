"""Features are chosen by the training samples alone."""

import pickle

import numpy as np
import pytest
from helpers import authors_texts

import pystylo
from pystylo import Features


@pytest.mark.parametrize(
    "features",
    [
        Features(mfw=40, culling=60, start_at=3),
        Features("words:1-2+chars:3", mfw=30, rank="works", each_kind=True),
        Features("words:2", mfw=50, mask_topic=True, rank="spread"),
        Features("tokens:1-2", mfw=50, mask_topic=True, rank="works"),
        Features("mwe", mfw=20),
        Features(mfw=20, list_cutoff=30, culling=100),
    ],
)
def test_a_fold_chooses_what_its_samples_alone_would(features, monkeypatch):
    monkeypatch.setattr("pystylo.features.selection.COMMON_WORDS", 30)
    corpus = pystylo.read(authors_texts(length=500))
    training, works = np.arange(9) % 3 > 0, np.arange(9) // 2
    pool = features.pool(corpus.slice())
    alone = pickle.loads(pickle.dumps(features.fit(corpus.take(training).slice(), works[training])))
    chosen = pool.table.columns(pool.choose(features, training, works))
    assert chosen.features == alone.table.features
    assert alone.transform(corpus.slice()).frequencies == pytest.approx(chosen.frequencies)


def test_a_name_that_fills_one_work_ranks_low_by_works():
    samples = pystylo.read(["emma " * 9 + "the", "the", "the"]).slice()
    assert [Features(mfw=1, rank=rank).fit(samples).table.features for rank in ("count", "works")] == [
        ["emma"],
        ["the"],
    ]


def test_each_kind_gets_its_own_number_of_features():
    chosen = Features("words+chars:1", mfw=1, each_kind=True).fit(pystylo.read(["aab aab c"]).slice())
    assert chosen.table.features == ["words:aab", "chars:a"]
    assert list(chosen.features.kind_numbers(chosen.table.families)) == [0, 1]
