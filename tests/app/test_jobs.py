"""Long work, several questions and tabs at once, and earlier runs."""

import time
from pathlib import Path

import psutil
from app import slow
from app.driving import App, ask, expect, finished_run, last_status, runs, speeches, write_table
from helpers import authors_texts, prose, write_files

import pystylo.app.running
import pystylo.corpus.corpus


def test_a_second_question_leaves_the_first_running_and_a_reload_finds_it(app, monkeypatch):
    monkeypatch.setattr(pystylo.app.running, "main_finding", slow.held_back)
    app.load(speeches())
    app.ask("describe", group_by="gender")
    app.button("Run").press("Enter")
    expect(app.progress).to_contain_text("Pondering")
    app.ask("concordance", phrase="labai")
    expect(app.progress).to_be_hidden()
    app.run()
    app.click("describe is running")
    app.page.reload()
    expect(app.progress).to_contain_text("Pondering")
    expect(app.field("group_by")).to_have_value("gender")
    with app.new_report():
        Path("go").touch()
    assert len(runs()) == 2


def test_cancel_ends_even_work_that_never_looks_up(app, monkeypatch):
    monkeypatch.setattr(pystylo.app.running, "main_finding", slow.deaf)
    app.load(speeches())
    app.ask("describe")
    app.button("Run").click()
    expect(app.progress).to_contain_text("Pondering")
    worker = psutil.Process(int(Path("pid").read_text()))
    app.button("Cancel").press("Enter")
    expect(app.progress).to_be_hidden(timeout=2000)
    deadline = time.monotonic() + 10
    while Path("results").exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not worker.is_running()
    assert not Path("results").exists()
    monkeypatch.setattr(pystylo.app.running, "main_finding", slow.main_finding)
    app.run()


def test_two_tabs_keep_their_own_settings_and_the_next_visit_has_both(app):
    app.load(speeches())
    app.ask("delta")
    other = App(app.page.context.new_page(), app.address)
    with app.page.expect_response("**/state"):
        app.field("chunks").press("7")
    other.ask("concordance")
    with other.page.expect_response("**/state"):
        other.field("phrase").press("a")
    app.page.reload()
    expect(app.field("chunks")).to_have_value("7")
    later = App(app.page.context.new_page(), f"{app.address}#questions/delta")
    expect(later.field("chunks")).to_have_value("7")
    later.ask("concordance")
    expect(later.field("phrase")).to_have_value("a")


def test_a_redraw_warns_of_a_huge_tree_and_a_lone_star_is_refused(app):
    rows = [{"author": "ABCD"[n % 4], "text": f"{prose(0, 3, n)} a b"} for n in range(2100)]
    app.load(write_table("short.csv", rows))
    app.ask("delta", group_by="author")
    app.run()
    app.set("group_by", "")
    app.field("mfw").press_sequentially("20\n")
    expect(app.page.get_by_role("dialog")).to_contain_text("2,100 leaves")
    app.press("Escape")
    app.ask("concordance")
    app.field("phrase").press_sequentially("*\n")
    expect(app.problem).to_be_visible()
    assert len(runs()) == 1


def test_pressing_run_straight_after_typing_gives_a_run_that_stays(app):
    app.load(write_files("novels", authors_texts()))
    app.ask("delta")
    app.run()
    app.field("mfw").press_sequentially("60")
    app.run()
    expect(app.page.locator(".bar")).to_contain_text("Saved as")


def test_a_redraw_that_its_page_never_showed_is_replaced_too(address):
    values = {"corpus": str(write_files("novels", authors_texts()))}
    first = finished_run(address, "describe", **values)["name"]
    for page, expected in ("one", 2), ("one", 2), ("other", 3):
        redraw = {"values": values, "redrawn": first, "page": page}
        last_status(address, ask(address, "questions/describe/run", "POST", redraw))
        assert len(runs()) == expected


def test_redraws_replace_one_another_and_runs_are_named_found_and_deleted(app, monkeypatch):
    calls, tokenise = [], pystylo.corpus.corpus.tokenise
    monkeypatch.setattr(pystylo.corpus.corpus, "tokenise", lambda *given: calls.append(1) or tokenise(*given))
    app.load(write_files("novels", authors_texts()))
    app.ask("delta")
    app.run()
    with app.new_report():
        app.field("distance").select_option("eder")
    with app.new_report():
        app.field("mfw").press_sequentially("60\n")
    assert (len(calls), len(runs())) == (1, 2)
    app.button("Keep…").click()
    app.type("For the paper\n")
    expect(app.page.locator(".bar")).to_contain_text("For the paper")
    with app.new_report():
        app.field("linkage").select_option("average")
    assert len(runs()) == 3

    app.go("Earlier runs")
    app.page.locator(".run").last.get_by_role("button", name="Delete…").click()
    app.press("Enter")
    expect(app.page.locator(".run")).to_have_count(2)
    assert len(list(Path("results").iterdir())) == 2
    app.page.get_by_label("Find a run").press_sequentially("paper")
    app.page.locator(".card").click()
    assert b'distance = "eder"' in app.download_file("study.toml")
    assert app.download_file("dendrogram-60.png").startswith(b"\x89PNG")
    app.button("Work on from these settings").click()
    expect(app.field("linkage")).to_have_value("ward.D")
    expect(app.field("mfw")).to_have_value("60")


def test_texts_that_a_run_wrote_can_be_studied_next(app):
    app.load(speeches())
    app.ask("slice", group_by="gender", chunks="2")
    app.run()
    app.button("Study these texts").click()
    expect(app.page.locator(".cells .name")).to_have_text(["F_1", "F_2", "M_1", "M_2"])
