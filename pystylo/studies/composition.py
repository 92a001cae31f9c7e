"""A study is composed of small groups of settings, and offers all their options as one flat list.

A group is a frozen dataclass. Each of its fields is one of three things:

- an option, made by `setting`;
- another group, which it shares with the study;
- a plain field, which gets the value of the study's option of that name, such as `seed`.
"""

from collections.abc import Iterator
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

T = TypeVar("T")


def composed(study: type[T]) -> type[T]:
    """Make a study a frozen dataclass with a field for each option, its groups' and its own.

    Where a name is defined twice, the later definition holds, so a study can give an option another default.
    """
    groups = dict(getattr(study, "groups", {}))
    annotations = {}
    for name, annotation in study.__annotations__.items():
        if not _is_group(annotation):
            annotations[name] = annotation
            continue
        groups[name] = annotation
        for found in _options(annotation):
            if found.name not in study.__annotations__:
                annotations[found.name] = found.type
                setattr(study, found.name, field(default=found.default, metadata=found.metadata))
    study.__annotations__, study.groups = annotations, groups  # type: ignore[attr-defined]
    return dataclass(frozen=True, kw_only=True)(study)


def build(group: type[T], study: object, built: dict[type, Any]) -> T:
    """A group with the study's values. Each is made once, however many others hold it."""
    if group not in built:
        values = {}
        for member in fields(group):  # type: ignore[arg-type]
            if _is_group(member.type):
                values[member.name] = build(member.type, study, built)  # type: ignore[arg-type]
            elif member.default is MISSING or hasattr(study, member.name):
                values[member.name] = getattr(study, member.name)
        built[group] = group(**values)
    made: T = built[group]
    return made


def _is_group(annotation: object) -> bool:
    return isinstance(annotation, type) and is_dataclass(annotation)


def _options(group: Any) -> Iterator[Field[Any]]:
    for member in fields(group):
        if _is_group(member.type):
            yield from _options(member.type)
        elif member.metadata:
            yield member
