"""From a study's options to the description of its form, and from a filled form back to a study."""

from inspect import cleandoc
from pathlib import Path
from typing import Any

from pystylo.app.menus import menu
from pystylo.app.messages import label, spoken_help, stands_for_questioned
from pystylo.app.workspace import Json, local
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.common import OF_ONE_RUN
from pystylo.studies.options import Option, options_of
from pystylo.studies.study import Study
from pystylo.support.errors import InputError, choose
from pystylo.wording import embed, option

# These say which texts are read and how, so they are set once for all questions.
_SHARED = {about.name for about in options_of(Study) if about.section in ("Read", "Select", "Tokenise")}
_SECTIONS = {
    "Read": "Reading the files",
    "Select": "More on selecting",
    "Tokenise": "What a word is",
    "Slice": "More on samples",
    "Features": "More on features",
    "Compare": "More on comparing",
    "Write": "Output",
}


def all_forms() -> Json:
    """The fields that all questions share, and each question's own."""
    questions = {}
    for command, question in QUESTIONS.items():
        kind = study_class(command)
        about = cleandoc(kind.__doc__ or "").partition("\n\n")[0]
        own = [field for field in _fields(kind, command) if field["name"] not in _SHARED]
        questions[command] = {"question": question, "about": about, "fields": own, "example": kind.example}
    shared = [field for field in _fields(Study, None) if field["name"] in _SHARED]
    return {"shared": shared, "example": Study.example, "questions": questions}


def _fields(kind: Any, command: str | None) -> list[Json]:
    return [
        {
            "name": about.name,
            "label": _caption(about),
            "help": spoken_help(about.hint or about.help, command),
            "section": _SECTIONS.get(about.section, about.section),
            "place": _place(about, kind.example),
            "control": _control(about),
            "default": None if about.is_required or about.default == () else about.default,
            "placeholder": "100 or 100-1000" if about.name == "mfw" and about.metavar == "STEPS" else "",
            "choices": menu(about),
            "needed": about.needed,
            "takes": about.takes,
            "only_with": dict(about.only_with),
            "redraws": about.redraws,
        }
        for about in sorted(options_of(kind), key=_order)
        if about.name not in OF_ONE_RUN
    ]


def _caption(about: Option) -> str:
    """The two ways to give the texts in question stand under one heading."""
    if stands_for_questioned(about):
        return "Or in other files" if about.is_input else "Among the loaded texts"
    return label(about)


def _place(about: Option, example: Json) -> str:
    if stands_for_questioned(about):
        return "side"
    return "front" if about.up_front or about.needed or about.name in example else "rest"


def _order(about: Option) -> tuple[bool, ...]:
    """What must be given comes first, and optional files and the output last."""
    return about.name != "test_where", not about.needed, about.section == "Write", about.is_input


def _control(about: Option) -> str:
    """The name of the function in controls.js that draws the option."""
    fitting = {
        "switch": about.type is bool,
        "filters": about.type is tuple and about.metavar == "TEST",
        "path": about.is_input,
        "header": about.name == "text_column",
        "columns": about.is_column and (about.type is tuple or about.is_list),
        "column": about.is_column or about.name == "author_column",
        "choice": bool(about.choices),
        "suggested": bool(menu(about)),
        "lines": about.type is tuple,
        "number": about.type in (int, float),
    }
    return next((control for control, fits in fitting.items() if fits), "text")


def study_from(command: str, values: Json, **settings: Any) -> Study:
    """The study that a form describes. An empty field means the default."""
    kind = study_class(choose(command, QUESTIONS, "command"))
    for about in options_of(kind):
        value = values.get(about.name)
        if value not in (None, "", []) and about.name not in OF_ONE_RUN:
            settings[about.name] = value
        elif about.is_required:
            raise InputError(f"Fill in {option(about.name)}.")
    try:
        return kind(**settings)
    except InputError as error:
        if error.message.options or not (name := _at_fault(kind, settings)):
            raise
        raise InputError(f"{option(name)}: {embed(error)}") from None


def _at_fault(kind: type[Study], settings: Json) -> str | None:
    """The option without which the study is not refused."""
    for name in settings.keys() - {about.name for about in options_of(kind) if about.is_required}:
        try:
            kind(**{other: value for other, value in settings.items() if other != name})
        except InputError:
            continue
        return name
    return None


def changed_settings(command: str, settings: Json) -> Json:
    """Those of a saved study's settings that a form has to be given."""
    changed = {}
    for about in options_of(study_class(command)):
        usual = list(about.default) if isinstance(about.default, tuple) else about.default
        value: Any = settings.get(about.name, usual)
        if value != usual or about.name == "corpus":
            changed[about.name] = local(value) if about.is_input and Path(value).is_absolute() else value
    return changed
