"""ParlaMint's plain text: a speech on each line, after its ID and a tab."""

import re
from collections.abc import Iterator

from pystylo.reading.cleaning.removed import Removed
from pystylo.reading.decoding import cut_at, utf8_blocks
from pystylo.reading.documents import Documents, ReadSettings
from pystylo.reading.files import File
from pystylo.support.errors import InputError

_TRANSCRIBERS_NOTE = re.compile(rb"\[\[(?:[^\[\]]|\[(?!\[)|\](?!\]))*+\]\]+")


def read(file: File, settings: ReadSettings) -> Iterator[Documents]:
    number = 0
    for part in cut_at(utf8_blocks(file, settings.encoding), b"\n"):
        names, texts = [], []
        for line in part.splitlines():
            number += 1
            name, tab, text = line.partition(b"\t")
            if not tab and b" " in line.strip():
                raise InputError(f"{file.name}, line {number}: a speech in ParlaMint begins with its ID and a tab.")
            if line.strip():
                names.append(name.decode().strip())
                texts.append(_TRANSCRIBERS_NOTE.sub(b" ", text))
        removed = Removed()
        removed.tally("transcribers' notes and captions", b" ".join(_TRANSCRIBERS_NOTE.findall(part)).decode())
        yield Documents(names, texts, removed=removed)
