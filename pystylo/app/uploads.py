"""Copies of dropped files. An upload never changes once it is finished, since earlier studies rely on it."""

import json
import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import IO

from werkzeug.security import safe_join
from werkzeug.wsgi import LimitedStream

from pystylo.app.workspace import UPLOADS, local
from pystylo.reading.files import File
from pystylo.reading.inventory import input_files
from pystylo.results.folder import new_folder
from pystylo.support.errors import InputError
from pystylo.wording import listing

_ORIGIN = ".origin"  # names the corpus to which files were added, or from which they were removed


def store_upload(stream: IO[bytes]) -> str:
    """The path of the one file or folder that the upload makes. One that is refused leaves nothing behind.

    A line of JSON has the `files`, each a name and a size, and their contents follow. It may name a `corpus` whose
    files are taken in too, `without` those of some documents.
    """
    about = json.loads(stream.readline())
    (folder := new_folder("upload", UPLOADS)).mkdir(parents=True)
    try:
        if "corpus" in about:
            home = made = _take_in(Path(about["corpus"]), about["without"], folder)
        else:
            first, *others = {name.partition("/")[0] for name, _ in about["files"]}
            home = folder / "uploaded texts" if others else folder
            made = home if others else home / first
        for name, size in about["files"]:
            with _place(home, name).open("xb") as file:
                shutil.copyfileobj(LimitedStream(stream, size), file)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return local(made)


def _take_in(corpus: Path, without: Sequence[str], folder: Path) -> Path:
    (home := folder / (corpus.resolve().name if corpus.is_dir() else corpus.stem)).mkdir()
    files = {corpus.name if name == "." else name: Path(path) for name, path in input_files(corpus)}
    for name in files.keys() - _files_of(without, list(files)):
        _copy(files[name], _place(home, name))
    (folder / _ORIGIN).write_text(origin(str(corpus)), "utf-8")
    return home


def _place(home: Path, name: str) -> Path:
    path = safe_join(str(home), name)
    if path is None:
        raise InputError(f"{name} cannot be stored under that name. Rename it.")
    if Path(path).exists():
        raise InputError(f"That would make two files named {name}. Rename one, or remove the other first.")
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    return Path(path)


def origin(corpus: str) -> str:
    """The corpus as it was first chosen. Typed metadata and marks belong to that, whatever files came and went."""
    path = Path(local(corpus))
    note = path.parent / _ORIGIN
    return note.read_text("utf-8") if path.is_relative_to(UPLOADS) and note.exists() else local(corpus)


def _files_of(documents: Sequence[str], names: list[str]) -> set[str]:
    """A document that is a whole file is named after it, with its subfolder where it has a namesake."""
    holders = defaultdict(set)
    for name in names:
        file = File.at(name, name)
        holders[file.stem].add(name)
        holders[f"{file.folder}/{file.stem}"].add(name)
    if parts := [document for document in documents if len(holders[document]) != 1]:
        raise InputError(f"There is no file of its own to remove for {listing(parts)}. Use a filter instead.")
    return {name for document in documents for name in holders[document]}


def _copy(source: Path, target: Path) -> None:
    """The files of an earlier upload never change, so a link serves and takes no room."""
    try:
        (os.link if source.is_relative_to(UPLOADS) else shutil.copyfile)(source, target)
    except OSError:  # a disk without links
        shutil.copyfile(source, target)
