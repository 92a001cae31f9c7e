"""Small pieces of English for messages and captions."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 text`, `1,200 texts`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(items: Iterable[object], most: int = 12) -> str:
    """The first items, and how many more there are."""
    names = [f"{item}" for item in items]
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ("; " if any(", " in name for name in names[:most]) else ", ").join(names[:most]) + rest


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return f"{text[:1].upper()}{text[1:]}."


def series(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`, with semicolons between names such as `Austen, Jane`."""
    *most, last = [f"{item}" for item in items]
    return f"{listing(most, len(most))} {conjunction} {last}" if most else last
