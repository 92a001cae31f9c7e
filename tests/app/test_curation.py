"""Keeping and rejecting expressions."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from app.driving import App, ask, expect, finished_run, runs, speeches
from helpers import prose, read_csv, write_files


@pytest.fixture
def curating(page, address):
    run = finished_run(address, "mwe", corpus=str(speeches()), all=True, mwe_min_count=2)
    app = App(page, f"{address}#curate/{run['name']}")
    expect(page.get_by_role("grid")).to_be_focused()
    return app


def saved_marks(app):
    expect(app.page.get_by_role("status")).to_have_text("Saved")
    address, _, name = app.page.url.partition("#curate/")
    return ask(address, f"runs/{name}/curation")["marks"]


def test_keys_find_and_mark_also_after_sorting_and_a_reload_resumes(curating):
    app, current = curating, curating.page.locator("[aria-selected=true] .expression")
    sought = read_csv(runs()[0] / "mwe.csv")["expression"][40]
    app.type(f"/{sought}\nr")
    expect(app.page.get_by_label("Find an expression")).to_have_value(sought)
    assert saved_marks(app) == {sought: "reject"}

    app.press("/", "Backspace", "Enter")
    app.button("Count").click()
    first = current.inner_text()
    app.type("k")
    app.press("PageDown", "PageDown", "r")
    assert saved_marks(app)[first] == "keep"
    stopped_at = current.inner_text()
    app.page.reload()
    expect(current).to_have_text(stopped_at)
    expect(current).to_be_in_viewport()


def test_a_whole_class_is_rejected_at_once_and_that_can_be_undone(curating):
    app, table = curating, read_csv(runs()[0] / "mwe.csv")
    table.assign(made_up_class=["true" if n % 3 == 0 else "false" for n in table.index]).to_csv(
        runs()[0] / "mwe.csv", index=False
    )
    app.page.reload()
    expect(app.page.get_by_role("grid")).to_be_focused()
    app.type("k")
    app.page.get_by_label("Kind").select_option("Made up class")
    app.button("Reject all").click()
    kept = {table["expression"][0]: "keep"}
    assert saved_marks(app) == dict.fromkeys(table["expression"][::3], "reject") | kept
    app.press("Control+z")
    assert saved_marks(app) == kept
    app.page.get_by_label("Kind").select_option("Count at most…")
    app.page.get_by_label("Limit").press_sequentially("2")
    expect(app.page.locator(".wholesale")).to_contain_text(f"{(table['count'] <= 2).sum():,} shown")


def test_opening_an_old_list_loses_no_mark_of_a_newer_one(curating, address):
    app, table = curating, str(Path("speeches.csv").resolve())

    def open_list(name):
        app.page.goto(f"{address}#runs")
        expect(app.page.locator(".runs")).to_be_visible()
        app.page.goto(f"{address}#curate/{name}")
        expect(app.page.get_by_role("grid")).to_be_focused()

    app.type("rr")
    saved_marks(app)
    first = runs()[0].name
    open_list(finished_run(address, "mwe", corpus=table, all=True, mwe_min_count=2)["name"])
    app.press("Home", "u", "End", "k")
    saved_marks(app)
    open_list(first)
    app.press("End", "ArrowUp", "k")
    saved_marks(app)
    open_list(finished_run(address, "mwe", corpus=table, all=True, mwe_min_count=2)["name"])
    expect(app.page.locator(".tally")).to_contain_text("2 kept · 1 rejected")


def test_a_tree_follows_its_list_and_its_zip_repeats_it(curating, cli):
    app = curating
    app.button("Use the list for a tree →").click()
    app.run()
    assert "ačiū labai" in app.download_file("features.txt").decode()
    app.page.go_back()
    expect(app.page.get_by_role("grid")).to_be_focused()
    app.type("/ačiū labai\nr")
    saved_marks(app)
    app.page.go_forward()
    expect(app.page.locator(".stale")).to_contain_text("list have changed")
    app.page.go_back()
    old = runs()[0].name
    app.button("Use the list for a tree →").click()
    expect(app.page.locator(".result .bar")).to_contain_text(re.compile(f"results/(?!{old}Name)"))
    expect(app.page.locator(".stale")).to_be_empty()
    features = app.download_file("features.txt").decode()
    assert "ačiū labai" not in features

    zipfile.ZipFile(io.BytesIO(app.download_file("Everything, as a zip"))).extractall("sent")
    Path("pystylo-app/lists").rename("out of reach")
    assert cli("run", next(Path("sent").iterdir())).text("features.txt") == features


def test_thousands_of_rows_draw_few_and_the_list_holds_what_was_kept(page, address):
    folder = write_files("novels", {"A_1": prose(0, 60_000)})
    run = finished_run(address, "mwe", corpus=str(folder), all=True, mwe_min_count=2)
    app, grid = App(page, f"{address}#curate/{run['name']}"), page.get_by_role("grid")
    expect(grid).to_be_focused()
    assert int(grid.get_attribute("aria-rowcount")) > 5000
    assert page.get_by_role("row").count() < 50
    app.press("k", "ArrowLeft", "End", "k")
    expect(page.locator("[aria-selected=true]")).to_be_in_viewport()
    page.get_by_label("Leave the undecided out").check()
    saved_marks(app)
    listed = read_csv(io.BytesIO(app.download(page.get_by_role("link", name="Download"))))
    assert list(listed["expression"]) == list(read_csv(runs()[0] / "mwe.csv")["expression"].iloc[[0, -1]])
