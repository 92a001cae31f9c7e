"""Finished runs, their files, and the curation of their expressions."""

from typing import Any

from flask import Blueprint, Response, request, send_file, send_from_directory

from pystylo.app.curation import Curation
from pystylo.app.loaded import LoadedCorpus
from pystylo.app.messages import with_links_to_fields
from pystylo.app.runs import SavedRun, history
from pystylo.app.workspace import RESULTS, Json
from pystylo.features.concordance import concordance
from pystylo.studies.record import load_study, read_record

# A report runs its own script, but as a stranger to the app and with no way to the network.
_REPORT_POLICY = (
    "sandbox allow-scripts allow-modals allow-downloads allow-top-navigation-by-user-activation; default-src 'none'; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; "
    "form-action 'none'; frame-ancestors 'self'"
)
_LINES_IN_CONTEXT = 8


def run_routes(loaded: LoadedCorpus) -> Blueprint:
    routes = Blueprint("runs", __name__, url_prefix="/runs")

    @routes.get("")
    def runs() -> Json:
        return {"runs": history(), "folder": str(RESULTS.resolve())}

    @routes.get("/<name>")
    def details(name: str) -> Json:
        return SavedRun.named(name).details()

    @routes.patch("/<name>")
    def keep(name: str) -> Json:
        SavedRun.named(name).relabel(title=str(request.get_json()["title"]), is_draft=False)
        return {}

    @routes.delete("/<name>")
    def delete(name: str) -> Json:
        return {"left": SavedRun.named(name).delete()}

    @routes.get("/<name>/report")
    def report(name: str) -> Response:
        folder = SavedRun.named(name).folder
        page = with_links_to_fields((folder / "report.html").read_bytes(), name, read_record(folder)["command"])
        return Response(page, headers={"Content-Security-Policy": _REPORT_POLICY})

    @routes.get("/<name>/files/<file>")
    def file(name: str, file: str) -> Response:
        return send_from_directory(SavedRun.named(name).folder.resolve(), file, as_attachment=True)

    @routes.get("/<name>/zip")
    def zipped(name: str) -> Response:
        return send_file(SavedRun.named(name).zipped(), as_attachment=True, download_name=f"{name}.zip")

    @routes.get("/<name>/curation")
    def expressions(name: str) -> Json:
        return Curation(SavedRun.named(name).folder).contents()

    @routes.patch("/<name>/curation")
    def curate(name: str) -> Json:
        Curation(SavedRun.named(name).folder).update(**request.get_json())
        return {}

    @routes.get("/<name>/curation/list")
    def curated_list(name: str) -> Response:
        curation = Curation(SavedRun.named(name).folder)
        curation.update({})
        return send_file(curation.file.resolve(), as_attachment=True)

    @routes.get("/<name>/lines")
    def lines(name: str) -> Json:
        study: Any = load_study(SavedRun.named(name).folder, allow_changed=True)
        corpus, phrase = study.selecting.select(loaded.texts_of(study)), request.args["phrase"]
        found = concordance(corpus, [phrase], limit=_LINES_IN_CONTEXT, features=study.features).to_table()
        return {"lines": list(zip(found["document"], found["left"], found["match"], found["right"], strict=True))}

    return routes
