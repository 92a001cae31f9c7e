"""A file on the desktop that starts the app at a double click."""

import os
import re
import shlex
import sys
from pathlib import Path

import platformdirs

from pystylo.support.errors import InputError

_MARK = "Made by pystylo launcher, which may replace this file"


def make_launcher(folder: Path | None = None) -> tuple[Path, Path]:
    """The launcher, and the folder in which it starts the app: by default `pystylo` among the user's documents."""
    folder = (folder or platformdirs.user_documents_path() / "pystylo").absolute()
    if not str(folder).isprintable():
        raise InputError(f"A launcher cannot hold the name {str(folder)!r}. Name another folder.")
    name, script = _SCRIPTS.get(sys.platform, _SCRIPTS["linux"])
    launcher = platformdirs.user_desktop_path() / name
    if os.path.lexists(launcher) and _MARK.encode() not in launcher.read_bytes():
        raise InputError(f"{launcher} is there already, and pystylo did not make it. Rename or move it.")
    folder.mkdir(parents=True, exist_ok=True)
    launcher.parent.mkdir(parents=True, exist_ok=True)
    launcher.write_text("\n".join([*script(sys.executable, str(folder)), ""]), "utf-8")
    launcher.chmod(0o755)
    return launcher, folder


# In each, -P keeps Python from importing whatever lies in the working folder.


def _batch_file(python: str, folder: str) -> list[str]:
    python, folder = python.replace("%", "%%"), folder.replace("%", "%%")
    return [
        "@echo off",
        f"rem {_MARK}",
        "chcp 65001 >nul",  # the lines below are in UTF-8
        f'pushd "{folder}"',  # unlike cd, it can enter a network folder
        f'if not errorlevel 1 "{python}" -P -m pystylo gui',
        "if errorlevel 1 pause",
    ]


def _shell_script(python: str, folder: str) -> list[str]:
    return ["#!/bin/sh", f"# {_MARK}", f"cd {shlex.quote(folder)} && exec {shlex.quote(python)} -P -m pystylo gui"]


def _desktop_entry(python: str, folder: str) -> list[str]:
    program = re.sub(r'(["`$\\])', r"\\\1", python).replace("%", "%%")
    lines = [
        "[Desktop Entry]",
        f"# {_MARK}",
        "Type=Application",
        "Name=pystylo",
        f"Icon={Path(__file__).with_name('static') / 'icon.svg'}",
        f"Path={folder}",
        f'Exec="{program}" -P -m pystylo gui',
        "Terminal=true",
    ]
    return [line.replace("\\", "\\\\") for line in lines]


_SCRIPTS = {
    "win32": ("pystylo.cmd", _batch_file),
    "darwin": ("pystylo.command", _shell_script),
    "linux": ("pystylo.desktop", _desktop_entry),
}
