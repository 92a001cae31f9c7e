"""A user's verdicts on the expressions of an `mwe` run, kept as a list that `--feature-list` reads."""

import csv
import hashlib
import io
import json
from pathlib import Path
from threading import Lock
from typing import Any

from pystylo.app.runs import Run
from pystylo.app.workspace import read_json, replace_file
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.files import File
from pystylo.reading.tables import read_columns
from pystylo.studies.record import read_record
from pystylo.studies.study import Study
from pystylo.support.errors import InputError, choose
from pystylo.support.table import unguard

_LIST, _MARKS = "curated-mwe.csv", "marks.json"
_saving = Lock()


class Curation:
    """`marks` maps an expression to `keep` or `reject`. The unmarked are listed too, unless `only_kept`."""

    def __init__(self, run: Run, lists: Path) -> None:
        if not (run.folder / "mwe.csv").exists():
            raise InputError(f"The run {run.folder.name} has no list of expressions.")
        self._run, self._lists = run, lists
        self.file = lists / run.folder.name / _LIST
        found = read_columns(File.at(run.folder / "mwe.csv"), DEFAULT_ENCODING, ["expression"], "Run the study again.")
        self._header, self._rows = list(found), list(map(list, zip(*found.values(), strict=True)))

    def contents(self) -> dict[str, Any]:
        rows = [list(map(unguard, row)) for row in self._rows]
        return self.update({}) | {"header": self._header, "rows": rows, "file": str(self.file)}

    def update(self, marks: dict[str, str], only_kept: bool | None = None) -> dict[str, Any]:
        """Take in new marks (an empty one clears the old), and write the list anew."""
        marks = {name: mark and choose(mark, ("keep", "reject"), "mark") for name, mark in marks.items()}
        with _saving:
            saved = read_json(self.file.with_name(_MARKS)) or self._begun()
            if self.file.exists() and _digest(self.file.read_bytes()) != saved.get("digest"):
                raise InputError(
                    f"{self.file} was edited outside the app, and curating here would undo that. "
                    "Move or rename it, and the app writes its own list anew."
                )
            saved["marks"] = {name: mark for name, mark in (saved["marks"] | marks).items() if mark}
            if only_kept is not None:
                saved["only_kept"] = only_kept
            wanted = ("keep",) if saved["only_kept"] else ("keep", None)
            listed = [row for row in self._rows if saved["marks"].get(unguard(row[0])) in wanted]
            text = io.StringIO()
            csv.writer(text).writerows([self._header, *listed])
            saved["digest"] = _digest(text.getvalue().encode())
            replace_file(self.file.with_name(_MARKS), json.dumps(saved, ensure_ascii=False))
            replace_file(self.file, text.getvalue())
        return saved

    def _begun(self) -> dict[str, Any]:
        """The latest verdicts on the same corpus carry over, so that other settings cost no work twice."""
        corpus = read_record(self._run.folder)["settings"]["corpus"]
        newest_first = sorted(self._lists.glob(f"*/{_MARKS}"), key=lambda path: -path.stat().st_mtime_ns)
        fresh = {"format_version": 1, "corpus": corpus, "marks": {}, "only_kept": False}
        return next((saved for saved in map(read_json, newest_first) if saved["corpus"] == corpus), fresh)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def with_lists_frozen(study: Study, lists: Path) -> Study:
    """The study on a copy of any list that is still being curated, so that it can be repeated later."""
    copies: dict[str, Any] = {}
    for name, path in study.inputs().items():
        if path.name == _LIST and path.resolve().parent.parent == lists:
            content = path.read_bytes()
            copy = path.with_stem(f"{path.stem}-{_digest(content)}")
            copy.write_bytes(content)
            copies[name] = str(copy)
    return study.replace(**copies)
