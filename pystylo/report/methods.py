"""The methods of a run in sentences for a paper, from reading to trees. The outcome's own follow them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import Any

from pystylo import __version__
from pystylo.distances.measures import DISTANCES
from pystylo.features.kinds import feature_label, parse_features
from pystylo.results.outcome import Outcome
from pystylo.support.wording import counted
from pystylo.trees.consensus import strength_in_words
from pystylo.trees.sweep import Sweep

Settings = Mapping[str, Any]

_WORDS = {
    "letters": "a run of letters",
    "english": "a run of letters, with its hyphens and English contractions",
    "contractions": "a run of letters, with its English contractions",
    "latin": "a run of letters, with v read as u and j as i",
}
_NUMBERS = {"drop": "dropped", "keep": "kept", "placeholder": "replaced by one placeholder"}
_SOURCES = {
    "burrows": "Burrows 2002",
    "argamon": "Argamon 2008",
    "cosine-delta": "Smith and Aldridge 2011; Evert et al. 2017",
    "minmax": "Kestemont et al. 2016",
    "log-likelihood": "Dunning 1993",
    "dice": "Dice 1945",
    "pmi": "Church and Hanks 1990",
}
_MEASURES = {"dice": "the Dice coefficient", "pmi": "pointwise mutual information"}
_LINKAGES = {
    "ward.D": "Ward's method on unsquared distances (R's ward.D; Ward 1963; Murtagh and Legendre 2014)",
    "ward.D2": "Ward's method (R's ward.D2; Ward 1963; Murtagh and Legendre 2014)",
    "mcquitty": "weighted average linkage (WPGMA)",
    "nj": "neighbour joining (Saitou and Nei 1987)",
}


def methods(settings: Settings, outcome: Outcome) -> str:
    """`settings` are the study's options, with `features` as it was resolved."""
    steps = [_selecting, _tokenising, _slicing] if outcome.corpus else []
    sentences = [text for step in [_reading, *steps, _features, _trees] for text in step(settings, outcome)]
    return " ".join([*sentences, *outcome.methods, f"The analysis was made with pystylo {__version__}."])


