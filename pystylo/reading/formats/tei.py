"""TEI, and any other XML: a document for each text, each part of one, or each utterance of a transcript."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from lxml import etree

from pystylo.reading.cleaning.broken_words import join_broken_words
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, Job, NotTexts, OtherFormat, ReadSettings, Remark, by_column
from pystylo.reading.files import File
from pystylo.reading.formats.markup import (
    XML_ID,
    Element,
    Markup,
    all_text,
    is_mixed,
    local_name,
    may_have_marks,
    names,
    words_of,
)
from pystylo.reading.formats.tei_header import sitting_columns, work_columns
from pystylo.reading.formats.tei_words import annotate_tokens, choose_readings, close_gaps, mark_line_ends
from pystylo.reading.formats.xml import parse_xml
from pystylo.reading.parts.cuts import Cuts, Part, uncut
from pystylo.reading.parts.divisions import cut_tei
from pystylo.reading.parts.headings import cut_at_headings
from pystylo.reading.parts.plays import OF_PLAYS, Play
from pystylo.support.errors import InputError
from pystylo.support.threads import workers
from pystylo.wording import reading_files as say

TEI = Markup(
    skipped=names(
        "teiHeader front back standOff facsimile note stage speaker castList fw figure formula del surplus "
        "gap desc kinesic vocal incident linkGrp spanGrp interpGrp listPerson rt rp metamark binaryObject"
    ),
    inline=names(
        "hi emph foreign mentioned soCalled distinct term gloss title name rs persName placeName orgName geogName "
        "date time num measure ref ptr anchor milestone lb pb cb fw index c g m pc span add del surplus supplied "
        "unclear damage restore subst choice sic corr orig reg abbr expan ex am app lem rdg rdgGrp q said i b em "
        "strong sup sub ruby rb rt rp metamark"
    ),
    blocks=names(
        "p ab l lg head div sp u s w list item label table row cell quote cit bibl space opener closer salute signed "
        "dateline byline trailer addrLine floatingText br line para verse"
    ),
    unspoken=names("binaryObject"),
)
_HEADER = re.compile(r".*header|meta(data)?|(book|article|doc)?info|identification", re.IGNORECASE)
_ROOT = re.compile(rb"(?:<\?.*?\?>|<!--.*?-->|<![^>]*>|[^<])*+<(?:[\w.-]+:)?([\w.-]+)([^>]*)", re.DOTALL)
_CATALOGUES = re.compile(
    rb"chs\.harvard\.edu/xmlns/cts|loc\.gov/(METS|mods|MARC)|openarchives\.org|idpf\.org/2007/opf|z3986/2005/ncx"
    rb"|xmlns:container|relaxng\.org/ns/structure|sitemaps\.org"
)
_CATALOGUE_ROOTS = (b"RDF", b"stylesheet", b"schema", b"project", b"TextInventory", b"textgroup")
_LAYOUTS = {b"alto": "ALTO", b"PcGts": "PAGE XML"}
_ROLES = ("chair", "regular", "guest")


def read(file: File, settings: ReadSettings) -> Iterator[Documents | Job]:
    file = file.loaded()
    data = file.read()
    _check_root(file, data[:8192])
    # A long file without tagged words is parsed quickly, and a second core is busy enough with its text.
    is_quick = len(data) >= 50_000 and b"</w>" not in data[:200_000]
    yield _parse(file, settings) if is_quick and workers() <= 2 else partial(_parse, file, settings)


def _check_root(file: File, head: bytes) -> None:
    if not (root := _ROOT.match(head.replace(b"\0", b""))) or root[1].startswith((b"TEI", b"teiCorpus")):
        return
    if root[1] == b"html":
        raise OtherFormat(".html")
    if root[1] in _CATALOGUE_ROOTS or _CATALOGUES.search(root[2]) or file.stem == "__cts__":
        raise NotTexts(f"{file.name} is a catalogue or schema, and holds no text.", "a catalogue or schema")
    if root[1] in _LAYOUTS:
        raise InputError(
            f"{file.name} is {_LAYOUTS[root[1]]}, which lays out a scanned page. Export it as text or TEI."
        )


def _parse(file: File, settings: ReadSettings) -> Documents:
    root = parse_xml(file, settings.encoding)
    works = list(root.iter("{*}TEI", "{*}TEI.2"))
    markup = (TEI if works else _other_vocabulary(root)).chosen(settings.elements)
    remarks, removed = markup.remarks(root), Removed()
    if root.find("{*}text//{http://www.w3.org/2001/XInclude}include") is not None:
        remarks.append(Remark(say.include_not_followed))
    found: list[Part] = []
    are_parts = False
    for number, work in enumerate(works or [root], 1):
        if _is_transcript(work):
            found += _utterances(work, markup, removed)
            continue
        whole, parts = _work(work, markup, settings, removed)
        if settings.divide and len(works) > 1:  # a work that has no parts is then its own
            parts = parts or [replace(whole, label="")]
            for part in parts:
                part.columns["work"] = whole.label or str(number)
        found += parts or [whole]
        are_parts |= bool(parts)
    if any(part.columns.get("source_date") for part in found):
        remarks.append(Remark(say.only_the_source_is_dated))
    labels, texts = [part.label for part in found], [part.text for part in found]
    return Documents(labels, texts, by_column([part.columns for part in found]), remarks, removed, are_parts)


def _other_vocabulary(root: Element) -> Markup:
    """XML that is not TEI is read like it, without the headers that such vocabularies have."""
    headers = {name for name in map(local_name, root.xpath("* | */*")) if _HEADER.fullmatch(name)}
    if local_name(root) == "FictionBook":
        headers |= {"description", "binary"}
    return replace(TEI, skipped=TEI.skipped | headers | {"footnote"}, unspoken=TEI.unspoken | {"binary"})


def _work(work: Element, markup: Markup, settings: ReadSettings, removed: Removed) -> tuple[Part, list[Part]]:
    """The whole work, and its parts if it is to be divided and has any."""
    columns, cuts = work_columns(work), Cuts(settings.divide or "chapters", bool(settings.heading))
    _take_in_prologues(work)
    play = Play(work) if settings.divide in OF_PLAYS else None
    _empty_all_but_text(work, markup, removed)
    if play and not settings.heading:
        play.cut(cuts)
    elif settings.divide and not settings.heading:
        cut_tei(work, cuts)
    _write_out_words(work, removed)
    markup.dissolve_within_text(work)
    markup.flatten(work)
    text = join_broken_words(markup.text(work, removed).decode(), removed)
    if settings.heading:
        text = cut_at_headings(text, cuts, settings.heading)
    parts = cuts.split(text, removed) if settings.divide else []
    shared = dict(columns)
    if settings.divide == "speeches":
        shared["author_gender"] = shared.pop("gender", "")
    whole = Part(work.get(XML_ID, ""), columns, uncut(text).encode())
    return whole, [replace(part, columns=shared | part.columns) for part in parts]


def _take_in_prologues(work: Element) -> None:
    """TEI puts a play's prologue and epilogue in its front and back matter, but they are spoken like the rest."""
    for piece in list(work.iter("{*}prologue", "{*}epilogue")):
        if local_name(matter := piece.getparent()) in ("front", "back"):
            division = etree.Element("div", type=local_name(piece))
            division.append(piece)
            matter.addprevious(division)


