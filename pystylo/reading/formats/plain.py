"""Plain text files, and the last steps of every format that gives one text."""

from collections.abc import Iterator, Mapping

from pystylo.corpus.metadata import folded
from pystylo.reading.cleaning.broken_words import with_whole_words
from pystylo.reading.cleaning.conventions import conventions_of, without_markup
from pystylo.reading.cleaning.disguises import check_is_plain
from pystylo.reading.cleaning.gutenberg import REACH, without_gutenberg
from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.decoding import cut_at, utf8_blocks
from pystylo.reading.documents import Documents, ReadSettings, by_column
from pystylo.reading.files import File
from pystylo.reading.parts.cuts import Cuts, uncut
from pystylo.reading.parts.headings import cut_at_headings


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    """One document, in stretches if it is long; or its parts."""
    stretches = cut_at(utf8_blocks(file, settings.encoding), b".\n", b"\n", b" ")
    text, first = next(stretches), True
    if not settings.verbatim:
        check_is_plain(file.name, text, folded(settings.text_column or "text"))
    conventions = conventions_of(text[:REACH], file.suffix)

    def documents(text: bytes, first: bool, last: bool) -> Documents:
        removed = Removed()
        if not settings.verbatim:
            text = without_markup(text, conventions, removed)
        return running_text(text, settings, removed, first=first, last=last)

    for ahead in stretches:
        if settings.divide or len(ahead) < REACH:  # the last stretch must hold the whole licence
            text += ahead
        else:
            yield documents(text, first, last=False)
            text, first = ahead, False
    yield documents(text, first, last=True)


def running_text(
    text: bytes,
    settings: ReadSettings,
    removed: Removed,
    *,
    columns: Mapping[str, str] | None = None,
    cuts: Cuts | None = None,
    first: bool = True,
    last: bool = True,
) -> Documents:
    """A text, or the `first` or `last` stretch of one, without boilerplate and with whole words.

    It is divided at the `cuts` that its markup gave, or else at its headings.
    """
    if not settings.verbatim:
        text = with_whole_words(without_gutenberg(text, removed, first, last), removed)
    if settings.divide:
        whole = text.decode()
        if not (cuts and (parts := cuts.split(whole, removed))):
            cuts, whole = Cuts(settings.divide, bool(settings.heading)), uncut(whole)
            parts = cuts.split(cut_at_headings(whole, cuts, settings.heading), removed)
        if parts:
            rows = [{**(columns or {}), **part.columns} for part in parts]
            labels, texts = [part.label for part in parts], [part.text for part in parts]
            return Documents(labels, texts, by_column(rows), removed=removed, are_parts=True)
        text = whole.encode()
    return Documents([""] if first else [], [text], by_column([columns]) if columns else {}, removed=removed)
