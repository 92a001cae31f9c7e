"""`delta`'s settings side by side, and the totals of `describe`."""

import pickle

import pytest
from helpers import authors_texts, prose, write_files

import pystylo


def test_each_cell_is_what_that_setting_alone_gives(cli):
    write_files("corpus", authors_texts(length=150))
    results = cli("delta", "--mfw", "5-15", "--vary", "features=words,chars:1", "--vary", "distance=burrows,cosine")
    found = results.csv("settings.csv", index_col=0)
    alone = cli("delta", "--mfw", "5-15", "--features", "chars:1", "--distance", "cosine").csv("sweep.csv")
    assert len(found) == 12
    assert list(found.adjusted_rand["chars:1, cosine"]) == list(alone.adjusted_rand)
    assert results.summary["best_setting"] == found.adjusted_rand.groupby("setting", sort=False).mean().idxmax()
    assert (results / "settings.png").stat().st_size


def test_no_setting_is_called_best_where_the_groups_do_not_differ():
    corpus = pystylo.read({f"{'ABC'[n % 3]}_{n}": prose(0, seed=n) for n in range(30)})
    found = pickle.loads(pickle.dumps(pystylo.compare_settings(corpus, mfw=[50, 100])))
    assert found.findings[0].startswith("No setting sorts")
    clear = pystylo.compare_settings(pystylo.read(authors_texts()), "words", mfw=[100])
    assert "about equally" in clear.findings[0]


def test_settings_need_known_groups():
    with pytest.raises(pystylo.InputError, match="known groups"):
        pystylo.compare_settings(pystylo.read([prose(n) for n in range(5)]))


def test_the_total_counts_a_shared_word_once(cli):
    write_files("corpus", {"A_1": "the cat walks", "A_2": "the cats walked", "B_1": "the dog walks"})
    sizes = cli("describe", "--group-by", "author", "--distinct", "stems,lemmas").csv("describe.csv", index_col=0)
    assert list(sizes.loc["total", ["documents", "authors", "words", "types", "stems", "lemmas"]]) == [3, 2, 9, 6, 4, 4]
    assert list(sizes.stems) == [3, 3, 4]
