"""A work is dated by its writing, first performance or first printing."""

import pytest
from helpers import write_files

import pystylo

LIFE = "<titleStmt><author>Hill, Mary, 1580-1640?</author></titleStmt>"
MODERN = "<sourceDesc><bibl><date>1923</date></bibl></sourceDesc>"


def events(**dates):
    listed = "".join(f'<event type="{kind}" when="{date}"/>' for kind, date in dates.items())
    return f"<standOff><listEvent>{listed}</listEvent></standOff>"


@pytest.mark.parametrize(
    ("description", "rest", "date", "source_date"),
    [
        (MODERN, events(print="1623", written="1606"), "1606", ""),
        (MODERN, events(premiere="-0458"), "-458", ""),
        (MODERN, events(digitised="2001"), "", "1923"),
        (LIFE + MODERN, "", "", "1923"),
        (LIFE + "<sourceDesc><date>1612.</date></sourceDesc>", "", "1612", ""),
        (LIFE + "<sourceDesc><edition>The third</edition><date>1612</date></sourceDesc>", "", "", "1612"),
        ('<sourceDesc><edition n="1"/><date>1851</date></sourceDesc>', "", "1851", ""),
        ("<publicationStmt><date>2019</date></publicationStmt>", "", "", ""),
    ],
)
def test_no_later_edition_dates_a_work(description, rest, date, source_date):
    play = f"<TEI><teiHeader><fileDesc>{description}</fileDesc></teiHeader>{rest}<text><p>word</p></text></TEI>"
    columns = pystylo.read(write_files("corpus", {"play.xml": play})).metadata.columns
    assert [columns.get(name, [""])[0] for name in ("date", "source_date")] == [date, source_date]
