"""The notebook runs, and on the real novels it finds what the first study says."""

import json
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, write_first_novels

AUTHORS = ("ABronte", "Austen", "CBronte", "Dickens", "EBronte", "Eliot", "Trollope")


def run_notebook():
    cells = json.loads((ROOT / "examples/first_study.ipynb").read_text("utf-8"))["cells"]
    names = {}
    exec("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"), names)
    return names


def test_the_notebook_runs(cli):
    write_first_novels("novels")
    names = run_notebook()
    assert names["answer"].authors[0] == "CBronte" and "EBronte" not in names["answer"].candidates
    assert Path("tree.pdf").exists() and (names["folder"] / "report.html").exists()


def test_the_real_novels_give_what_the_study_says(cli, shared):
    Path("novels").mkdir()
    for novel in (shared / "corpora/british-fiction").iterdir():
        if novel.name.startswith(AUTHORS):
            shutil.copy(novel, "novels")
    names = run_notebook()
    answer, lengths = names["answer"], names["reliability"].to_frame()
    assert "holds in all 10 trees" in " ".join(names["trees"].findings)
    assert answer.verdicts[0] == "CBronte" and answer.verdicts[1] in ("none", "undecided")
    assert answer.outsider[1] > answer.probabilities[1].max()
    assert list(lengths.accuracy[[100, 500]]) == pytest.approx([0.6, 0.9], abs=0.06)
    assert list(lengths.found[[1000, 5000]]) == pytest.approx([1 / 3, 2 / 3], abs=0.08)
