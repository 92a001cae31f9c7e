"""What the file chooser shows."""

import os
from pathlib import Path

from pystylo.app.workspace import Json, local
from pystylo.support.errors import InputError


def folder_listing(given: str) -> Json:
    """The entries of a folder, or of the folder of a file. Windows copies a path in quotes, which may stay."""
    bare = given if os.path.lexists(given) else given.strip().strip("\"'")
    path = Path(os.path.expanduser(bare)).resolve()  # noqa: PTH111 (pathlib raises on an unknown user)
    if not path.exists():
        raise InputError(f"{bare} does not exist.")
    folder = path if path.is_dir() else path.parent
    names = sorted((path.name for path in folder.iterdir() if not path.name.startswith(".")), key=str.casefold)
    folders = {name for name in names if os.path.isdir(folder / name)}  # noqa: PTH112 (pathlib raises on a closed link)
    return {
        "chosen": local(path),
        "is_file": path != folder,
        "folder": str(folder),
        "parent": str(folder.parent),
        "folders": [name for name in names if name in folders],
        "files": [name for name in names if name not in folders],
    }
