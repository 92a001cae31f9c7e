import pandas as pd
import pytest

import pystylo
from pystylo import InputError
from pystylo.corpus.dates import year_of

DATES = ["-458", "c. 430 BC", "AD 14", "1595-96", "[1611?]", "c. 1870", "1870-05-07", "unknown", ""]


@pytest.mark.parametrize(
    ("cell", "year"),
    [
        *[("431–404 B.C.", -431), ("−44", -44), ("-0430", -430), ("44 v. Chr.", -44), ("397", 397), ("1590s", 1590)],
        *[("ca.1870", 1870), ("1623/4", 1623), ("apie 1905 m.", 1905), ("7 May 1990", 1990), ("1870.0", 1870)],
        *[("before 1600", None), ("5th century BC", None), ("n.d.", None), ("05/1990", None), ("7.5.90", None)],
    ],
)
def test_the_year_of_a_cell(cell, year):
    assert year_of(cell) == year


@pytest.mark.parametrize(("column", "asked"), [("date", "date"), ("date", "year"), ("year", "year")])
@pytest.mark.parametrize(
    ("condition", "rows"),
    [("<0", [0, 1]), (">=440 BC", [1, 2, 3, 4, 5, 6]), ("<=1595", [0, 1, 2, 3]), (">1595", [4, 5, 6])],
)
def test_loose_dates_are_filtered_and_an_unreadable_one_is_reported(column, asked, condition, rows):
    corpus = pystylo.read(pd.DataFrame({"id": list("abcdefghi"), "text": "rain", column: DATES}))
    kept = corpus.where(asked + condition)
    assert kept.rows.tolist() == rows
    assert f"Left out 1 document whose {asked} is not a number or a date: h." in kept.notes


def test_a_column_without_any_number_is_refused():
    with pytest.raises(InputError, match="'F' is not a number"):
        pystylo.read(pd.DataFrame({"text": ["a"], "gender": ["F"]})).where("gender>1")


def test_a_column_with_a_relation_in_its_name_goes_in_quotes():
    corpus = pystylo.read(pd.DataFrame({"text": ["a", "b"], 'age > "40"': ["yes", "no"]}))
    kept = corpus.where('"age > ""40"""=no')
    assert kept.rows.tolist() == [1]
    assert '"age > ""40"""=no' in kept.notes[-1]
