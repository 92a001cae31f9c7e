"""Options are dataclass fields. The command line, study files and forms all read them from there."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, get_args

import numpy as np

from pystylo.corpus.conditions import Condition
from pystylo.corpus.corpus import Corpus
from pystylo.distances.measures import Distance
from pystylo.support.errors import InputError, at_least, choose
from pystylo.wording import Mention, option

_MOST_STEPS = 10_000
_WANTED = {str: "text", tuple: "text", int: "a whole number", float: "a number", bool: "true or false"}
_ACCEPTED: dict[type, Any] = {str: str | Real, tuple: str, int: Integral, float: Real, bool: bool}


def setting(default: Any, help: str, **about: Any) -> Any:
    """An option's field; the keywords are the fields of `Option`.

    Its annotation is str, int, float or bool, perhaps with further types after it, or a tuple of str.
    """
    lists: dict[str, Any] = {name: tuple(about[name]) for name in ("choices", "usual") if name in about}
    return field(default=default, metadata={"help": help, "needed": default is MISSING, **about, **lists})


@dataclass(frozen=True)
class Option:
    name: str
    type: type
    objects: tuple[Any, ...]  # the further types in its annotation, which only Python can give
    default: Any
    help: str
    section: str
    metavar: str = ""
    choices: tuple[str, ...] = ()
    position: int | None = None  # among the arguments that take no flag
    is_input: bool = False  # names a file or folder that is read
    is_column: bool = False  # names columns of the corpus
    is_list: bool = False  # text that holds several values, with commas between them
    least: int = 1  # of a whole number, unless its default is 0
    # The rest is for forms.
    label: str = ""
    needed: bool = False  # the study cannot run without it, even if it has a default
    up_front: bool = False  # not folded away
    usual: tuple[str, ...] = ()  # a menu for free text
    only_with: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # others' values; "" is unset, "*" any
    hint: str = ""  # in place of a help that is about the command line's syntax
    takes: str = ""  # the columns that fit: "groups" of documents, or a "scale" of numbers or dates
    redraws: bool = False  # a change is run at once

    @property
    def flag(self) -> str:
        return Mention(self.name).as_flag()

    @property
    def is_required(self) -> bool:
        return self.default is MISSING

    def convert(self, value: Any) -> Any:
        """The value in this option's type, from whatever Python would naturally give for it."""
        if Distance in self.objects and callable(value):
            value = Distance.of(value)
        if (value is None and self.default is None) or isinstance(value, self.objects):
            return value
        if isinstance(value, np.generic | np.ndarray):
            value = value.tolist()
        if isinstance(value, os.PathLike):
            value = os.fspath(value)
        if isinstance(value, float) and value.is_integer() and self.type in (int, str):
            value = int(value)
        if isinstance(value, str) and self.type in (int, float):  # as typed in a form
            with suppress(ValueError):
                value = self.type(value)
        is_several = isinstance(value, list | tuple | range)
        if self.type is tuple and not hasattr(value, "fit"):
            values = tuple(map(str, value if is_several else [value]))
            for condition in values if self.metavar == "TEST" else ():
                Condition.parse(condition)
            return values
        if is_several and self.is_list:
            value = ",".join(map(str, value))
        elif is_several and self.metavar == "STEPS":
            value = _steps_text(value, self.name)
        if not isinstance(value, _ACCEPTED[self.type]) or isinstance(value, bool) != (self.type is bool):
            raise InputError(f"{option(self.name)} takes {_WANTED[self.type]}, not {_shown(value)}.")
        if self.type is int:
            at_least(0 if self.default == 0 else self.least, **{self.name: value})
        return (
            choose(str(value), self.choices, f"choice for {option(self.name)} named")
            if self.choices
            else self.type(value)
        )


def _shown(value: object) -> str:
    if isinstance(value, Corpus):
        return "a corpus"
    return repr(value) if len(repr(value)) < 80 else f"a {type(value).__name__}"


def options_of(study: Any) -> list[Option]:
    """The options of a study or of its class, those without a flag first."""
    options = [Option(f.name, *_types(f.type), f.default, **f.metadata) for f in fields(study) if f.metadata]
    return sorted(options, key=lambda about: (about.position is None, about.position or 0))


def _types(annotation: Any) -> tuple[type, tuple[Any, ...]]:
    members = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    plain, *objects = (member for member in members if member is not NoneType)
    return getattr(plain, "__origin__", plain), tuple(objects)


def _steps_text(numbers: Sequence[Any], name: str) -> str:
    """What `parse_steps` turns back into these numbers."""
    if not 0 < len(numbers) <= _MOST_STEPS or not all(isinstance(number, Integral) for number in numbers):
        raise InputError(f"{option(name)} takes from 1 to {_MOST_STEPS:,} whole numbers, not {_shown(numbers)}.")
    steps = sorted(set(map(int, numbers)))
    if len(gaps := set(np.diff(steps).tolist())) == 1:
        return f"{steps[0]}-{steps[-1]}:{gaps.pop()}"
    return "+".join(map(str, steps))


def parse_steps(text: str, name: str, least: int, step_from_zero: int = 20) -> Sequence[int]:
    """`100`, `50-1200`, `50-1200:25` or `50+100+500`. The step defaults to the first number; the last is included."""
    given = option(name, text)
    if "+" in text:
        return sorted({step for part in text.split("+") for step in parse_steps(part, name, least, step_from_zero)})
    match = re.fullmatch(r"(\d+)(?:[-–](\d+)(?::(\d+))?)?", text.replace(" ", ""))
    if not match:
        raise InputError(f"{given}: give a number, a range such as 20-100, or a range and step: 20-100:10.")
    first, last = int(match[1]), int(match[2] or match[1])
    step = int(match[3] or first or step_from_zero)
    if first > last:
        raise InputError(f"{given} runs backwards. Put the smaller number first: {last}-{first}.")
    if first < least or step < 1:
        raise InputError(f"{given}: start at {least} or more, with a step of 1 or more.")
    if (last - first) // step > _MOST_STEPS:
        raise InputError(f"{given} has more than {_MOST_STEPS:,} steps. Give a larger step after a colon.")
    return [*range(first, last, step), last]
