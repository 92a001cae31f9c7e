"""PDF files that have a text layer."""

import logging
import re
from collections import Counter
from itertools import chain

from pystylo.reading.cleaning.removed import Removed, count_words
from pystylo.reading.documents import Documents, ReadSettings, Remark
from pystylo.reading.files import File
from pystylo.reading.formats.plain import running_text
from pystylo.support.errors import InputError
from pystylo.wording import reading_files as say

_LEAST_REPEATS = 3


def read(file: File, settings: ReadSettings) -> Documents:
    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    logger, silence = logging.getLogger("pypdf"), logging.NullHandler()
    logger.addHandler(silence)  # or its warnings would be printed
    try:
        with file.opener() as stream:
            pages = [page.extract_text() for page in PdfReader(stream).pages]
    except FileNotDecryptedError as error:
        raise InputError(f"{file.name} has a password. Save a copy without one.") from error
    except Exception as error:  # pypdf raises errors of every kind for a damaged file
        raise InputError(f"{file.name} cannot be read as PDF: {error}. Save or download it again.") from error
    finally:
        logger.removeHandler(silence)
    lines = [[line for line in page.splitlines() if line.strip()] for page in pages]
    kept = _without_running_heads(lines)
    text, removed = "\n".join(chain(*kept)), Removed()
    removed["running heads"] = count_words("\n".join(chain(*lines))) - count_words(text)
    documents = running_text(text.encode(errors="replace"), settings, removed)
    if not all(lines):
        documents.remarks = [Remark(say.pages_without_text)]
    return documents


def _without_running_heads(pages: list[list[str]]) -> list[list[str]]:
    """A head or foot is a first or last line that recurs, but for its numbers, on at least a third of the pages."""

    def shape(line: str) -> str:
        return re.sub(r"[\d\s]+", "", line)

    for _ in range(2):  # a page number may have a line of its own
        edges = Counter(edge for page in pages for edge in set(map(shape, page[:1] + page[-1:])))
        heads = {edge for edge, count in edges.items() if count >= max(_LEAST_REPEATS, len(pages) / 3)}
        pages = [
            [line for at, line in enumerate(page) if at not in (0, len(page) - 1) or shape(line) not in heads]
            for page in pages
        ]
    return pages
