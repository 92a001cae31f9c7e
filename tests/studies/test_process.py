"""The command among signals, pipes and careless command lines."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, authors_texts, write_files

from pystylo.cli.arguments import parse_study
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.options import options_of
from pystylo.support.errors import InputError

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")
pytestmark = pytest.mark.usefixtures("corpus")


@pytest.fixture
def corpus(cli):
    return write_files("corpus", authors_texts(length=50))


def start(*arguments, first="", **streams):
    script = f"{first}\nfrom pystylo.cli.main import start\nstart()"
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, env=environment, **streams)


def files(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("command", QUESTIONS)
def test_no_repeated_option_is_dropped(command):
    for about in options_of(study_class(command)):
        if about.position is None and about.type not in (bool, tuple) and not about.is_list:
            with pytest.raises(InputError, match=f"{about.flag} is given twice"):
                parse_study(command, [about.flag, "1", about.flag, "2"])


def test_repeats_of_a_list_add_up():
    study, _ = parse_study("delta", ["--format", "svg", "--format", "pdf", "--where", "a=1", "--where", "b=2"])
    assert (study.writing.formats(), study.selecting.where) == (["svg", "pdf"], ("a=1", "b=2"))


@pytest.mark.parametrize(("command", "out"), [("slice", "corpus"), ("slice", "."), ("delta", "corpus")])
def test_results_never_land_among_the_texts(cli, command, out):
    assert "among the texts" in cli.fails(command, "corpus", "--chunks", 2, "--out", out, "--overwrite")


def test_results_below_the_corpus_are_not_read_as_texts(cli):
    cli("slice", "--out", "corpus/samples")
    assert cli("describe").summary["documents"] == 9


@posix
def test_sigterm_while_results_are_replaced_brings_the_old_ones_back(cli):
    cli("slice", "--out", "out")
    before = files(".")
    halfway = """
import itertools, pathlib, signal
moves, rename = itertools.count(), pathlib.Path.rename
def terminated(*paths):
    if next(moves) in (20, 22):  # the second comes while the first is undone
        signal.raise_signal(signal.SIGTERM)
    rename(*paths)
pathlib.Path.rename = terminated
"""
    run = start("slice", "--chunks", "2", "--out", "out", "--overwrite", first=halfway)
    assert (run.returncode, run.stderr) == (143, "pystylo: interrupted.\n")
    assert files(".") == before


@posix
@pytest.mark.parametrize("module", ["argparse", "pystylo.wording", "numpy._core"])
def test_ctrl_c_at_start_up_gives_no_traceback(module):
    hook = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(name, *rest):
        if name == "{module}":
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter)
"""
    run = start("describe", first=hook)
    assert (run.returncode, run.stderr) == (130, "pystylo: interrupted.\n")


@posix
@pytest.mark.parametrize("arguments", [["describe", "--out", "out"], ["--help"]])
@pytest.mark.parametrize("how", ["closed", "broken"])
def test_a_closed_standard_output_is_no_fault(arguments, how):
    reader, writer = os.pipe()
    os.close(reader)
    run = start(*arguments, stdout=writer, preexec_fn=(lambda: os.close(1)) if how == "closed" else None)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, "")
    assert Path("out/report.html").exists() == ("out" in arguments)


@posix
def test_stopping_the_taggers_prints_one_line(spacy_model):
    write_files("long", {"a": "It rained on. " * 60_000})
    at_first_batch = """
import signal, pystylo.tagging.annotation
pystylo.tagging.annotation._has_tags = lambda result: signal.raise_signal(signal.SIGTERM)
"""
    run = start("annotate", "long", "--model", spacy_model, "--workers", "2", first=at_first_batch)
    said = [line for line in run.stderr.splitlines() if not line.endswith("%")]
    assert (run.returncode, said) == (143, ["pystylo: interrupted."])


def test_the_commands_own_process_gives_the_same_files(cli):
    """It trims what libraries do at import, and leaves without freeing its objects."""
    options = "delta", "--mfw", "10-30", "--maps", "all"
    done = start(*options, "--out", "own", stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Results are in own")
    assert "Error" not in done.stderr and "Warning" not in done.stderr  # a slow machine shows progress there
    usual = cli(*options)
    for name in "sweep.png", "consensus.png", "heatmap.png", "consensus.nwk":
        assert Path("own", name).read_bytes() == (usual / name).read_bytes()
