"""Turn a command line into a study."""

from argparse import SUPPRESS, Action, ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn

from pystylo.reading.example import EXAMPLE
from pystylo.studies import study_class
from pystylo.studies.options import Option, options_of
from pystylo.studies.record import load_study, read_record
from pystylo.studies.study import Study
from pystylo.support.errors import InputError
from pystylo.wording import as_flags

_SECTIONS = ("Read", "Select", "Tokenise", "Slice", "Features", "Compare")
_RUN_HELP = "Repeat a saved study. Any option of its command may follow, and replaces the saved setting."


class Parser(ArgumentParser):
    def __init__(self, command: str, description: str | None) -> None:
        super().__init__(f"pystylo {command}", description=description, allow_abbrev=False, argument_default=SUPPRESS)
        self.add_argument("--quiet", action="store_true", help="print nothing but errors")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See {self.prog} --help.")

    def add_options(self, options: list[Option]) -> None:
        names = dict.fromkeys([*_SECTIONS, *(about.section for about in options if about.section != "Write"), "Write"])
        sections = {name: self.add_argument_group(name) for name in names}
        for about in options:
            sections[about.section].add_argument(about.flag if about.position is None else about.name, **_how(about))


class _Once(Action):
    """argparse would keep the last of several values, and say nothing. Those of a list (`const`) are joined."""

    def __call__(self, parser: ArgumentParser, given: Namespace, value: Any, flag: str | None = None) -> None:
        if self.const and self.dest in given:
            value = f"{getattr(given, self.dest)},{value}"
        elif (earlier := getattr(given, self.dest, value)) != value:
            parser.error(f"{flag} is given twice, as {earlier} and as {value}, and it takes one value")
        setattr(given, self.dest, value)


def _how(about: Option) -> dict[str, Any]:
    help = as_flags(about.help) + (f": {', '.join(about.choices)}" if about.choices else "")
    if about.type is tuple:
        help += "; repeatable"
    if about.default and not about.is_required:
        help += f" (default: {about.default})"
    how: dict[str, Any] = {"help": help.replace("%", "%%")}
    if about.position is not None:
        return how | {"metavar": about.metavar or about.name.upper()} | ({} if about.is_required else {"nargs": "?"})
    if about.type is bool:
        return how | {"action": "store_true"}
    how["metavar"] = about.metavar or ("COLUMN" if about.is_column else "N" if about.type is int else "NAME")
    how["required"] = about.is_required
    if about.type is tuple:
        return how | {"action": "append"}
    return how | {"action": _Once, "const": about.is_list, "type": about.type}


def parse_study(command: str, arguments: list[str]) -> tuple[Study, str]:
    """The study that the arguments describe, and anything that must be said about it first."""
    if command == "run":
        return _saved_study(arguments), ""
    kind = study_class(command)
    parser, options = Parser(command, kind.__doc__), options_of(kind)
    parser.usage = " ".join(["%(prog)s", *(_usage(about) for about in options if _usage(about)), "[options]"])
    parser.add_options(options)
    given = vars(parser.parse_intermixed_args(arguments))
    given.pop("quiet", None)
    if "corpus" in given or Path(str(kind.corpus)).exists():
        return kind(**given), ""
    example = {name: value for name, value in kind.example.items() if name != "chunks" or "chunk_size" not in given}
    study = kind(**{"corpus": EXAMPLE, **example, **given})
    return study, f"There is no ./corpus, so this runs on the built-in example:\n  {study.command_line()}\n"


def _usage(about: Option) -> str:
    name = _how(about).get("metavar", "")
    if about.position is None:
        return f"{about.flag} {name}" if about.is_required else ""
    return name if about.is_required else f"[{name}]"


def _saved_study(arguments: list[str]) -> Study:
    parser = Parser("run", _RUN_HELP)
    parser.usage = "%(prog)s STUDY [options]"
    parser.add_argument("study", metavar="STUDY", help="a study.toml or its folder, or a stylo_config.txt")
    parser.add_argument("--allow-changed", action="store_true", help="run even if the input is not as recorded")
    parser.add_argument("--corpus", action=_Once, metavar="PATH", help="where the corpus is now")
    if arguments and not arguments[0].startswith("-"):
        options = options_of(study_class(read_record(Path(arguments[0]))["command"]))
        parser.add_options([replace(about, default=None) for about in options if about.position is None])
    given = vars(parser.parse_args(arguments))
    given.pop("quiet", None)
    return load_study(given.pop("study"), **given)
