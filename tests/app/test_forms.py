"""What the forms offer, and how errors and reports lead back to them."""

import re

import pytest
from app.driving import expect, runs, speeches, write_table
from helpers import authors_texts, prose, write_files

from pystylo.studies import QUESTIONS

MARKUP = "<script>throw 'ran'</script><img src=x onerror='throw 1'>"
FLAG = re.compile(r"(?<!\w)--[a-z]")
MISTAKES = {
    "mwe_measures": "MWE measures",
    "stopwords": "Stop words",
    "feature_list": "Feature list",
    "features-other": "Features",
    "pos": "Parts of speech",
    "pair": "Pair",
    "branch": "Branch",
    "mfw": "MFW",
}


def test_each_error_leads_to_its_field(app):
    app.load(write_files("novels", authors_texts("AB", 2, 300)))
    app.ask("delta")
    app.set("features", "other…")
    for name, label in MISTAKES.items():
        app.set(name, "A_1,nobody" if name == "pair" else "nowhere.txt")
        app.press("Enter")
        link = app.problem.get_by_role("button", name=label).first
        expect(link).to_be_visible()
        expect(app.problem).not_to_contain_text(FLAG)
        app.set(name, "")
        app.page.locator("details[open]").evaluate_all("parts => parts.forEach(part => part.open = false)")
        link.press("Enter")
        expect(app.field(name.removesuffix("-other"))).to_be_focused()


def test_errors_of_reading_lead_to_menus(app):
    text = "\n".join(["who,speech", *(f"{n % 2},ąžuolas {prose(n, 50)}" for n in range(4))])
    app.choose(write_files("old", {"talk.csv": text.encode("cp1257")}) / "talk.csv")
    mended = {"Encoding": ("encoding", "windows-1257"), "Text column": ("text_column", "speech")}
    while mended:
        expect(app.problem).to_contain_text(re.compile("|".join(mended)))
        label = next(label for label in mended if label in app.problem.inner_text())
        name, value = mended.pop(label)
        app.problem.get_by_role("button", name=label).first.click()
        expect(app.field(name)).to_be_focused()
        app.field(name).select_option(value)
    expect(app.page.locator(".quote").first).to_contain_text("ąžuolas")


def test_a_finding_names_fields_and_links_to_them(app):
    app.load(write_files("novels", authors_texts("AB", 1, 300)))
    app.ask("describe")
    app.run()
    expect(app.report.locator("#finding, #trust").filter(has_text=FLAG)).to_have_count(0)
    app.report.get_by_role("link", name="Group by").first.click()
    expect(app.field("group_by")).to_be_focused()
    app.report.get_by_role("link", name="Minimum words").first.click()
    expect(app.field("min_words")).to_be_focused()


