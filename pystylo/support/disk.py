"""Where the disks of Windows and macOS behave otherwise than Linux's."""

import os
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PAUSES = (0.02, 0.1, 0.3, 0.8) if os.name == "nt" else ()  # seconds


def caseless(name: str) -> str:
    """Names with the same result are one file on a Mac."""
    return unicodedata.normalize("NFC", name).casefold()


def true_path(path: Path) -> Path:
    """Resolved, and spelt as the disk has it, so that two paths to one file are equal. On a Mac `resolve` is not."""
    path = path.resolve()
    found = Path(path.anchor)
    for name in path.parts[1:]:
        with suppress(OSError):  # a folder that may be entered but not listed
            if (found / name).exists() and name not in (names := os.listdir(found)):  # noqa: PTH208 (only names)
                name = next((other for other in names if caseless(other) == caseless(name)), name)
        found /= name
    return found


def patiently(action: Callable[..., T], *arguments: object) -> T:
    """Windows will not move a file that is being read, and a virus scanner reads each new one for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action(*arguments)
        time.sleep(pause)
    return action(*arguments)
