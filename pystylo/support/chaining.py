"""The one way in which a value leads on to a later package, as in `table.distances().cluster().plot()`."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any


def chained(function: str) -> Any:
    """A method that is a function of a later package, such as `trees.linkage.cluster`.

    The value is the function's first argument. Its module is loaded on first use.
    """
    return _Chained(function)


class _Chained:
    def __init__(self, function: str) -> None:
        self._module, _, self._name = f"pystylo.{function}".rpartition(".")

    def __get__(self, value: object, owner: type) -> Callable[..., Any]:
        function: Callable[..., Any] = getattr(import_module(self._module), self._name)
        if value is None:
            return function
        method = partial(function, value)  # a bound method would not pickle under another name
        method.__doc__ = function.__doc__
        return method
