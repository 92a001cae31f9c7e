"""What the app keeps on disk, so that a reload or a restart loses nothing."""

import hashlib
import json
import re
import tempfile
from pathlib import Path
from threading import Lock
from typing import Any

from pystylo.reading.example import EXAMPLE
from pystylo.reading.files import MANIFEST
from pystylo.support.disk import patiently

Json = dict[str, Any]

# All are relative, so that the working folder can be renamed or moved.
RESULTS, OWN = Path("results"), Path("pystylo-app")
LISTS, UPLOADS, TABLES = OWN / "lists", OWN / "uploads", OWN / "metadata"
_FORMS = OWN / "forms.json"
_OF_A_WORKING_FOLDER = re.compile(r"pystylo-app/(uploads|lists)/.+")
_PATHS = ("corpus", "metadata", "feature_list")  # the settings that can name one of the app's own files
_saving = Lock()


def prepare_workspace() -> None:
    OWN.mkdir(0o700, exist_ok=True)
    (OWN / MANIFEST).write_text("{}")  # so that a corpus in the working folder does not take it for texts


def local(path: str | Path) -> str:
    """A path as the app stores it: relative if it lies in the working folder, or did before that was renamed."""
    if path == EXAMPLE:
        return EXAMPLE
    whole, here = Path(path).resolve(), Path().resolve()  # on Windows, that gives a network drive another name
    if whole.is_relative_to(here):
        return whole.relative_to(here).as_posix()
    own = _OF_A_WORKING_FOLDER.search(whole.as_posix())
    return own[0] if own and not whole.exists() and Path(own[0]).exists() else str(whole)


def saved_forms() -> Json:
    """What the forms held when a page last changed them."""
    state = read_json(_FORMS)
    shown = [run["values"] for run in state.get("shown", {}).values()]
    for values in state.get("texts", {}), *state.get("own", {}).values(), *shown:
        values.update({name: local(values[name]) for name in _PATHS if name in values})
    return state


def save_forms(state: Json, changed: list[list[str]]) -> None:
    """Take a page's changes, each named by its part and key. What another tab set for the same texts stays."""
    with _saving:
        saved = saved_forms()
        saved.pop("chosen", None)
        if saved.get("texts", {}).get("corpus") != state["texts"].get("corpus"):
            saved, changed = state, []
        for part, key in changed:
            saved.setdefault(part, {}).pop(key, None)
            if key in state[part]:
                saved[part][key] = state[part][key]
        write_json(_FORMS, saved)


def begin_with(corpus: str) -> None:
    write_json(_FORMS, saved_forms() | {"chosen": local(corpus)})


def digest(content: bytes, length: int = 8) -> str:
    return hashlib.sha256(content).hexdigest()[:length]


def read_json(path: Path) -> Json:
    return json.loads(patiently(path.read_text, "utf-8")) if path.exists() else {}


def write_json(path: Path, contents: Json) -> None:
    replace_file(path, json.dumps(contents | {"format_version": 1}, ensure_ascii=False))


def replace_file(path: Path, text: str) -> None:
    """Write the whole text or, if the app is stopped meanwhile, leave the old one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(prefix=".", dir=path.parent, delete=False) as file:
        file.write(text.encode(errors="backslashreplace"))
    patiently(Path(file.name).replace, path)
