"""`study.toml` and `pystylo run`."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from helpers import authors_texts, shell_words, write_files

import pystylo
from pystylo.studies.record import fingerprints

RANDOM = "--chunk-size", 500, "--random-samples", 2, "--seed", 7, "--mfw", "10-30", "--bootstrap", 5


@pytest.fixture(autouse=True)
def corpus(cli):
    return write_files("project/texts", authors_texts())


def same_numbers(one, other):
    names = [path.name for path in one.folder.iterdir() if path.suffix in (".csv", ".nwk", ".png")]
    return len(names) > 3 and all((one / name).read_bytes() == (other / name).read_bytes() for name in names)


def test_a_run_is_repeated_exactly(cli, corpus):
    first = cli("delta", corpus, *RANDOM)
    assert same_numbers(first, cli("run", first / "study.toml"))
    assert not same_numbers(first, cli("run", first / "study.toml", "--seed", 8))


def test_the_printed_command_repeats_it_too(cli, corpus):
    first = cli("delta", corpus, *RANDOM, "--where", "author!=C", "--keep-case")
    assert same_numbers(first, cli(*shell_words(pystylo.load_study(first.folder).command_line())[1:]))


def test_a_project_can_move(cli, corpus):
    newick = cli("delta", corpus, "--out", "project/first").text("dendrogram-100.nwk")
    Path("project").rename("moved")
    assert cli("run", "moved/first/study.toml").text("dendrogram-100.nwk") == newick


def test_changed_input_is_noticed(cli, corpus):
    study = cli("delta", corpus) / "study.toml"
    write_files(corpus, {"A_1": "other words"})
    assert "--allow-changed" in cli.fails("run", study)
    assert cli("run", study, "--allow-changed").csv("samples.csv")["tokens"][0] == 2


def test_format_version_1_opens(cli):
    Path("study.toml").write_text(
        'format_version = 1\ncommand = "delta"\n[settings]\ncorpus = "project/texts"\nwhere = ["author!=C"]\n'
        'group_by = "author"\nchunks = 3\nfeatures = "chars:2"\nmfw = "10-30"\ndistance = "eder"\nconsensus = 0.5\n'
    )
    summary = cli("run", "study.toml").summary
    assert (summary["samples"], summary["runs"], summary["distance"]) == (6, 3, "eder")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("not toml", "not a study file"),
        ("format_version = 99", "upgrade"),
        ('format_version = 1\ncommand = "delta"\n[settings]\nmwf = 1', "mwf"),
        ('format_version = 1\ncommand = "delta"\n[settings]\nchunks = "many"', "whole number"),
    ],
)
def test_a_faulty_study_file(cli, text, cause):
    Path("study.toml").write_text(text)
    assert cause in cli.fails("run", "study.toml")


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="this system cannot hold a process to one core")
@pytest.mark.parametrize("command", ["delta --chunk-size 50 --maps mds", "attribute --test-where title=3"])
def test_results_do_not_depend_on_the_cores(tmp_path, command):
    write_files(tmp_path / "corpus", authors_texts("ABCDEF", length=3000))
    tables, cores = [], sorted(os.sched_getaffinity(0))
    for allowed in cores[:1], cores:
        line = [sys.executable, "-m", "pystylo", *command.split(), "--quiet", "--out", "out", "--overwrite"]
        subprocess.run(line, cwd=tmp_path, check=True, preexec_fn=partial(os.sched_setaffinity, 0, allowed))
        tables.append({file.name: file.read_bytes() for file in tmp_path.glob("out/*.csv")})
    assert tables[0] == tables[1] != {}


def test_the_fingerprint_is_of_the_small_files_as_they_were_counted(cli, corpus, monkeypatch):
    clean = cli("delta", corpus)

    def then_edited(*arguments):
        prints = fingerprints(*arguments)
        write_files(corpus, {"A_1": "other words"})
        return prints

    monkeypatch.setattr("pystylo.studies.running.fingerprints", then_edited)
    edited = cli("delta", corpus)
    assert same_numbers(clean, edited)
    assert "--allow-changed" in cli.fails("run", edited / "study.toml")
