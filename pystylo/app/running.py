"""From a filled form to a folder of results."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from pystylo.app.curation import LIST
from pystylo.app.forms import study_from
from pystylo.app.jobs import PageJob
from pystylo.app.loaded import LoadedCorpus, files_stamp, reading_stamp
from pystylo.app.messages import spoken
from pystylo.app.metadata import METADATA
from pystylo.app.runs import INPUTS, SavedRun
from pystylo.app.workers import Workers
from pystylo.app.workspace import LISTS, RESULTS, TABLES, Json, local
from pystylo.corpus.corpus import Corpus
from pystylo.results.folder import claimed_folder
from pystylo.studies.running import run_and_save
from pystylo.studies.study import Study


def run_form(job: PageJob, command: str, given: Json, loaded: LoadedCorpus, workers: Workers) -> Json:
    """The details of the run of a form's `values`. A cancelled or failed run leaves nothing behind."""
    values = given["values"]
    study = study_from(command, values)
    with workers.one_for(job) as worker, claimed_folder(command) as folder:
        try:
            copies = _copy_changing_inputs(study, folder / INPUTS)
            study = study_from(command, values | copies, out=str(folder), overwrite=True)
            stamp, key = files_stamp(study.inputs().values()), (reading_stamp(study), study.tokenising)
            rows = loaded.rows_of(study)
            corpus = rows if type(rows) is Corpus else None  # each study reads a table of numbers in its own way
            job.tell("Working")
            finding = worker.do(job, partial(main_finding, study), corpus, key)
            job.stop_if_cancelled()
        except BaseException:
            for path in folder.iterdir():
                (shutil.rmtree if path.is_dir() else Path.unlink)(path)
            raise
    run = SavedRun(folder)
    run.relabel(stamp=stamp, finding=spoken(finding, command), originals={name: values[name] for name in copies})
    if redrawn := given.get("redrawn"):
        run.replace_drafts(redrawn, given.get("page", ""))
    return run.details()


def main_finding(study: Study, corpus: Corpus | None) -> str:
    if corpus and corpus.origin:  # it may have been read with the table of which this run has a copy
        corpus = replace(corpus, origin={**corpus.origin, "metadata": study.reading.metadata})
    outcome, _ = run_and_save(study, corpus)
    return outcome.findings[0]


def _copy_changing_inputs(study: Study, folder: Path) -> dict[str, str]:
    """A curated list and typed metadata go on changing, so each run has its own copy and can be repeated."""
    copies = {}
    for name, path in study.inputs().items():
        is_the_apps = any(Path(local(path)).is_relative_to(home) for home in (LISTS, TABLES, RESULTS))
        if is_the_apps and path.name in (LIST, METADATA):
            folder.mkdir(exist_ok=True)
            copies[name] = str(shutil.copyfile(path, folder / path.name))
    return copies
