"""The runs in `results/`, whether the app or the command line made them."""

import filecmp
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from pystylo.app.forms import changed_settings
from pystylo.app.workspace import RESULTS, Json, local, read_json, write_json
from pystylo.reading.files import MANIFEST, paths_under
from pystylo.results.folder import own_files
from pystylo.studies.record import read_record
from pystylo.support.errors import InputError

INPUTS = "inputs"  # the subfolder for a run's copies of the list and the metadata that it used
_LABEL = ".pystylo-app.json"


@dataclass(frozen=True)
class SavedRun:
    """A run of the app's has a label, with the `title` that the user gave it, `is_draft` for a redraw that the next
    one replaces (with its `origin`), its main `finding`, the `stamp` of its inputs, and the `originals` of those that
    it has copies of.
    """

    folder: Path

    @classmethod
    def named(cls, name: str) -> "SavedRun":
        for run in _runs():
            if run.folder.name == name:
                return run
        raise InputError(f"There is no run {name} in {RESULTS.resolve()}. Was it moved or deleted?")

    def label(self) -> Json:
        return read_json(self.folder / _LABEL)

    def relabel(self, **changes: Any) -> None:
        write_json(self.folder / _LABEL, self.label() | changes)

    def replace_drafts(self, redrawn: str, page: str) -> None:
        """Become a page's redraw of a run. An earlier redraw may have ended too late for the page to hear of it."""
        origin = f"{page} {redrawn}"
        for run in _runs():
            with suppress(ValueError):  # a label that this version cannot read
                label = run.label()
                if label.get("is_draft") and (run.folder.name == redrawn or label.get("origin") == origin):
                    run.delete()
        self.relabel(is_draft=True, origin=origin)

    def outline(self) -> Json:
        record, summary = read_record(self.folder), read_json(self.folder / "summary.json")
        label = {"finding": summary.get("findings", [])[:1]} | self.label()
        settings = changed_settings(record["command"], record["settings"])
        for name, original in label.get("originals", {}).items():  # work goes on with what is still being edited
            with suppress(OSError):
                if filecmp.cmp(original, settings[name], shallow=False):
                    settings[name] = original
        return label | {
            "name": self.folder.name,
            "time": (self.folder / "study.toml").stat().st_mtime,
            "command": record["command"],
            "settings": settings,
        }

    def details(self) -> Json:
        files = sorted(path.name for path in self.folder.glob("[!.]*") if path.is_file())
        texts = local(self.folder / "corpus") if (self.folder / "corpus").is_dir() else None
        return self.outline() | {"folder": str(self.folder.resolve()), "files": files, "texts": texts}

    def zipped(self) -> IO[bytes]:
        file = TemporaryFile()  # noqa: SIM115 (the response closes it)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for path in paths_under(self.folder):
                archive.write(path, path.relative_to(self.folder.parent))
        file.seek(0)
        return file

    def delete(self) -> list[str]:
        """Delete what pystylo wrote, and give the names of the files that stay because someone added or edited them."""
        copies = [f"{INPUTS}/{Path(path).name}" for path in self.label().get("originals", {}).values()]
        for name in [*own_files(self.folder, []), *copies, _LABEL, MANIFEST]:
            if (self.folder / name).resolve().is_relative_to(self.folder.resolve()):
                (self.folder / name).unlink(missing_ok=True)
        for folder in [*sorted(self.folder.glob("**/"), reverse=True), self.folder]:
            with suppress(OSError):  # it goes only if it is empty
                folder.rmdir()
        return [path.name for path in paths_under(self.folder)] if self.folder.exists() else []


def _runs() -> Iterator[SavedRun]:
    return (SavedRun(study.parent) for study in RESULTS.glob("[!.]*/study.toml"))


def history() -> list[Json]:
    """The outline of each run that this version can read, the newest first."""
    outlines = []
    for run in _runs():
        with suppress(ValueError):
            outlines.append(run.outline())
    return sorted(outlines, key=lambda outline: -outline["time"])
