"""The founding study, through the real command and a real browser."""

from pathlib import Path

from app.driving import App, expect, gui, speeches
from helpers import read_csv


def test_a_study_in_the_browser_gives_the_tree_of_the_command_line(page, cli):
    table, requested = speeches(), []
    page.on("request", lambda request: requested.append(request.url))
    with gui("--no-browser") as address:
        app = App(page, address)
        page.locator("input[type=file]").set_input_files(table)
        app.filter("role", "regular")
        expect(page.locator(".sizes")).to_contain_text("documents16 of 24")

        app.ask("mwe", group_by="gender")
        app.run()
        app.report.get_by_role("button", name="ačiū labai").first.click()
        expect(app.report.locator(".lines b").first).to_have_text("Ačiū labai")

        app.click("Curate these expressions")
        expect(page.locator("mark").first).to_have_text("Ačiū labai")
        first = page.locator(".expression").all_inner_texts()[:4]
        page.keyboard.type("rkkr")
        expect(page.locator(".tally")).to_contain_text("2 kept · 2 rejected")
        app.button("Use the list for a tree →").click()

        app.ask("delta", group_by="gender", chunks="4", mfw="20-100", distance="eder")
        app.run()
        slider = app.report.get_by_role("slider")
        drawn = app.report.locator("#sweep .tree").inner_html()
        slider.press("Home")
        expect(app.report.locator("#sweep output")).to_contain_text("20 ")
        assert app.report.locator("#sweep .tree").inner_html() != drawn
        from_slider = app.download(app.report.locator("#sweep").get_by_role("button", name="Newick"))
        downloaded = {name: app.download_file(name) for name in ("dendrogram-100.nwk", "consensus.nwk", "features.txt")}

    (curated,) = Path("pystylo-app").glob("lists/*/curated-mwe.csv")
    assert list(read_csv(curated)["expression"][:2]) == first[1:3]
    features = set(downloaded["features.txt"].decode().splitlines())
    assert first[0] not in features and first[3] not in features

    options = ["--where", "role=regular", "--group-by", "gender", "--chunks", 4, "--mfw", "20-100"]
    same = cli("delta", table, *options, "--distance", "eder", "--feature-list", curated)
    assert downloaded == {name: (same / name).read_bytes() for name in downloaded}
    assert from_slider.strip() == (same / "dendrogram-20.nwk").read_bytes().strip()
    assert all(url.startswith((address, "data:", "blob:")) for url in requested)
