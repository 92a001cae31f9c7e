"""Word and OpenDocument texts, as they read with all changes accepted."""

from pystylo.reading.archives import open_zip
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.markup import Markup, names
from pystylo.reading.formats.plain import running_text
from pystylo.reading.formats.xml import parse_xml
from pystylo.support.errors import InputError

WORD = Markup(
    skipped=names("pPr rPr del moveFrom instrText drawing pict object Fallback oMath rt footnote endnote"),
    blocks=names("p br cr tab ptab"),
    unspoken=names("pPr rPr instrText Fallback"),
)
OPEN_DOCUMENT = Markup(
    skipped=names("note annotation tracked-changes frame table-of-content ruby-text"),
    blocks=names("p h s tab line-break"),
)


def read(file: File, settings: ReadSettings) -> Documents:
    markup = (WORD if file.suffix == ".docx" else OPEN_DOCUMENT).chosen(settings.elements)
    with file.open() as stream:
        zipped = open_zip(file, stream, file.room())
        present = zipped.namelist()
        main = [name for name in ("word/document.xml", "word/document2.xml", "content.xml") if name in present][:1]
        if not main:
            raise InputError(f"{file.name} holds no document. Save it again as {file.suffix}.")
        notes = [f"word/{kind}s.xml" for kind in ("footnote", "endnote") if kind in markup.asked]
        root, *others = (parse_xml(File.of(file.name, zipped.read(name))) for name in main + notes if name in present)
    root.extend(others)
    remarks = markup.remarks(root)
    for element in root.iter("{*}body", "{*}r", "{*}hyperlink", "{*}ins") if file.suffix == ".docx" else []:
        element.text = None  # in Word, only <t> holds text; some programs indent the rest
        for part in [element, *element]:
            part.tail = None
    for hyphen in root.iter("{*}noBreakHyphen"):
        hyphen.text = "-"
    removed = Removed()
    markup.empty_skipped(root, removed)
    markup.flatten(root)
    documents = running_text(markup.text(root, removed), settings, removed)
    documents.remarks = remarks
    return documents
