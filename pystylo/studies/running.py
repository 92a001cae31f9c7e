"""Run a study and save all that it produces."""

from contextlib import nullcontext
from dataclasses import fields
from itertools import chain
from pathlib import Path

import pyarrow as pa

from pystylo.corpus.corpus import Corpus
from pystylo.reading.files import already_read
from pystylo.report.page import Report
from pystylo.results.folder import check_apart, check_folder, claimed_folder, new_folder, writing
from pystylo.results.outcome import Outcome, Value
from pystylo.results.workbook import workbooks
from pystylo.studies import QUESTIONS
from pystylo.studies.methods import methods
from pystylo.studies.record import fingerprints, study_toml
from pystylo.studies.study import Study
from pystylo.support.progress import track


def run_and_save(study: Study[Value], corpus: Corpus | None = None) -> tuple[Outcome[Value], Path]:
    """Run `study` as its command does, and give the outcome and the folder that now holds its files.

    The folder is the study's `out`, or else a new one under `results/`. `corpus` takes the place of the study's own.

    >>> import pystylo, tempfile
    >>> with tempfile.TemporaryDirectory() as out:
    ...     outcome, folder = run_and_save(pystylo.Describe(out=out), pystylo.read(["to be or not to be"]))
    ...     outcome.summary["words"], (folder / "report.html").exists()
    (6, True)
    """
    given = study.corpus if corpus is None else corpus
    if isinstance(given, Corpus):
        corpus = study.read(given)
        study = _as_read(study, corpus)
    out = Path(study.writing.out) if study.writing.out else None
    if out:
        check_apart(out, ["summary.json"], study.inputs().values())
    check_folder(out or new_folder(study.command), study.writing.overwrite)
    small_files: dict[str, bytes] = {}
    prints = fingerprints(study, small_files if corpus is None else None)
    with already_read(small_files):
        outcome = study.run(corpus)
    with nullcontext(out) if out else claimed_folder(study.command) as folder:
        _save(study, outcome, folder, study_toml(study, prints, folder))
    study.saved()
    return outcome, folder


def _as_read(study: Study[Value], corpus: Corpus) -> Study[Value]:
    """The study with the options that gave this corpus, so that its file names no other texts."""
    tokenising = {field.name: getattr(corpus.tokeniser, field.name) for field in fields(study.tokenising)}
    tokenising["language"] = study.tokenising.language or corpus.language
    if corpus.origin is None or callable(corpus.tokeniser.tokens):
        return study.replace(corpus=corpus)
    if isinstance(study.corpus, str) and Path(study.corpus).absolute() == Path(corpus.origin["corpus"]):
        return study.replace(**corpus.origin | {"corpus": study.corpus}, **tokenising)
    return study.replace(**corpus.origin, **tokenising)


def _save(study: Study, outcome: Outcome, folder: Path, record: str) -> None:
    pa.default_memory_pool().release_unused()  # what the analysis freed, before figures add to it
    formats, question = study.writing.formats(), QUESTIONS.get(study.command, study.command)
    books, notes = workbooks(outcome.tables if study.writing.excel else {})
    outcome.notes += notes
    settings = study.settings()
    report = Report(
        outcome,
        command=study.command,
        question=question,
        corpus=settings["corpus"],
        features=study.feature_kinds(),
        group_by=settings.get("group_by"),
        methods=methods(study, outcome),
        command_line=study.command_line(),
        study_file=record,
    )
    with writing(folder, study.writing.overwrite, list(study.inputs().values())) as staging:

        def picture(figure: str) -> bytes:
            """As it was saved, unless that was only as a PDF, which a page cannot show."""
            saved = (staging.read(f"{figure}.{format}") for format in ("png", "svg") if format in formats)
            return next(saved, None) or outcome.figures[figure]().to_bytes("png")

        for name, parts in track(chain(outcome.files(formats), books.items()), "Drawing"):
            staging.write(name, parts)
        staging.write("report.html", [report.html(picture).encode()])
        staging.write("study.toml", [record.encode()])
