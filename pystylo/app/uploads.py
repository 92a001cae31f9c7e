"""Copies of dropped files. An upload never changes once it is finished, since earlier studies rely on it."""

import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from werkzeug.security import safe_join

from pystylo.app.workspace import UPLOADS, local
from pystylo.reading.files import File
from pystylo.reading.inventory import input_files
from pystylo.results.folder import new_folder
from pystylo.support.disk import patiently
from pystylo.support.errors import InputError
from pystylo.wording import listing

_UNFINISHED = ".unfinished"
_ORIGIN = ".origin"  # names the corpus to which files were added, or from which they were removed


@dataclass(frozen=True)
class Upload:
    folder: Path

    @classmethod
    def begin(cls) -> "Upload":
        folder = new_folder("upload", UPLOADS)
        (folder / _UNFINISHED).mkdir(parents=True)
        return cls(folder)

    @classmethod
    def under_way(cls, name: str) -> "Upload":
        if not (safe_join(".", name) and (UPLOADS / name / _UNFINISHED).is_dir()):
            raise InputError("This upload is over. Add the files again.")
        return cls(UPLOADS / name)

    def store(self, name: str, content: IO[bytes]) -> None:
        with self._place(name).open("xb") as file:
            shutil.copyfileobj(content, file)

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def finish(self) -> str:
        """The path of the one file or folder that the files make."""
        files = self.folder / _UNFINISHED
        first, *others = files.iterdir()
        if others:
            return local(patiently(files.rename, self.folder / "uploaded texts"))
        made = patiently(first.rename, self.folder / first.name)
        files.rmdir()
        return local(made)

    def finish_with(self, corpus: Path, without: Sequence[str]) -> str:
        """The path of a folder with these files and those of a corpus, less the files of some documents."""
        files = {corpus.name if name == "." else name: Path(path) for name, path in input_files(corpus)}
        removed = _files_of(without, list(files))
        for name in files.keys() - removed:
            _copy(files[name], self._place(name))
        (self.folder / _ORIGIN).write_text(origin(str(corpus)), "utf-8")
        title = corpus.resolve().name if corpus.is_dir() else corpus.stem
        return local(patiently((self.folder / _UNFINISHED).rename, self.folder / title))

    def _place(self, name: str) -> Path:
        path = safe_join(str(self.folder / _UNFINISHED), name)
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
