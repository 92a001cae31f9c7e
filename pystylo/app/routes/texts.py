"""Choosing the texts, reading and describing them. Most requests bring the `values` of the Texts page."""

from typing import Any

from flask import Blueprint, request

from pystylo.app.chooser import folder_listing
from pystylo.app.columns import column_values
from pystylo.app.forms import study_from
from pystylo.app.jobs import Jobs
from pystylo.app.loaded import LoadedCorpus, reading_stamp
from pystylo.app.messages import spoken
from pystylo.app.metadata import cells_of_table, set_cells, typed_table
from pystylo.app.overview import documents, overview, passage
from pystylo.app.uploads import store_upload
from pystylo.app.workspace import Json, local
from pystylo.studies.study import Study


def _study(**changes: Any) -> Study:
    return study_from("describe", request.get_json()["values"] | changes)


def text_routes(loaded: LoadedCorpus, jobs: Jobs) -> Blueprint:
    routes = Blueprint("texts", __name__, url_prefix="/texts")

    @routes.get("/folder")
    def folder() -> Json:
        return folder_listing(request.args.get("path", ""))

    @routes.post("/upload")
    def upload() -> Json:
        return {"path": store_upload(request.stream)}

    @routes.post("/read")
    def read() -> Json:
        study = _study()
        return jobs.start(lambda _: {"stamp": reading_stamp(study)} | overview(study, loaded))

    @routes.post("/stamp")
    def stamp() -> Json:
        return {"stamp": reading_stamp(_study())}

    @routes.post("/documents")
    def table() -> Json:
        study = _study()
        return documents(study, loaded.texts_of(study))

    @routes.post("/values")
    def values() -> Json:
        study, given = _study(), request.get_json()
        described = loaded.rows_of(study)
        return {"values": column_values(described.metadata, given["column"], given["conditions"])}

    @routes.post("/passage")
    def text() -> Json:
        given = request.get_json()
        return passage(loaded.texts_of(_study()), given["name"], given["start"])

    @routes.get("/metadata")
    def typed_earlier() -> Json:
        path = typed_table(request.args["corpus"])
        return {"path": local(path) if path.exists() else None}

    @routes.patch("/metadata")
    def edit() -> Json:
        given = request.get_json()
        return {"path": set_cells(_study(), loaded.texts_of, given["cells"], given.get("dropped", []))}

    @routes.post("/metadata")
    def take_in() -> Json:
        with_table = _study(metadata=request.get_json()["table"])
        before = loaded.texts_of(_study()).notes
        joined = loaded.texts_of(with_table)
        path = set_cells(_study(), loaded.texts_of, cells_of_table(with_table, joined))
        return {"path": path, "notes": [spoken(note) for note in joined.notes if note not in before]}

    return routes
