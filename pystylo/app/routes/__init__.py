"""What the page can ask of the server."""

import mimetypes

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from pystylo.app.forms import all_forms
from pystylo.app.jobs import Jobs
from pystylo.app.loaded import LoadedCorpus
from pystylo.app.messages import explained
from pystylo.app.routes.files import file_routes
from pystylo.app.routes.questions import question_routes
from pystylo.app.routes.runs import run_routes
from pystylo.app.routes.texts import text_routes
from pystylo.app.workers import Workers
from pystylo.app.workspace import Json, prepare_workspace, save_forms, saved_forms
from pystylo.reading.example import EXAMPLE

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}

for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)  # Windows may have another type on record, which the browser would refuse


def create_app(jobs: Jobs, workers: Workers) -> Flask:
    """The app for the current folder."""
    prepare_workspace()
    app = Flask("pystylo.app")
    app.json.sort_keys = False  # type: ignore[attr-defined]
    loaded = LoadedCorpus()
    for routes in file_routes(), text_routes(loaded, jobs), question_routes(loaded, jobs, workers), run_routes(loaded):
        app.register_blueprint(routes)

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

    @app.get("/jobs/<name>")
    def follow(name: str) -> Json:
        return jobs.next_status(name)

    @app.delete("/jobs/<name>")
    def cancel(name: str) -> Json:
        jobs.cancel(name)
        return {}

    return app
