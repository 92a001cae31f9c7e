"""stylo's configuration files, translated into our settings."""

import re
from pathlib import Path
from typing import Any

from pystylo.reading.decoding import DEFAULT_ENCODING, read_text
from pystylo.reading.files import File
from pystylo.support.errors import InputError, choose
from pystylo.wording import studies as say

# `corpus.lang` also chooses the pronouns, which are English where stylo has no list.
_WITH_PRONOUNS = ("English", "Latin", "French", "German", "Italian", "Polish", "Hungarian", "Dutch", "Spanish")
LANGUAGES: dict[str, dict[str, Any]] = {
    **{name: {"language": name} for name in _WITH_PRONOUNS},
    "English.all": {"tokens": "english", "language": "en"},
    "English.contr": {"tokens": "contractions", "language": "en"},
    "Latin.corr": {"tokens": "latin", "language": "la"},
    "CJK": {"keep_case": True, "tokens": "spaced"},
    "Other": {},
}
_DISTANCES = {"delta": "burrows", "simple": "eder-simple", "wurzburg": "cosine-delta"}
_MAPS = {"MDS": "mds", "PCV": "pca-covariance", "PCR": "pca-correlation"}
_CLASSIFIERS = {"delta": "delta", "knn": "knn", "nsc": "nsc", "svm": "stylo-svm", "naivebayes": "gaussian-nb"}
_SVM = {"kernel": "linear", "cost": 1, "degree": 3, "coef0": 0}
_ZETAS = {"craig.zeta": "craig", "eder.zeta": "eder", "chisquare.zeta": "chi-square"}
_UNRECORDED = {"overlap": "the overlap of samples", "stopwords": "any stop words"}
_LOOKS = re.compile(r"plot\.|.*\.graph|label\.offset|add\.to\.margins|dendrogram\.layout|(pca\.)?visual|identify")
_ALWAYS_DONE = re.compile(r"display\.on\.screen|how\.many\.correct|save\.(distance|analyzed)\.")


class _Config:
    """The file's values. Each is taken as it is translated, so what remains was not honoured."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.values: dict[str, Any] = {}
        for number, line in enumerate(read_text(File.at(path), DEFAULT_ENCODING).splitlines(), 1):
            if match := re.fullmatch(r"\s*([\w.]+)\s*(?:=|<-)\s*(.*?)\s*", line):
                self.values[match[1]] = _value(match[2])
            elif line.strip() and not line.lstrip().startswith("#"):
                raise InputError(f"{path}, line {number}: a setting of stylo's is written as name = value.")

    def take(self, name: str, default: Any) -> Any:
        value = self.values.pop(name, default)
        if isinstance(value, str) != isinstance(default, str):
            raise InputError(f"{self.path}: {name} cannot be {value!r}. Give a value like {default!r}.")
        return value

    def take_if(self, name: str, *honoured: Any) -> Any:
        return self.values.pop(name) if self.values.get(name, ...) in honoured else None

    def steps(self, name: str, first: int, step: int) -> str:
        """stylo stops at the last whole step, where we would add the maximum too."""
        first = self.take(f"{name}.min", first)
        last, step = max(self.take(f"{name}.max", first), first), max(self.take(f"{name}.incr", step), 1)
        last -= (last - first) % step
        return f"{first}-{last}:{step}" if last > first else str(first)


def _value(text: str) -> Any:
    if text in ("TRUE", "T", "FALSE", "F"):
        return text[0] == "T"
    try:
        return int(float(text)) if float(text).is_integer() else float(text)
    except ValueError:
        return text.strip("\"'")


def translate_config(path: Path) -> tuple[str, dict[str, Any]]:
    """The command and settings that repeat stylo's study. Its `remarks` name what is not honoured."""
    config = _Config(path)
    if "oppose.method" in config.values or "text.slice.length" in config.values:
        command, settings = "compare", _opposing(config)
        unrecorded = {"tokens": "the language", "features": "the kind of feature"}
    elif "classification.method" in config.values:
        command, settings = "classify", _classifying(config)
        unrecorded = _UNRECORDED
    else:
        command, settings = "delta", _counting(config) | _clustering(config)
        unrecorded = {"linkage": "the linkage", **_UNRECORDED}
    left = {name: value for name, value in config.values.items() if value is not False}
    looks = [name for name in left if _LOOKS.match(name)]
    unmet = [
        f"{name} = {'TRUE' if left[name] is True else left[name]}"
        for name in left
        if name not in looks and not _ALWAYS_DONE.match(name)
    ]
    remarks = [say.unhonoured(path.name, unmet)] if unmet else []
    if looks:
        remarks.append(say.own_look(looks))
    remarks.append(say.unrecorded(path.name, unrecorded))
    if settings.get("random_samples"):
        remarks.append(say.drawn_anew())
    return command, settings | {"remarks": tuple(remarks)}


