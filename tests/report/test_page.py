"""The report in a real browser."""

import re

import pytest
from helpers import authors_texts, newick_edges, prose, write_files

import pystylo
from pystylo.report import slider

HOSTILE = "</script><script>window.hit=1</script><img src=x onerror=window.hit=1><!-- 'q' \"$&\""


def show(page, results):
    page.goto((results / "report.html").as_uri())


def downloaded(page, selector):
    with page.expect_download() as started:
        page.click(selector)
    return started.value.suggested_filename, started.value.path().read_bytes()


def column(page, table, number):
    return page.locator(f"[data-table={table}] tbody tr td:nth-child({number})").all_text_contents()


def speeches(texts):
    table = pystylo.Table.of({"id": list(texts), "author": [name[:-2] for name in texts], "text": [*texts.values()]})
    return write_files(".", {"speeches.csv": table.to_csv()}) / "speeches.csv"


@pytest.fixture
def corpus(cli):
    write_files("corpus", authors_texts())


@pytest.mark.parametrize("linkage", ["ward.D", "nj"])
def test_the_slider_draws_and_saves_the_trees_of_the_command_line(cli, corpus, page, linkage):
    results = cli("delta", "--mfw", "10-50", "--linkage", linkage)
    show(page, results)
    assert downloaded(page, "#newick") == ("dendrogram-50.nwk", (results / "dendrogram-50.nwk").read_bytes())
    last = page.inner_html("#sweep .tree")

    page.focus("#mfw")
    for _ in range(3):
        page.keyboard.press("ArrowLeft")
    alone = pystylo.Delta(mfw="20", linkage=linkage).run()
    assert page.inner_text("#sweep output").startswith("20 most frequent words")
    assert page.inner_html("#sweep .tree") != last
    tree = alone.value.tree
    assert page.locator(".leaf").all_text_contents() == list(tree.metadata.names[tree.leaf_order()])
    name, newick = downloaded(page, "#newick")
    assert name == "dendrogram-20.nwk"
    lengths, expected = ({s: e[0] for s, e in newick_edges(t).items()} for t in (newick.decode(), tree.to_newick()))
    assert lengths == pytest.approx(expected)
    assert b"20 most frequent words" in downloaded(page, "#svg")[1]
    for selector in "[data-save='consensus.nwk']", "[data-picture='consensus.png']", "[data-save='study.toml']":
        name, content = downloaded(page, selector)
        assert content == (results / name).read_bytes()


@pytest.mark.parametrize("options", [[], ["--no-caption", "--highlight", "B=red"]])
def test_the_saved_svg_is_the_step_on_screen(cli, corpus, page, options):
    show(page, cli("delta", "--mfw", "10-50", *options))
    page.focus("#mfw")
    page.keyboard.press("ArrowLeft")
    saved = downloaded(page, "#svg")[1].decode()
    assert saved.replace(' xmlns="http://www.w3.org/2000/svg"', "") == re.sub(
        r"></(path|rect)>", "/>", page.inner_html("#sweep .tree")
    )
    caption = " ".join(page.locator("#sweep .caption, #left-out").all_text_contents())
    assert caption.startswith("Burrows's Delta on 40 most frequent words; ward.D linkage.")
    assert ("ward.D" in saved) == (not options)
    assert page.locator(".leaf[fill='#ff0000']").count() == (3 if options else 0)


def test_tables_sort_by_value_and_keywords_open_their_lines(cli, page):
    write_files("corpus", {"A_1": prose(0, 3000) + " Tik vienas: Ačiū labai, tarė ji." * 1200, "B_1": prose(1, 3000)})
    show(page, cli("mwe"))
    keyword = page.locator("[data-table=mwe] .keyword", has_text="ačiū labai")
    keyword.click()
    assert page.locator(".lines b").all_text_contents() == ["Ačiū labai"] * 5
    assert page.locator(".lines .text").first.text_content().startswith(", tarė ji.")
    keyword.click()
    assert page.locator(".lines").count() == 0

    keyword.click()
    for descending in True, False:
        page.click("[data-table=mwe] th:has-text('count') >> nth=0")
        counts = [int(text.replace(",", "")) for text in column(page, "mwe", 2)]
        assert counts == sorted(counts, reverse=descending)
    assert counts[0] < 10 < 1000 < counts[-1]


@pytest.mark.parametrize("command", [["delta", "--mfw", "10-30"], ["mwe"]])
def test_users_text_stays_text_and_nothing_is_fetched(cli, page, command):
    texts = {HOSTILE + name: f"{HOSTILE} " * 30 + text for name, text in authors_texts().items()}
    results, requests = cli(*command, speeches(texts), "--verbatim", "--where", f"author!={HOSTILE}C"), []
    page.on("request", lambda request: requests.append(request.url))
    show(page, results)
    if command == ["mwe"]:
        page.click("[data-table=mwe] .keyword:text-is('src x'), [data-table=mwe] .keyword:text-is('img src')")
        assert "onerror=window.hit=1>" in page.inner_text(".lines")
    else:
        assert f"{HOSTILE}A_1" in page.locator(".leaf").all_text_contents()
        assert downloaded(page, "#newick")[1] == (results / "dendrogram-30.nwk").read_bytes()
    assert HOSTILE in page.inner_text("#read")
    assert page.evaluate("window.hit") is None
    assert page.locator("script:not([type])").count() == 1
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [page.url]


def test_the_policy_stops_a_script_that_got_in(cli, corpus, chromium):
    report = cli("describe") / "report.html"
    report.write_text(report.read_text("utf-8").replace("<main>", "<main><script>window.hit=1</script>"), "utf-8")
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(report.as_uri())
        assert page.locator("script:not([type])").count() == 2
        assert page.evaluate("window.hit") is None


def test_without_scripts_a_sweep_still_shows_its_last_tree(cli, corpus, chromium):
    with chromium.new_context(java_script_enabled=False) as context:
        show(page := context.new_page(), cli("delta", "--mfw", "10-20"))
        assert page.is_visible("[data-figure=dendrogram-20] img")
        assert not page.is_visible("#sweep")


def test_a_large_study_gives_a_small_page_that_says_what_it_omits(cli, page, monkeypatch):
    monkeypatch.setattr(slider, "_MOST_LEAVES", 2200)
    write_files("corpus", authors_texts(each=1, length=6000))
    results = cli("delta", "--chunk-size", 25, "--mfw", "20-200")
    assert (results / "distances-200.csv").stat().st_size > 3e6
    assert (results / "report.html").stat().st_size < 1.2e6
    show(page, results)
    assert "3 of the 10 trees" in page.inner_text("#sweep figcaption")
    assert re.search(r"\d+ of 720 rows, \d+ of 721 columns", page.inner_text("[data-table=distances-200] summary"))
    assert downloaded(page, "#newick")[1] == (results / "dendrogram-200.nwk").read_bytes()


def test_on_paper_there_are_no_controls_and_no_row_is_hidden(cli, corpus, page):
    show(page, cli("mwe"))
    clipped = "document.querySelector('[data-table=mwe] .scroll')"
    clipped = f"{clipped}.scrollHeight > {clipped}.clientHeight + 1"
    assert page.evaluate(clipped)
    page.emulate_media(media="print")
    assert not page.evaluate(clipped)
    assert page.locator("nav:visible, .saves:visible").count() == 0
