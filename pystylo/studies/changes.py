"""The releases that changed a method, so that `pystylo run` can say why an older study now gives other numbers."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pystylo.wording import Message
from pystylo.wording.studies import method_changed


@dataclass(frozen=True)
class MethodChange:
    release: str
    commands: tuple[str, ...]  # empty for all
    what: str  # completes "Since 0.2.0, ..."; it may hold `option`
    applies: Callable[[Mapping[str, Any]], object] = lambda settings: True  # to a study with these flat settings


CHANGES: list[MethodChange] = [
    MethodChange(
        "0.3.0",
        ("attribute", "rolling"),
        "among fifteen candidates or more, those who play outsiders are left out without a new fit, and overlapping "
        "windows are counted along with their parts; rates and probabilities can differ slightly",
    ),
    MethodChange(
        "0.2.0",
        ("classify",),
        "near-copies are held out together, other shared passages are cut, and unequal lengths are checked",
    ),
    MethodChange(
        "0.2.0",
        ("classify",),
        "a new ridge model is the default for authors, and blend uses it for long texts",
        lambda settings: not settings["classifier"] or "blend" in ",".join(settings["classifier"]),
    ),
    MethodChange(
        "0.2.0",
        ("attribute", "rolling"),
        "ridge reads three views of the text, probabilities also weigh how near a text is to the candidates, and "
        "passages that stand on both sides count for nothing",
    ),
    MethodChange(
        "0.2.0",
        ("concordance",),
        "numbers and marks in a phrase are heeded, and any form of a word finds its lemma or stem",
        lambda settings: settings["features"] != "words" or not re.sub(r"[\s*]", "", settings["phrase"]).isalpha(),
    ),
    MethodChange(
        "0.2.0",
        (),
        "broken words are joined, markup is not counted, a play's epilogue is, a work is not dated by a later edition, "
        "and files in folders name their authors only where that is clear; clean texts give the same counts",
    ),
    MethodChange(
        "0.2.0",
        (),
        "ligatures, long s, İ and all apostrophes are counted in one spelling, and scripts without spaces are cut "
        "into words; texts without these give the same counts",
    ),
    MethodChange(
        "0.2.0",
        (),
        "files in UTF-8 are read as UTF-8, whatever encoding is stated for the others",
        applies=lambda settings: settings.get("encoding", "utf-8") != "utf-8",
    ),
    MethodChange(
        "0.2.0",
        (),
        "the Lithuanian stop words include those with diacritics, such as iš and dėl",
        applies=lambda settings: str(settings.get("stopwords")).lower() in ("lithuanian", "lt", "lit"),
    ),
    MethodChange("0.2.0", ("delta", "compare"), "a group separates only if it has a branch of the tree as it is drawn"),
    MethodChange(
        "0.2.0",
        ("delta", "compare"),
        "the test of groups leaves out repeated texts, and relabels works or scenes where the authors are too few",
        applies=lambda settings: settings.get("group_by"),
    ),
    MethodChange(
        "0.2.0",
        ("compare",),
        "a keyword belongs to the group that uses it most, keywords and Zeta keep to the chosen features, "
        "and Zeta's default slices hold most of the text",
    ),
    MethodChange(
        "0.2.0",
        ("delta",),
        "a cosine distance is split into the features' exact shares",
        applies=lambda s: "cosine" in str(s.get("distance")) and (s.get("pair") or s.get("branch")),
    ),
    MethodChange(
        "0.3.0",
        (),
        "a year that leads a file's name is its date and not its author, UTF-8 within RTF is read as UTF-8, and a text "
        "that only mentions Project Gutenberg loses no lines; blank lines above a text count as no line ends; "
        "other texts give the same counts",
        applies=lambda settings: not re.search(r"\.(csv|tsv|xlsx|parquet|jsonl)(\.gz)?$", settings["corpus"]),
    ),
    MethodChange(
        "0.3.0",
        ("verify",),
        "a ratio is lowered or withheld where both texts have many words that are new to the reference, and the cosine "
        "allows for how far out each text lies",
    ),
    MethodChange(
        "0.3.0",
        ("trend",),
        "new words too show that a text is of another genre, and the speeches of a single play are held out by scenes",
    ),
]


def changes_since(saved_by: str, command: str, settings: Mapping[str, Any]) -> list[Message]:
    """A caution for each change that touches a study which an earlier release saved."""
    touching = [
        change
        for change in CHANGES
        if _numbers(saved_by) < _numbers(change.release)
        if command in (change.commands or [command]) and change.applies(settings)
    ]
    return [method_changed(saved_by, one.release, Message.of(one.what), one is touching[0]) for one in touching]


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)]
