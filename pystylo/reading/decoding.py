"""From bytes to text, strictly. A stated encoding is that of the files which are not Unicode."""

import codecs
import io
from collections.abc import Iterator
from fnmatch import fnmatch
from functools import cache

import webencodings

from pystylo.reading.files import File
from pystylo.support.errors import InputError
from pystylo.wording import option

DEFAULT_ENCODING = "utf-8"
BATCH_BYTES = 1 << 20
_BLOCK_BYTES = 1 << 16
_SEVEN_BIT = ("iso2022", "hz", "utf-7")


@cache
def encoding_rules(encoding: str) -> list[tuple[str, str]]:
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


def as_unicode(file: File, encoding: str) -> File:
    """The file itself, or a copy in UTF-8 if another encoding was stated for it."""
    *rules, (_, codec) = encoding_rules(encoding)
    codec = next((own for pattern, own in rules if fnmatch(f"/{file.name}", f"*/{pattern}")), codec)
    if codec == DEFAULT_ENCODING:
        return file
    from bs4.dammit import UnicodeDammit

    data = file.read()
    # Text in UTF-16 or a seven-bit encoding is often valid UTF-8 too, so there the stated one goes first.
    order = [codec, "utf-8"] if b"\0" in data or codec.startswith(_SEVEN_BIT) else ["utf-8", codec]
    decoded = UnicodeDammit(data or b" ", user_encodings=order)
    is_guess = decoded.original_encoding not in (*order, decoded.detector.sniffed_encoding)
    if is_guess or decoded.contains_replacement_characters:
        raise _undecodable(file, codec)
    return File.of(file.name, (decoded.unicode_markup or "").encode())


def utf8_blocks(file: File, encoding: str, is_table: bool = False) -> Iterator[bytes]:
    """The text as UTF-8 with `\\n` for every line end, in blocks that may end anywhere."""
    decoder = webencodings.IncrementalDecoder(webencodings.UTF8, "strict")  # or as a byte-order mark says
    with as_unicode(file, encoding).open() as stream:
        block, skipped = stream.read(_BLOCK_BYTES), codecs.BOM_UTF8
        while block:
            ahead = stream.read(_BLOCK_BYTES)
            try:
                text = decoder.decode(block, final=not ahead)
            except UnicodeDecodeError as error:
                raise _undecodable(file, error.encoding) from error
            header = text.partition("\n")[0] if skipped is codecs.BOM_UTF8 else ""
            if "\0" in (header if is_table else text):  # scraped cells may hold stray ones
                raise InputError(f"{file.name} holds zero bytes. If it is text, try {option('encoding', 'utf-16')}.")
            block = (block if decoder.encoding is webencodings.UTF8 else text.encode()).removeprefix(skipped)
            yield block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if ord("\r") in block else block
            block, skipped = ahead, b"\n" if block.endswith(b"\r") else b""


def read_text(file: File, encoding: str) -> str:
    return b"".join(utf8_blocks(file, encoding)).decode()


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


def _undecodable(file: File, codec: str) -> InputError:
    with file.open() as stream:
        lines = io.TextIOWrapper(stream, codec, "replace")
        line = next((number for number, line in enumerate(lines, 1) if "\ufffd" in line), 1)
    by_file = option("encoding", f"windows-1252,{file.name}=windows-1257")
    return InputError(
        f"{file.name} is not {codec} text (line {line}). If only that place is damaged, mend it in an editor. "
        f"Otherwise name the file's encoding, as in {option('encoding', 'windows-1252')} (Western), windows-1250 "
        "(Central European) or windows-1257 (Baltic); files in UTF-8 are still read as UTF-8. "
        f"If the others differ among themselves, say which is which: {by_file}."
    )
