"""What the terminal shows."""

import shutil
import sys
import textwrap
import time
from pathlib import Path

from pystylo.cli.process import say
from pystylo.results.outcome import Outcome
from pystylo.support.table import Table
from pystylo.wording import as_flags

_MOST_ROWS = 40


class ProgressLine:
    """Shows long work on standard error: in place at a terminal, and as an occasional line in a log."""

    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._due = time.monotonic() + (0.5 if self._in_place else 3)
        self._width = 0  # the line is blanked with spaces, since the older Windows console prints escape codes

    def __call__(self, task: str, done: int, total: int | None) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + (0.1 if self._in_place else 5)
            line = f"{task}: {done / total:.0%}" if total else f"{task}: part {done + 1:,}"
            self._width = max(self._width, len(line))
            print(f"\r{line:{self._width}}" if self._in_place else f"{line}\n", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._in_place:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)


def show(outcome: Outcome, folder: Path) -> None:
    blocks = [
        [_wrapped(as_flags(finding)) for finding in outcome.findings],
        _aligned(outcome.shown) if outcome.shown else [],
        [_wrapped(f"Note: {as_flags(note)}") for note in outcome.notes],
        [f"Results are in {folder}"],
    ]
    say("\n\n".join("\n".join(block) for block in blocks if block))


def _printable(text: str) -> str:
    """Without control characters, which could drive the terminal."""
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


def _wrapped(text: str) -> str:
    if not sys.stdout.isatty():
        return _printable(text)
    width = min(shutil.get_terminal_size().columns, 100)
    return textwrap.fill(_printable(text), width, subsequent_indent="  ", break_on_hyphens=False)


def _aligned(table: Table) -> list[str]:
    columns = []
    for name, values in zip(table.header, table.columns, strict=True):
        cells = [_printable(name), *map(_cell, values[:_MOST_ROWS])]
        is_text = all(isinstance(value, str) for value in values[:_MOST_ROWS])
        pad = str.ljust if is_text and name != "left" else str.rjust
        columns.append([pad(cell, max(map(len, cells))) for cell in cells])
    rest = [f"and {len(table) - _MOST_ROWS:,} more rows"] if len(table) > _MOST_ROWS else []
    return ["  ".join(row).rstrip() for row in zip(*columns, strict=True)] + rest


def _cell(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:,.1f}" if abs(value) >= 10 else f"{value:.3f}"
    return _printable(value) if isinstance(value, str) else f"{value:,}"