def _and(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def _name(path: str) -> str:
    return f"“{PurePath(path).name or path}”"


def _reading(settings: Settings, outcome: Outcome) -> Iterator[str]:
    details = [f"with metadata from {_name(settings['metadata'])}"] if settings.get("metadata") else []
    details += [f"with the choice of elements “{settings['elements']}”"] if settings.get("elements") else []
    what = "The texts were" if outcome.corpus else "A table of stylo's was"
    yield ", ".join([f"{what} read from {_name(settings['corpus'])}", *details]) + "."


def _selecting(settings: Settings, outcome: Outcome) -> Iterator[str]:
    if where := settings.get("where"):
        yield f"Documents with {_and(where)} were selected."
    dropped = [
        words.format(settings[name])
        for name, words in [
            ("min_words", "documents of fewer than {:,} words"),
            ("min_documents", "authors with fewer than {:,} documents"),
            ("drop_switchers", "authors who changed {}"),
        ]
        if settings.get(name)
    ]
    if dropped:
        yield f"The study left out {', then '.join(dropped)}."
    summary = outcome.summary
    if "documents" in summary and "words" in summary:
        documents, words = counted(summary["documents"], "document"), counted(summary["words"], "word")
        yield f"The study covered {documents} and {words}."


def _tokenising(settings: Settings, outcome: Outcome) -> Iterator[str]:
    pattern = settings["token_pattern"]
    word = f"a match of the regular expression {pattern}" if pattern else _WORDS[settings["tokens"]]
    choices = ["letter case was " + ("kept" if settings["keep_case"] else "ignored")]
    choices += ["diacritics were removed"] * settings["fold_diacritics"]
    choices += ["punctuation marks counted as tokens"] * settings["keep_punctuation"]
    choices += [f"numbers were {_NUMBERS[settings['numbers']]}"] * (not pattern)
    yield f"A word was {word}; {_and(choices)}."


def _slicing(settings: Settings, outcome: Outcome) -> Iterator[str]:
    if "samples" not in outcome.tables:
        return
    by, size = settings.get("group_by"), settings.get("chunk_size")
    whole = f"The documents of each {by} were joined in corpus order and" if by else "Each document was"
    if settings.get("random_samples"):
        how = f"sampled {counted(settings['random_samples'], 'time')} at random, {size:,} words at a time"
        how += f" (seed {settings['seed']})"
    elif size:
        how = f"cut into chunks of {counted(size, 'word')}"
        how += f" that overlap by {settings['overlap']:,}" * bool(settings["overlap"]) + ", without the remainder"
    elif settings.get("chunks"):
        how = f"cut into {counted(settings['chunks'], 'equal chunk')}"
    else:
        how = "taken whole"
    yield f"{whole} {how}, which gave {counted(len(outcome.tables['samples']), 'sample')}."


def _features(settings: Settings, outcome: Outcome) -> Iterator[str]:
    if not settings.get("features"):
        return
    families = parse_features(settings["features"])
    if settings.get("feature_list"):
        order = "its own order" if settings["keep_order"] else "order of frequency"
        yield f"Features were limited to the list {_name(settings['feature_list'])}, in {order}."
    elif any(family.kind.is_mwe for family in families):
        yield _expressions(settings)
    barred = [f"the stop words of {_name(settings['stopwords'])}"] if settings.get("stopwords") else []
    if barred := barred + ["pronouns"] * settings.get("delete_pronouns", False):
        yield f"Features that hold {' or '.join(barred)} were not counted."
    if settings.get("pos"):
        yield f"Only words tagged {settings['pos']} were counted."
    if isinstance(sweep := outcome.value, Sweep):
        sizes = sorted({run.mfw for run in sweep.runs})
        amount = f"{sizes[0]:,}" + f" to {sizes[-1]:,}" * (len(sizes) > 1)
        listed = sweep.table.caption(amount).partition(", culling")[0]
        steps = f", in {len(sizes):,} steps" * (len(sizes) > 1)
        yield f"Samples were described by the relative frequencies of the {listed}{steps}."
    elif "mfw" in settings and "label" not in settings:  # classify names the features of each run
        yield f"The features were {feature_label(families)}."
    if settings.get("list_cutoff"):
        yield f"The ranked list was ended at {settings['list_cutoff']:,} features before culling."
    if (culling := settings.get("culling", "0")) != "0":
        levels = culling.partition(":")[0].replace("-", " to ")
        yield f"Culling kept the features found in at least {levels}% of the samples (Hoover 2004)."


def _expressions(settings: Settings) -> str:
    pairs = f"pairs of adjacent words that occur at least {counted(settings['mwe_min_count'], 'time')}"
    if settings.get("all"):
        return f"All {pairs} were scored for association."
    names = [name.strip().lower().replace("_", "-") for name in settings["mwe_measures"].split(",")]
    best = (f"by {_MEASURES.get(n, n)}" + (f" ({_SOURCES[n]})" if n in _SOURCES else "") for n in names)
    return f"Multiword expressions (MWEs) were {pairs}: the best {settings['mwe_top']:,} {_and(best)}."


def _trees(settings: Settings, outcome: Outcome) -> Iterator[str]:
    if "linkage" not in settings or not any(name.startswith("dendrogram") for name in outcome.figures):
        return
    if isinstance(outcome.value, Sweep):
        name = settings["distance"]
        source = f" ({_SOURCES[name]})" if name in _SOURCES else ""
        defined = ", as defined in stylo (Eder et al. 2016)" if name in DISTANCES else ""
        yield f"They were compared by {outcome.value.last.title}{source}{defined}."
    yield f"Trees were built by {_LINKAGES.get(settings['linkage'], settings['linkage'] + ' linkage')}."
    strength = strength_in_words(settings["consensus"])
    if "consensus" in outcome.figures:
        trees = counted(outcome.summary["runs"], "tree")
        yield f"The consensus tree has the branches found in {strength} of the {trees} (Eder 2017)."
    if "bootstrap" in outcome.figures:
        yield (
            f"The bootstrap tree has those found in {strength} of {counted(settings['bootstrap'], 'resampling')} "
            f"of the last run's features, with replacement (Felsenstein 1985; seed {settings['seed']})."
        )
    if "separated" in outcome.summary:
        yield (
            "A group counted as separated where one branch held all of its samples and no others; agreement between "
            "groups and top branches was scored by the adjusted Rand index (Hubert and Arabie 1985)."
        )
