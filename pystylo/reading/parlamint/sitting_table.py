"""Who gave each speech, from the table beside a sitting or the attributes in its vertical file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pystylo.corpus.metadata import folded
from pystylo.reading.decoding import read_text
from pystylo.reading.documents import Documents, Remark
from pystylo.reading.files import File
from pystylo.reading.formats.tei_header import gender, term
from pystylo.support.errors import InputError
from pystylo.wording import reading_files as say

_ROLES = {"chairperson": "chair", "chair": "chair", "regular": "regular", "guest": "guest", "": ""}
_CHAMBERS = {"lower house": "lower", "upper house": "upper"}
_MEMBERS = {"mp": "yes", "notmp": "no"}


def from_table(table: File, encoding: str, speeches: Documents) -> Documents:
    """From a `-meta.tsv`, whose fields are never quoted."""
    header, *lines = read_text(table, encoding).split("\n")
    keys = [folded(name) for name in header.split("\t")]
    if "id" not in keys:
        raise InputError(f"{table.name} has no column named ID. It begins: {header[:200]}")
    rows = (dict(zip(keys, map(str.strip, line.split("\t")), strict=False)) for line in lines)
    by_id = {row.get("id"): row for row in rows}
    return _completed(speeches, [by_id.get(name, {}) for name in speeches.names])


def from_attributes(speeches: Documents) -> Documents:
    if "speaker_name" not in speeches.columns:
        return replace(speeches, remarks=[Remark(say.no_table_of_speakers)])
    rows = [dict(zip(speeches.columns, row, strict=True)) for row in zip(*speeches.columns.values(), strict=True)]
    return _completed(speeches, rows)


def _completed(speeches: Documents, rows: Sequence[Mapping[str, str]]) -> Documents:
    def column(key: str) -> list[str]:
        return ["" if row.get(key, "-") == "-" else row[key] for row in rows]

    def several(key: str) -> list[str]:
        return [";".join(sorted(set(cell.split(";")) - {"-"})) for cell in column(key)]

    columns = {
        "speaker": column("speaker_name"),
        "gender": list(map(gender, column("speaker_gender"))),
        "party": several("speaker_party"),
        "role": [_ROLES.get(role.lower(), role) for role in column("speaker_role")],
        "date": column("date"),
        "term": list(map(term, column("term"))),
    }
    kinds = column("speaker_mp") if any(column("speaker_mp")) else column("speaker_type")  # as older releases name it
    optional = {
        "chamber": [_CHAMBERS.get(body.lower(), "") for body in column("body")],
        "speaker_id": column("speaker_id"),
        "party_status": [status.lower() for status in several("party_status")],
        "party_orientation": several("party_orientation"),
        "birth_year": [birth[:4] for birth in column("speaker_birth")],
        "member": [_MEMBERS.get(kind.lower(), kind) for kind in kinds],
    }
    remarks = list(speeches.remarks)
    if not all(rows):
        remarks.append(Remark(say.speeches_without_a_row))
    if set(columns["role"]) - set(_ROLES.values()):
        remarks.append(Remark(say.roles_not_in_english))
    columns |= {name: values for name, values in optional.items() if any(values)}
    return replace(speeches, columns=columns, remarks=remarks)
