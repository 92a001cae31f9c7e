"""Spare the command's process what libraries do at import for the sake of `help()`: a sixth of a small study."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import LazyLoader
from types import ModuleType

_SELDOM_USED = ("numpy.f2py", "numpy.testing")  # SciPy touches every name in NumPy, which loads these


def _without_lists_of_properties(artist: ModuleType) -> None:
    """Matplotlib inspects each of a hundred classes, to list its properties in docstrings."""
    vars(artist)["kwdoc"] = lambda artist: ""
    artist.Artist._update_set_signature_and_docstring = classmethod(lambda cls: None)


def _without_tables_of_backends(array_api: ModuleType) -> None:
    """SciPy parses the docstring of each function, to add a table of the array libraries that it takes."""
    vars(array_api)["xp_capabilities"] = lambda **_: lambda function: function


_TRIMS: dict[str, Callable[[ModuleType], None]] = {
    "matplotlib.artist": _without_lists_of_properties,
    "scipy._lib._array_api": _without_tables_of_backends,
}


class _TrimmingLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _TRIMS[self.name](module)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in (*_SELDOM_USED, *_TRIMS):
            return None
        spec = PathFinder.find_spec(name, path)
        if not (spec and isinstance(spec.loader, SourceFileLoader)):
            return None
        spec.loader = _TrimmingLoader(name, spec.loader.path) if name in _TRIMS else LazyLoader(spec.loader)
        return spec


def trim_imports() -> None:
    sys.meta_path.insert(0, _Finder())
