"""Web pages, and the pages of an e-book."""

import re
from collections.abc import Mapping

import webencodings
from lxml import etree

from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.decoding import utf8_blocks
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.markup import Element, Markup, names
from pystylo.reading.formats.plain import running_text
from pystylo.reading.parts.cuts import Cuts
from pystylo.reading.parts.divisions import cut_html
from pystylo.reading.parts.plays import OF_PLAYS, Play
from pystylo.support.errors import InputError

_FURNITURE = "nav header footer aside"
# What an element is, by its `epub:type`, `role` or `class`. It takes this name, by which a user can ask for it.
_ROLES = {
    "pagebreak": "pagebreak pagenum pageno page-number linenum",
    "noteref": "noteref fnanchor",
    "footnote": "footnote footnotes endnote endnotes rearnote rearnotes transnote",
    "toc": "toc loi landmarks",
    "titlepage": "titlepage halftitlepage cover",
    "colophon": "colophon imprint copyright-page bibliographical_information notation_notes",
    "stage": "z3998:stage-direction stage-direction stagedir scenedesc",
    "speaker": "charname",
    "castlist": "z3998:dramatis-personae",
}
_NAME_OF_ROLE = {role: name for name, roles in _ROLES.items() for role in roles.split()}
HTML = Markup(
    skipped=names(f"title script style noscript template svg math iframe button select textarea rt rp del {_FURNITURE}")
    | set(_ROLES),
    blocks=names(
        "address article blockquote body br button caption center dd details div dl dt fieldset figcaption figure "
        "form h1 h2 h3 h4 h5 h6 head hr legend li main ol p pre section select summary table td th title tr ul "
        f"footnote toc titlepage colophon castlist sp l {_FURNITURE}"
    ),
    unspoken=names("script style"),
)
# lxml parses these characters, but refuses to have them written back into the tree.
_CONTROLS = re.compile(
    rb"[\x01-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]"
    rb"|&#(?:0*(?:[12]?\d|3[01]|6553[45])(?!\d)|[xX]0*(?:1?[\da-fA-F]|[fF]{3}[eEfF])(?![\da-fA-F]));?"
)
_DECLARED = re.compile(rb"""<(?:meta[^>]*charset|\?xml[^>]*encoding)\s*=\s*["']?([\w-]+)""", re.IGNORECASE)


def read(file: File, settings: ReadSettings) -> Documents:
    return documents_of(parse_html(file, settings.encoding), settings)


def parse_html(file: File, encoding: str) -> Element:
    declared = _DECLARED.search(file.read(4096))
    if declared and (own := webencodings.lookup(declared[1].decode())) and own.name != "utf-8":
        encoding = own.name  # UTF-8 is tried first in any case, and templates declare it whatever they hold
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    data = _CONTROLS.sub(b" ", b"".join(utf8_blocks(file, encoding)))
    root = etree.fromstring(b"<html>" + data, parser)  # an empty page has no root
    if fatal := parser.error_log.filter_from_fatals():
        raise InputError(f"{file.name}, line {fatal[0].line}: {fatal[0].message.strip()}. Save it as plain text.")
    return root


def documents_of(root: Element, settings: ReadSettings, columns: Mapping[str, str] | None = None) -> Documents:
    markup, removed = HTML.chosen(settings.elements and settings.elements.lower()), Removed()
    _name_by_role(root, markup)
    is_play = _name_speeches(root)
    remarks = markup.remarks(root)
    cuts = Cuts(settings.divide) if settings.divide and not settings.heading else None
    play = _as_play(root) if is_play and settings.divide in OF_PLAYS else None
    markup.empty_skipped(root, removed)
    if cuts and play:
        play.cut(cuts)
    elif cuts and cuts.divide != "speeches":
        cut_html(root, cuts)
    markup.flatten(root)
    documents = running_text(markup.text(root, removed), settings, removed, columns=columns, cuts=cuts)
    documents.remarks = remarks
    return documents


def _name_by_role(root: Element, markup: Markup) -> None:
    for element in root.xpath(".//*[@class or @role or @*[name() = 'epub:type']]"):
        stated = f"{element.get('epub:type', '')} {element.get('role', '').replace('doc-', '')}".split()
        # A class only hints. On a page's body or main column, `toc` or `cover` says that the page has one.
        hinted = element.get("class", "").lower().split() if element.tag not in ("body", "main", "article") else []
        roles = [*stated, *(role for role in hinted if role != "cover")]
        if name := next((_NAME_OF_ROLE[role] for role in roles if role in _NAME_OF_ROLE), None):
            is_rule = name == "pagebreak" and element.tag in HTML.blocks and not stated  # it may begin a new page
            element.tag = element.tag if is_rule else name
    # Within a section or quotation these hold a heading, an epigraph or a postscript, and not the site's furniture.
    for element in list(root.iter("header", "footer")):
        holders = element.iterancestors("section", "blockquote", "figure", "book")
        if element.tag not in markup.asked and next(holders, None) is not None:
            element.tag = "div"


def _name_speeches(root: Element) -> bool:
    """An e-book sets a play as a table, with a row for each speech. They get TEI's names. Whether there are any."""
    labels = root.xpath(".//tr/td[1][contains(@*[name() = 'epub:type'], 'z3998:persona')]")
    for label in labels:
        label.tag, label.getparent().tag = "speaker", "sp"
        for verse in label.xpath("..//*[contains(@*[name() = 'epub:type'], 'z3998:verse')]"):
            verse.tag = "l"
    return bool(labels)


def _as_play(root: Element) -> Play:
    """Acts and scenes have the same `epub:type`, and only an ID such as `act-1` tells them apart."""
    for section in root.xpath(".//section[.//sp]"):
        kind, *numbers = section.get("id", "").split("-")
        section.tag = "div"
        if kind in ("act", "scene", "prologue", "epilogue"):
            section.attrib.clear()
            section.attrib.update({"type": kind, "n": "".join(numbers[-1:])})
    for page in root.xpath("self::book/div"):  # the files of an e-book are no divisions of a play
        page.tag = "section"
    return Play(root, marks_single_lines=False)
