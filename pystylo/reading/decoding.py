"""From bytes to text, strictly. A stated encoding is that of the files which are not Unicode."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from functools import cache, lru_cache
from typing import TextIO

import webencodings

from pystylo.reading.files import File
from pystylo.support.errors import InputError
from pystylo.wording import option

DEFAULT_ENCODING = "utf-8"
BATCH_BYTES = 1 << 21
_SEVEN_BIT = ("iso2022", "hz", "utf-7")


def check_encoding(encoding: str) -> None:
    _rules(encoding)


@cache
def _rules(encoding: str) -> list[tuple[str, str]]:
    """Patterns of file names with their codecs, from `windows-1252,lt/*=windows-1257`. The bare name comes last."""
    rules = [rule.rpartition("=") for rule in encoding.split(",")]
    codec_of = {pattern.strip(): _codec_named(name.strip()) for pattern, _, name in rules}
    if len(codec_of) < len(rules):
        raise InputError(
            f"{option('encoding', encoding)} gives the same files two encodings. "
            f"Say which files have which: {option('encoding', 'windows-1252,lt/*=windows-1257')}."
        )
    others = codec_of.pop("", DEFAULT_ENCODING)
    return [*codec_of.items(), ("*", others)]


def _codec_named(name: str) -> str:
    """Python's codec, or its Windows superset where browsers take that, as for Latin-1."""
    try:
        web = webencodings.lookup(name)
        codec = web.codec_info.name if web and web.name != "replacement" else codecs.lookup(name).name
        "".encode(codec)  # refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding '{name}' for {option('encoding')}. Try latin-1 or cp1257.") from None
    return {"iso8859-1": "cp1252", "utf-8-sig": "utf-8"}.get(codec, codec)


def _stated_codec(file: File, encoding: str) -> str:
    rules = _rules(encoding)
    return next((codec for pattern, codec in rules[:-1] if fnmatch(f"/{file.name}", f"*/{pattern}")), rules[-1][1])


@lru_cache(4096)
def _unicode_codec(head: bytes) -> tuple[str, int]:
    """The codec for Unicode that begins with these three bytes, and the length of its byte-order mark."""
    codec = webencodings.decode(head, DEFAULT_ENCODING)[1].codec_info.name
    mark = "\ufeff".encode(codec)
    return codec, len(mark) if head.startswith(mark) else 0


def as_unicode(file: File, encoding: str) -> File:
    """The file itself, or a copy in UTF-8 if another encoding was stated for it."""
    codec = _stated_codec(file, encoding)
    if codec == DEFAULT_ENCODING:
        return file
    from bs4.dammit import UnicodeDammit

    data = file.read()
    # Text in UTF-16 or a seven-bit encoding is often valid UTF-8 too, so there the stated one goes first.
    order = [codec, "utf-8"] if b"\0" in data or codec.startswith(_SEVEN_BIT) else ["utf-8", codec]
    decoded = UnicodeDammit(data or b" ", user_encodings=order)
    used = decoded.original_encoding
    if used not in (*order, decoded.detector.sniffed_encoding) or decoded.contains_replacement_characters:
        raise _undecodable(file, codec)  # the library would go on to guess
    if used == codec and _is_damaged_utf8(data):
        raise _undecodable(file, DEFAULT_ENCODING)
    text = (decoded.unicode_markup or "").encode()
    return File(file.name, lambda: io.BytesIO(text))


@contextmanager
def open_text(file: File, encoding: str) -> Iterator[TextIO]:
    file = as_unicode(file, encoding)
    codec, mark = _unicode_codec(file.read(3))
    with file.open() as stream:
        stream.read(mark)
        try:
            yield io.TextIOWrapper(stream, codec)  # any line end becomes "\n", which is the quickest to find
        except UnicodeDecodeError as error:
            raise _undecodable(file, codec) from error


def read_text(file: File, encoding: str) -> str:
    return b"".join(utf8_blocks(file, encoding)).decode()


def utf8_blocks(file: File, encoding: str) -> Iterator[bytes]:
    """The text as UTF-8, in blocks that may end anywhere. What is UTF-8 already is only checked."""
    with as_unicode(file, encoding).open() as stream:
        block = stream.read(1 << 16)  # asking for more would make each of many small files slow
        codec, mark = _unicode_codec(block[:3])
        decoder, block = codecs.getincrementaldecoder(codec)(), block[mark:]
        while block:
            ahead = stream.read(BATCH_BYTES) if len(block) + mark >= 1 << 16 else b""
            try:
                text = decoder.decode(block, not ahead)
            except UnicodeDecodeError as error:
                raise _undecodable(file, codec) from error
            if b"\0" in (block := block if codec == "utf-8" else text.encode()):
                raise zero_bytes(file)
            yield block
            block = ahead


def cut_at(blocks: Iterator[bytes], *marks: bytes) -> Iterator[bytes]:
    """The same bytes in at least one part of about a batch. Each but the last ends after one of the marks."""
    held: list[bytes] = []
    size = 0
    for block in blocks:
        size += len(block)
        end = size > BATCH_BYTES and next((at + len(mark) for mark in marks if (at := block.rfind(mark)) >= 0), 0)
        if end:
            yield b"".join([*held, block[:end]])
            held, block, size = [], block[end:], len(block) - end
        held.append(block)
    yield b"".join(held)


def zero_bytes(file: File) -> InputError:
    return InputError(f"{file.name} holds zero bytes. If it is text, try {option('encoding', 'utf-16')}.")


def _is_damaged_utf8(data: bytes) -> bool:
    """Whether UTF-8 fails on it, yet reads most of what is not ASCII. That only ever refuses a file."""
    text = data.decode(errors="replace")
    faults = text.count("\ufffd")
    return 0 < 2 * faults <= len(text) - len(text.encode("ascii", "ignore")) and "\0" not in text


def _undecodable(file: File, codec: str) -> InputError:
    with file.open() as stream:
        lines = io.TextIOWrapper(stream, codec, "replace")
        line = next((number for number, line in enumerate(lines, 1) if "\ufffd" in line), 1)
    if codec == DEFAULT_ENCODING and _is_damaged_utf8(file.read()):
        return InputError(
            f"{file.name} is UTF-8, but damaged in line {line}, as when a file is cut short or pasted together. "
            "Any other encoding would garble the rest. Mend that line in an editor, and save the file as UTF-8."
        )
    by_file = option("encoding", f"windows-1252,{file.name}=windows-1257")
    return InputError(
        f"{file.name} is not {codec} text (line {line}). Name its encoding, as in {option('encoding', 'windows-1252')} "
        "(Western), windows-1250 (Central European) or windows-1257 (Baltic); files in UTF-8 are still read as UTF-8. "
        f"If the others differ among themselves, say which is which: {by_file}."
    )
