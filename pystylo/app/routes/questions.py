"""Running a question's form. Each request brings the form's `values`."""

from flask import Blueprint, request

from pystylo.app.forms import study_from
from pystylo.app.jobs import Jobs, PageJob
from pystylo.app.loaded import LoadedCorpus, files_stamp
from pystylo.app.running import run_form
from pystylo.app.workers import Workers
from pystylo.app.workspace import Json


def question_routes(loaded: LoadedCorpus, jobs: Jobs, workers: Workers) -> Blueprint:
    routes = Blueprint("questions", __name__, url_prefix="/questions/<command>")

    @routes.post("/run")
    def run(command: str) -> Json:
        given = request.get_json()

        def work(job: PageJob) -> Json:
            made = run_form(job, command, given["values"], loaded, workers)
            if redrawn := given.get("redrawn"):
                made.replace_drafts(redrawn, given.get("page", ""))
            return made.details()

        return jobs.start(work, command)

    @routes.post("/stamp")
    def stamp(command: str) -> Json:
        return {"stamp": files_stamp(study_from(command, request.get_json()["values"]).inputs().values())}

    return routes
