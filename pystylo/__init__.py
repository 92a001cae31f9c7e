"""Stylometry: from texts to features, distances, trees and verdicts.

>>> import pystylo
>>> corpus = pystylo.read({"A_1": "to be or not to be", "A_2": "not to be", "B_1": "it is what it is"})
>>> corpus.slice().count("words").top(3).features
['be', 'to', 'is']
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from pystylo.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # The API loads on first use, so that `pystylo --help` need not wait for NumPy.
        if name == "__all__":
            return __dir__()
        if name not in __dir__():
            raise AttributeError(f"module 'pystylo' has no attribute {name!r}")
        return getattr(import_module("pystylo.api"), name)


def __dir__() -> list[str]:
    return [name for name in dir(import_module("pystylo.api")) if not name.startswith("_")]
