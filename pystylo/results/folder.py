"""A folder of results: written whole or not at all, and never at the cost of a user's file."""

import hashlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import compress, count
from pathlib import Path

from pystylo.reading.files import MANIFEST
from pystylo.results.staging import Staging
from pystylo.support.disk import caseless, patiently, true_path
from pystylo.support.errors import InputError
from pystylo.support.threads import parallel_map
from pystylo.wording import listing, option

_ASIDE = ".pystylo-writing-"  # a process that is killed outright leaves this hidden folder behind
_DEVICE = r"(?i:con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)"  # on Windows, whatever the extension
_UNSAFE = re.compile(rf'[\x00-\x1f<>:"/\\|?*]|^[.\s-]|[.\s]$|^(?={_DEVICE})')
_LONGEST_NAME = 100 if os.name == "nt" else 200  # bytes; Windows allows a whole path only 259 characters


def file_names(names: Iterable[str]) -> list[str]:
    """A harmless file name for each name, distinct even where letter case is ignored."""
    taken: dict[str, str] = {}
    for name in names:
        stem = safe = _UNSAFE.sub("+", name)
        if len(stem.encode()) > _LONGEST_NAME:
            stem = safe = f"{stem[:35]}+{stem[-12:]}"
        numbers = count(2)
        while caseless(safe) in taken:
            safe = f"{stem} ({next(numbers)})"
        taken[caseless(safe)] = safe
    return list(taken.values())


def new_folder(command: str, parent: Path = Path("results")) -> Path:
    """A name that no run has used."""
    name = f"{command}-{datetime.now():%Y-%m-%d-%H%M%S}"
    return next(path for n in count(1) if not (path := parent / (f"{name}-{n}" if n > 1 else name)).exists())


@contextmanager
def claimed_folder(command: str) -> Iterator[Path]:
    """A new folder under `results/` that no other run can take. It goes again if this one fails."""
    while True:
        with suppress(FileExistsError):
            (folder := new_folder(command)).mkdir(parents=True)
            break
    try:
        yield folder
    except BaseException:
        with suppress(OSError):
            os.removedirs(folder)
        raise


def check_folder(folder: Path, overwrite: bool) -> None:
    if not (nearest := _nearest(folder)).is_dir():
        raise InputError(f"{option('out', str(folder))}: {nearest.name} is a file. Name a folder.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"You may not write in {nearest}. Name another folder with {option('out')}.")
    if not overwrite and folder.exists() and any(not path.name.startswith(_ASIDE) for path in folder.iterdir()):
        raise InputError(
            f"{folder} is not empty. Name another {option('out')}, "
            f"or replace its results with {option('overwrite', True)}."
        )


def check_apart(folder: Path, names: Sequence[str], inputs: Iterable[Path]) -> None:
    """Refuse to write among the texts. A folder of results below them is safe, since reading passes it over."""
    home = true_path(folder)
    filled = [true_path(subfolder) for subfolder in {(home / name).parent for name in names}]
    for path in inputs:
        texts = true_path(path)
        if texts.is_dir() and texts.is_relative_to(home) and any(place.is_relative_to(texts) for place in filled):
            raise InputError(
                f"Results in {folder} would land among the texts of {path}, and later runs would read them as "
                f"texts. Name another {option('out')}."
            )


@contextmanager
def writing(folder: Path, overwrite: bool, inputs: Sequence[Path] = ()) -> Iterator[Staging]:
    """A place to write files aside. If all goes well they then move in, in place of an earlier run's."""
    try:
        with _aside(_nearest(folder)) as aside:
            with Staging(Path(aside, "new")) as staging:
                yield staging
                manifest = staging.digests()
            (staging.folder / MANIFEST).write_text(json.dumps(manifest, indent=0), "utf-8")
            check_folder(folder, overwrite)  # another run may have filled it meanwhile
            check_apart(folder, list(manifest), inputs)
            if folder.exists():
                _replace_results(folder, staging.folder, Path(aside, "old"), list(manifest), inputs)
            else:
                _move(staging.folder, folder.resolve())
    except OSError as error:
        reason = error.strerror or error
        way_out = f"try another {option('out')}"
        if isinstance(error, PermissionError) and error.filename and os.path.isfile(error.filename):  # noqa: PTH113
            way_out = f"close {Path(error.filename).name} if another program, such as Excel, has it open, or {way_out}"
        raise InputError(f"Could not write to {folder}: {reason}. Nothing there changed; {way_out}.") from error


@contextmanager
def _aside(parent: Path) -> Iterator[Path]:
    """Not a `TemporaryDirectory`: on Windows, files moved out of one would stay closed to all other users."""
    aside = parent / f"{_ASIDE}{secrets.token_hex(4)}"
    aside.mkdir()
    try:
        yield aside
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def _nearest(folder: Path) -> Path:
    """The folder if it exists, or else the nearest path above it that does."""
    return next(path for path in (folder.resolve(), *folder.resolve().parents) if path.exists())


def _replace_results(folder: Path, new: Path, old: Path, names: list[str], inputs: Sequence[Path]) -> None:
    own = own_files(folder, inputs)
    taken = [name for name in names if name not in own and os.path.lexists(folder / name)]
    home = true_path(folder)
    own_paths = {home / name for name in own}  # on some disks, a new name in another letter case is among them
    if foreign := [name for name in taken if (folder / name).is_symlink() or true_path(folder / name) not in own_paths]:
        raise InputError(
            f"{option('overwrite', True)} would lose {listing(foreign)} in {folder}, which pystylo cannot tell "
            f"that it wrote, or which you edited or gave as input. Move it, or name another {option('out')}."
        )
    leaving = [name for name in [*own, MANIFEST] if (folder / name).exists()]
    moves = [(folder / name, old / name) for name in leaving]
    moves += [(new / name, folder / name) for name in [MANIFEST, *names]]
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            _move(source, target)
    except BaseException:  # Ctrl-C too
        for source, target in reversed(begun):
            if not source.exists():
                _move(target, source)
        raise
    finally:
        for subfolder in {(folder / name).parent for name in [*own, *names]} - {folder}:
            with suppress(OSError):  # it goes only if it is empty
                subfolder.rmdir()


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    patiently(source.rename, target)


def own_files(folder: Path, inputs: Sequence[Path]) -> set[str]:
    """The files in the folder that an earlier run wrote, and that nobody has changed or now relies on."""
    home, needed = true_path(folder), set(map(true_path, inputs))

    def is_own(name: str) -> bool:
        path = home / name
        if not path.is_file() or path.resolve() != path or not path.is_relative_to(home):
            return False
        with path.open("rb") as file:
            is_unchanged = hashlib.file_digest(file, "sha256").hexdigest() == manifest[name]
        return is_unchanged and needed.isdisjoint([path, path.parent])

    try:
        manifest = {**json.loads((folder / MANIFEST).read_bytes())}
    except (FileNotFoundError, TypeError, ValueError):  # without a sound record, every file counts as the user's
        return set()
    return set(compress(manifest, parallel_map(is_own, manifest)))
