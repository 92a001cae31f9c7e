"""Safe parsing of XML: nothing but the file is read, and libxml2 bounds the expansion of entities."""

import re
from functools import cache
from typing import Any

from lxml import etree

from pystylo.reading.decoding import DEFAULT_ENCODING, as_unicode
from pystylo.reading.files import File
from pystylo.support.errors import InputError, must_fit
from pystylo.wording import option

_TREE_BYTES = 8  # of memory for each byte of XML
_PROLOG = re.compile(
    rb"(?P<before>(?:\xef\xbb\xbf)?(?:\s|<\?.*?\?>|<!--.*?-->)*+)"
    rb"(?P<doctype><!DOCTYPE[^\[>]*+(?:\[(?:<!--.*?-->|\"[^\"]*\"|'[^']*'|[^\]\"'])*+\]\s*)?>)?",
    re.DOTALL,
)
_DECLARATION = re.compile(rb"<!--.*?-->|(<!ENTITY\s+[^%\s]+\s+(?:\"[^\"]*\"|'[^']*'|[^>\"'])*+>)", re.DOTALL)
_OWN_ENCODING = re.compile(rb"""[^\0]{0,3}\0|[^<]*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?8)""", re.IGNORECASE)
_REFERENCE = re.compile(rb"&([A-Za-z][\w.-]*);")


class _NothingFetched(etree.Resolver):
    """Answers for any external DTD, with the character entities that such DTDs declare."""

    def resolve(self, url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string(_character_entities(), context)


@cache
def _character_entities() -> str:
    from html.entities import html5

    known = {name[:-1]: text for name, text in html5.items() if name.endswith(";") and not {"<", "&"} & set(text)}
    spelt = {name: "".join(f"&#{ord(character)};" for character in text) for name, text in known.items()}
    return "".join(f'<!ENTITY {name} "{text}">' for name, text in spelt.items() if name not in ("gt", "quot", "apos"))


def parse_xml(file: File, encoding: str = DEFAULT_ENCODING) -> Any:
    """The root element. The `encoding` is for a file that names none but UTF-8."""
    whole = (file if _OWN_ENCODING.match(file.read(200)) else as_unicode(file, encoding)).read()
    must_fit(_TREE_BYTES * len(whole), f"Reading {file.name}", "Split it into smaller files.")
    data = whole.lstrip(b" \t\r\n") if whole[1:2] != b"\0" else whole
    try:
        try:
            return _parse(data)
        except etree.XMLSyntaxError as error:
            if "not defined" not in (error.msg or "") and "PEReference" not in (error.msg or ""):
                raise
            return _parse(_with_own_doctype(data))
    except etree.XMLSyntaxError as error:
        cause = re.sub(r"(, (see|use|try) [^,]*)?\s*(, line \d+, column \d+)?$", "", error.msg or "it is empty")
        line = (error.lineno or 1) + whole[: len(whole) - len(data)].count(b"\n")
        way_out = "Mend the XML, or move the file away."
        if entity := re.match(r"Entity '(.*)' not defined", cause):
            way_out = f"No other file is opened, so write the text itself in place of &{entity[1]};."
        elif "encoding" in cause:
            way_out = f"If it is not UTF-8, name its encoding, as in {option('encoding', 'windows-1252')}."
        raise InputError(f"{file.name}, line {line}: {cause.rstrip('.')}. {way_out}") from None


def _parse(data: bytes) -> Any:
    parser = etree.XMLParser(
        resolve_entities="internal", load_dtd=True, no_network=True, collect_ids=False, remove_comments=True,
        remove_pis=True,
    )  # fmt: skip
    parser.resolvers.add(_NothingFetched())
    return etree.fromstring(data, parser)


def _with_own_doctype(data: bytes) -> bytes:
    """For a file that uses entities without a DOCTYPE, or builds its DTD from other files as TEI P4 does.

    Its own general entities stay. One that only the header uses, such as a publisher's address, is read as empty.
    """
    prolog = _PROLOG.match(data)
    assert prolog is not None  # every part of the pattern is optional
    doctype, rest = prolog["doctype"] or b"", data[prolog.end() :]
    header = rest[: max(rest.find(b"</teiHeader>"), 0)]
    unknown = set(_REFERENCE.findall(header)) - set(_REFERENCE.findall(rest, len(header)))
    unknown -= {b"amp", b"lt", b"gt", b"quot", b"apos", *re.findall(rb"ENTITY (\w+)", _character_entities().encode())}
    declared = b"".join([*_DECLARATION.findall(doctype), *(b'<!ENTITY %s "">' % name for name in sorted(unknown))])
    lines = b"\n" * (doctype.count(b"\n") - declared.count(b"\n"))  # errors keep their line numbers
    return prolog["before"] + b'<!DOCTYPE text SYSTEM "characters" [' + declared + b"]>" + lines + rest
