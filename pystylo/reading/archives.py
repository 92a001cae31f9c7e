"""The files in zip and tar archives. No name from an archive is ever used on disk."""

import io
import lzma
import re
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO, cast

from pystylo.reading.files import File, readable
from pystylo.support.errors import InputError
from pystylo.support.progress import track

ARCHIVE = re.compile(r"\.(zip|tgz|tbz2|txz|tar(\.(bz2|xz))?)$", re.IGNORECASE)  # `File` takes off a `.gz`
MOST_MEMBERS = 2_000_000
MOST_DEPTH = 3
_UTF8_FLAG = 0x800

_Member = tuple[str, int, Callable[[], IO[bytes]] | None]  # name, size and opener; a link has no opener


class Unpacker(ExitStack):
    """Opens archives. Their files can be read until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        # Files are read in the order of their names, and a tar can only be read from start to end.
        self._spool = self.enter_context(tempfile.SpooledTemporaryFile(1 << 24))  # noqa: SIM115
        self._spool.write(bytes(tarfile.BLOCKSIZE))  # an empty tar, which can hand out any stretch of itself
        self._spool.seek(0)
        self._stretches = self.enter_context(tarfile.TarFile(fileobj=self._spool))
        self.links: list[str] = []

    def members(self, archive: File, prefix: str = "", *, alone: bool = False) -> list[File]:
        """An archive's files, without the one folder that holds them all. One that is not `alone` is not held open."""
        room = archive.room()
        members = list(self._zip(archive, room, alone) if archive.suffix == ".zip" else self._tar(archive, room))
        names = [re.sub(r"^(\.?/)+", "", readable(name).replace("\\", "/")) for name, _, _ in members]
        tops = {name.partition("/")[:2] for name in names if not name.startswith((".", "__MACOSX/"))}
        top = "".join(tops.pop()) if len(tops) == 1 else ""
        total, files = sum(size for _, size, _ in members) or 1, []
        for name, (_, size, opener) in zip(names, members, strict=True):
            name = prefix + (name.removeprefix(top) if top.endswith("/") else name)
            if opener:
                files.append(File(name, opener, room * size // total).unzipped())
            else:
                self.links.append(name)
        return files

    def _zip(self, archive: File, room: int, alone: bool) -> Iterator[_Member]:
        with ExitStack() as stack:
            zipped = open_zip(archive, (self if alone else stack).enter_context(archive.open()), room)
            for member in zipped.infolist():
                if member.external_attr >> 28 == 0o12:
                    yield member_name(member), 0, None
                elif not member.is_dir():
                    opener: Callable[[], IO[bytes]] = partial(zipped.open, member)
                    yield member_name(member), member.file_size, opener if alone else self._spooled(opener())

    def _tar(self, archive: File, room: int) -> Iterator[_Member]:
        try:
            with archive.open() as stream, tarfile.open(fileobj=stream, mode="r|*", bufsize=1 << 14) as tar:
                total = 0
                for number, member in enumerate(track(tar, "Unpacking")):
                    total += member.size + tarfile.BLOCKSIZE
                    archive.check_room(total, room)
                    _check_members(archive, number)
                    if member.isreg() and (content := tar.extractfile(member)):
                        yield member.name, member.size, self._spooled(content)
                    elif not member.isdir():
                        yield member.name, 0, None
        except lzma.LZMAError as error:
            raise InputError(f"{archive.name} cannot be read: {error}.") from error

    def _spooled(self, content: IO[bytes]) -> Callable[[], IO[bytes]]:
        stretch = tarfile.TarInfo()
        stretch.offset_data = self._spool.seek(0, io.SEEK_END)
        shutil.copyfileobj(content, self._spool)
        stretch.size = self._spool.tell() - stretch.offset_data
        return lambda: cast(IO[bytes], self._stretches.extractfile(stretch))


def open_zip(file: File, stream: IO[bytes], room: int) -> zipfile.ZipFile:
    """A zip archive within the limits. Word and Excel files are such archives too."""
    try:
        zipped = zipfile.ZipFile(stream)
    except zipfile.BadZipFile as error:
        raise InputError(
            f"{file.name} is not a whole {file.suffix} file, or has a password. Save or download it again."
        ) from error
    members = zipped.infolist()
    _check_members(file, len(members))
    file.check_room(sum(member.file_size for member in members), room)  # zipfile holds each to its stated size
    if any(member.flag_bits & 1 for member in members):
        raise InputError(f"{file.name} has a password. Unpack it yourself.")
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise InputError(f"{file.name} is not compressed in the standard way (Deflate). Unpack it yourself.")
    return zipped


def member_name(member: zipfile.ZipInfo) -> str:
    """Many programs write names in UTF-8 without the flag that says so, and zipfile then reads them as DOS would."""
    try:
        return member.filename if member.flag_bits & _UTF8_FLAG else member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _check_members(archive: File, members: int) -> None:
    if members > MOST_MEMBERS:
        raise InputError(f"{archive.name} holds more than {MOST_MEMBERS:,} files. Unpack it yourself.")
