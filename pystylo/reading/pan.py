"""The data of PAN's shared tasks: folders of problems, and pairs of texts.

The answers never go into the column `author`, so nothing can learn from them.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pystylo.reading.decoding import read_text
from pystylo.reading.documents import Documents
from pystylo.reading.files import File
from pystylo.reading.formats import FORMATS, Source
from pystylo.reading.record import Record
from pystylo.support.errors import InputError

_PROBLEM, _TRUTH = "problem-info.json", "ground-truth.json"
_ABOUT_PROBLEMS = (_PROBLEM, _TRUTH, "fandom-info.json", "collection-info.json", "contents.json", "truth.txt")
_TO_VERIFY = re.compile(r"known\d+\.txt|unknown\.txt")
SIGNS = (_PROBLEM, "known01.txt", "pairs.jsonl")


def sort_problems(files: list[File], encoding: str, record: Record) -> tuple[list[Source], list[File]]:
    """The texts of PAN's problems, and the files that are none of this module's business."""
    by_name = {file.name: file for file in files}
    columns = _attribution(files, by_name, encoding) | _verification(files, by_name, encoding)
    sources, others = [], []
    for file in files:
        base = posixpath.basename(file.name)
        if file.name in columns:
            sources.append(Source(file, FORMATS[".txt"], partial(_with_columns, columns[file.name])))
        elif base == "pairs.jsonl" and (truth := by_name.get(posixpath.join(file.folder, "truth.jsonl"))):
            sources.append(Source(file, FORMATS[".jsonl"], partial(_with_answers, _answers(truth, encoding))))
        elif (columns and base in _ABOUT_PROBLEMS) or (
            base == "truth.jsonl" and posixpath.join(file.folder, "pairs.jsonl") in by_name
        ):
            record.use(file.name, "description of PAN's problems")
        else:
            others.append(file)
    return sources, others


def _attribution(files: list[File], by_name: dict[str, File], encoding: str) -> dict[str, dict[str, str]]:
    """A problem has a folder for each candidate, and one of unknown texts."""
    problems = [file for file in files if posixpath.basename(file.name) == _PROBLEM]
    folders: dict[str, dict[str, str]] = {}
    answers: dict[str, str] = {}
    for info in problems:
        # Each problem numbers its candidates from 1.
        problem, prefix = info.folder, f"{info.folder}/" if len(problems) > 1 else ""
        truth = by_name.get(posixpath.join(problem, _TRUTH))
        try:
            about = json.loads(read_text(info, encoding))
            unknown = posixpath.join(problem, about["unknown-folder"])
            folders[unknown] = {"author": "", "side": "unknown", "problem": problem}
            for name in (candidate["author-name"] for candidate in about["candidate-authors"]):
                folders[posixpath.join(problem, name)] = {"author": prefix + name, "side": "known", "problem": problem}
            for row in json.loads(read_text(truth, encoding))["ground_truth"] if truth else []:
                author = row["true-author"]
                answers[f"{unknown}/{row['unknown-text']}"] = "none" if author == "<UNK>" else prefix + author
        except (json.JSONDecodeError, LookupError, TypeError, RecursionError) as error:
            raise InputError(f"{info.name} or the {_TRUTH} beside it is not in PAN's form: {error}.") from None
    texts = (file for file in files if file.folder in folders and file.suffix == ".txt")
    return {file.name: folders[file.folder] | {"true_author": answers.get(file.name, "")} for file in texts}


def _verification(files: list[File], by_name: dict[str, File], encoding: str) -> dict[str, dict[str, str]]:
    """A problem is a folder with `known01.txt`… by one author, and `unknown.txt`."""
    truths = (read_text(file, encoding) for file in files if posixpath.basename(file.name) == "truth.txt")
    same = {name: str(answer == "Y").lower() for text in truths for name, answer in re.findall(r"(\S+) ([YN])\b", text)}
    columns = {}
    for file in files:
        folder, base = posixpath.split(file.name)
        if _TO_VERIFY.fullmatch(base) and posixpath.join(folder, "unknown.txt") in by_name:
            if base == "unknown.txt":
                found = {"author": "", "side": "unknown", "same": same.get(posixpath.basename(folder), "")}
            else:
                found = {"author": folder or "known", "side": "known"}
            columns[file.name] = found | {"problem": folder}
    return columns


def _answers(truth: File, encoding: str) -> dict[str, Any]:
    try:
        rows = [json.loads(line) for line in read_text(truth, encoding).splitlines() if line.strip()]
        return {str(row["id"]): row for row in rows}
    except (json.JSONDecodeError, LookupError, TypeError, RecursionError) as error:
        raise InputError(f"{truth.name} is not in PAN's form, with an id on each line: {error}.") from None


def _with_columns(columns: Mapping[str, str], documents: Documents) -> Documents:
    added = {name: [value] * len(documents.names) for name, value in columns.items() if value}
    return replace(documents, columns={**documents.columns, **added})


def _with_answers(answers: dict[str, Any], documents: Documents) -> Documents:
    """Whether each pair is by one author, and who wrote each of its texts."""
    if "pair_id" not in documents.columns:
        return documents
    rows = [answers.get(pair, {}) for pair in documents.columns["pair_id"]]
    authors = [dict(enumerate(row.get("authors") or [], 1)) for row in rows]
    places = (int(name.rpartition("_")[2]) for name in documents.names)
    added = {
        "same": [str(row.get("same", row.get("value", ""))).lower() for row in rows],
        "true_author": [str(both.get(place, "")) for both, place in zip(authors, places, strict=True)],
    }
    return replace(documents, columns={**documents.columns, **{name: one for name, one in added.items() if any(one)}})
