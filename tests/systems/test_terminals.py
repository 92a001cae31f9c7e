"""What differs between systems in shells, consoles and memory."""

import json
import os
import subprocess
import sys

import psutil
import pytest
from helpers import ROOT, write_files

from pystylo.cli.console import ProgressLine
from pystylo.support.errors import InputError, must_fit
from pystylo.wording import shell

WORDS = ["year>=1990", "a b", "a|b&c", "Žemaitė", "it's", 'say "a>b"', "", "C:\\my texts\\", "{author}_{title}", "a,b^"]


def test_printed_words_survive_this_systems_shell(tmp_path):
    write_files(tmp_path, {"echo.py": "import json, sys; print(json.dumps(sys.argv[1:]))"})
    line = " ".join(map(shell.shell_word, [sys.executable, "echo.py", *WORDS]))
    assert json.loads(subprocess.check_output(line, shell=True, cwd=tmp_path)) == WORDS


def test_windows_gets_double_quotes(monkeypatch):
    monkeypatch.setattr(shell, "_ON_WINDOWS", True)
    assert list(map(shell.shell_word, ["year>=1990", r"D:\tekstai\ž.txt"])) == ['"year>=1990"', r"D:\tekstai\ž.txt"]


@pytest.mark.parametrize(("encoding", "shown"), [("", "ačiū".encode()), ("cp1252", rb"a\u010di\u016b")])
def test_lithuanian_in_a_pipe(tmp_path, encoding, shown):
    write_files(tmp_path / "corpus", {"A_1": "Ačiū labai"})
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": encoding}
    assert shown in subprocess.check_output(
        [sys.executable, "-m", "pystylo", "describe"], cwd=tmp_path, env=environment
    )


def test_progress_needs_no_escape_codes(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    progress = ProgressLine()
    for task in "Tokenising", "Writing":
        progress._due = 0
        progress(task, 1, 2)
    progress.close()
    assert capsys.readouterr().err.split("\r") == ["", "Tokenising: 50%", "Writing: 50%   ", " " * 15, ""]


def test_the_memory_limit_is_the_machines():
    memory = psutil.virtual_memory().total
    must_fit(memory, "This", "")
    with pytest.raises(InputError, match=f"the limit here is {memory / 1e9:,.0f} GB"):
        must_fit(memory + 1, "This", "")
