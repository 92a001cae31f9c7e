"""Text, XML and HTML as stylo reads them. It parses nothing, so its words are not always the document's."""

import re
from collections.abc import Iterator

from pystylo.reading.decoding import read_text
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File

_NOTE, _SPEAKER, _HEAD = ("<note", "</note>"), ("<speaker", "</speaker>"), ("<head", "</head>")
# For each of stylo's formats, what ends the header, and the stretches that go whole.
_RULES = {
    "xml": ("</tei[Hh]eader>", [_NOTE]),
    "xml.drama": ("</tei[Hh]eader>", [_NOTE, _SPEAKER]),
    "xml.notitles": ("</tei[Hh]eader>", [_NOTE, _SPEAKER, _HEAD]),
    "html": ("<body", [("<a href", "/a>")]),
}


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    text = read_text(file, settings.encoding)
    if settings.stylo_format in _RULES:
        header, stretches = _RULES[settings.stylo_format]
        if last_line := re.search(header + r".*", text):
            text = text[last_line.end() :]
        for opening, closing in [*stretches, ("<", ">")]:
            end = text.rfind(closing) + len(closing) if closing in text else 0  # past it, each try would run to the end
            text = re.sub(f"(?s){opening}.*?{closing}", "", text[:end]) + text[end:]
    yield Documents([""], [text.encode()])
