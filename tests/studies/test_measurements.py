import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import authors_texts, metre, prose, write_files
from scipy.spatial.distance import pdist, squareform
from scipy.stats import ttest_ind, zscore

import pystylo
from pystylo import InputError, read_measurements
from pystylo.app.loaded import LoadedCorpus
from pystylo.app.overview import overview

MEASURED = ["rhyme", "Run-on", "stress"]


def test_delta_and_the_maps_use_the_measurements_and_not_the_year(cli):
    metre().to_csv("metre.csv", index=False)
    results = cli("delta", "metre.csv", "--color-by", "genre", "--maps", "pca")
    expected = squareform(pdist(zscore(metre()[MEASURED].to_numpy(), ddof=1), "cityblock")) / 3
    assert results.csv("distances-3.csv", index_col=0).to_numpy() == pytest.approx(expected)
    assert list(results.folder.glob("pca*.png"))
    assert "36 rows by 12 authors" in results.said
    assert " words" not in results.said


def test_our_own_frequencies_give_the_same_distances_again(cli):
    tricky = {name: f"{text} text year id author sample Text " * 2 for name, text in authors_texts().items()}
    write_files("corpus", {name: text + "year " * n for n, (name, text) in enumerate(tricky.items())})
    first = cli("delta", "--mfw", 300, "--keep-case", "--distance", "eder")
    again = cli("delta", first / "frequencies.csv", "--distance", "eder")
    name = f"distances-{first.summary['mfw']}.csv"
    pd.testing.assert_frame_equal(again.csv(name), first.csv(name))
    for table in "frequencies.csv", "table_with_frequencies.txt":
        assert cli("classify", first / table, "--classifier", "delta").summary["accuracy"] == 1


def test_compare_relabels_authors_and_names_the_measurement(cli):
    metre(authors=20).to_csv("metre.csv", index=False)
    results = cli("compare", "metre.csv", "--group-by", "genre")
    assert (results.summary["p_value"] < 0.01, results.summary["authors"]) == (True, 20)
    found, poets = (
        results.csv("keyness.csv", index_col=0),
        metre(authors=20).groupby(["genre", "author"])[MEASURED].mean(),
    )
    assert (found.index[0], found.group.iloc[0], found.discovery.iloc[0]) == ("rhyme", "comedy", True)
    assert found.p_value[MEASURED].tolist() == pytest.approx(
        ttest_ind(poets.loc["comedy"], poets.loc["tragedy"]).pvalue, abs=0.06
    )
    assert "3 rows from each of 20 authors" in results.text("report.html")


def test_authors_habits_do_not_pass_for_a_genre():
    tables = [metre(each=6, gap=0, seed=seed) for seed in range(20)]
    assert sum(pystylo.compare(table, "genre", permutations=199).test.p_value < 0.05 for table in tables) <= 3
    assert sum(pystylo.classify(table, "genre", folds=4).verdict == "better" for table in tables[:8]) <= 1


@pytest.mark.parametrize("classifier", [None, "svm", "nb", "delta"])
def test_classify_holds_authors_out(classifier):
    result = pickle.loads(pickle.dumps(pystylo.classify(metre(gap=8), "genre", classifier=classifier, folds=3)))
    assert (result.design.hold_out, result.scores.accuracy > 0.8) == ("authors", True)
    assert result.informative_table["feature"][0] == "rhyme"


def test_a_label_that_is_a_number_is_not_learnt_from(cli):
    table = metre(gap=0)
    table.assign(period=table.genre.eq("comedy").astype(int)).to_csv("metre.csv", index=False)
    assert cli("classify", "metre.csv", "--label", "period").summary["mfw"] == 3


def test_a_test_side_is_matched_by_its_columns_names():
    known, new = metre(gap=8), metre(gap=8, seed=1)
    assert pystylo.classify(known, "genre", test=new[new.columns[::-1]]).scores.accuracy > 0.9
    with pytest.raises(InputError, match="lacks these columns: rhyme"):
        pystylo.classify(known, "genre", test=new.drop(columns="rhyme"))


def test_chunks_of_one_work_stay_together():
    frame = pd.DataFrame(np.eye(4), index=["A_Emma_1", "A_Emma_2", "A_Lady_1", "B_Mill_1"], columns=list("wxyz"))
    assert list(read_measurements(frame).metadata.works) == ["A_Emma", "A_Emma", "A_Lady", "B_Mill"]


@pytest.mark.parametrize(
    "save",
    [
        lambda table, path: table.to_csv(path / "m.csv", sep=";", decimal=",", index=False),
        lambda table, path: table.to_excel(path / "m.xlsx", index=False, startrow=2),
        lambda table, path: table.set_index("sample").rename_axis(None).to_csv(path / "m.tsv", sep="\t"),
        lambda table, path: table.assign(**{"Run-on": table["Run-on"].map("{:,}".format)}).to_csv(
            path / "m.csv", index=False
        ),
        lambda table, path: (path / "m.csv").write_text(table.to_csv(index=False) + "Total,,,,1,2,3\n"),
        lambda table, path: table.to_parquet(path / "m.parquet"),
    ],
)
def test_a_table_as_people_save_it(tmp_path, save):
    save(metre(), tmp_path)
    table = read_measurements(next(tmp_path.iterdir()))
    assert (table.features, table.metadata.names[1], table.metadata["year"][1]) == (MEASURED, "Play 1", "1591")
    assert table.values == pytest.approx(metre()[MEASURED].to_numpy())


def test_what_cannot_be_done_with_a_table_is_refused(cli):
    metre().to_csv("metre.csv", index=False)
    metre().assign(rhyme=lambda table: table.rhyme.mask(table.index == 4)).to_csv("gap.csv", index=False)
    metre().assign(speech=prose(0, 20)).to_csv("speeches.csv", index=False)
    assert "Play 4 has nothing as its rhyme" in cli.fails("delta", "gap.csv")
    assert "--text-column" in cli.fails("delta", "speeches.csv")
    assert "needs texts" in cli.fails("mwe", "metre.csv")
    assert "--chunks needs texts" in cli.fails("delta", "metre.csv", "--chunks", 2)
    assert "--features" in cli.fails("delta", "metre.csv", "--features", "chars:3")
    assert "negative" in cli.fails("delta", "metre.csv", "--distance", "minmax")


def test_the_app_shows_a_table_and_its_metadata(tmp_path):
    metre().to_csv(path := tmp_path / "metre.csv", index=False)
    shown = overview(pystylo.Describe(corpus=path), LoadedCorpus())
    assert shown["table"] == "Table of 36 rows and 3 measurements"
    assert "genre" in [column["name"] for column in shown["columns"]]


def test_a_table_gets_no_advice_that_is_meant_for_texts(cli):
    metre(authors=20).to_csv("metre.csv", index=False)
    report = cli("delta", "metre.csv", "--group-by", "genre").text("report.html")
    assert "±0.71" in report and "--adjust-for" in report
    for advice in "--chunks", "--features", "--mfw", "function words", "relative frequencies":
        assert advice not in report
