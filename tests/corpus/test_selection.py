import pandas as pd
import pytest

import pystylo
from pystylo import InputError


def corpus(**columns):
    rows = len(next(iter(columns.values())))
    return pystylo.read(pd.DataFrame({"id": list("abcdefgh"[:rows]), "text": ["word"] * rows} | columns))


def names(corpus):
    return "".join(corpus.metadata.names)


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("party=LDS", "a"),
        ("Party = lds,SDP", "ab"),
        ("party!=LDS", "bcd"),
        ("party=Left, united", "c"),
        ("year>=1990", "bc"),
        ("year<1990", "a"),
    ],
)
def test_conditions(condition, expected):
    speeches = corpus(party=["LDS", "SDP", "Left, united", ""], year=["999", "1990", "2001", ""])
    assert names(speeches.where(condition)) == expected


def test_a_value_that_matches_nothing_is_refused_with_those_present():
    with pytest.raises(InputError, match=r"'SPD'.*LDS, SDP"):
        corpus(party=["LDS", "SDP"]).where("party=LDS,SPD")


@pytest.mark.parametrize(
    "dates",
    [
        ["1990-05-07", "1991-12-31", "1992-01-02"],
        ["7.5.1990", "31.12.1991", "2.1.1992"],
        ["5/7/1990", "12/31/1991", "1/2/1992"],
        ["07/05/1990", "31/12/1991", "02/01/1992"],
        ["7 May 1990", "December 31, 1991", "2-Jan-1992"],
        ["1990-05-07 00:00:00", "1991/12/31", "19920102"],
    ],
)
def test_dates_in_any_spelling(dates):
    dated = corpus(date=dates)
    assert names(dated.where("date>=1990-06-01", "date<=1991")) == "b"
    assert list(dated.slice(by="year").metadata.names) == ["1990", "1991", "1992"]


def test_ambiguous_dates_are_not_guessed():
    dated = corpus(date=["01/02/1990", "03/04/1991"])
    assert names(dated.where("year=1991")) == "b"
    with pytest.raises(InputError, match="day or the month"):
        dated.where("date>1990-01-15")


def test_short_documents_go_before_rare_authors():
    speeches = corpus(author=list("AABB"), text=["x y", "x", "x y", "x y"])
    selected = pystylo.Describe(min_words=2, min_documents=2).selecting.select(speeches)
    assert names(selected) == "cd"
    assert [note.split(" document")[0] for note in selected.notes[-2:]] == ["Left out 1"] * 2


def test_switchers_are_dropped_within_a_term():
    speeches = corpus(author=list("AABBCD"), party=["x", "y", "x", "y", "x;y", "x"], term=list("111211"))
    assert names(speeches.drop_switchers("party")) == "cdf"


def test_selecting_parties_does_not_hide_a_switch():
    speeches = corpus(author=list("AAB"), party=list("xyx"))
    assert names(pystylo.Describe(where="party=x", drop_switchers="party").selecting.select(speeches)) == "c"