def _utterances(work: Element, markup: Markup, removed: Removed) -> list[Part]:
    sitting = sitting_columns(work)
    _empty_all_but_text(work, markup, removed)
    _write_out_words(work, removed)
    markup.flatten(work)
    found = []
    for utterance in list(work.iter("{*}u")):
        text = markup.text(utterance, removed)
        if may_have_marks(text):
            text = join_broken_words(text.decode(), removed).encode()
        speaker = utterance.get("who", "").replace("#", "")
        columns = {"speaker": speaker, "role": _role(utterance.get("ana", "")), **sitting}
        found.append(Part(utterance.get(XML_ID, ""), columns, text))
    etree.strip_elements(work, "{*}u", with_tail=False)
    removed.tally("text outside any speech", all_text(work).decode())
    return found


@lru_cache(1024)
def _role(marks: str) -> str:
    return next((role for role in _ROLES if f"#{role}" in marks.split()), "")


def _empty_all_but_text(work: Element, markup: Markup, removed: Removed) -> None:
    choose_readings(work, markup, removed)
    close_gaps(work)
    markup.empty_skipped(work, removed)


def _write_out_words(work: Element, removed: Removed) -> None:
    mark_line_ends(work, removed)
    annotate_tokens(work)


def _is_transcript(work: Element) -> bool:
    """Whether its text is made of utterances. A novel may quote one, and outside TEI <u> may mean underlining."""
    first = next(work.iter("{*}u"), None)
    if first is None or not any(first.get(key) for key in ("who", "ana", XML_ID)) or is_mixed(first.getparent()):
        return False
    holders = ("{*}u", "{*}teiHeader", "{*}note", "{*}front", "{*}back")
    prose = [one for one in work.iter("{*}p", "{*}l", "{*}ab") if next(one.iterancestors(*holders), None) is None]
    written = sum(len(words_of(one)) for one in prose if one.find(".//{*}u") is None)
    return not written or 4 * written < sum(len(words_of(utterance)) for utterance in work.iter("{*}u"))
