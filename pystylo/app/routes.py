"""What the page can ask of the server."""

import mimetypes
from typing import Any

from flask import Flask, Response, request, send_file, send_from_directory
from werkzeug.exceptions import HTTPException

from pystylo.app.curation import Curation, with_lists_frozen
from pystylo.app.forms import all_forms, study_from
from pystylo.app.jobs import Lane, in_plain_words
from pystylo.app.loaded import LoadedCorpus, overview
from pystylo.app.runs import Run, history
from pystylo.app.workspace import Workspace, folder_listing
from pystylo.features.concordance import concordance
from pystylo.reading.example import EXAMPLE
from pystylo.studies.record import load_study
from pystylo.studies.running import run_and_save

Json = dict[str, Any]

_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# A report runs its own script, but as a stranger to the app and with no way to the network.
_RESULT_POLICY = (
    "sandbox allow-scripts allow-modals allow-downloads; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'; frame-ancestors 'self'"
)
_HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
_LINES_IN_CONTEXT = 8

mimetypes.add_type("text/javascript", ".js")  # Windows may have another type on record, which stops a module


def create_app(workspace: Workspace) -> Flask:
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    loaded, lanes = LoadedCorpus(), {"read": Lane(), "run": Lane()}

    def run_named(name: str) -> Run:
        return Run.named(name, workspace.results)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers["Content-Security-Policy"] = _RESULT_POLICY if request.endpoint == "report" else _PAGE_POLICY
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Json, int]:
        if isinstance(error, HTTPException):
            return {"error": error.description}, error.code or 400
        return {"error": in_plain_words(error)}, 400

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/start")
    def start() -> Json:
        job = lanes["run"].latest
        return {"forms": all_forms(), "example": EXAMPLE, "state": workspace.state(), "job": job and job.status}

    @app.put("/state")
    def remember() -> Json:
        workspace.remember(request.get_json())
        return {}

    @app.get("/folder")
    def folder() -> Json:
        return folder_listing(request.args.get("path", ""))

    @app.post("/uploads")
    def new_upload() -> Json:
        made = workspace.new_upload()
        return {"name": made.name, "path": str(made)}

    @app.put("/uploads/<upload>")
    def store(upload: str) -> Json:
        workspace.store(upload, request.args["name"], request.stream)
        return {}

    @app.post("/jobs/read")
    def read() -> Json:
        study = study_from("describe", request.get_json()["values"])
        return lanes["read"].start(lambda: overview(study, loaded.of(study))).status

    @app.post("/jobs/run")
    def run() -> Json:
        given = request.get_json()
        study = with_lists_frozen(study_from(given["command"], given["values"]), workspace.lists)

        def work() -> Json:
            _, saved = run_and_save(study, loaded.of(study))
            return Run(saved.resolve()).details()

        return lanes["run"].start(work, **given).status

    @app.delete("/jobs/<any(read, run):lane>")
    def cancel(lane: str) -> Json:
        lanes[lane].cancel()
        return {}

    @app.get("/jobs/<any(read, run):lane>/<int:number>")
    def follow(lane: str, number: int) -> Json:
        job = lanes[lane].latest
        return job.next_status() if job and job.status["number"] == number else {"state": "cancelled"}

    @app.get("/runs")
    def runs() -> Json:
        return {"runs": history(workspace.results), "folder": str(workspace.results)}

    @app.get("/runs/<name>")
    def details(name: str) -> Json:
        return run_named(name).details()

    @app.get("/runs/<name>/report")
    def report(name: str) -> Response:
        return send_from_directory(run_named(name).folder, "report.html")

    @app.get("/runs/<name>/files/<file>")
    def file(name: str, file: str) -> Response:
        return send_from_directory(run_named(name).folder, file, as_attachment=True)

    @app.get("/runs/<name>/zip")
    def zipped(name: str) -> Response:
        return send_file(run_named(name).zipped(), as_attachment=True, download_name=f"{name}.zip")

    @app.route("/runs/<name>/curation", methods=["GET", "PATCH"])
    def curate(name: str) -> Json:
        curation = Curation(run_named(name), workspace.lists)
        if request.method == "GET":
            return curation.contents()
        curation.update(**request.get_json())
        return {}

    @app.get("/runs/<name>/curation/list")
    def curated_list(name: str) -> Response:
        return send_file(Curation(run_named(name), workspace.lists).file, as_attachment=True)

    @app.get("/runs/<name>/lines")
    def lines(name: str) -> Json:
        study: Any = load_study(run_named(name).folder, allow_changed=True)
        corpus, phrase = study.selecting.select(loaded.texts_of(study)), request.args["phrase"]
        found = concordance(corpus, [phrase], limit=_LINES_IN_CONTEXT, features=study.features).to_table()
        return {"lines": list(zip(found["document"], found["left"], found["match"], found["right"], strict=True))}

    return app
