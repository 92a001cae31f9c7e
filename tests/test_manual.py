"""Every command and every piece of Python in the manual runs, and so does every example."""

import re
import runpy
import shlex
from pathlib import Path

import pandas as pd
import pytest
from helpers import ROOT, authors_texts, metre, play, prose, write_files, write_first_novels
from parliament import parliament

from pystylo.cli.main import main

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "corpora/README.md"]
EXAMPLES = {
    "custom_distance": ("novels", "hellinger"),
    "federalist": ("papers", "Disputed_1  Madison"),
    "gender_study": ("speeches.csv", "is real"),
    "paper_figure": ("novels A", "Works by A"),
    "party_study": ("speeches.csv 8 9", "The next term"),
    "stylo_classify": ("novels disputed", "gaussian-nb"),
    "topic_study": ("sentences.csv lt", "chars:7"),
}


@pytest.fixture(autouse=True)
def files_that_the_manual_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nltk.data.path", [])
    speeches = parliament(speakers=12, speeches=20, length=100, gap=0.6)
    speeches.assign(role="regular", term=8 + (speeches.year > "1999")).to_csv("speeches.csv", index=False)
    topics = [(f"topic {n % 2}", prose(n % 2, 20, n)) for n in range(20)]
    pd.DataFrame(topics, columns=["label", "text"]).to_csv("sentences.csv", index=False)
    metre().to_csv("metre.csv", index=False)
    for folder in "novels", "corpus":
        write_files(folder, authors_texts())
    write_files(".", {"othello.xml": play(0), "plays/a.xml": play(0), "plays/b.xml": play(1)})
    write_files("disputed", {"B_letter": prose(1, seed=9)})
    write_files("papers", authors_texts(["Hamilton", "Madison", "Jay"]) | {"Disputed_1": prose(1, seed=9)})
    write_files(".", {"collaboration": f"{prose(0, 1500, 9)} {prose(1, 1500, 9)}"})


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [shlex.split(line)[1:] for line in lines if line.startswith("pystylo ") and line != "pystylo gui"]


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_commands(page, capsys):
    if page.name == "first-study.md":
        write_first_novels("novels")
    for arguments in commands(page):
        assert main(arguments) == 0, capsys.readouterr().err


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_python(page):
    names = {}
    exec("".join(blocks(page, "python")), names)
    assert "pystylo" in names


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("examples/*.py")))
def test_examples(name, monkeypatch, capsys):
    arguments, printed = EXAMPLES[name]
    monkeypatch.setattr("sys.argv", [name, *arguments.split()])
    runpy.run_path(ROOT / f"examples/{name}.py")
    assert printed in capsys.readouterr().out


def test_links_lead_somewhere():
    for page in PAGES:
        for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            linked = Path(page.parent, target or page.name)
            assert linked.exists(), f"{page.name}: {target}"
            titles = re.findall("^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE) if heading else [""]
            assert heading in [re.sub(r"[^\w ]", "", title.lower()).replace(" ", "-") for title in titles], page.name
