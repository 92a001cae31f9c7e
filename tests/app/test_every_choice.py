"""No choice that a menu offers may crash or be refused.

The menus are read from the page. Each run takes an untried choice from as many of them as it can.
"""

from pathlib import Path

import pytest
from app.driving import App, ask, expect, finished_run, last_status
from helpers import WORDS, prose, write_files

from pystylo.app.forms import all_forms
from pystylo.app.workspace import write_json
from pystylo.studies import QUESTIONS

OFFERED = """() => Object.fromEntries([...document.querySelectorAll("select[id^=option-]")].map((menu) => [
    menu.id.slice("option-".length),
    [...menu.options].filter((one) => !one.disabled && !["", "…"].includes(one.value)).map(({ value }) => value),
]))"""
AS_THE_PAGE_SENDS = """async ([command, own]) => {
    (await import("./static/state.js")).state.own[command] = own;
    return (await import("./static/form/values.js")).allValues(command);
}"""
# What a user has to type, and the least work that still tries each choice.
TYPED = {
    "phrase": WORDS[0][:2] + "*",
    "test_where": ["title=4"],
    "reference": "others",
    "permutations": 99,
    "chance_trees": 2,
    "folds": "2",
    "mwe_min_count": 2,
}
OF_THE_FILES = ("encoding", "divide", "stylo_format")  # only what the files really are can be right
TAGS = ["NOUN", "VERB", "ADJ", "ADP", "PRON", "ADV", "DET", "AUX"]


def tagged(text):
    words, lines = text.split(), []
    for start in range(0, len(words), 10):
        sentence = [(word, word[:2], TAGS[WORDS.index(word) % len(TAGS)]) for word in words[start : start + 10]]
        for number, (form, lemma, tag) in enumerate([*sentence, (".", ".", "PUNCT")], 1):
            lines.append(f"{number}\t{form}\t{lemma}\t{tag}\t_\t_\t_\t_\t_\t_")
        lines.append("")
    return "\n".join(lines) + "\n"


@pytest.fixture
def loaded(page, address):
    """Tagged texts by eight authors of two parties, each with four titles from as many years."""
    works = [(author, title) for author in range(8) for title in range(1, 5)]
    files = {f"A{author}_{title}.conllu": tagged(prose(author, 700, title)) for author, title in works}
    rows = [f"A{author}_{title},{'LR'[author % 2]},{1990 + author // 4 + 2 * title}\n" for author, title in works]
    write_files("texts", files | {"metadata.csv": "file,party,year\n" + "".join(rows)})
    write_files("others", {f"B{n // 3}_{n}.conllu": tagged(prose(10 + n // 3, 700, n)) for n in range(36)})
    write_json(Path("pystylo-app/forms.json"), {"texts": {"corpus": "texts", "language": "English"}})
    app = App(page, address)
    expect(app.sizes).to_contain_text("documents32")
    return app


def changes_design(field):
    return field["control"].startswith("column") and field["section"] != "Figures"


def rounds(untried, fields):
    """Sets of choices that together hold each one. A column that changes the whole design is tried alone."""
    while untried := {name: values for name, values in untried.items() if values}:
        chosen = {}
        for name in sorted(untried, key=lambda name: (changes_design(fields[name]), -len(untried[name]))):
            needs, is_column = fields[name]["only_with"], changes_design(fields[name])
            fits = all(chosen.get(other, wanted[0]) in wanted for other, wanted in needs.items())
            if name in chosen or not fits or (is_column and chosen):
                continue
            for other, wanted in needs.items():
                fresh = [value for value in untried.get(other, []) if value in wanted]
                chosen.setdefault(other, [*fresh, *wanted][0])
            chosen[name] = untried[name][0]
            if is_column:
                break
        untried = {name: [value for value in values if value != chosen.get(name)] for name, values in untried.items()}
        yield chosen


def refusals(app, command, fields, typed):
    for name in fields.keys() & {"group_by", "label"}:  # on which the other menus of columns depend
        app.set(name, "party")
    offered = {name: values for name, values in app.page.evaluate(OFFERED).items() if name in fields}
    for chosen in rounds(offered, fields):
        stand_ins = {"group_by": "party", "chunk_size": 300}
        chosen = {name: stand_ins[name] if value == "*" else value for name, value in chosen.items()}
        chosen = {name: {"true": True}.get(value, value) for name, value in chosen.items()}
        values = app.page.evaluate(AS_THE_PAGE_SENDS, [command, typed | chosen])
        status = last_status(app.address, ask(app.address, f"questions/{command}/run", "POST", {"values": values}))
        if "report.html" not in status.get("result", {}).get("files", []):
            yield f"{chosen}: {status.get('error')}\n"


@pytest.mark.parametrize("command", QUESTIONS)
def test_every_choice_of_a_question_gives_a_report(loaded, command, request):
    fields = {field["name"]: field for field in all_forms()["questions"][command]["fields"]}
    typed = {name: value for name, value in TYPED.items() if name in fields}
    if command == "rolling":  # the known texts must each hold two windows
        typed["window"] = 300
    if "folds" in fields:  # cross-validation takes the place of texts in question
        del typed["test_where"]
    for name, field in fields.items():
        if field["needed"] and field["control"] == "column":
            typed[name] = "year" if field["takes"] == "scale" else "party"
    if "model" in fields:
        typed["model"] = str(request.getfixturevalue("spacy_model"))
    loaded.ask(command)
    assert not (refused := "".join(refusals(loaded, command, fields, typed))), refused


def test_every_choice_of_the_texts_page_gives_a_report(loaded):
    fields = {field["name"]: field for field in all_forms()["shared"]}
    fields = {name: field for name, field in fields.items() if name not in OF_THE_FILES}
    assert not (refused := "".join(refusals(loaded, "describe", fields, {}))), refused


@pytest.mark.parametrize("name", OF_THE_FILES)
def test_every_way_to_read_gives_a_report_on_files_that_fit_it(address, name):
    speech = f"<sp><speaker>A</speaker><p>{prose(0, 50)}</p></sp>"
    parts = "".join(f'<div type="{kind}" n="1"><l>{prose(1, 50)}</l></div>' for kind in ("chapter", "poem"))
    play = f'<div type="act" n="1"><div type="scene" n="1">{speech}</div></div>'
    work = f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>{play}{parts}</body></text></TEI>'
    (field,) = (field for field in all_forms()["shared"] if field["name"] == name)
    for value in (choice["value"] for choice in field["choices"]):
        files = {"A_1.txt": prose(0).encode(value)} if name == "encoding" else {"A_1.xml": work}
        run = finished_run(address, "describe", corpus=str(write_files(value, files)), **{name: value})
        assert "report.html" in run["files"]
