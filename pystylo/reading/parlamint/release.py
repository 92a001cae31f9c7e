"""Sort out a release: root files, lists of people, and sittings that come in several forms."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from pystylo.reading.documents import Documents
from pystylo.reading.files import File, readable
from pystylo.reading.formats import FORMATS, Format, Source
from pystylo.reading.formats.markup import Element
from pystylo.reading.formats.xml import parse_xml
from pystylo.reading.parlamint.sitting_table import from_attributes, from_table
from pystylo.reading.parlamint.speakers import People, english_terms
from pystylo.reading.record import Record
from pystylo.wording import reading_files as say

_ROOT = re.compile(rb"<(?:\w+:)?(TEI|teiCorpus|listPerson|listOrg|taxonomy|html)[\s>.]")
_TABLE = re.compile(r"(.*?)(-ana)?-meta(-en)?")
# The forms of a sitting. Of several, the first is read, since it tells the most.
_FORMS = {
    ".ana.xml": Format("ParlaMint annotated TEI", "tei", has_rows=True),
    ".conllu": Format("ParlaMint CoNLL-U", "conllu", has_rows=True),
    ".xml": Format("ParlaMint TEI", "tei", has_rows=True),
    ".txt": Format("ParlaMint text", "speeches", has_rows=True),
    ".vert": Format("ParlaMint vertical", "vertical", has_rows=True),
}
_TEI = Format("TEI", "tei")


def with_included(path: Path) -> dict[str, Path]:
    """An XML file by its name and, if it is a root file, those that it lists within its own folder."""
    found, home = {path.name: path}, path.parent.resolve()
    for name in (waiting := [path.name]):
        file = File.at(found[name], name)
        for listed in _included(file, parse_xml(file)) if _root_name(file) == "teiCorpus" else []:
            if listed not in found and (home / listed).resolve().is_relative_to(home) and (home / listed).is_file():
                found[listed] = home / listed
                waiting.append(listed)
    return found


def sort_release(files: list[File], encoding: str, record: Record) -> tuple[list[Source], list[File]]:
    """The XML files and sittings that hold texts, and the files that are none of this module's business."""
    tables = _sitting_tables(files)
    roots = {file.name: _root_name(file) for file in files if FORMATS.get(file.suffix) is FORMATS[".xml"]}
    terms: dict[str, str] = {}
    people: dict[str, People] = defaultdict(lambda: People(terms))
    sittings: dict[str, list[tuple[bool, int, Source]]] = defaultdict(list)
    is_release = any(map(_sitting, files))
    works: list[File] = []
    others: list[File] = []
    present = {file.name for file in files}
    for file in files:
        root, name = roots.get(file.name), _sitting(file)
        if is_release and "/Schema/" in f"/{file.name}":
            record.leave_out(file.name, "part of a schema")
        elif root in ("teiCorpus", "listPerson", "listOrg"):
            people[file.folder].add(tree := parse_xml(file))
            terms |= english_terms(tree)
            if absent := [listed for listed in _included(file, tree) if listed not in present]:
                record.notes.append(say.listed_but_absent(file.name, absent))
            if tree.find(".//{*}TEI") is None:
                record.use(file.name, "list of files, people or parties")
            else:
                works.append(file)
        elif root == "taxonomy":
            terms |= english_terms(parse_xml(file)) if "orientation" in file.stem.lower() else {}
            record.use(file.name, "taxonomy")
        elif file.suffix == ".tsv" and _TABLE.fullmatch(file.stem) and (name or _key(file) in tables):
            record.use(file.name, "table of a sitting's speakers")
        elif (name or (file.suffix != ".xml" and _key(file) in tables)) and (form := _form(file)):
            table = tables.get(_key(file)) if root is None else None
            source = Source(file, _FORMS[form], partial(from_table, table, encoding) if table else None)
            sittings[_key(file)].append((root is None and not table, list(_FORMS).index(form), source))
        else:
            (others if root is None else works).append(file)

    def speakers(file: File) -> Callable[[Documents], Documents]:
        """From the nearest folder upwards that lists people."""
        folder = file.folder
        while folder and folder not in people:
            folder = posixpath.dirname(folder)
        return people[folder].complete

    sources = [Source(file, _TEI if roots[file.name] else FORMATS[".xml"], speakers(file)) for file in works]
    for forms in sittings.values():
        best, *rest = (source for *_, source in sorted(forms, key=lambda form: form[:2]))
        best.complete = best.complete or (speakers(best.file) if best.file.name in roots else from_attributes)
        sources.append(best)
        for source in rest:
            record.leave_out(source.file.name, "a sitting that was read in another form")
    return sources, others


def _root_name(file: File) -> str:
    found = _ROOT.search(file.read(4096).replace(b"\0", b""))
    return found[1].decode() if found else ""


def _included(file: File, root: Element) -> Iterator[str]:
    for include in root.iter("{http://www.w3.org/2001/XInclude}include"):
        yield readable(posixpath.normpath(posixpath.join(file.folder, unquote(include.get("href", "")))))


def _sitting(file: File) -> str:
    """The name of the ParlaMint sitting that a file belongs to, if any."""
    if not re.match(r"ParlaMint-[\w-]+_\d{4}", file.stem):
        return ""
    return table[1] if (table := _TABLE.fullmatch(file.stem)) else file.stem.removesuffix(".ana")


def _key(file: File) -> str:
    """What all files of a sitting share. Only ParlaMint's own names are unique across folders."""
    return _sitting(file) or f"{file.folder}/{table[1] if (table := _TABLE.fullmatch(file.stem)) else file.stem}"


def _form(file: File) -> str:
    return next((ending for ending in _FORMS if file.name.lower().endswith(ending)), "")


def _sitting_tables(files: list[File]) -> dict[str, File]:
    """Each sitting's table of speeches, in English if there is one. Those with `-ana` describe sentences."""
    found = [(table, file) for file in files if file.suffix == ".tsv" and (table := _TABLE.fullmatch(file.stem))]
    return {_key(file): file for table, file in sorted(found, key=lambda one: bool(one[0][3])) if not table[2]}
