"""The dialog in which documents are selected."""

from app.driving import expect, speeches, write_table


def test_a_filtered_column_shows_its_ticks_and_the_new_filter_replaces_the_old(app):
    app.load(speeches())
    app.filter("speaker", "Doe, A", "Doe, B")
    expect(app.sizes).to_contain_text("documents6 of 24")
    app.button("Filter by speaker").click()
    expect(app.page.locator("dialog label:has(:checked) span")).to_have_text(["Doe, A", "Doe, B"])
    app.button("Untick all").click()
    app.page.get_by_role("checkbox", name="Doe, C").press("Space")
    app.button("Apply").click()
    expect(app.sizes).to_contain_text("documents3 of 24")
    expect(app.page.locator(".chip")).to_have_count(1)


def test_any_bound_any_value_and_any_column_can_filter(app):
    rows = [{"code": f"c{n}", "year": 2 * n, "Age > 40": "yes" if n % 2 else "no", "text": "a b"} for n in range(3500)]
    app.load(write_table("people.csv", rows))
    app.button("Filter by year").click()
    expect(app.button("Apply")).to_be_enabled()
    app.page.get_by_label("Relation").select_option("lies between")
    app.page.get_by_label("From").press_sequentially("6979")
    app.press("Tab")
    app.type("7001\n")
    expect(app.sizes).to_contain_text("documents10 of")
    app.filter("age > 40", "yes")
    expect(app.sizes).to_contain_text("documents5 of")
    app.button("Filter by code").click()
    expect(app.button("Apply")).to_be_enabled()
    app.page.get_by_label("Find a value").press_sequentially("c3499")
    app.page.get_by_role("checkbox", name="c3499").check()
    app.button("Apply").click()
    expect(app.sizes).to_contain_text("documents1 of")
    app.button("year is at least 6979").click()
    expect(app.page.get_by_label("To", exact=True)).to_have_value("7001")
