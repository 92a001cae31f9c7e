"""One module for each command. Its `Study` class holds the options, and runs them to an `Outcome`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pystylo.studies.study import Study

QUESTIONS = {
    "delta": "Which samples are close in style?",
    "mwe": "Which word pairs are fixed expressions?",
    "slice": "Give me the samples as text files that stylo reads",
    "describe": "What is in my corpus, and what was left out?",
    "compare": "Do these groups really differ, and in what?",
    "concordance": "How is this phrase used?",
    "classify": "Can this label be predicted from the text?",
    "attribute": "Who wrote these, if any of the candidates did?",
    "rolling": "Where does the hand change?",
    "trend": "Does style change with time, and when was this written?",
    "annotate": "Give me the corpus with lemmas and parts of speech",
    "verify": "Did this person write it, and how strong is the evidence?",
}


def study_class(command: str) -> "type[Study]":
    """The class `Delta` of the module `delta`, and so on. Only that module is loaded."""
    found: type[Study] = getattr(import_module(f"{__name__}.{command}"), command.capitalize())
    return found