def test_forms_offer_only_what_applies_and_mark_what_is_needed(app):
    rows = [{"kind": "ab"[n % 2], "place": "xy"[n // 4], "text": prose(n % 2, 200, n)} for n in range(8)]
    app.load(write_table("nameless.csv", rows))
    app.ask("classify", classifier="delta", distance="eder")
    expect(app.field("label").locator("option")).to_have_text(["choose a column", "kind (2)", "place (2)"])
    expect(app.field("features").locator("[value=pos]")).to_be_disabled()
    app.set("classifier", "nb")
    expect(app.field("distance")).to_be_hidden()
    app.set("label", "kind")
    app.run()
    app.ask("concordance")
    expect(app.page.locator("label", has_text="needed")).to_contain_text("Phrase")
    expect(app.field("features")).not_to_contain_text("character")
    app.ask("compare")
    expect(app.field("group_by")).to_have_attribute("aria-required", "true")
    app.ask("rolling")
    expect(app.field("mfw")).not_to_have_attribute("placeholder", re.compile("-"))


def test_the_known_texts_and_those_in_question_are_told_apart(app):
    app.load(speeches())
    app.ask("attribute")
    known, questioned = (app.page.get_by_role("group", name=name) for name in ("Known texts", "Texts in question"))
    expect(known.locator("#option-where")).to_be_visible()
    expect(questioned.locator("#option-test_where, #option-unknown")).to_have_count(2)
    expect(app.field("outsiders")).to_be_visible()
    app.field("test_where").press("Enter")
    app.page.get_by_label("Column", exact=True).select_option("role")
    app.page.get_by_role("checkbox", name="chair").check()
    app.button("Apply").click()
    expect(questioned).to_contain_text("role is chair")
    expect(known).not_to_contain_text("chair")


def test_the_keyboard_alone_leads_through_the_example_which_can_be_tried_afresh(app):
    def enter(target):
        expect(target).to_be_visible()
        for _ in range(60):
            app.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return app.press("Enter")
        pytest.fail(f"Tab does not reach {target}")

    enter(app.button("Try the example"))
    enter(app.page.get_by_role("link", name="Ask a question"))
    enter(app.page.get_by_role("link", name=QUESTIONS["compare"]))
    with app.new_report():
        enter(app.button("Run"))
    assert "year>=1901" in (runs()[0] / "study.toml").read_text("utf-8")
    expect(app.report.locator("#finding")).not_to_contain_text("too few")
    app.set("group_by", "decade")
    app.go("Texts")
    app.button("Other texts…").click()
    app.button("Try the example").click()
    app.ask("compare")
    expect(app.field("group_by")).to_have_value("party")


def test_the_concordance_shows_all_authors_its_width_and_groups_without_uses(app):
    uses = " ".join(f"{prose(0, 20, n)} laisvė" for n in range(110))
    rows = [{"author": name, "party": "left", "text": uses} for name in "ABCDEFGHIJK"]
    app.load(write_table("uses.csv", [*rows, {"author": "L", "party": "silent", "text": prose(1)}]))
    app.ask("concordance", group_by="party", width="15")
    app.field("phrase").press_sequentially("laisvė")
    app.run()
    expect(app.report.locator("#finding")).to_contain_text("silent")
    for table in app.report.locator("table", has_text="laisvė").all():
        assert set("ABCDEFGHIJK") <= {text.strip() for text in table.locator("td").all_text_contents()}
        assert len(table.locator("td.left").first.text_content().split()) == 15


def test_keyword_lines_show_their_group(app):
    app.load(speeches())
    app.ask("compare", group_by="gender")
    app.run()
    app.report.locator(".keyword").first.press("Enter")
    expect(app.report.locator(".lines").first).to_contain_text(re.compile(r"\b[FM]\b"), use_inner_text=True)


def test_markup_in_names_values_and_texts_is_shown_as_text(app):
    rows = [
        {
            "id": f"{MARKUP}{n}",
            "author": f"{MARKUP}{n % 2}",
            "<b>kind": MARKUP,
            "text": f"{MARKUP} {prose(n % 2, 300, n)}",
        }
        for n in range(6)
    ]
    page = app.page

    def shows_markup(part, text=MARKUP):
        expect(part).to_contain_text(text)
        assert not part.locator("script:not([type]), img[src=x]").count()

    app.load(write_table("<img src=x>.csv", rows))
    page.get_by_text("Reading the files").click()
    app.field("verbatim").check()  # or the reader takes the markup out of the texts
    shows_markup(page.locator(".cells .name").first)
    shows_markup(page.locator(".cells .quote").first)
    shows_markup(page.locator("body > header"), "<img src=x>.csv")
    app.filter("<b>kind", MARKUP)
    shows_markup(page.locator(".chip"))
    app.ask("delta")
    app.run()
    shows_markup(app.report.locator("main"))
    app.go("Earlier runs")
    shows_markup(page.locator(".runs"))
    app.ask("mwe")
    app.run()
    app.click("Curate these expressions")
    page.get_by_role("grid").get_by_text("img src", exact=True).click()
    expect(page.locator(".context h2")).to_have_text("img src")
    shows_markup(page.locator(".context"))
