"""Stylometry: from texts to features, distances, trees and verdicts.

>>> import pystylo
>>> corpus = pystylo.read({"A_1": "to be or not to be", "A_2": "not to be", "B_1": "it is what it is"})
>>> corpus.slice().count("words").top(3).features
['be', 'to', 'is']
"""

from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from pystylo.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # Each name loads on first use, so that a script waits only for what it needs.
        from pystylo.support.later import imports_in, load

        if name != "__all__" and name not in imports_in("api.py"):
            raise AttributeError(f"module 'pystylo' has no attribute {name!r}")
        return sorted(imports_in("api.py")) if name == "__all__" else load(name, "api.py")

    def __dir__() -> list[str]:
        return __getattr__("__all__")
