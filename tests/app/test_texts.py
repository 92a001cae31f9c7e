"""The table of documents: reading, describing, adding and removing."""

from pathlib import Path

from app.driving import App, expect, runs, speeches, write_table
from helpers import authors_texts, prose, read_csv, write_files

from pystylo.app.workspace import read_json

LETTERS = {f"letter{n}.txt": prose(n > 3, 600, n) for n in range(1, 7)}


def cells(app, column):
    return app.page.locator(f".cells .rows .line > :nth-child({column + 2})")


def paste(app, text):
    app.page.context.grant_permissions(["clipboard-write"])
    app.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    app.press("Control+v")


def typed_table(app):
    expect(app.page.locator(".documents").get_by_role("status")).to_have_text("Saved")
    (table,) = Path("pystylo-app/metadata").glob("*/metadata.csv")
    return read_csv(table, dtype=str, index_col="file")


def test_authors_that_are_typed_in_colour_the_tree_and_the_run_can_be_repeated(app, cli):
    app.drop(".dropzone", LETTERS)
    cells(app, 0).first.click()
    app.press("Shift+ArrowDown", "Shift+ArrowDown")
    app.type("Žemaitė\n")
    app.type("Biliūnas\nBiliūnas\nmistake\n")
    app.press("Control+z")
    expect(cells(app, 0).last).to_have_text("")
    app.type("Biliūnas\n")
    assert list(typed_table(app)["author"]) == ["Žemaitė"] * 3 + ["Biliūnas"] * 3
    expect(app.sizes).to_contain_text("authors2")

    app.ask("delta")
    expect(app.field("group_by")).to_contain_text("author (2)")
    app.run()
    assert set(read_csv(runs()[0] / "samples.csv")["group"]) == {"Žemaitė", "Biliūnas"}
    app.go("Texts")
    cells(app, 0).first.click()
    app.type("Someone else\n")
    typed_table(app)
    assert cli("run", runs()[0]).text("samples.csv") == (runs()[0] / "samples.csv").read_text("utf-8")


def test_a_column_is_pasted_or_filled_for_all_that_are_found_and_the_users_table_stays(app):
    own = "file;place\nA_1.txt;Kaunas\nB_1.txt;Vilnius\n"
    folder = write_files("novels", authors_texts("AB", 2) | {"metadata.csv": own})
    app.load(folder)
    app.button("Add a column…").click()
    app.type("Year\n")
    expect(app.page.get_by_label("year of A_1")).to_be_focused()
    paste(app, "1\n2\n3\n4\n5\n")
    expect(app.page.locator(".documents")).to_contain_text("Nothing was pasted")
    paste(app, "-44\r\n1902\r\n1903\r\n1904\r\n")
    app.page.get_by_label("Find documents").press_sequentially("b_\n")
    app.press("Control+a")
    app.type("1950\n")
    table = typed_table(app)
    assert list(table["year"]) == ["'-44", "1902", "1950", "1950"]
    assert list(table["place"]) == ["Kaunas", "", "Vilnius", ""]
    assert (folder / "metadata.csv").read_text() == own
    app.page.reload()
    expect(app.page.get_by_role("row", name="A_1").get_by_role("gridcell", name="-44", exact=True)).to_be_visible()


def test_a_dropped_table_is_offered_as_metadata_and_the_only_grouping_is_used(app):
    app.drop(".dropzone", LETTERS)
    expect(cells(app, 0)).to_have_count(6)
    app.drop(".view", {"other.csv": "file,kind\nnone.txt,x\n"})
    app.button("Metadata of these texts").click()
    expect(app.problem).to_contain_text("letter1")
    app.button("Close").click()
    rows = "".join(f"letter{n}.txt,{'prose' if n > 3 else 'verse'},{1805 + 3 * (n // 2)}\n" for n in range(1, 7))
    app.drop(".view", {"about.csv": f"file,genre,year\n{rows}"})
    expect(app.button("Metadata of these texts")).to_be_focused()
    app.press("Enter")
    expect(app.button("Filter by genre")).to_be_visible()
    app.ask("classify")
    expect(app.field("label").locator(":checked")).to_have_text("genre (automatic)")
    app.ask("delta")
    app.run()
    assert set(read_csv(runs()[0] / "samples.csv")["group"]) == {"prose", "verse"}


