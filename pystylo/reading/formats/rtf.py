"""Rich Text Format, without its notes, headers and footers, and with all changes accepted."""

import re

from pystylo.reading.cleaning.removed import Removed, count_words
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.plain import running_text
from pystylo.support.errors import InputError

# striprtf would write a link's address after its text.
_LINK = re.compile(r'HYPERLINK(?=\s+(?:\\\\l\s+)?")')
_BINARY = re.compile(rb"(?<!\\)\\bin(\d{1,10}) ?")
# Hidden or deleted text goes on to the end of its group, or until it is turned off.
_UNSEEN = re.compile(
    r"(?<!\\)\\(v|deleted)\b(?:[^{}\\]++|\\(?!plain|\1(?:0|\b)).)*+(?=\}|\\plain|\\\1(?:0|\b))", re.DOTALL
)
_NOTE = re.compile(r"(?:\\\*)?\\footnote\b")


def read(file: File, settings: ReadSettings) -> Documents:
    data = file.read().removeprefix(b"\xef\xbb\xbf").lstrip()
    if not data.startswith(b"{\\rtf"):
        raise InputError(f"{file.name} is not RTF. Save it again, or give it the extension of its true format.")
    source = _as_characters(_without_pictures(data))
    source, removed = _LINK.sub("", source).replace("\\cell ", "\\par "), Removed()
    shown = _UNSEEN.sub("", source)
    try:
        text = _text(shown)
        for rule, fuller in ("deleted and hidden text", source), ("<footnote>", _NOTE.sub("", shown)):
            if fuller != shown and (words := count_words(_text(fuller)) - count_words(text)) > 0:
                removed[rule] = words
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file.name} cannot be read as RTF: {error}. Save it as .docx.") from error
    return running_text(text.encode(), settings, removed)


def _as_characters(data: bytes) -> str:
    """By the standard, a byte beyond ASCII means what its escape would. But scripts write UTF-8 under any code page."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return re.sub(rb"[\x80-\xff]", lambda byte: b"\\'%02x" % byte[0][0], data).decode()


def _text(source: str) -> str:
    from striprtf.striprtf import rtf_to_text

    text: str = rtf_to_text(source)
    return text.encode("utf-16", "surrogatepass").decode("utf-16")  # RTF writes rare characters in halves


def _without_pictures(data: bytes) -> bytes:
    """Raw bytes, which may look like anything, follow the word `bin` and their number."""
    kept, cursor = [], 0
    while binary := _BINARY.search(data, cursor):
        kept.append(data[cursor : binary.start()])
        cursor = binary.end() + int(binary[1])
    return b"".join([*kept, data[cursor:]])
