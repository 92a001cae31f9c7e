"""What the page can ask of the server."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from pystylo.app.forms import all_forms, study_from
from pystylo.app.jobs import Jobs
from pystylo.app.loaded import LoadedCorpus, files_stamp
from pystylo.app.messages import explained
from pystylo.app.routes.runs import run_routes
from pystylo.app.routes.texts import text_routes
from pystylo.app.running import run_form
from pystylo.app.workers import Workers
from pystylo.app.workspace import Json, prepare_workspace, save_forms, saved_forms
from pystylo.reading.example import EXAMPLE

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


def create_app(jobs: Jobs, workers: Workers) -> Flask:
    """The app for the current folder."""
    prepare_workspace()
    app = Flask("pystylo.app")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    loaded = LoadedCorpus()
    app.register_blueprint(text_routes(loaded, jobs))
    app.register_blueprint(run_routes(loaded))

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response

    @app.errorhandler(Exception)
    def explain(error: Exception) -> tuple[Json, int]:
        if isinstance(error, HTTPException):
            return {"error": [error.description]}, error.code or 400
        return {"error": explained(error, (request.view_args or {}).get("command"))}, 400

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/start")
    def start() -> Json:
        return {"forms": all_forms(), "example": EXAMPLE, "state": saved_forms()}

    @app.put("/state")
    def remember() -> Json:
        save_forms(**request.get_json())
        return {}

    @app.post("/questions/<command>/run")
    def run(command: str) -> Json:
        given = request.get_json()
        return jobs.start(lambda job: run_form(job, command, given, loaded, workers), command)

    @app.post("/questions/<command>/stamp")
    def stamp(command: str) -> Json:
        return {"stamp": files_stamp(study_from(command, request.get_json()["values"]).inputs().values())}

    @app.get("/jobs/<name>")
    def follow(name: str) -> Json:
        return jobs.next_status(name)

    @app.delete("/jobs/<name>")
    def cancel(name: str) -> Json:
        jobs.cancel(name)
        return {}

    return app