def test_texts_are_read_added_and_removed_without_touching_the_users_folder(app):
    folder = write_files("letters", LETTERS)
    app.load(folder)
    cells(app, 0).first.click()
    app.type("Ona\n")
    app.press("ArrowLeft", "Enter")
    expect(app.page.locator(".reader")).to_have_text(LETTERS["letter2.txt"])
    app.press("Escape")
    app.button("Remove…").click()
    app.press("Enter")
    expect(app.sizes).to_contain_text("documents5")
    app.drop(".view", {"letter7.txt": prose(0)})
    expect(app.page.locator(".cells .name")).to_have_text([f"letter{n}" for n in (1, 3, 4, 5, 6, 7)])
    expect(cells(app, 0).first).to_have_text("Ona")
    assert sorted(path.name for path in folder.iterdir()) == list(LETTERS)


def test_files_added_to_a_chosen_folder_are_counted(app):
    app.load(write_files("novels", authors_texts("AB", 1)))
    write_files("novels", {"C_1": prose(2)})
    app.go("Questions")
    expect(app.page.locator("header .loaded")).to_contain_text("3 documents")
    app.go("Texts")
    expect(cells(app, 0)).to_have_count(3)
    write_files("novels", {"D_1": prose(3)})
    app.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(cells(app, 0)).to_have_count(4)


def test_renaming_the_working_folder_keeps_the_upload(app):
    app.drop(".dropzone", LETTERS)
    expect(app.sizes).to_contain_text("documents6")
    Path.cwd().rename(Path.cwd().with_suffix(".renamed"))
    later = App(app.page.context.new_page(), app.address)
    expect(later.sizes).to_contain_text("documents6")
    later.ask("describe")
    later.run()


def test_a_cancelled_upload_changes_nothing(app):
    app.load(speeches())
    app.filter("role", "regular")
    held = []
    app.page.route("**/texts/upload", lambda route: held.append(route))
    app.button("Other texts…").click()
    app.drop(".dropzone", LETTERS)
    expect(app.page.get_by_text("Copying 6 files")).to_be_visible()
    with app.page.expect_event("requestfailed"):
        app.press("Escape")
    app.page.unroute_all(behavior="ignoreErrors")
    app.press("Escape")
    expect(app.sizes).to_contain_text("documents16 of 24")
    assert held and not Path("pystylo-app/uploads").exists()


def test_the_chooser_takes_a_pasted_path_in_quotes_and_lists_every_file(app):
    folder = write_files("many texts", {f"A_{n:03}": f"text number {n}" for n in range(400)}).resolve()
    app.button("Choose a folder or table…").click()
    expect(app.page.get_by_label("Path")).not_to_be_empty()
    paste(app, f'"{folder}"')
    expect(app.button("A_000.txt")).to_be_visible()
    app.page.locator(".listing").hover()
    app.page.mouse.wheel(0, 20_000)
    expect(app.button("A_399.txt")).to_be_in_viewport()
    app.button("Use the folder “many texts”").click()
    expect(app.sizes).to_contain_text("documents400")


def test_a_table_of_numbers_serves_in_place_of_texts(app):
    rows = [{"sample": f"P{n}", "genre": "ab"[n % 2], "rhyme": n % 2 + n / 9, "pauses": n * n / 7} for n in range(8)]
    app.choose(write_table("metre.csv", rows))
    expect(app.page.locator(".summary")).to_contain_text("8 rows and 2 measurements")
    app.ask("delta", color_by="genre")
    app.run()
    assert "genre" in read_json(runs()[0] / "summary.json")["findings"][0]
