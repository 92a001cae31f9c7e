"""The groups of settings that every study has."""

from dataclasses import asdict, dataclass
from functools import partial

from pystylo.corpus.conditions import Condition
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.tokeniser import DEFAULT_TOKENS, NUMBER_RULES, WORD_PATTERNS, Tokeniser
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.documents import DIVISIONS, STYLO_FORMATS, ReadSettings
from pystylo.reading.names import NamePattern
from pystylo.studies.options import setting
from pystylo.support.errors import choose
from pystylo.support.languages import language_code
from pystylo.wording import option

FORMATS = ("png", "svg", "pdf")
OF_ONE_RUN = ("out", "overwrite")  # options that are never saved, repeated or put in a form

_read, _select = partial(setting, section="Read"), partial(setting, section="Select")
_tokenise, _write = partial(setting, section="Tokenise"), partial(setting, section="Write")


@dataclass(frozen=True, kw_only=True)
class Reading:
    """Each field is a keyword of `read`."""

    metadata: str | None = _read(
        None,
        "a table with a row for each file (default: metadata.csv in the folder)",
        metavar="FILE",
        is_input=True,
    )
    text_column: str | None = _read(None, "a table's column of texts (default: text)", metavar="COLUMN")
    author_column: str | None = _read(None, "the column of authors (default: author or speaker)", metavar="COLUMN")
    encoding: str = _read(
        DEFAULT_ENCODING,
        "of files without a byte-order mark, such as windows-1257",
        metavar="NAME",
        usual=("utf-8", "utf-16", "windows-1250", "windows-1251", "windows-1252", "windows-1257"),
    )
    elements: str | None = _read(
        None,
        "of TEI, HTML or Word: only these (l,p), these too (+stage), or not these (-head)",
        metavar="NAMES",
        is_list=True,
    )
    verbatim: bool = _read(False, "count plain text as it stands, with any markup, boilerplate and broken words")
    name_pattern: str | None = _read(
        None, "what the files' names say, such as {author}/{title} or {author}_-_{title}", metavar="PATTERN"
    )
    divide: str | None = _read(None, "make a document of each such part of a work", choices=DIVISIONS)
    heading: str | None = _read(None, "a regular expression for the line at which each part begins", metavar="REGEX")
    stylo_format: str | None = _read(
        None, "read the files as stylo does with this corpus.format", choices=STYLO_FORMATS
    )

    def __post_init__(self) -> None:
        ReadSettings(elements=self.elements, divide=self.divide, heading=self.heading, stylo_format=self.stylo_format)
        if self.name_pattern:
            NamePattern(self.name_pattern)


@dataclass(frozen=True, kw_only=True)
class Selecting:
    where: tuple[str, ...] = _select(
        (),
        "keep documents with role=regular, role!=chair, party=LDS,SDP or 'year>=1990'",
        metavar="TEST",
        label="Filters",
        up_front=True,
        hint="keep only the documents that pass every filter",
    )
    min_words: int | None = _select(
        None, "leave out shorter documents", label="Minimum words in a document", up_front=True, least=0
    )
    min_documents: int | None = _select(
        None, "then leave out authors with fewer documents", label="Minimum documents by an author", least=0
    )
    drop_switchers: str | None = _select(
        None, "and authors who have several values in this column within a term", is_column=True
    )
    largest: int | None = _select(None, "last, keep this many of the longest documents, or groups if they are grouped")
    group_by: str | None = None

    def select(self, corpus: Corpus) -> Corpus:
        selected = corpus.where(*self.where)
        if self.min_words:
            selected = selected.min_words(self.min_words)
        if self.min_documents:
            selected = selected.min_documents(self.min_documents)
        if self.drop_switchers:  # choosing some parties must not hide a switch to another
            column = corpus.metadata.column
            others = [
                test for test in self.where if column(Condition.parse(test).column) != column(self.drop_switchers)
            ]
            selected = selected.drop_switchers(self.drop_switchers, among=corpus.where(*others))
        return selected.largest(self.largest, self.group_by) if self.largest else selected


@dataclass(frozen=True, kw_only=True)
class Tokenising:
    """The language, and the fields of a `Tokeniser`."""

    tokens: str = _tokenise(DEFAULT_TOKENS, "what a word is; english is stylo's default", choices=WORD_PATTERNS)
    keep_case: bool = _tokenise(False, "tell capitals from small letters")
    keep_punctuation: bool = _tokenise(False, "count each punctuation mark as a token")
    numbers: str = _tokenise(NUMBER_RULES[0], "what becomes of numbers; the placeholder is 0", choices=NUMBER_RULES)
    fold_diacritics: bool = _tokenise(False, "read ą as a, š as s, and so on")
    token_pattern: str | None = _tokenise(
        None, f"a regular expression for a word, in place of {option('tokens')}", metavar="REGEX"
    )
    language: str | None = _tokenise(
        None, "of the texts, by name or ISO code, such as Lithuanian or lt", metavar="NAME", up_front=True
    )

    def __post_init__(self) -> None:
        if self.language:
            language_code(self.language)
        self.tokeniser()

    def tokeniser(self) -> Tokeniser:
        return Tokeniser(**{name: value for name, value in asdict(self).items() if name != "language"})


@dataclass(frozen=True, kw_only=True)
class Writing:
    out: str | None = _write(None, "the folder for the results (default: a new one under results/)", metavar="DIR")
    overwrite: bool = _write(False, "replace the results of an earlier run in that folder")
    format: str = _write(
        "png",
        "of the figures: png, svg or pdf, or several with commas",
        metavar="FORMATS",
        is_list=True,
        label="Figure formats",
        usual=("png", "png,svg", "png,pdf", "png,svg,pdf"),
    )
    excel: bool = _write(False, "also write each table as a workbook, which Excel opens rightly in any language")

    def __post_init__(self) -> None:
        self.formats()

    def formats(self) -> list[str]:
        return list(dict.fromkeys(choose(name, FORMATS, option("format")) for name in self.format.split(",")))
