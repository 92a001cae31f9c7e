"""The one error that a user can mend, and the checks that raise it."""

from collections.abc import Iterable

from pystylo.wording import Message, Role, listing, option


class InputError(ValueError):
    """A fault in the input or the options. The message names the cause and the way out."""

    def __init__(self, text: str) -> None:
        self.message = Message.of(text, Role.ERROR)
        super().__init__(self.message)


def choose(given: str, choices: Iterable[str], what: str) -> str:
    """The choice that `given` names, in any letter case."""
    if given in (known := list(choices)):
        return given
    for choice in known:
        if choice.casefold() == given.strip().casefold():
            return choice
    raise InputError(f"There is no {what} '{given}'. Choose from: {listing(known, most=40) or 'none'}.")


def at_least(smallest: float, **options: float | None) -> None:
    """Refuse any of the named options that is set and too small, or is no whole number where `smallest` is one."""
    for name, value in options.items():
        if isinstance(smallest, int) and isinstance(value, float):
            raise InputError(f"{option(name)} takes a whole number, not {value}.")
        if value is not None and not value >= smallest:
            raise InputError(f"{option(name)} must be {smallest:g} or more, not {value}.")


def must_fit(size: float, work: str, way_out: str) -> None:
    """Refuse work that needs more bytes than the machine has."""
    if size < 1e8:  # any machine has that, so a small study is spared the import
        return
    import psutil

    if size > (memory := psutil.virtual_memory().total):
        raise InputError(
            f"{work} would need {size / 1e9:,.0f} GB of memory, and the limit here is {memory / 1e9:,.0f} GB. {way_out}"
        )
