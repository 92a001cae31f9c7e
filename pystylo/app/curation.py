"""A user's verdicts on the expressions of an `mwe` run, kept as a list that `--feature-list` reads."""

import csv
import io
import time
from pathlib import Path
from threading import Lock

from pystylo.app.uploads import origin
from pystylo.app.workspace import LISTS, Json, digest, local, read_json, replace_file, write_json
from pystylo.reading.decoding import DEFAULT_ENCODING
from pystylo.reading.files import File
from pystylo.reading.tables import read_columns
from pystylo.studies.record import read_record
from pystylo.support.errors import InputError, choose
from pystylo.support.table import unguard

LIST, _MARKS = "curated-mwe.csv", "marks.json"
_saving = Lock()


class Curation:
    """`marks` maps an expression to `keep` or `reject`. The unmarked are listed too, unless `only_kept`.

    `decided` tells when each mark was set or cleared, and `view` where the work stopped.
    """

    def __init__(self, run: Path) -> None:
        if not (run / "mwe.csv").exists():
            raise InputError(f"The run {run.name} has no list of expressions.")
        self._run = run
        self.file = LISTS / run.name / LIST

    def contents(self) -> Json:
        """Looking changes nothing."""
        with _saving:
            saved = self._saved()
        header, rows = self._table()
        table = {"header": header, "rows": [list(map(unguard, row)) for row in rows], "file": local(self.file)}
        return table | {name: saved.get(name) for name in ("marks", "only_kept", "view")}

    def update(self, marks: dict[str, str], only_kept: bool | None = None, view: Json | None = None) -> None:
        """Take in new marks (an empty one clears the old), and write the list anew."""
        marks = {name: mark and choose(mark, ("keep", "reject"), "mark") for name, mark in marks.items()}
        header, rows = self._table()
        with _saving:
            saved = self._saved()
            saved["marks"] = {name: mark for name, mark in (saved["marks"] | marks).items() if mark}
            saved["decided"] |= dict.fromkeys(marks, time.time())
            saved["view"] = view or saved.get("view")
            if only_kept is not None:
                saved["only_kept"] = only_kept
            wanted = ("keep",) if saved["only_kept"] else ("keep", None)
            listed = [row for row in rows if saved["marks"].get(unguard(row[0])) in wanted]
            text = io.StringIO()
            csv.writer(text).writerows([header, *listed])
            saved["digest"] = digest(text.getvalue().encode())
            write_json(self.file.with_name(_MARKS), saved)
            replace_file(self.file, text.getvalue())

    def _table(self) -> tuple[list[str], list[tuple[str, ...]]]:
        found = read_columns(File.at(self._run / "mwe.csv"), DEFAULT_ENCODING, ["expression"], "Run the study again.")
        return list(found), list(zip(*found.values(), strict=True))

    def _saved(self) -> Json:
        path = self.file.with_name(_MARKS)
        saved = _read_marks(path) if path.exists() else self._begun()
        if self.file.exists() and digest(self.file.read_bytes()) != saved.get("digest"):
            raise InputError(
                f"{self.file} was edited outside the app, and curating here would undo that. "
                "Move or rename it, and the app writes its own list anew."
            )
        return saved

    def _begun(self) -> Json:
        """The latest verdict on each expression of the same corpus carries over, from whichever list it is in."""
        corpus = origin(read_record(self._run)["settings"]["corpus"])
        earlier = [saved for saved in map(_read_marks, LISTS.glob(f"*/{_MARKS}")) if origin(saved["corpus"]) == corpus]
        verdicts = sorted(
            (when, name, saved["marks"].get(name, "")) for saved in earlier for name, when in saved["decided"].items()
        )
        latest = max(earlier, key=lambda saved: max(saved["decided"].values(), default=0), default={})
        marks = {name: mark for _, name, mark in verdicts}
        return {
            "corpus": corpus,
            "marks": {name: mark for name, mark in marks.items() if mark},
            "decided": {name: when for when, name, _ in verdicts},
            "only_kept": latest.get("only_kept", False),
        }


def _read_marks(path: Path) -> Json:
    """A mark that has no time of its own is as old as its file."""
    saved = read_json(path)
    return saved | {"decided": dict.fromkeys(saved["marks"], path.stat().st_mtime) | saved.get("decided", {})}
