"""Messages as the app says them: an option is a link to its field, and never a flag."""

import logging
from functools import cache
from urllib.parse import quote

import lxml.html

from pystylo.app.workspace import Json
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.options import Option, options_of
from pystylo.support.errors import InputError
from pystylo.wording import Mention, Message, embed
from pystylo.wording.limits import OUT_OF_MEMORY

Parts = list[str | Json]  # words, and for each option its name and the words of its link

_ACRONYMS = ("mfw", "mwe", "svm")


def stands_for_questioned(about: Option) -> bool:
    """Whether the option gives the texts that a study judges, as opposed to those that it learns from."""
    return about.name in ("test", "test_where") or (about.is_input and about.position == 2)


def label(about: Option) -> str:
    if stands_for_questioned(about):
        return "Other files in question" if about.is_input else "Texts in question"
    words = [word.upper() if word in _ACRONYMS else word for word in about.name.split("_")]
    return about.label or _capitalised(" ".join(words))


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


@cache
def _labels(command: str | None) -> dict[str, str]:
    """The command's own labels come first."""
    commands = [*QUESTIONS, *([command] if command in QUESTIONS else [])]
    return {about.name: label(about) for name in commands for about in options_of(study_class(name))}


def _words(mention: Mention, command: str | None) -> str:
    name = _labels(command).get(mention.name, mention.name)
    if mention.value is None or mention.value is True:
        return name
    values = mention.value if isinstance(mention.value, list) else [mention.value]
    return f"{name} “{', '.join(map(str, values))}”"


def spoken(text: str | InputError, command: str | None = None) -> Parts:
    parts = Message.of(embed(text)).parts
    return [part if isinstance(part, str) else {"option": part.name, "words": _words(part, command)} for part in parts]


def spoken_help(text: str, command: str | None) -> str:
    return _capitalised(Message.of(text).spelt(lambda mention: _words(mention, command)))


def explained(error: Exception, command: str | None = None) -> Parts:
    if isinstance(error, InputError):
        return spoken(error, command)
    if isinstance(error, OSError | MemoryError):
        return [str(error) if isinstance(error, OSError) else OUT_OF_MEMORY]
    logging.getLogger(__name__).error("A fault in pystylo", exc_info=error)
    return [f"pystylo itself is at fault ({error!r}). Please report it, with what the terminal window shows."]


def with_links_to_fields(report: bytes, run: str, command: str) -> bytes:
    """A saved report spells options for the command line, and marks each one."""
    if b"data-option" not in report:
        return report
    page = lxml.html.document_fromstring(report, lxml.html.HTMLParser(encoding="utf-8", huge_tree=True))
    for mark in page.xpath("//*[@data-option]"):
        name = mark.get("data-option")
        mark.tag, mark.text = "a", _words(Mention(name, mark.get("data-value")), command)
        mark.attrib.update({"href": f"../../#field/{quote(run)}/{quote(name)}", "target": "_top"})
    linked: bytes = lxml.html.tostring(page, encoding="utf-8", doctype="<!doctype html>")
    return linked
