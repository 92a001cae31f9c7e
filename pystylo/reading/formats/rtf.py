"""Rich Text Format, without its notes, headers and footers."""

import re
from collections.abc import Iterator
from functools import partial

from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.documents import Documents, Job, ReadSettings
from pystylo.reading.files import File
from pystylo.reading.formats.plain import running_text
from pystylo.support.errors import InputError

# striprtf would write a link's address after its text.
_LINK = re.compile(r'HYPERLINK(?=\s+(?:\\\\l\s+)?")')


def read(file: File, settings: ReadSettings) -> Iterator[Job]:
    yield Job(partial(_parse, file.loaded(), settings))


def _parse(file: File, settings: ReadSettings) -> Documents:
    from striprtf.striprtf import rtf_to_text

    data = file.read().removeprefix(b"\xef\xbb\xbf").lstrip()
    if not data.startswith(b"{\\rtf"):
        raise InputError(f"{file.name} is not RTF. Save it again, or give it the extension of its true format.")
    # A byte beyond ASCII means what its escape would: a letter in the file's code page.
    source = re.sub(rb"[\x80-\xff]", lambda byte: b"\\'%02x" % byte[0][0], data).decode()
    try:
        text = rtf_to_text(_LINK.sub("", source).replace("\\cell ", "\\par "))
        text = text.encode("utf-16", "surrogatepass").decode("utf-16")  # RTF writes rare characters in halves
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{file.name} cannot be read as RTF: {error}. Save it as .docx.") from error
    return running_text(text.encode(), settings, Removed())
