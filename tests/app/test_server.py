"""The server without a browser: whom it answers, and what it keeps."""

import json
import os
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from app.driving import ask, finished_run, gui, request, speeches
from helpers import authors_texts, read_csv, write_files

from pystylo.app.forms import all_forms, study_from
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.options import options_of


def test_only_a_request_with_the_token_and_from_the_app_itself_is_answered(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with gui("--no-browser") as address:
        own = urlsplit(address)
        assert own.hostname == "127.0.0.1"
        assert request(address, "start", Origin=f"http://{own.netloc}")[0] == 200
        for path in "/", "/start", "/static/main.js", f"/{'0' * 32}/start", f"{own.path[:-2]}/start":
            assert request(address, path)[0] == 403
        foreign = [
            {"Host": f"other.example:{own.port}"},
            {"Host": f"other.example:{own.port}", "Origin": f"http://other.example:{own.port}"},
            {"Origin": "http://other.example"},
            {"Origin": f"http://127.0.0.1:{own.port + 1}"},
            {"Origin": "null"},
            {"Referer": "http://other.example/"},
        ]
        for headers in foreign:
            status, _, body = request(
                address, "state", "PUT", {"state": {"texts": {"corpus": "x"}}, "changed": []}, **headers
            )
            assert status == 403
            assert own.path.encode() not in body
        assert ask(address, "start")["state"] == {}


@pytest.mark.skipif(os.name != "posix", reason="needs a shell script for a browser, and POSIX access rights")
def test_the_browser_is_given_a_private_page_and_not_the_token(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files("corpus", authors_texts())
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.part" && mv "$0.part" "$0.opened"\n')
    browser.chmod(0o700)
    with gui(BROWSER=str(browser), HOME=str(tmp_path)) as address:
        deadline = time.monotonic() + 20
        while not (opened := tmp_path / "browser.opened").exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        doorway = Path(urlsplit(opened.read_text().strip()).path)
        assert urlsplit(address).path not in opened.read_text()
        assert address in doorway.read_text()
        assert doorway.stat().st_mode & 0o077 == 0
        assert ask(address, "start")["state"]["chosen"] == "corpus"
        assert not doorway.exists()


def test_a_bad_start_is_refused_in_plain_words(cli):
    assert "nowhere does not exist" in cli.fails("gui", "nowhere", "--no-browser")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in cli.fails("gui", "--no-browser", "--port", taken.getsockname()[1])


@pytest.mark.parametrize("command", QUESTIONS)
def test_the_forms_hold_every_option_once(command):
    forms = all_forms()
    names = [field["name"] for field in [*forms["shared"], *forms["questions"][command]["fields"]]]
    assert sorted([*names, "out", "overwrite"]) == sorted(about.name for about in options_of(study_class(command)))


def test_a_form_gives_the_study_that_its_options_give():
    typed = study_from("delta", {"corpus": "x", "chunks": "15", "consensus": "0.75", "mfw": "", "out": "elsewhere"})
    assert typed == study_class("delta")(corpus="x", chunks=15, consensus=0.75)


def test_uploads_and_downloads_stay_in_their_folders(address):
    def upload(*names):
        about = json.dumps({"files": [[name, 5] for name in names]})
        return request(address, "texts/upload", "POST", f"{about}\nfirstother".encode())[0]

    assert upload("a/b.txt", "a/c.txt") == 200
    assert [upload("b.txt", other) for other in ("b.txt", "../../../b.txt")] == [400, 400]
    assert {path.name: path.read_text() for path in Path().rglob("*.txt")} == {"b.txt": "first", "c.txt": "other"}
    assert len(list(Path("pystylo-app/uploads").iterdir())) == 1

    name = finished_run(address, "describe", corpus=str(speeches()))["name"]
    assert request(address, f"runs/{name}/files/describe.csv")[0] == 200
    for path in f"{name}/files/..%2F..%2Fspeeches.csv", "../files/speeches.csv":
        assert request(address, f"runs/{path}")[0] in (400, 404)
    policy = request(address, f"runs/{name}/report")[1]["Content-Security-Policy"]
    assert policy.startswith("sandbox") and "allow-same-origin" not in policy


def test_a_changed_file_is_read_again(address):
    write_files("novels", {"A_1": "one two"})
    assert "2 words" in finished_run(address, "describe", corpus="novels")["finding"][0]
    write_files("novels", {"A_1": "one two three"})
    assert "3 words" in finished_run(address, "describe", corpus="novels")["finding"][0]


def test_a_table_of_stylo_serves_as_the_corpus(address, cli):
    saved = cli("delta", write_files("novels", authors_texts()))
    run = finished_run(address, "delta", corpus=str(saved / "table_with_frequencies.txt"))
    assert "dendrogram-100.nwk" in run["files"]


def test_later_curating_changes_neither_an_earlier_study_nor_an_edited_list(address, cli):
    table = str(speeches())
    curation = f"runs/{finished_run(address, 'mwe', corpus=table)['name']}/curation"
    listed = Path(ask(address, curation)["file"])
    ask(address, curation, "PATCH", {"marks": {}})
    tree = finished_run(address, "delta", corpus=table, feature_list=str(listed))
    ask(address, curation, "PATCH", {"marks": {"ačiū labai": "reject"}})
    assert "ačiū labai" not in set(read_csv(listed)["expression"])
    assert "ačiū labai\n" in cli("run", tree["folder"]).text("features.txt")

    again = finished_run(address, "mwe", corpus=table, mwe_top="50")
    assert ask(address, f"runs/{again['name']}/curation")["marks"] == {"ačiū labai": "reject"}

    listed.write_text("expression\nmy own\n")
    assert "edited outside the app" in ask(address, curation)["error"][0]
    assert listed.read_text() == "expression\nmy own\n"


def test_forms_and_marks_of_the_first_release_open_whole_even_in_a_renamed_folder(address):
    Path("pystylo-app/uploads/upload-1").mkdir(parents=True)
    table = speeches("pystylo-app/uploads/upload-1/speeches.csv")
    name = finished_run(address, "mwe", corpus=str(table))["name"]
    before = "/former/name/pystylo-app/uploads/upload-1/speeches.csv"
    texts, own = {"corpus": before, "where": ["role=regular"]}, {"delta": {"mfw": "50"}}
    shown = {"mwe": {"name": name, "values": texts}}
    forms = {"texts": texts, "own": own, "shown": shown, "format_version": 1}
    marks = {"format_version": 1, "corpus": before, "marks": {"ačiū labai": "keep"}, "only_kept": True}
    write_files("pystylo-app", {"forms.json": json.dumps(forms), f"lists/{name}/marks.json": json.dumps(marks)})

    now = texts | {"corpus": "pystylo-app/uploads/upload-1/speeches.csv"}
    assert ask(address, "start")["state"] == forms | {"texts": now, "shown": {"mwe": {"name": name, "values": now}}}
    for run in name, finished_run(address, "mwe", corpus=str(table))["name"]:
        opened = ask(address, f"runs/{run}/curation")
        assert (opened["marks"], opened["only_kept"]) == (marks["marks"], True)


def test_deleting_a_run_spares_what_the_user_added_or_edited(address):
    folder = Path(finished_run(address, "mwe", corpus=str(speeches()))["folder"])
    write_files(folder, {"mwe.csv": "expression\nmy own\n", "notes.txt": "mine"})
    assert ask(address, f"runs/{folder.name}", "DELETE") == {"left": ["mwe.csv", "notes.txt"]}
    assert sorted(path.name for path in folder.iterdir()) == ["mwe.csv", "notes.txt"]
