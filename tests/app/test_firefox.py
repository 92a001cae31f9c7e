"""The main path in a second browser."""

from app.driving import runs, speeches
from app.firefox import eventually, firefox
from helpers import read_csv

ENTER, CONTROL = "\ue007", "\ue009"  # WebDriver's codes


def test_from_texts_through_metadata_and_curation_to_a_tree(address):
    with firefox() as browser:

        def find(selector):
            return browser.find_element("css selector", selector)

        def showing(text, element="*"):
            return browser.find_element("xpath", f"//{element}[contains(text(), '{text}')]")

        def press(keys, held=None):
            presses = browser.actions.sequence("key", "keyboard")
            (presses.key_down(held).send_keys(keys).key_up(held) if held else presses.send_keys(keys)).perform()

        browser.set_window_rect(width=1366, height=850)
        browser.navigate(address)
        find("input[type=file]").send_keys(str(speeches()))
        find("[aria-label='Filter by role']").click()
        showing("regular", "dialog//span").click()
        showing("Apply").click()
        eventually(lambda: "16 documents" in find(".loaded").text)
        showing("Add a column").click()
        press(f"house{ENTER}")
        find("[aria-label^='house of']")
        press("a", held=CONTROL)
        press(f"upper{ENTER}")
        showing("Saved")

        showing("Ask a question").click()
        find(".card[href='#questions/mwe']").click()
        showing("Run", "button").click()
        showing("Curate these").click()
        find("mark")
        press(f"/ačiū labai{ENTER}r")
        showing("1 rejected")
        showing("Use the list for a tree").click()
        find("#option-group_by [value=gender]").click()
        find("#option-chunks").send_keys(f"3{ENTER}")
        browser.switch_to_frame(find("iframe:not(.loading)"))
        eventually(find("figure").is_displayed)

    tree = runs()[0]
    assert list(read_csv(tree / "samples.csv")["group"]) == list("FFFMMM")
    assert "ačiū labai" not in (tree / "features.txt").read_text("utf-8")
    assert set(read_csv(tree / "inputs/metadata.csv")["house"]) == {"upper"}
