"""The file on the desktop starts the app in its folder."""

import configparser
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from helpers import ROOT, UNDER_WINE

from pystylo.app.launcher import make_launcher
from pystylo.cli.main import main


@pytest.fixture(autouse=True)
def home(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_desktop_path", lambda: tmp_path / "Desktop")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")


@pytest.mark.parametrize("name", ["Ann's 100% & more", "Žemaitė"])
def test_the_launcher_starts_the_app_in_its_folder(monkeypatch, name):
    if UNDER_WINE and not name.isascii():
        pytest.skip("Wine's cmd.exe does not heed chcp")
    with monkeypatch.context() as patch:
        if os.name != "nt":
            patch.setattr(sys, "platform", "darwin")  # a Mac's is a script that any POSIX system can run
        launcher, folder = make_launcher(Path(name))
    (folder / "argparse.py").write_bytes(b"raise SystemExit('a file among the texts was imported')")
    no_browser = f'"{Path(sys.executable).as_posix()}" -c pass %s'
    environment = os.environ | {"PYTHONPATH": str(ROOT), "BROWSER": no_browser}
    environment |= dict.fromkeys(["HOME", "USERPROFILE"], str(folder))
    with psutil.Popen([launcher], env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as app:
        try:
            address = next(line.decode().strip() for line in app.stdout if b"http://" in line)
            with build_opener(ProxyHandler({})).open(address) as page:
                assert b"pystylo" in page.read()
        finally:
            for process in [*app.children(recursive=True), app]:
                with suppress(psutil.NoSuchProcess):  # a shell ends with its child
                    process.kill()
    assert (folder / "pystylo-app").is_dir()


def test_on_linux_it_is_a_desktop_entry(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "executable", "/my $5/100%/python")
    launcher, folder = make_launcher()
    entries = configparser.RawConfigParser()
    entries.read(launcher, "utf-8")
    assert entries["Desktop Entry"]["Exec"] == r'"/my \\$5/100%%/python" -P -m pystylo gui'
    assert entries["Desktop Entry"]["Path"].replace("\\\\", "\\") == str(folder)


def test_only_its_own_launcher_is_replaced(cli):
    assert main(["launcher"]) == 0 and Path("Documents/pystylo").is_dir()
    assert main(["launcher", "thesis"]) == 0
    (launcher,) = Path("Desktop").iterdir()
    assert b"thesis" in launcher.read_bytes()
    launcher.write_bytes(b"mine")
    assert main(["launcher"]) == 1
    assert launcher.read_bytes() == b"mine"
