"""Tables as people really save them."""

import csv
import io
from pathlib import Path

import pandas as pd
import pytest
from helpers import SAMPLES, words, write_files
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import pystylo
from pystylo.reading.files import File
from pystylo.reading.tables import read_columns

ROWS = list(csv.reader(io.StringIO((SAMPLES / "speeches.csv").read_text("utf-8"))))


def spelt(rows=ROWS, **how):
    file = io.StringIO()
    csv.writer(file, **how).writerows(rows)
    return file.getvalue()


RESPELLINGS = {
    "semicolons.csv": spelt(delimiter=";"),
    "tabs.csv": spelt(delimiter="\t"),
    "all-quoted.csv": spelt(quoting=csv.QUOTE_ALL),
    "sep-line.csv": "sep=;\n" + spelt(delimiter=";"),
    "mark.csv": spelt().encode("utf-8-sig"),
    "unicode.tsv": spelt(delimiter="\t").encode("utf-16"),
    "old-mac.csv": spelt().replace("\r\n", "\r").replace("\n", "\r"),
    "title.csv": "Speeches, 2020;;\n\n" + spelt(delimiter=";"),
    "empty-rows.csv": spelt([[], ROWS[0], [""] * 6, *ROWS[1:3], [], *ROWS[3:], [""] * 6]),
    "empty-column.csv": spelt([["", *row, ""] for row in ROWS]),
    "capitals.csv": spelt([[name.title() for name in ROWS[0]], *ROWS[1:]]),
    "padded.csv": spelt([[f" {name.upper()} " for name in ROWS[0]], *ROWS[1:]]),
    "wrapped.csv": spelt([[name.replace("text", "text\n") for name in ROWS[0]], *ROWS[1:]]),
    "joined.csv": spelt([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "UPPER.CSV": spelt(),
}


@pytest.mark.parametrize("name", RESPELLINGS)
def test_a_respelling_gives_the_same_corpus(name):
    write_files(".", {name: RESPELLINGS[name]})
    clean, other = pystylo.read(SAMPLES / "speeches.csv"), pystylo.read(name)
    assert words(other) == words(clean)
    pd.testing.assert_frame_equal(other.to_frame(), clean.to_frame())


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text('aą ,;"\t\n|'), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_cell_that_a_spreadsheet_writes_comes_back(texts, delimiter):
    write_files(".", {"t.csv": spelt([["id", "text"], *enumerate(texts)], delimiter=delimiter)})
    corpus = pystylo.read("t.csv")
    assert [corpus.texts[row].split() for row in corpus.rows] == [text.split() for text in texts]


@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet", "jsonl"])
def test_values_stay_strings(extension):
    values = ["nan", "null", "NA", "true", "007"]
    frame, path = pd.DataFrame({"speaker": values, "text": values}), f"t.{extension}"
    writers = {"xlsx": frame.to_excel, "csv": frame.to_csv, "parquet": frame.to_parquet}
    writers.get(extension, lambda path: frame.to_json(path, orient="records", lines=True))(path)
    corpus = pystylo.read(path)
    assert list(corpus.metadata.authors) == [corpus.texts[row] for row in corpus.rows] == values


def test_a_merged_cell_holds_for_each_of_its_rows():
    frame = pd.DataFrame({"author": list("AAB"), "title": list("xyz"), "text": "words"})
    frame.set_index(["author", "title"]).to_excel("t.xlsx", startrow=2, startcol=1, merge_cells=True)
    assert list(pystylo.read("t.xlsx").metadata.authors) == list("AAB")


def test_a_date_that_a_spreadsheet_wrote_as_a_number():
    write_files(".", {"t.csv": "date,text\n43907,old\n44504,new\n"})
    assert list(pystylo.read("t.csv").where("date>=2021").metadata["date"]) == ["2021-11-04"]


def test_a_very_long_cell():
    write_files(".", {"t.csv": spelt([["text"], ["ilgas\n" * 500_000]])})
    assert list(pystylo.read("t.csv").lengths) == [500_000]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_stray_zero_byte_in_a_cell_parts_words(encoding):
    write_files(".", {"t.csv": "id,text\na,one\0two\n".encode(encoding)})
    assert words(pystylo.read("t.csv")) == {"a": "one two"}


def test_a_text_that_an_unquoted_line_end_split_is_pointed_out():
    write_files(".", {"t.csv": "id,text\n \na,one\ntwo\nb,three\nfour\n"})
    assert [(note.kind, note.values["line"]) for note in pystylo.read("t.csv").notes] == [("short_rows", 4)]


def test_a_named_index_is_metadata():
    frame = pd.DataFrame({"Speaker": list("AAB"), "year": [1990, 1991, 1990], "text": "words"})
    corpus = pystylo.read(frame.set_index(["Speaker", "year"]))
    assert list(corpus.metadata.authors) == list("AAB")
    assert len(corpus.where(year=1990, speaker=frame.Speaker.unique())) == 2


def test_tsv_without_quoting_may_open_a_quote():
    write_files(".", {"t.tsv": 'id\ttext\na\t"Yes, he said\nb\tand left" at once\n'})
    assert words(pystylo.read("t.tsv")) == {"a": "yes he said", "b": "and left at once"}


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ("id,speech\n1,words\n", "text_column="),
        ("id,text\n1,one, two\n", "line 2: it has 3 cells"),
        ('id,text\n1,"a\nb"\n2,"open\n3,shut\n', "line 4: a quote is not closed"),
        ('id,text\n1,"open\n2,"shut"\n', "line 2: a quote is not closed"),
        ("text,Text\na,b\n", "two columns named text"),
        ("id,text\n", "no texts"),
        ('"id,text\n1,words"\n', "text_column="),
        ('id,"text\n1,words"\n', "text_column="),
        ('id\t "text"\n1\t "words"\n', "text_column="),
        ("id,text\n1,words\n".encode("utf-16-le"), "zero bytes"),
    ],
)
def test_an_unclear_table_is_refused(table, said):
    write_files(".", {"t.csv": table})
    with pytest.raises(pystylo.InputError, match=said):
        pystylo.read("t.csv")


@pytest.mark.parametrize("name", ["list.txt", "list.csv", "list.xlsx"])
def test_a_feature_list_in_any_format(name):
    frame = pd.DataFrame({"Word": ["ąžuolas", "nan", "true"], "count": [3, 2, 1]})
    if name.endswith("xlsx"):
        frame.to_excel(name, index=False)
    else:
        Path(name).write_text(frame.to_csv(sep=";", index=False) if "csv" in name else "\n".join(frame.Word), "utf-16")
    assert pystylo.read_list(name).entries == list(frame.Word)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text('aą ,,""\n\n\r', max_size=24), st.integers(4, 30))
def test_any_table_is_read_as_by_pythons_strict_parser_wherever_its_blocks_end(monkeypatch, body, block):
    for size in "BATCH_BYTES", "_BLOCK_BYTES":
        monkeypatch.setattr(f"pystylo.reading.decoding.{size}", block + 8)
    file = File.of("t.csv", f"id,text\n{body}".encode())
    try:
        rows = list(csv.reader(io.StringIO(body, newline=None), strict=True, skipinitialspace=True))
    except csv.Error:
        rows = None
    if rows is None or any(cell.strip() for row in rows for cell in row[2:]):
        with pytest.raises(pystylo.InputError, match=r"t\.csv, line"):
            read_columns(file, "utf-8", ["text"], "")
    else:
        expected = [(*row, "")[:2] for row in rows if "".join(row).strip()]
        assert list(zip(*read_columns(file, "utf-8", ["text"], "").values(), strict=True)) == expected
