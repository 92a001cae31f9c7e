"""A folder of results is written whole or not at all, and never at the cost of a user's file."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from helpers import authors_texts, write_files
from hypothesis import given
from hypothesis import strategies as st

import pystylo
from pystylo.reading.files import MANIFEST
from pystylo.results.folder import claimed_folder, file_names, writing

EARLIER = {"a.csv": b"old a", "gone.csv": b"old", "corpus/x.txt": b"old x"}
LATER = {"a.csv": b"new a", "b.csv": b"new b", "other/y.txt": b"new y"}


def save(folder, files, overwrite=True, inputs=()):
    with writing(folder, overwrite, inputs) as staging:
        for name, content in files.items():
            staging.write(name, [content] if isinstance(content, bytes) else content)


def state(folder):
    """Every file's content and every subfolder, hidden ones too."""
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def out(tmp_path):
    save(tmp_path / "out", EARLIER)
    return tmp_path / "out"


@pytest.fixture
def corpus(tmp_path):
    return write_files(tmp_path / "corpus", authors_texts(length=300))


def test_overwrite_replaces_own_files_and_keeps_the_users(out):
    write_files(out, {"notes.txt": "mine", "gone.csv": "edited"})
    save(out, LATER)
    expected = {**LATER, "notes.txt": b"mine", "gone.csv": b"edited", "other": False}
    assert {name: content for name, content in state(out).items() if name != MANIFEST} == expected


@pytest.mark.parametrize("how", ["edited", "foreign", "input", "link", "folder"])
def test_a_file_that_is_not_ours_to_replace_stops_the_run(out, how):
    if how in ("edited", "foreign"):
        write_files(out, {"a.csv" if how == "edited" else "b.csv": "mine"})
    elif how == "link":
        with suppress(OSError):
            (out / "b.csv").symlink_to("elsewhere")
        if not (out / "b.csv").is_symlink():
            pytest.skip("Wine makes no symbolic links, and Windows only with special rights")
    elif how == "folder":
        (out / "b.csv").mkdir()
    before = state(out)
    with pytest.raises(pystylo.InputError, match=r"would lose [ab]\.csv"):
        save(out, LATER, inputs=[out / "a.csv"] * (how == "input"))
    assert state(out) == before


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[1]", b"null", b'"ab"', b"\xff\xfe\xfd", b'{"a.csv": 1, "\\u0000": 2}']
)
def test_with_a_damaged_manifest_every_file_counts_as_the_users(out, damage):
    (out / MANIFEST).write_bytes(damage)
    before = state(out)
    with pytest.raises(pystylo.InputError, match=r"would lose a\.csv"):
        save(out, LATER)
    assert state(out) == before
    save(out, {"b.csv": b"new"})
    assert (out / "gone.csv").exists()


def test_a_manifest_cannot_name_files_outside_its_folder(out, tmp_path):
    outside = write_files(tmp_path, {"thesis.txt": b"old a"}) / "thesis.txt"
    manifest = json.loads((out / MANIFEST).read_text())
    (out / MANIFEST).write_text(
        json.dumps(manifest | dict.fromkeys(["../thesis.txt", str(outside)], manifest["a.csv"]))
    )
    save(out, LATER)
    assert outside.exists()


@pytest.mark.parametrize("moment", ["before", "after"])
def test_ctrl_c_at_any_move_brings_the_earlier_results_back(out, monkeypatch, moment):
    before, rename = state(out), Path.rename
    for fatal in range(8):  # four files leave and four come
        moves = count()

        def interrupted(source, target, fatal=fatal, moves=moves):
            is_fatal = next(moves) == fatal
            if not is_fatal or moment == "after":
                rename(source, target)
            if is_fatal:
                raise KeyboardInterrupt

        monkeypatch.setattr(Path, "rename", interrupted)
        with pytest.raises(KeyboardInterrupt):
            save(out, LATER)
        assert state(out) == before


@pytest.mark.parametrize("options", [{}, {"out": "a/b"}, {"out": "out", "overwrite": True}])
def test_a_run_cancelled_while_it_writes_leaves_no_trace(out, corpus, tmp_path, monkeypatch, options):
    def cancel(task, done, total):
        if task == "Writing" and done == 2:
            raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    before = state(tmp_path)
    with pytest.raises(KeyboardInterrupt), pystylo.on_progress(cancel):
        pystylo.run_and_save(pystylo.Slice(**options))
    assert state(tmp_path) == before


def test_an_endless_file_does_not_hold_up_ctrl_c(out):
    before = state(out)
    with pytest.raises(KeyboardInterrupt), writing(out, overwrite=True) as staging:
        staging.write("endless", iter(bytes, None))
        staging.write("small", [b"x"])
        staging.read("small")
        raise KeyboardInterrupt
    assert state(out) == before


@pytest.mark.skipif(not hasattr(signal, "SIGXFSZ"), reason="this system cannot limit the size of files")
def test_a_full_disk_is_a_plain_message_and_loses_nothing(cli, corpus, tmp_path):
    cli("slice", "--out", "out")
    before = state(tmp_path)
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))"
    limited += "; from pystylo.cli.main import start; start()"
    command = [sys.executable, "-B", "-c", limited, "slice", "--chunks", "2", "--out", "out", "--overwrite"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 1
    assert run.stderr.startswith("pystylo: Could not write to out: File too large.")
    assert state(tmp_path) == before


def test_a_folder_in_use_and_a_file_are_refused(cli, corpus):
    cli("describe", "--out", "out")
    assert "--overwrite" in cli.fails("describe", "--out", "out")
    assert "describe.csv is a file" in cli.fails("describe", "--out", "out/describe.csv/below")


def test_what_a_killed_run_left_does_not_block_the_folder(cli, corpus):
    write_files(Path("out"), {".pystylo-writing-x/new/half.csv": "a,"})
    assert (cli("describe", "--out", "out") / "report.html").exists()


def test_runs_at_the_same_moment_get_folders_of_their_own(cli):
    def claim(_):
        with claimed_folder("delta") as folder:
            return folder

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(claim, range(12)))) == 12


@given(st.lists(st.text(st.sampled_from("aA./\\ -:\0ą"), min_size=1, max_size=4) | st.just("con"), max_size=8))
def test_file_names_are_harmless_and_distinct(names):
    safe = file_names(names)
    assert len({name.casefold() for name in safe}) == len(names)
    assert not any(set(name) & set("/\\:\0") or name[0] in ".- " or name == "con" for name in safe)
