"""`study.toml`: the settings of a run and a fingerprint of its input, from which it can be repeated."""

import hashlib
import io
import os
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import tomli_w

from pystylo import __version__
from pystylo.reading.decoding import DEFAULT_ENCODING, read_text
from pystylo.reading.files import File, open_quickly
from pystylo.reading.inventory import input_files
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.changes import changes_since
from pystylo.studies.common import OF_ONE_RUN
from pystylo.studies.options import options_of
from pystylo.studies.study import Study
from pystylo.stylo.config import translate_config
from pystylo.support.errors import InputError, choose
from pystylo.wording import option, series

FORMAT_VERSION = 1


def fingerprints(study: Study, kept: dict[str, bytes] | None = None) -> dict[str, str]:
    """For each input, a SHA-256 over its bytes, and for a folder or a root file over its files' names too.

    The bytes of small files are put in `kept`, by their paths, so that they need not be opened again.
    """
    return {name: _fingerprint(input_files(path), kept) for name, path in study.inputs().items()}


def _fingerprint(files: Iterable[tuple[str, str | Path]], kept: dict[str, bytes] | None = None) -> str:
    digest = hashlib.sha256()
    for name, file in files:
        with open_quickly(file) as stream:
            if kept is not None and isinstance(stream, io.BytesIO):
                kept[str(file)] = stream.getvalue()
            content = hashlib.file_digest(stream, hashlib.sha256)  # type: ignore[call-overload]
        digest.update(os.fsencode(unicodedata.normalize("NFC", name)) + b"\0" + content.digest())
    return digest.hexdigest()


def _fingerprints_elsewhere(path: Path) -> Iterator[str]:
    """A Mac may store Ž as Z and a mark, so the same files can come in another order on another disk."""
    files = list(input_files(path))
    for form in "NFC", "NFD":
        places = {name: unicodedata.normalize(form, name).split("/") for name, _ in files}
        there = sorted(files, key=lambda file: (places[file[0]][:-1], places[file[0]][-1]))
        if there != files:
            yield _fingerprint(there)


def study_toml(study: Study, prints: Mapping[str, str], folder: Path) -> str:
    """Every setting is written, so a later change of a default cannot change the study."""
    settings = study.settings() | {
        name: _portable(path, folder) for name, path in study.inputs().items() if name in vars(study)
    }
    kept = {name: value for name, value in settings.items() if value is not None and name not in OF_ONE_RUN}
    head: dict[str, Any] = {"format_version": FORMAT_VERSION, "pystylo_version": __version__, "command": study.command}
    if study.objects():
        head["from_python"] = study.objects()
    return tomli_w.dumps({**head, "settings": kept, "fingerprint": dict(prints)})


def _portable(path: Path, folder: Path) -> str:
    """Relative to the study file when both lie in the working folder, so that they can move together."""
    path, folder, here = path.resolve(), folder.resolve(), Path().resolve()
    together = path.is_relative_to(here) and folder.is_relative_to(here)
    return Path(os.path.relpath(path, folder) if together else path).as_posix()


def read_record(path: Path) -> dict[str, Any]:
    """A study file's `command`, `settings` and `fingerprint`, with paths as seen from the working folder."""
    path = path / "study.toml" if path.is_dir() else path
    if path.suffix.lower() == ".txt":
        command, translated = translate_config(path)
        return {"command": command, "settings": translated, "fingerprint": {}}
    try:
        record = tomllib.loads(read_text(File.at(path), DEFAULT_ENCODING))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not a study file: {error}.") from error
    if str(record.get("format_version")) != str(FORMAT_VERSION):
        raise InputError(
            f"{path} has format_version {record.get('format_version', 'missing')}, and this pystylo reads "
            f"{FORMAT_VERSION}. If a newer pystylo wrote it, upgrade."
        )
    command = choose(str(record.get("command", "")), QUESTIONS, "command")
    options = {about.name: about for about in options_of(study_class(command))}
    given, prints = record.get("settings", {}), record.get("fingerprint", {})
    if not (isinstance(given, dict) and isinstance(prints, dict)):
        raise InputError(f"{path} is not a study file: settings and fingerprint must be tables.")
    settings = {choose(name.replace("-", "_"), options, f"setting in {path}"): v for name, v in given.items()}
    if len(settings) < len(given):
        raise InputError(f"{path} has a setting twice, in two spellings. Keep one.")
    for name, value in settings.items():
        if options[name].is_input and isinstance(value, str) and (name in prints or (path.parent / value).exists()):
            settings[name] = os.path.normpath(path.parent.resolve() / value)
    return record | {"command": command, "settings": settings, "fingerprint": prints}


def load_study(path: str | os.PathLike[str], *, allow_changed: bool = False, **changes: Any) -> Study:
    """The study at `path`: a `study.toml`, its folder, or one of stylo's configuration files.

    `changes` are options that replace the saved ones. Input that has changed since is refused, unless `allow_changed`.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     _ = Path(folder, "study.toml").write_text('format_version = 1\\ncommand = "delta"')
    ...     load_study(folder, distance="eder").command_line()
    'pystylo delta corpus --distance eder'
    """
    record = read_record(Path(path))
    if missing := [name for name in record.get("from_python", []) if name not in changes]:
        raise InputError(
            f"This study was run from Python, on objects that a file cannot hold. Give {series(map(option, missing))}."
        )
    study = study_class(record["command"])(**record["settings"] | changes)
    if changed := changes_since(str(record.get("pystylo_version", __version__)), study.command, study.settings()):
        study = study.replace(remarks=(*changed, *study.remarks))
    now = {} if allow_changed else fingerprints(study)
    for name, recorded in record["fingerprint"].items():
        if now.get(name, recorded) == recorded or name in changes:
            continue
        if recorded not in _fingerprints_elsewhere(study.inputs()[name]):
            raise InputError(
                f"{getattr(study, name, name)} has changed since this study was saved, so the results would differ. "
                f"Add {option('allow_changed', True)} to run on it as it is now."
            )
    return study
