"""From a study's options to the description of its form, and from a filled form back to a study."""

from inspect import cleandoc
from typing import Any

from pystylo.features.kinds import KINDS, feature_label, parse_features
from pystylo.models.registry import CLASSIFIERS
from pystylo.studies import QUESTIONS, study_class
from pystylo.studies.maps import MAPS
from pystylo.studies.options import Option, options_of
from pystylo.studies.study import Study
from pystylo.support.errors import InputError, choose

_DECIDED_BY_THE_APP = ("out", "overwrite")
# These say which texts are read and how, so they are set once for all questions.
_SHARED = {about.name for about in options_of(Study) if about.section in ("Read", "Select", "Tokenise")}
_UP_FRONT = {"where", "min_words", "group_by", "chunks", "features", "feature_list", "mfw", "distance", "linkage"}
_UP_FRONT |= {"label", "classifier", "test_where"}
_REDRAWING = ("mfw", "distance", "linkage")  # a change to one of these is run at once
_LABELS = {
    "where": "Filters",
    "min_words": "Minimum words in a document",
    "min_documents": "Minimum documents by an author",
    "chunks": "Samples from each",
    "chunk_size": "Words in a sample",
    "color_by": "Colour by",
    "mfw": "How many (MFW)",
    "mwe_measures": "MWE measures",
    "mwe_top": "MWEs by each measure",
    "mwe_min_count": "Minimum uses of an MWE",
    "label": "Column to predict",
    "unknown": "Texts in question",
    "text": "Text in question",
    "test_where": "Documents to test",
    "pos": "Parts of speech",
    "stopwords": "Stop words",
    "all": "All pairs",
    "format": "Figure formats",
}
# Where the command line's help is about its syntax, which a list or a dialog makes needless.
_HELP = {
    "where": "keep only the documents that pass every filter",
    "features": "what is counted: by default words, or what a list holds. “Other” takes chars:3-5 or words+mwe",
    "distance": "how the difference between two samples is measured; burrows is classic Delta",
}
_WHEN_EMPTY = {"mfw": "e.g. 100-1000", "language": "e.g. Lithuanian"}
_SECTIONS = {
    "Read": "Reading the files",
    "Select": "More on selecting",
    "Tokenise": "Language and words",
    "Slice": "More on samples",
    "Features": "More on features",
    "Write": "Output",
}
_LENGTHS = {
    "words": ("", ":2", ":3"),
    "chars": (":2", ":3", ":4"),
    "subwords": (":3-5",),
    "pos": ("", ":2", ":3"),
    "mwe": ("", ":2-6"),
    "lemma-mwe": ("", ":2-6"),
}
_USUAL = {
    "encoding": ("utf-8", "utf-16", "windows-1250", "windows-1251", "windows-1252", "windows-1257"),
    "format": ("png", "png,svg", "png,pdf", "png,svg,pdf"),
    "classifier": (*CLASSIFIERS, "blend,nb,svm,delta"),
    "maps": ("none", "all", *MAPS),
}


def all_forms() -> dict[str, Any]:
    """The fields that all questions share, and each question's own."""
    questions = {}
    for command, question in QUESTIONS.items():
        kind = study_class(command)
        about = cleandoc(kind.__doc__ or "").partition("\n\n")[0]
        own = [field for field in _fields(kind) if field["name"] not in _SHARED]
        questions[command] = {"question": question, "about": about, "fields": own, "example": kind.example}
    shared = [field for field in _fields(Study) if field["name"] in _SHARED]
    return {"shared": shared, "example": Study.example, "questions": questions}


def _fields(kind: Any) -> list[dict[str, Any]]:
    return [
        {
            "name": about.name,
            "flag": about.flag if about.position is None else "",
            "label": _label(about),
            "help": _HELP.get(about.name, about.help),
            "section": _SECTIONS.get(about.section, "More settings"),
            "control": _control(about),
            "default": None if about.is_required or about.default == () else about.default,
            "when_empty": _WHEN_EMPTY.get(about.name),
            "choices": _choices(about),
            "required": about.is_required,
            "redraws": about.name in _REDRAWING,
            "up_front": about.is_required or about.position is not None or about.name in {*_UP_FRONT, *kind.example},
        }
        for about in sorted(options_of(kind), key=_place)
        if about.name not in _DECIDED_BY_THE_APP
    ]


def _place(about: Option) -> tuple[bool, ...]:
    """What must be given comes first, and optional files and the output last."""
    has_flag, is_needed = about.position is None, about.is_required or about.name == "label"
    return has_flag, not is_needed, about.section == "Write", has_flag and about.is_input


def _label(about: Option) -> str:
    return _LABELS.get(about.name, about.name.replace("_", " ").capitalize())


def _control(about: Option) -> str:
    """The name of the function in fields.js that draws the option."""
    fitting = {
        "switch": about.type is bool,
        "filters": about.type is tuple and about.metavar == "TEST",
        "path": about.is_input,
        "column": about.is_column or about.name == "author_column",
        "choice": bool(about.choices),
        "suggested": bool(_choices(about)),
        "number": about.type in (int, float),
    }
    return next((control for control, fits in fitting.items() if fits), "text")


def _choices(about: Option) -> list[tuple[str, str]]:
    """Values with their labels: all that the option takes, or for a free text the usual ones."""
    if about.name == "features" and not about.choices:
        kinds = [name for name, kind in KINDS.items() if kind.is_mwe or about.default != "mwe"]
        usual = [name + length for name in kinds for length in _LENGTHS.get(name, [""])]
        return [(value, feature_label(parse_features(value))) for value in usual]
    return [(value, value) for value in about.choices or _USUAL.get(about.name, ())]


def study_from(command: str, values: dict[str, Any]) -> Study:
    """The study that a form describes. An empty field means the default."""
    kind, settings = study_class(choose(command, QUESTIONS, "command")), {}
    for about in options_of(kind):
        value = values.get(about.name)
        if value not in (None, "", []) and about.name not in _DECIDED_BY_THE_APP:
            settings[about.name] = _typed(about, value)
        elif about.is_required:
            raise InputError(f"Fill in “{_label(about)}”: {about.help}.")
    return kind(**settings)


def _typed(about: Option, value: Any) -> Any:
    """A number for typed digits. Anything else is left for the option to refuse, in its own words."""
    try:
        return about.type(value) if about.type in (int, float) and isinstance(value, str) else value
    except ValueError:
        return value


def changed_settings(command: str, settings: dict[str, Any]) -> dict[str, Any]:
    """Those of a saved study's settings that a form has to be given."""
    defaults = {a.name: list(a.default) if a.type is tuple else a.default for a in options_of(study_class(command))}
    return {name: value for name, value in settings.items() if value != defaults[name] or name == "corpus"}
