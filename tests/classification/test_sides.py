"""The test side is never trained on, and never shapes the list of features."""

import pytest
from helpers import authors_texts, write_files

import pystylo
from pystylo.studies.composition import composed
from pystylo.studies.sides import TwoSided


@composed
class Sided(TwoSided):
    test: str | None = None

    def test_source(self):
        return self.test

    def analyse(self, corpus, test=None):
        return pystylo.Outcome([], [], value=[list(side.metadata.names) for side in (corpus, test) if side])


def test_test_documents_leave_the_known_side(tmp_path):
    texts = authors_texts("AB", each=2, length=20)
    folder = write_files(tmp_path / "all", texts)
    assert Sided(corpus=folder).run().value == [["A_1", "A_2", "B_1", "B_2"]]
    assert Sided(corpus=folder, test_where="title=2").run().value == [["A_1", "B_1"], ["A_2", "B_2"]]
    copies = write_files(tmp_path / "copies", {"A_copy": texts["A_2"], "B_2": "another text"})
    assert Sided(corpus=folder, test=str(copies)).run().value == [["A_1", "B_1", "B_2"], ["A_copy", "B_2"]]
    with pytest.raises(pystylo.InputError, match="test_where='title=9'"):
        Sided(corpus=folder, test_where="title=9").run()


@pytest.mark.parametrize("features", ["words", "words:1-2+chars:3", "mwe"])
def test_new_samples_are_counted_on_the_known_features(features):
    texts = authors_texts("AB", each=2)
    table = pystylo.read(texts).slice().count(features).top(300)
    new = pystylo.read({"same": texts["B_1"], "foreign": "ąž"}).slice().count_like(table, features)
    assert new.features == table.features
    assert new.frequencies[0] == pytest.approx(table.frequencies[2])
    assert not new.frequencies[1].any()


def test_a_varied_setting_is_named_once():
    study = pystylo.Classify(classifier=["nb", "delta"], mfw=50, folds=2, vary="features=words,chars:3")
    names = study.run(pystylo.read(authors_texts())).value.names
    assert names == ["nb, words", "delta, words", "nb, chars:3", "delta, chars:3"]
