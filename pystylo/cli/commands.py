"""The commands. Only what a command needs is imported, and only when it runs."""

import os
import sys
from argparse import REMAINDER, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from pystylo import __version__
from pystylo.cli.process import say
from pystylo.studies import QUESTIONS
from pystylo.support.errors import InputError
from pystylo.wording import as_flags
from pystylo.wording.limits import OUT_OF_MEMORY

COMMANDS = {
    **QUESTIONS,
    "run": "Do that again, from a study.toml",
    "gui": "All of the above, in a browser",
    "launcher": "Put the app on my desktop",
}


def run_command(arguments: Sequence[str]) -> int:
    """Run a command line, and return the exit status."""
    parser = ArgumentParser(
        "pystylo",
        usage="%(prog)s COMMAND [CORPUS] [options]",
        description="commands:\n" + "\n".join(f"  {name:<13}{question}" for name, question in COMMANDS.items()),
        epilog="pystylo COMMAND --help lists a command's options.",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"pystylo {__version__}")
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    parser.add_argument("rest", nargs=REMAINDER, metavar="...", help="its arguments")
    try:
        given = parser.parse_args(arguments or ["--help"])
        if given.command == "gui":
            _open_app(given.rest)
        elif given.command == "launcher":
            _make_launcher(given.rest)
        else:
            _run(given.command, given.rest)
    except (InputError, OSError, MemoryError) as error:
        print(f"pystylo: {OUT_OF_MEMORY if isinstance(error, MemoryError) else as_flags(error)}", file=sys.stderr)
        return 1
    finally:
        say(end="")  # what argparse has printed
    return 0


def _open_app(arguments: list[str]) -> None:
    parser = ArgumentParser("pystylo gui", description="Work in a browser. Results go to results/ in this folder.")
    parser.add_argument("corpus", nargs="?", metavar="CORPUS", help="the texts to begin with")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="on 127.0.0.1 (default: a free one)")
    parser.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")
    given = parser.parse_args(arguments)

    from pystylo.app.launch import serve

    serve(given.corpus, given.port, given.browser)


def _make_launcher(arguments: list[str]) -> None:
    parser = ArgumentParser("pystylo launcher", description="Put a file on the desktop that starts the app.")
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="default: Documents/pystylo")
    parser.add_argument("--open", action="store_true", help="also start the app now")
    given = parser.parse_args(arguments)

    from pystylo.app.launcher import make_launcher

    launcher, folder = make_launcher(given.folder)
    say(f"Double-click {launcher} to start the app. It keeps your work in {folder}")
    if given.open:
        os.chdir(folder)
        _open_app([])


def _run(command: str, arguments: list[str]) -> None:
    from pystylo.cli.arguments import parse_study
    from pystylo.cli.console import ProgressLine, show
    from pystylo.studies.running import run_and_save
    from pystylo.support.progress import on_progress

    study, remark = parse_study(command, arguments)
    if "--quiet" in arguments:
        run_and_save(study)
        return
    if remark:
        say(remark)
    with closing(ProgressLine()) as progress, on_progress(progress):
        outcome, folder = run_and_save(study)
    show(outcome, folder)
