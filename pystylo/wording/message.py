"""A sentence that knows what it says: its kind, its values, the options it points to and the works it cites."""

import inspect
import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from functools import wraps
from typing import Any, ParamSpec

from pystylo.wording.references import WORKS
from pystylo.wording.shell import shell_word

P = ParamSpec("P")

# `option` and `cite` leave marks in an f-string. A mark holds a secret of this process, so no user's text is one.
_OPEN, _CLOSE = "\ufdd0" + os.urandom(8).hex(), "\ufdd1"
_MARK = re.compile(f"{_OPEN}([0-9a-f]+){_CLOSE}")
_composing = ContextVar("composing", default=False)


class Role(StrEnum):
    FINDING = "finding"  # an answer
    LEFT_OUT = "left out"  # input that took no part
    READING = "reading"  # how input was understood
    CAUTION = "caution"  # a reason to trust the answer less
    METHOD = "method"  # a sentence for a paper
    ERROR = "error"

    def says(self, words: Callable[P, str]) -> Callable[P, "Message"]:
        """Decorate a function from values to words. Its name is the message's kind, and its arguments the values."""

        @wraps(words)
        def say(*args: P.args, **kwargs: P.kwargs) -> Message:
            given = inspect.signature(words).bind(*args, **kwargs)
            given.apply_defaults()
            token = _composing.set(True)
            try:
                return Message.of(f"{words(*args, **kwargs)}", self, words.__name__, dict(given.arguments))
            finally:
                _composing.reset(token)

        return say


@dataclass(frozen=True)
class Mention:
    """An option that a message names, and the value that it speaks of, if any."""

    name: str
    value: Any = None

    def as_keyword(self) -> str:
        return f"{self.name}=" if self.value is None else f"{self.name}={self.value!r}"

    def as_flag(self) -> str:
        flag = "--" + self.name.replace("_", "-")
        if self.value is None or self.value is True:
            return flag
        values = self.value if isinstance(self.value, list) else [self.value]
        return " ".join(f"{flag} {shell_word(str(value))}" for value in values)


class Message(str):
    """A sentence in Python's spelling, with what it was made from.

    >>> message = Message.of(f"Try {option('min_words', 100)}.")
    >>> message, message.options, as_flags(message)
    ('Try min_words=100.', ('min_words',), 'Try --min-words 100.')
    """

    parts: tuple[str | Mention, ...]
    role: Role
    kind: str
    values: Mapping[str, Any]
    works: tuple[str, ...]  # keys of `WORKS`

    def __new__(
        cls,
        parts: Iterable[str | Mention],
        role: Role,
        kind: str = "",
        values: Mapping[str, Any] | None = None,
        works: Iterable[str] = (),
    ) -> "Message":
        parts = tuple(parts)
        self = super().__new__(cls, "".join(part if isinstance(part, str) else part.as_keyword() for part in parts))
        self.parts, self.role, self.kind, self.values, self.works = parts, role, kind, values or {}, tuple(works)
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts, self.role

    @classmethod
    def of(
        cls, text: str, role: Role = Role.CAUTION, kind: str = "", values: Mapping[str, Any] | None = None
    ) -> "Message":
        """From text that may hold `option` and `cite`. A message stays as it is."""
        if isinstance(text, Message):
            return text
        parts: list[str | Mention] = []
        works: list[str] = []
        for position, piece in enumerate(_MARK.split(text)):
            if position % 2 == 0:
                parts += [piece] if piece else []
            elif "work" in (mark := json.loads(bytes.fromhex(piece))):
                works.append(mark["work"])
            else:
                parts.append(Mention(**mark))
        return cls(parts, role, kind, values, dict.fromkeys(works))

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.name for part in self.parts if isinstance(part, Mention)))

    def spelt(self, spelling: Callable[[Mention], str]) -> str:
        """The sentence as a front end says it."""
        return "".join(part if isinstance(part, str) else spelling(part) for part in self.parts)

    def __format__(self, specification: str) -> str:
        return format(embed(self) if _composing.get() else str(self), specification)


def option(name: str, value: object = None) -> str:
    """An option's name, for the f-string of a message or an `InputError`. Each front end spells it in its own way."""
    return _mark(name=name, value=value)


def cite(*works: str) -> str:
    """`Burrows 2002; Eder 2017`, for the f-string of a message, which then lists these works."""
    if unknown := set(works) - set(WORKS):
        raise KeyError(f"{unknown} is missing from the table of references")
    return "; ".join(work + _mark(work=work) for work in works)


def embed(text: str | Exception) -> str:
    """A message or an `InputError` as a piece of another message, with its options and works."""
    message = Message.of(text if isinstance(text, str) else getattr(text, "message", str(text)))
    marked = message.spelt(lambda mention: option(mention.name, mention.value))
    return marked + "".join(_mark(work=work) for work in message.works)


def as_flags(text: str | Exception) -> str:
    """A message or an error as the command line says it."""
    return Message.of(embed(text)).spelt(Mention.as_flag)


def _mark(**about: object) -> str:
    plain = json.dumps(about, default=lambda value: value.tolist() if hasattr(value, "tolist") else str(value))
    return _OPEN + plain.encode().hex() + _CLOSE
