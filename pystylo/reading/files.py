"""A file, on disk or in an archive, and the files of a folder."""

import io
import os
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from pystylo.support.errors import InputError

MANIFEST = ".pystylo-files.json"  # marks a folder of results

# A compressed file may unpack to this many times its size, or to the least room if that is more.
MOST_EXPANSION = 200
LEAST_ROOM = 100_000_000

_SMALL = 1 << 15  # bytes
_FAULTS = (OSError, EOFError, zipfile.BadZipFile, tarfile.TarError, zlib.error, NotImplementedError)
_at_hand: ContextVar[dict[str, bytes] | None] = ContextVar("at_hand", default=None)


@dataclass(slots=True)
class File:
    name: str  # its path within the corpus, with forward slashes
    opener: Callable[[], IO[bytes]]
    share: int | None = None  # of an archive's room, for a file that is in one
    packed: "File | None" = None  # the `.gz` file that holds this one
    folder: str = field(init=False)
    stem: str = field(init=False)
    suffix: str = field(init=False)  # in small letters; or that of its true format, if the name has another

    def __post_init__(self) -> None:
        self.folder, _, base = self.name.rpartition("/")
        stem, dot, ending = base.rpartition(".")
        self.stem, self.suffix = (stem, dot + ending.lower()) if stem else (base, "")

    @classmethod
    def at(cls, path: Path | str, name: str = "") -> "File":
        return cls(readable(name or Path(path).name), partial(open_quickly, path)).unzipped()

    @classmethod
    def of(cls, name: str, data: bytes = b"", share: int | None = None) -> "File":
        """A file in memory, which can go to another thread or process."""
        return cls(name, partial(io.BytesIO, data), share)

    def unzipped(self) -> "File":
        """What a `.gz` file holds. Any other file is itself."""
        is_packed = self.name[-3:].lower() == ".gz"
        return File(self.name[:-3], partial(_gunzip, self), self.share, self) if is_packed else self

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """A stream. A fault in reading it becomes a message that names the file."""
        try:
            with self.opener() as stream:
                yield stream
        except _FAULTS as error:
            raise InputError(f"{self.name} cannot be read: {getattr(error, 'strerror', None) or error}.") from error

    def read(self, size: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def loaded(self) -> "File":
        copy = File.of(self.name, self.read(), self.share)
        copy.suffix = self.suffix
        return copy

    def room(self) -> int:
        """The number of bytes to which this file may unpack."""
        if self.share is not None:
            return self.share
        if self.packed:
            return self.packed.room()
        with self.open() as stream:
            return max(LEAST_ROOM, MOST_EXPANSION * stream.seek(0, os.SEEK_END))

    def check_room(self, size: int, room: int) -> None:
        if size > room:
            raise InputError(
                f"{self.name} unpacks to more than {MOST_EXPANSION} times its size, which no real texts do. "
                "If you trust it, unpack it yourself."
            )


@contextmanager
def already_read(contents: dict[str, bytes]) -> Iterator[None]:
    """Meanwhile each of these files, by its path, is handed out once from memory and not from the disk."""
    token = _at_hand.set(contents)
    try:
        yield
    finally:
        _at_hand.reset(token)
        contents.clear()


def open_quickly(path: Path | str) -> IO[bytes]:
    """A small file is read at once, in half the time that `open` takes over it."""
    if (contents := _at_hand.get()) and str(path) in contents:
        return io.BytesIO(contents.pop(str(path)))
    descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    try:
        data = os.read(descriptor, _SMALL)
        is_whole = not os.read(descriptor, 1)
    finally:
        os.close(descriptor)
    return io.BytesIO(data) if is_whole else open(path, "rb")  # noqa: PTH123


class _Gunzipped(io.RawIOBase):
    def __init__(self, file: File) -> None:
        from isal import igzip, isal_zlib  # three times as fast as zlib

        self._file, self._room = file, file.room()
        self._fault: Any = isal_zlib.error
        self._packed = file.opener()
        self._stream = igzip.open(self._packed)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size: int = self._stream.readinto(buffer)
        except self._fault as error:
            raise OSError("its compressed data are damaged") from error
        self._file.check_room(self._stream.tell(), self._room)
        return size

    def close(self) -> None:
        if hasattr(self, "_packed"):
            self._packed.close()
        super().close()


def _gunzip(file: File) -> IO[bytes]:
    return io.BufferedReader(_Gunzipped(file), 1 << 20)


def readable(name: str) -> str:
    """A file name in composed form, with any bytes that are not UTF-8 spelt out."""
    if name.isascii():
        return name
    return unicodedata.normalize("NFC", name.encode(errors="surrogateescape").decode(errors="backslashreplace"))


def walk(folder: Path) -> Iterator[tuple[str, str]]:
    """The name and path of each file below a folder. Hidden subfolders and those of results are not entered."""
    waiting, seen = [("", str(folder))], set()
    while waiting:
        prefix, path = waiting.pop()
        if (real := os.path.realpath(path)) in seen:  # links may form a loop
            continue
        seen.add(real)
        entries = sorted(os.scandir(path), key=lambda entry: entry.name)
        if prefix and any(entry.name == MANIFEST for entry in entries):
            entries = [entry for entry in entries if entry.name == MANIFEST]
        subfolders = []
        for entry in entries:
            if entry.is_dir() and not entry.name.startswith("."):
                subfolders.append((f"{prefix}{entry.name}/", entry.path))
            elif entry.is_file() or entry.is_dir() or entry.is_symlink():
                yield prefix + entry.name, entry.path
        waiting += reversed(subfolders)


def paths_under(folder: Path) -> Iterator[Path]:
    """The files below a folder, but for hidden ones and earlier results."""
    return (Path(path) for name, path in walk(folder) if "/." not in f"/{name}")
