"""Text flows one way through the packages, and imports point back along it."""

import ast
import subprocess
import sys

from helpers import ROOT

FLOW = [
    *("wording", "support", "corpus", "reading", "features", "distances", "trees"),
    *("evaluation", "models", "evidence", "groups", "classification", "authorship", "exploration", "stylo"),
    *("plots", "results", "report", "studies", "app", "cli"),
]


def test_imports_point_back_along_the_flow():
    """Only top-level imports count: a verb such as `tree.plot()` imports the next stage when it is called."""
    backwards = [
        f"{file.relative_to(ROOT)} imports {node.module}"
        for file in ROOT.glob("pystylo/*/**/*.py")
        for node in ast.parse(file.read_text("utf-8")).body
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pystylo.")
        if FLOW.index(node.module.split(".")[1]) > FLOW.index(file.relative_to(ROOT).parts[1])
    ]
    assert backwards == []


def test_heavy_libraries_load_only_when_used():
    script = "import sys, pystylo.cli.main; print('numpy' in sys.modules); pystylo.read(['a b']); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert printed[0] == "False"
    assert {"pandas", "sklearn", "nltk", "matplotlib", "scipy"}.isdisjoint(printed)
