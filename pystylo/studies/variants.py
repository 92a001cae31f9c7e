"""One study under several settings: `--vary`."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, TypeVar

from pystylo.corpus.corpus import Corpus
from pystylo.studies.options import Option, options_of
from pystylo.studies.study import Study
from pystylo.support.errors import InputError, choose
from pystylo.support.progress import track
from pystylo.wording import option

S = TypeVar("S", bound=Study)
_MOST_VARIANTS = 100
_SECTIONS = ("Read", "Select", "Tokenise", "Slice", "Features", "Classify", "Compare", "stylo's classifiers")
_HOLD_COMMAS = ("where", "test_where", "elements")


def variants(study: Study, vary: tuple[str, ...]) -> dict[str, dict[str, Any]]:
    """By name, the changes to the study for each combination of the varied options.

    `keep_case` varies a switch. `numbers=keep,drop` tries each value; where values hold commas, `|` parts them. With
    one value, as in `where=role=regular`, the study is tried without it and with it.
    """
    known = {about.name: about for about in options_of(study) if about.section in _SECTIONS and about.name != "vary"}
    factors = []
    for text in vary:
        name, _, given = text.partition("=")
        about = known[choose(name.strip(" -").replace("-", "_"), known, f"option for {option('vary')} named")]
        factors.append([(about, label, value) for label, value in _levels(about, given, getattr(study, about.name))])
    if (count := prod(map(len, factors))) > _MOST_VARIANTS:
        raise InputError(f"{option('vary')} makes {count:,} variants, and the limit is {_MOST_VARIANTS}.")
    found = {}
    for levels in product(*factors):
        changes: dict[str, Any] = {"vary": ()}
        for about, _, value in levels:
            if about.name in ("where", "test_where"):  # conditions add up
                value = (*changes.get(about.name, getattr(study, about.name)), *value)
            elif about.name in changes:
                raise InputError(f"{option('vary')} names {about.name} twice. Give its values together, with commas.")
            changes[about.name] = value
        found[", ".join(label for _, label, _ in levels if label) or "as given"] = changes
    return found


def varied(study: S, vary: tuple[str, ...], corpus: Corpus | None) -> Iterator[tuple[str, S, Corpus]]:
    """Each variant with its name and its corpus. Texts are read again only for other reading options."""
    corpora = {} if corpus is None else {(study.corpus, study.reading): corpus}
    for name, changes in track(variants(study, vary).items(), "Trying each setting"):
        variant = study.replace(**changes)
        if (key := (variant.corpus, variant.reading)) not in corpora:
            corpora[key] = variant.read()
        tokeniser = corpora[key].tokeniser
        tokeniser = replace(
            tokeniser, **{field: value for field, value in changes.items() if hasattr(tokeniser, field)}
        )
        yield name, variant, variant.read(corpora[key].tokenised(tokeniser))


def varied_inputs(study: Study, vary: tuple[str, ...], own: dict[str, Path]) -> dict[str, Path]:
    """The study's own inputs and, under their paths, those that only a variant reads."""
    studies = [study.replace(**changes) for changes in variants(study, vary).values()] if vary else []
    return own | {str(path): path for one in studies for path in one.inputs().values() if path not in own.values()}


def _levels(about: Option, given: str, usual: Any) -> list[tuple[str, Any]]:
    """Each value with its label."""
    name, is_condition = about.name.replace("_", " "), about.name in ("where", "test_where")
    if about.type is bool and not given:
        return [(f"no {name}" if usual else "", False), (name, True)]
    if about.type is bool or not given:
        raise InputError(f"{option('vary', about.name)} takes {'no values' if given else 'values, as in NAME=A,B'}.")
    if about.name == "token_pattern":
        texts = [given]
    else:
        texts = given.split("|" if "|" in given or about.is_list or about.name in _HOLD_COMMAS else ",")
    levels = []
    for text in dict.fromkeys(map(str.strip, texts)):
        try:
            value = about.convert(about.type(text) if about.type in (int, float) else text)
        except ValueError:
            raise InputError(f"{option('vary')}: {text} is no value for {option(about.name)}.") from None
        is_plain = about.name in ("where", "corpus", "features", "classifier", "distance")
        levels.append((text if is_plain else f"{name} {text}", value))
    if len(levels) == 1 and levels[0][1] == usual:
        raise InputError(f"{option('vary', f'{about.name}={given}')} changes nothing. Give another value.")
    if len(levels) > 1:
        return levels
    return [
        (usual if about.name == "corpus" and isinstance(usual, str) else "", () if is_condition else usual),
        *levels,
    ]
