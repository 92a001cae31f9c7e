"""What the names of files and folders say about the texts."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from pystylo.corpus.metadata import folded
from pystylo.reading.files import File
from pystylo.support.errors import InputError
from pystylo.wording import option

BY_NAME, BY_FOLDER = "{author}_{title}", "{author}/{title}"
_BY_DASH = "{author}_-_{title}"
_FIELD = re.compile(r"\{([^{}/]*)\}|\*")
# Folders that are named for their use or for a class of texts, and so for no author.
_SETS = re.compile(
    r"(?:(?:primary|secondary|reference|train(?:ing)?|test|(?:un)?known|questioned|corpus|texts?|txt|data|f|m|"
    r"(?:fe)?male|(?:wo)?men|prose|poetry|verse|drama|plays|novels|(?:non-?)?fiction|\d{3}0s)(?:_set)?(?:/|$))+",
    re.IGNORECASE,
)
_DATED = re.compile(r"((?:1[4-9]\d|20[0-3])\d(?:-\d\d){0,2})_(?:-_)?(?=.)")
_NO_SURNAMES = {"the", "an", "of", "on", "la", "le", "les", "el", "il", "der", "die", "das", "chapter", "part", "vol"}


class NamePattern:
    """The end of a path, in which `{column}` stands for a value and `*` for anything else.

    >>> NamePattern("{author}/{year}_{title}").columns("novels/Hill/1851_The_Mill.txt")
    {'author': 'Hill', 'year': '1851', 'title': 'The_Mill'}
    """

    def __init__(self, pattern: str) -> None:
        self.pattern = pattern
        pieces = _FIELD.split(pattern.replace("\\", "/"))
        fields = [folded(name or "") for name in pieces[1::2]]
        self._names = list(filter(None, fields))
        if not self._names or len(set(self._names)) < len(self._names) or re.search("[{}]", "".join(pieces[::2])):
            raise InputError(
                f"{option('name_pattern', pattern)} must name each column once, in braces. "
                f"Examples: {_BY_DASH} or {BY_FOLDER}."
            )
        wildcards = ["([^/]+?)" if name else "[^/]+?" for name in fields] + [""]
        self._regex = re.compile("".join(map(str.__add__, map(re.escape, pieces[::2]), wildcards)), re.IGNORECASE)
        self._steps = "".join(pieces[::2]).count("/") + 1
        self._has_suffix = bool(re.search(r"\.\w+$", pieces[-1]))

    def columns(self, path: str) -> dict[str, str]:
        """Nothing, if the path does not fit."""
        if not self._has_suffix and (dot := path.rfind(".")) > path.rfind("/") + 1:
            path = path[:dot]
        if path.count("/") >= self._steps:
            path = "/".join(path.split("/")[-self._steps :])
        match = self._regex.fullmatch(path)
        return dict(zip(self._names, match.groups(), strict=True)) if match else {}


def leading_dates(files: Sequence[File]) -> dict[str, tuple[str, File]]:
    """For each name such as `1815_Austen_Emma`, its date and the file as if it were named without.

    Where other numbers lead names too, they are all the codes of authors.
    """
    numbered = [file for file in files if file.stem[:1].isdigit() and re.match(r"[\d-]+_", file.stem)]
    found = {}
    for file in numbered:
        if not (date := _DATED.match(file.stem)):
            return {}
        folder, slash, base = file.name.rpartition("/")
        found[file.name] = date[1], File(folder + slash + base[date.end() :], file.opener)
    return found


def usual_pattern(files: Sequence[File]) -> str | None:
    """How these files name their authors; or None, if their folders might just as well."""
    named = [file for file in files if "_" in file.stem]
    if named and all("_-_" in file.stem for file in named):
        return _BY_DASH
    filed = [file for file in files if file.folder]
    if not any("_" in file.stem for file in filed):
        return BY_NAME
    folders_of = defaultdict(set)
    for file in named:
        folders_of[folded(file.stem.partition("_")[0])].add(file.folder)
    agree = [names_its_folder(file) or bool(_SETS.fullmatch(file.folder)) for file in filed if "_" in file.stem]
    if sum(agree) >= 0.9 * len(agree):
        return BY_NAME
    if len(named) < 0.9 * len(files) or len(folders_of) < 2 or not _NO_SURNAMES.isdisjoint(folders_of):
        return None
    # Authors recur with other titles. `Emma_1` and `Emma_2`, kept in one folder, are rather the volumes of a work.
    titles = Counter(folded(file.stem.partition("_")[0]) for file in named if re.search(r"_.*[^\W\d_]{2}", file.stem))
    recur = {first for first, folders in folders_of.items() if titles[first] > 1 or len(folders) > 1}
    sharing = sum(folded(file.stem.partition("_")[0]) in recur for file in named)
    are_distinct = len({file.stem for file in named}) > 0.75 * len(named)
    return BY_NAME if 2 * sharing > len(named) and are_distinct and not any(map(str.isdigit, folders_of)) else None


def names_its_folder(file: File) -> bool:
    return folded(file.stem.partition("_")[0]) in re.split(r"[/_ ,]+", folded(file.folder))


def told_apart(names: Sequence[str], keys: Sequence[str]) -> list[str]:
    """Each name that goes with several keys, followed by its key.

    >>> told_apart(["Ann", "Ann", "Tom"], ["a", "b", "a"])
    ['Ann (a)', 'Ann (b)', 'Tom']
    """
    pairs = set(zip(names, keys, strict=True))
    uses = Counter(name for name, _ in {(folded(name), key) for name, key in pairs if name and key})
    spelt = {(name, key): f"{name} ({key})" if key and uses[folded(name)] > 1 else name for name, key in pairs}
    return [spelt[pair] for pair in zip(names, keys, strict=True)]
