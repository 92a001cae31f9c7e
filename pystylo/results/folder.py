"""A folder of results: written whole or not at all, and never at the cost of a user's file."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import compress, count
from pathlib import Path
from tempfile import TemporaryDirectory

from pystylo.reading.files import MANIFEST
from pystylo.results.staging import Staging
from pystylo.support.errors import InputError
from pystylo.support.threads import parallel_map
from pystylo.wording import listing, option

_ASIDE = ".pystylo-writing-"  # a process that is killed outright leaves this hidden folder behind
_UNSAFE = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^[.\s-]|[.\s]$|^(?=(?i:con|prn|aux|nul|com\d|lpt\d)$)')


def file_names(names: Iterable[str]) -> list[str]:
    """A harmless file name for each name, distinct even where letter case is ignored."""
    taken: dict[str, str] = {}
    for name in names:
        stem = safe = _UNSAFE.sub("+", name)
        if len(stem.encode()) > 200:
            stem = safe = f"{stem[:35]}+{stem[-12:]}"
        numbers = count(2)
        while safe.casefold() in taken:
            safe = f"{stem} ({next(numbers)})"
        taken[safe.casefold()] = safe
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
    home = folder.resolve()
    for path in inputs:
        texts = path.resolve()
        if texts.is_dir() and texts.is_relative_to(home) and any((home / n).is_relative_to(texts) for n in names):
            raise InputError(
                f"Results in {folder} would land among the texts of {path}, and later runs would read them as "
                f"texts. Name another {option('out')}."
            )


@contextmanager
def writing(folder: Path, overwrite: bool, inputs: Sequence[Path] = ()) -> Iterator[Staging]:
    """A place to write files aside. If all goes well they then move in, in place of an earlier run's."""
    try:
        with TemporaryDirectory(prefix=_ASIDE, dir=_nearest(folder)) as aside:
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
        raise InputError(
            f"Could not write to {folder}: {reason}. Nothing there changed; try another {option('out')}."
        ) from error


def _nearest(folder: Path) -> Path:
    """The folder if it exists, or else the nearest path above it that does."""
    return next(path for path in (folder.resolve(), *folder.resolve().parents) if path.exists())


def _replace_results(folder: Path, new: Path, old: Path, names: list[str], inputs: Sequence[Path]) -> None:
    own = own_files(folder, inputs)
    if foreign := [name for name in names if name not in own and os.path.lexists(folder / name)]:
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
    source.rename(target)


def own_files(folder: Path, inputs: Sequence[Path]) -> set[str]:
    """The files in the folder that an earlier run wrote, and that nobody has changed or now relies on."""
    home, needed = folder.resolve(), {path.resolve() for path in inputs}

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
