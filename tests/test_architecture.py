"""Text flows one way through the packages, and every import points back along it."""

import ast
import inspect
import re
import subprocess
import sys
import tomllib
from collections import Counter
from graphlib import TopologicalSorter
from importlib.metadata import packages_distributions

from helpers import ROOT

import pystylo
from pystylo.support import later

FLOW = re.findall(
    r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M))
)
FILES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(file.read_text("utf-8"))
    for file in sorted(ROOT.glob("pystylo/*/**/*.py"))
}
# The imports that only type checkers follow are the one exception, so they are taken out and checked apart.
(LATER_IMPORTS,) = (node for node in FILES[later.__name__].body if isinstance(node, ast.If))
FILES[later.__name__].body.remove(LATER_IMPORTS)


def imports(tree):
    """Each imported module, wherever the statement stands: in a function too, or under `TYPE_CHECKING`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            named = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in named)


def stage(module):
    return FLOW.index(module.split(".")[1])


def test_the_manual_lists_every_package_once():
    assert sorted(FLOW) == sorted({module.split(".")[1] for module in FILES})


def test_imports_point_back_along_the_flow():
    backwards = {
        f"{module} imports {other}"
        for module, tree in FILES.items()
        for other in imports(tree)
        if other == "pystylo.api" or (other in FILES and stage(other) > stage(module))
    }
    assert sorted(backwards) == []


def test_no_imports_form_a_cycle():
    TopologicalSorter({module: set(imports(tree)) & set(FILES) for module, tree in FILES.items()}).prepare()


def test_only_chained_methods_lead_to_later_packages():
    """Each is bound in a class, and `later` offers no others."""
    uses = [node for tree in FILES.values() for node in ast.walk(tree) if is_later(node)]
    classes = [node for tree in FILES.values() for node in tree.body if isinstance(node, ast.ClassDef)]
    bound = [line.value for node in classes for line in node.body if isinstance(line, ast.Assign)]
    assert set(uses) <= set(bound)
    offered = {name.name for node in ast.walk(LATER_IMPORTS) for name in getattr(node, "names", [])}
    assert {use.attr for use in uses} == offered - {"Plot"}
    assert all(callable(getattr(later, use.attr).__get__(None, object)) for use in uses)


def is_later(node):
    return isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "later"


def test_no_name_stands_for_two_classes():
    names = Counter(node.name for tree in FILES.values() for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, classes in names.items() if classes > 1] == []


def test_every_public_function_has_an_example():
    """pytest runs each as a doctest."""
    public = [getattr(pystylo, name) for name in pystylo.__all__]
    assert [one.__name__ for one in public if inspect.isfunction(one) and ">>>" not in one.__doc__] == []


def test_only_the_command_line_spells_flags():
    """Docstrings may; a message or a help text names an option with `option`."""

    def strings(node):
        for child in ast.iter_child_nodes(node):
            is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
            if isinstance(child, ast.Constant) and isinstance(child.value, str):
                yield child.value
            elif not is_docstring:
                yield from strings(child)

    spelt = []
    for module, tree in FILES.items():
        if not module.startswith(("pystylo.cli", "pystylo.app.launch")):
            spelt += [f"{module}: {text}" for text in strings(tree) if re.search(r"(^|[\s(])--[a-z]{3}", text)]
    assert spelt == []


def test_the_declared_dependencies_are_those_that_are_imported():
    def plain(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [name for extra, names in project["optional-dependencies"].items() if extra != "test" for name in names]
    modules = {name.partition(".")[0] for tree in FILES.values() for name in imports(tree)}
    modules -= {"pystylo", "typing_extensions", *sys.stdlib_module_names}  # only type checkers read the second
    providers = packages_distributions()
    used = {plain(providers.get(module, [module])[0]) for module in modules}
    used.add("nltk")  # its corpus readers, tokenisers and measures are taken without an import
    needed = set(map(plain, project["dependencies"]))
    assert (used - needed - set(map(plain, extras)), needed - used) == (set(), set())


def test_the_library_leaves_the_process_as_it_is():
    """Against a process that has imported the same libraries, since those make changes of their own."""
    script = """
import csv, gc, logging, os, signal, sys, warnings
import matplotlib.figure, pandas, scipy.sparse, scipy.special, scipy.stats, sklearn.svm
def state():
    return [csv.field_size_limit(), list(warnings.filters), dict(os.environ), gc.get_threshold(),
        sys.getswitchinterval(), signal.getsignal(signal.SIGTERM), logging.root.handlers[:], repr(matplotlib.rcParams)]
before = state()
import pystylo
pystylo.read("corpora/samples/speeches.csv")
corpus = pystylo.read("tests/fixture/corpus")
pystylo.delta(corpus).plot().to_bytes("png")
pystylo.Classify(classifier="svm", folds=2).run(corpus)
print([new for old, new in zip(before, state()) if old != new])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"


def test_heavy_libraries_load_only_when_used():
    script = (
        "import sys, pystylo.cli.commands; print('numpy' in sys.modules); pystylo.read(['a b']); print(*sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert printed[0] == "False"
    assert {"pandas", "sklearn", "nltk", "matplotlib", "scipy"}.isdisjoint(printed)
