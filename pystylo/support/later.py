"""The one way in which a value leads on to a later package, as in `table.distances().cluster().plot()`.

In a class, `cluster = later.cluster` makes one of the functions below a method. Type checkers and editors follow the
imports, and so know its signature. Python only reads them, and loads a module when its method is first used.
"""
# ruff: noqa: F401

import ast
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pystylo.corpus.description import describe
    from pystylo.corpus.slicing import slice_corpus
    from pystylo.distances.matrix import distances
    from pystylo.features.counting import count, count_like
    from pystylo.plots.accuracies import draw_accuracies
    from pystylo.plots.attribution import draw_attribution, draw_evidence
    from pystylo.plots.canvas import Plot
    from pystylo.plots.confusion import draw_confusion
    from pystylo.plots.fit import draw_fit
    from pystylo.plots.heat_map import draw_heat_map
    from pystylo.plots.keywords import draw_drivers, draw_keyness, draw_markers
    from pystylo.plots.lengths import draw_reliability, draw_sample_sizes
    from pystylo.plots.maps import draw_map
    from pystylo.plots.network import draw_network
    from pystylo.plots.relabelling import draw_scan, draw_test
    from pystylo.plots.rolling import draw_rolling, draw_rolling_delta
    from pystylo.plots.settings import draw_settings
    from pystylo.plots.sweep import draw_sweep
    from pystylo.plots.trees.layouts import draw_tree
    from pystylo.plots.trend import draw_course, draw_curves, draw_dating
    from pystylo.plots.verification import draw_cases, draw_tippett
    from pystylo.trees.bootstrap import bootstrap
    from pystylo.trees.linkage import cluster
    from pystylo.trees.sweep import sweep
else:

    def __getattr__(name: str) -> "_Method":
        if name in imports_in("support/later.py"):
            return _Method(name)
        raise AttributeError(f"{__name__} lists no function {name}")


@cache
def imports_in(file: str) -> dict[str, str]:
    """The module of each name that a file of pystylo imports, without loading any."""
    source = (Path(__file__).parents[1] / file).read_bytes()
    statements = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(statement.module) for statement in statements for alias in statement.names}


def load(name: str, file: str) -> Any:
    return getattr(import_module(imports_in(file)[name]), name)


class _Method:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, value: object, owner: type) -> Callable[..., Any]:
        function: Callable[..., Any] = load(self._name, "support/later.py")
        if value is None:
            return function
        method = partial(function, value)  # a bound method would not pickle under another name
        method.__doc__ = function.__doc__
        return method
