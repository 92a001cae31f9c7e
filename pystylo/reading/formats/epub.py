"""E-books: the pages that the spine lists, in its order."""

import posixpath
from urllib.parse import unquote

from lxml import etree

from pystylo.reading.archives import member_name, open_zip
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.html import documents_of, parse_html
from pystylo.reading.formats.markup import Element, words_of
from pystylo.reading.formats.xml import parse_xml
from pystylo.support.errors import InputError

_OPF = "{http://www.idpf.org/2007/opf}"
_GUIDE = {"cover": "titlepage", "title-page": "titlepage", "toc": "toc", "copyright-page": "colophon"}


def read(file: File, settings: ReadSettings) -> Documents:
    with file.open() as stream:
        zipped = open_zip(file, stream, file.room())
        members = {member_name(member): member for member in zipped.infolist()}

        def member(name: str) -> File:
            if name not in members:
                raise InputError(f"{file.name} lacks its part {name}. Download the book again.")
            return File.of(f"{file.name}/{name}", zipped.read(members[name]))

        listed = parse_xml(member("META-INF/container.xml")).find(".//{*}rootfile")
        path = "content.opf" if listed is None else listed.get("full-path", "")
        package = parse_xml(member(path))
        pages = _pages(package, posixpath.dirname(path))
        if "META-INF/encryption.xml" in members:  # which may list only fonts
            locked = parse_xml(member("META-INF/encryption.xml")).iter("{*}CipherReference")
            if any(unquote(reference.get("URI", "")) in pages for reference in locked):
                raise InputError(f"{file.name} is locked against copying (DRM). Use an edition that is not.")
        book = etree.HTMLParser().makeelement("book")
        for name, role in pages.items():
            page = parse_html(member(name), "utf-8")
            page.tag = role
            book.append(page)
    return documents_of(book, settings, _columns(package))


def _pages(package: Element, folder: str) -> dict[str, str]:
    """Each page once, with the name of the element as which it is read."""

    def path(element: Element) -> str:
        return posixpath.normpath(posixpath.join(folder, unquote(element.get("href", ""))))

    items = {item.get("id"): item for item in package.iter("{*}item")}
    roles = {path(one): _GUIDE.get(one.get("type"), "div") for one in package.iter("{*}reference")}
    roles |= {path(item): "toc" for item in items.values() if "nav" in item.get("properties", "").split()}
    spine = [items[key] for entry in package.iter("{*}itemref") if (key := entry.get("idref")) in items]
    return {path(item): roles.get(path(item), "div") for item in spine if "image" not in item.get("media-type", "")}


def _columns(package: Element) -> dict[str, str]:
    """A plain `dc:date` is that of the e-book, and is not taken."""
    refinements = package.findall(".//{*}meta[@property='role']")
    authors = []
    for creator in package.iter("{*}creator"):
        roles = {words_of(meta) for meta in refinements if meta.get("refines") == f"#{creator.get('id')}"}
        if "aut" in (roles or {creator.get(_OPF + "role", "aut")}):  # and not a translator or illustrator
            authors.append(words_of(creator))
    dates = (date for date in package.iter("{*}date") if date.get(_OPF + "event") == "original-publication")
    return {
        "author": ";".join(author for author in authors if author.lower() != "unknown"),
        "title": words_of(package.find(".//{*}title")),
        "date": words_of(next(dates, None)),
    }
