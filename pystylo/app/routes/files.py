"""Choosing and uploading files."""

from pathlib import Path

from flask import Blueprint, request

from pystylo.app.chooser import folder_listing
from pystylo.app.uploads import Upload
from pystylo.app.workspace import Json


def file_routes() -> Blueprint:
    routes = Blueprint("files", __name__)

    @routes.get("/folder")
    def folder() -> Json:
        return folder_listing(request.args.get("path", ""))

    @routes.post("/uploads")
    def begin() -> Json:
        return {"name": Upload.begin().folder.name}

    @routes.put("/uploads/<name>")
    def store(name: str) -> Json:
        Upload.under_way(name).store(request.args["name"], request.stream)
        return {}

    @routes.post("/uploads/<name>")
    def finish(name: str) -> Json:
        upload, given = Upload.under_way(name), request.get_json()
        if "corpus" in given:
            return {"path": upload.finish_with(Path(given["corpus"]), given.get("without", []))}
        return {"path": upload.finish()}

    @routes.delete("/uploads/<name>")
    def discard(name: str) -> Json:
        Upload.under_way(name).discard()
        return {}

    return routes
