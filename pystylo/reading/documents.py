"""What every reader is given, and what it yields."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from pystylo.reading.decoding import DEFAULT_ENCODING, encoding_rules
from pystylo.support.errors import InputError, choose
from pystylo.wording import Message, option

DIVISIONS = ("speeches", "scenes", "acts", "chapters", "poems")
STYLO_FORMATS = ("plain", "xml", "xml.drama", "xml.notitles", "html")


@dataclass(frozen=True)
class ReadSettings:
    text_column: str | None = None
    encoding: str = DEFAULT_ENCODING
    elements: str | None = None
    verbatim: bool = False
    divide: str | None = None
    heading: str | None = None
    stylo_format: str | None = None

    def __post_init__(self) -> None:
        encoding_rules(self.encoding)
        if self.divide:
            object.__setattr__(self, "divide", choose(self.divide, DIVISIONS, option("divide")))
        if self.stylo_format:
            object.__setattr__(self, "stylo_format", choose(self.stylo_format, STYLO_FORMATS, option("stylo_format")))
            if self.divide or self.elements:
                raise InputError(f"{option('stylo_format')} takes no {option('divide')} or {option('elements')}.")
        if self.heading and not self.divide:
            raise InputError(f"{option('heading')} says where parts begin. Give {option('divide', 'chapters')} too.")
        try:
            re.compile(self.heading or "")
        except re.error as error:
            raise InputError(f"{option('heading', self.heading)} is not a regular expression: {error}.") from None


@dataclass(frozen=True)
class Remark:
    """Something to say of a file. It is said once, of all the files to which it applies."""

    say: Callable[..., Message]  # takes the files, and then the details
    details: tuple[str | int, ...] = ()


@dataclass(slots=True)
class Documents:
    """Some documents in corpus order. A reader yields many such batches, so nothing is held whole.

    One without a name is named after its file. If there is one text more than there are names, the first text
    continues the document before.
    """

    names: Sequence[str]
    texts: Sequence[bytes]  # in UTF-8
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    remarks: Sequence[Remark] = ()
    removed: Mapping[str, int] = field(default_factory=dict)  # words, by the rule that took them out
    are_parts: bool = False  # of a work, whose name then goes before theirs


def by_column(rows: Sequence[Mapping[str, str]]) -> dict[str, list[str]]:
    """Rows as columns, without those that are empty throughout."""
    columns = {name: [row.get(name, "") for row in rows] for name in dict.fromkeys(chain.from_iterable(rows))}
    return {name: values for name, values in columns.items() if any(values)}


Job = Callable[[], Documents]  # parsing that may go to another process, and so holds the bytes that it needs


class NotTexts(InputError):
    """A sound file that holds something else. Among files that do hold texts, it is reported and passed over."""

    def __init__(self, message: str, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


class NoParts(InputError):
    """None of the texts can be divided as was asked."""


class OtherFormat(Exception):
    """A file is to be read as if it had this suffix."""

    def __init__(self, suffix: str) -> None:
        self.suffix = suffix