def _counting(config: _Config) -> dict[str, Any]:
    kind = {"w": "words", "c": "chars"}[choose(config.take("analyzed.features", "w"), "wc", "analyzed.features")]
    length = config.take("ngram.size", 1)
    settings = {
        "features": f"{kind}:{length}" if length != 1 else kind,
        "keep_case": config.take("preserve.case", False),
        "mfw": config.steps("mfw", 100, 100),
        "start_at": config.take("start.at", 1),
        "culling": config.steps("culling", 0, 20),
        "list_cutoff": config.take("mfw.list.cutoff", 5000),
        "delete_pronouns": config.take("delete.pronouns", False),
        "format": _formats(config),
        "stylo_format": config.take("corpus.format", "plain"),
        **LANGUAGES[choose(config.take("corpus.lang", "English.all"), LANGUAGES, "corpus.lang")],
    }
    distance = config.take("distance.measure", "delta").removeprefix("dist.")
    settings["distance"] = _DISTANCES.get(distance, distance)
    if (encoding := config.take("encoding", "UTF-8")) != "native.enc":
        settings["encoding"] = encoding
    if config.take("use.existing.wordlist", False):
        settings["feature_list"] = str(config.path.parent / "wordlist.txt")

    sampling = config.take_if("sampling", "no.sampling", "normal.sampling", "random.sampling")
    size, draws = config.take("sample.size", 10000), config.take("number.of.samples", 1)
    if sampling == "normal.sampling":
        settings |= {"chunk_size": size, "overlap": config.take("sample.overlap", 0)}
    elif sampling == "random.sampling":
        settings |= {"chunk_size": size, "random_samples": draws}
    return settings


def _clustering(config: _Config) -> dict[str, Any]:
    maps = _MAPS.get(config.take_if("analysis.type", "CA", "BCT", *_MAPS), "none")
    source = "table_with_frequencies.txt" if config.take("use.existing.freq.tables", False) else "corpus"
    settings = {"corpus": str(config.path.parent / source), "consensus": config.take("consensus.strength", 0.5)}
    if source != "corpus":  # the table was sampled when it was made
        settings |= {"chunk_size": None, "overlap": 0, "random_samples": None}
    return settings | {"linkage": config.take("linkage", "ward.D"), "maps": maps}


def _classifying(config: _Config) -> dict[str, Any]:
    """Only the chosen classifier's settings are passed on; in stylo the others have no effect either."""
    settings = _counting(config)
    classifier = _CLASSIFIERS[choose(config.take("classification.method", ""), _CLASSIFIERS, "classification.method")]
    own = {
        "delta": {"distance": settings.pop("distance")},
        "knn": {"neighbours": config.take("k.value", 1)},
        "stylo-svm": {f"svm_{name}": config.take(f"svm.{name}", default) for name, default in _SVM.items()},
    }
    config.take_if("cv.folds", 0)
    config.take_if("l.value", 0)
    sets = {"corpus": str(config.path.parent / "primary_set"), "test": str(config.path.parent / "secondary_set")}
    return settings | sets | {"classifier": classifier} | own.get(classifier, {})


def _opposing(config: _Config) -> dict[str, Any]:
    """The sets are folders beside the file, and so values of the column `folder`."""
    tested = (config.path.parent / "test_set").is_dir()
    config.take_if("visualization", "markers", "none")
    config.take_if("classification", tested)
    method = config.take("oppose.method", "craig.zeta")
    return {
        "corpus": str(config.path.parent),
        "where": "folder=primary_set,secondary_set" + (",test_set" if tested else ""),
        "group_by": "folder",
        "zeta": _ZETAS[choose(method, _ZETAS, "oppose.method")],
        "zeta_primary": "primary_set",
        "zeta_test": ("folder=test_set",) if tested else (),
        "zeta_slice": config.take("text.slice.length", 3000),
        "zeta_overlap": config.take("text.slice.overlap", 0),
        "zeta_rare": config.take("rare.occurrences.threshold", 2),
        "zeta_threshold": config.take("zeta.filter.threshold", 0.1),
        "format": _formats(config),
        "stylo_format": config.take("corpus.format", "plain"),
        **LANGUAGES[choose(config.take("corpus.lang", "English.all"), LANGUAGES, "corpus.lang")],
    }


def _formats(config: _Config) -> str:
    return ",".join(name for name in ("png", "svg", "pdf") if config.take(f"write.{name}.file", False)) or "png"
