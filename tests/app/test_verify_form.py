import pandas as pd
from app.driving import expect
from helpers import prose


def test_a_ratio_from_one_loaded_corpus(app):
    sides = {"known": [(20, 0)], "questioned": [(20, 1)], "other": [(n, k) for n in range(8) for k in range(2)]}
    rows = [(f"A{n}", side, prose(n, 600, k)) for side, texts in sides.items() for n, k in texts]
    pd.DataFrame(rows, columns=["author", "part", "text"]).to_csv("texts.csv", index=False)
    app.load("texts.csv")
    app.filter("part", "known")
    app.ask("verify")
    expect(app.field("reference")).to_be_visible()
    for name, part in ("test_where", "questioned"), ("reference_where", "other"):
        app.field(name).press("Enter")
        app.page.get_by_label("Column", exact=True).select_option("part")
        app.page.get_by_role("checkbox", name=part).check()
        app.button("Apply").click()
    app.run()
    expect(app.report.locator(".lead")).to_contain_text("as probable if A20 wrote it as if another writer")
