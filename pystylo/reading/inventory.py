"""Decide which files hold texts, which hold metadata, and why the others are left out."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pystylo.reading import pan
from pystylo.reading.archives import ARCHIVE, MOST_DEPTH, Unpacker
from pystylo.reading.files import MANIFEST, File, walk
from pystylo.reading.formats import FORMATS, Source
from pystylo.reading.record import Record
from pystylo.reading.tables import TABLE_FORMATS
from pystylo.support.disk import true_path
from pystylo.support.errors import InputError

_NOT_TEXTS = {
    "hidden, or left by the system": r"\..*|~\$.*|thumbs\.db|desktop\.ini|icon\r",
    "a README or licence": (
        r"\d*(readme|licen[cs]e|copying)([-.]\w\w)?(\.\w+)?|readme[-_.].*\.md|citation(\.cff)?|changelog(\.\w+)?"
        r"|text_questionnaire\.md"
    ),
    "written by stylo": (
        r"(table_with_frequencies|wordlist|(stylo|classify|oppose)_config|final_results|words_(preferred|avoided)"
        r"|(freq_table|distance_table|(frequencies|features)_analyzed)_.*)\.txt"
        r"|.*_\d+_MFWs?_Culled_.*|.*(?-i:EDGES|NODES)\.csv"
    ),
    "save it as .docx first": r".*\.(doc|pages)",
}
_NOT_TEXT = re.compile("|".join(f"(?P<r{n}>{pattern})" for n, pattern in enumerate(_NOT_TEXTS.values())), re.IGNORECASE)
_HIDDEN, _RESULTS = next(iter(_NOT_TEXTS)), "results of pystylo"
_IN_HIDDEN_FOLDER = re.compile(r"(^|/)(\.(?!\./)[^/]*|__MACOSX)/")
_OPENITI = re.compile(r"-[a-z]{3}\d(\.(mARkdown|completed|inProgress))?$")  # its texts end in their language
_OF_A_RELEASE = re.compile(r"\.(xml|tei)$|(^|/)ParlaMint-[^/]*$|-meta(-en)?\.tsv$", re.IGNORECASE)


def input_files(path: Path) -> Iterator[tuple[str, str | Path]]:
    """The name and path of each file on which an input depends. A file's own name is `.`."""
    if path.is_dir():
        return ((name, found) for name, found in walk(path) if "/." not in f"/{name}")
    return (("." if found == path else name, found) for name, found in _companions(path).items())


def _companions(path: Path) -> dict[str, Path]:
    """A file by its name, with the files beside it that belong to it: those of a root file or of a sitting."""
    if path.suffix.lower() in (".xml", ".tei"):
        from pystylo.reading.parlamint.release import with_included

        return with_included(path)
    tables = [path.with_name(f"{path.stem}-meta{language}.tsv") for language in ("", "-en")]
    if path.name == "pairs.jsonl":
        tables.append(path.with_name("truth.jsonl"))
    return {found.name: found for found in [path, *filter(Path.is_file, tables)]}


def take_inventory(
    path: Path, metadata: Path | None, encoding: str, unpacker: Unpacker, record: Record
) -> tuple[list[Source], list[File]]:
    """The files that hold texts, in the order of their names, and the tables of metadata among them."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Give a folder of texts, an archive of them, or a table.")
    is_single = not path.is_dir() and not ARCHIVE.search(File.at(path).name)
    if is_single:
        files = [File.at(found, name) for name, found in _companions(path).items()]
        if files[0].suffix not in FORMATS and not _OPENITI.search(path.name):
            raise InputError(
                f"{path} is not in a format that pystylo reads: {', '.join(filter(None, FORMATS))}, zip, tar."
            )
    else:
        if path.is_dir():
            own = _name_within(path, metadata) if metadata else None
            files = [File.at(found, name) for name, found in walk(path) if name != own]
        else:
            files = unpacker.members(File.at(path), alone=True)
        files = _unpacked(files, unpacker, record)
        for link in unpacker.links:
            record.leave_out(link, "a link within an archive")
    files.sort(key=lambda file: file.name)

    sources: list[Source] = []
    tables = []
    if any(_OF_A_RELEASE.search(file.name) for file in files):
        from pystylo.reading.parlamint.release import sort_release

        sources, files = sort_release(files, encoding, record)
    if any(file.name.endswith(pan.SIGNS) for file in files):
        problems, files = pan.sort_problems(files, encoding, record)
        sources += problems
    for file in files:
        suffix = file.suffix
        if suffix in TABLE_FORMATS and file.stem.lower() == "metadata" and not is_single:
            if metadata:
                record.leave_out(file.name, "another table of metadata was named")
            else:
                tables.append(file)
                record.use(file.name, "metadata")
        elif suffix in FORMATS:
            sources.append(Source(file, FORMATS[suffix]))
        elif _OPENITI.search(file.name):
            sources.append(Source(file, FORMATS[".txt"]))
        else:
            record.leave_out(file.name, "not a format for texts")
    return sorted(sources, key=lambda source: source.file.name), tables


def _name_within(folder: Path, file: Path) -> str | None:
    """The name that `walk` gives a file, if it lies in the folder."""
    folder = true_path(folder)
    file = true_path(file.parent) / file.name if file.is_symlink() else true_path(file)
    return file.relative_to(folder).as_posix() if file.is_relative_to(folder) else None


def _unpacked(files: list[File], unpacker: Unpacker, record: Record, depth: int = 1) -> list[File]:
    """The files that may be texts, with each archive opened as a subfolder."""
    files = list(_without_clutter(files, record))
    archives = [file for file in files if ARCHIVE.search(file.name)]
    if not archives:
        return files
    files = [file for file in files if not ARCHIVE.search(file.name)]
    loose = {(file.stem, file.suffix) for file in files}
    for archive in archives:
        if depth > MOST_DEPTH:
            raise InputError(f"{archive.name} lies within {MOST_DEPTH} other archives. Unpack it yourself.")
        members = _unpacked(unpacker.members(archive, ARCHIVE.sub("/", archive.name)), unpacker, record, depth + 1)
        if members and all((member.stem, member.suffix) in loose for member in members):
            record.leave_out(archive.name, "an archive whose files are all there unpacked")
        else:
            files += members
    return files


def _without_clutter(files: list[File], record: Record) -> Iterator[File]:
    manifests = {file.folder: file for file in files if file.name.endswith(MANIFEST)}
    results = _own_results(manifests.pop("")) if "" in manifests else set()
    result_folders = tuple(f"{folder}/" for folder in manifests)
    pages = {f"{file.name.rpartition('.')[0]}_files" for file in files if file.name.endswith((".html", ".htm"))}
    for file in files:
        folder, _, base = file.name.rpartition("/")
        if base == MANIFEST and folder:
            record.leave_out(f"{folder}/", _RESULTS)
        elif base == MANIFEST or file.name.startswith(result_folders):
            continue
        elif file.name in results:
            record.leave_out(file.name, _RESULTS)
        elif folder and _IN_HIDDEN_FOLDER.search(file.name):
            record.leave_out(file.name, _HIDDEN)
        elif folder in pages:
            record.leave_out(file.name, "part of a saved web page")
        elif match := _NOT_TEXT.fullmatch(base):
            record.leave_out(file.name, list(_NOT_TEXTS)[int(str(match.lastgroup)[1:])])
        else:
            yield file


def _own_results(manifest: File) -> set[str]:
    """The results that were written into the corpus folder itself. The texts of `pystylo slice` are not among them."""
    with suppress(ValueError, TypeError, AttributeError):
        return {name for name in json.loads(manifest.read()) if not name.startswith("corpus/")}
    return set()
