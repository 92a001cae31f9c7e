"""Spare the command's process what libraries load and never use there: a fifth of a small study's time."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import LazyLoader
from types import ModuleType

_SELDOM_USED = ("numpy.f2py", "numpy.testing")  # SciPy touches every name in NumPy, which loads these
_ARTIST = "matplotlib.artist"


class _WithoutListsOfProperties(SourceFileLoader):
    """Matplotlib inspects each of a hundred classes, only to list its properties for `help()`."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["kwdoc"] = lambda artist: ""
        module.Artist._update_set_signature_and_docstring = classmethod(lambda cls: None)


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in (*_SELDOM_USED, _ARTIST) else None
        if spec and isinstance(loader := spec.loader, SourceFileLoader):
            spec.loader = _WithoutListsOfProperties(name, loader.path) if name == _ARTIST else LazyLoader(loader)
        return spec


def trim_imports() -> None:
    sys.meta_path.insert(0, _Finder())
