"""Running a question's form. Each request brings the form's `values`."""

from contextlib import suppress

from flask import Blueprint, request

from pystylo.app.forms import study_from
from pystylo.app.jobs import Jobs, PageJob
from pystylo.app.loaded import LoadedCorpus, files_stamp
from pystylo.app.running import run_form
from pystylo.app.runs import SavedRun
from pystylo.app.workers import Workers
from pystylo.app.workspace import Json
from pystylo.support.errors import InputError


def question_routes(loaded: LoadedCorpus, jobs: Jobs, workers: Workers) -> Blueprint:
    routes = Blueprint("questions", __name__, url_prefix="/questions/<command>")

    @routes.post("/run")
    def run(command: str) -> Json:
        given = request.get_json()

        def work(job: PageJob) -> Json:
            made = run_form(job, command, given["values"], loaded, workers)
            if redrawn := given.get("redrawn"):
                made.relabel(is_draft=True)
                with suppress(InputError):  # it may be gone already
                    if (earlier := SavedRun.named(redrawn)).label().get("is_draft"):
                        earlier.delete()
            return made.details()

        return jobs.start(work, command)

    @routes.post("/stamp")
    def stamp(command: str) -> Json:
        return {"stamp": files_stamp(study_from(command, request.get_json()["values"]).inputs().values())}

    return routes
