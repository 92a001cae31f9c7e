"""Sentences for a paper, on the steps from reading to counting."""

from collections.abc import Sequence
from pathlib import PurePath

from pystylo.wording import cite, counted, method, series

_WORDS = {
    "letters": "a run of letters",
    "english": "a run of letters, with its hyphens and English contractions",
    "contractions": "a run of letters, with its English contractions",
    "latin": "a run of letters, with v read as u and j as i",
}
_NUMBERS = {"drop": "dropped", "keep": "kept", "placeholder": "replaced by one placeholder"}
_MEASURES = {
    "log-likelihood": f"log-likelihood ({cite('Dunning 1993')})",
    "dice": f"the Dice coefficient ({cite('Dice 1945')})",
    "pmi": f"pointwise mutual information ({cite('Church and Hanks 1990')})",
}


def _name(path: str) -> str:
    return f"“{PurePath(path).name or path}”"


@method
def source(path: str, is_table: bool, metadata: str | None, elements: str | None, divide: str | None) -> str:
    parts = [("A table of numbers was" if is_table else "The texts were") + f" read from {_name(path)}"]
    if metadata:
        parts.append(f"with metadata from {_name(metadata)}")
    if elements:
        parts.append(f"with the choice of elements “{elements}”")
    if divide:
        parts.append(f"and divided into {divide}")
    return ", ".join(parts) + "."


@method
def read_as_stylo(format: str) -> str:
    return f"Files were read as stylo reads the format “{format}” ({cite('Eder et al. 2016')})."


@method
def selected(conditions: Sequence[str], noun: str) -> str:
    return f"{noun.capitalize()} with {series(conditions)} were selected."


@method
def tested(conditions: Sequence[str]) -> str:
    return f"Documents with {series(conditions)} were tested, and never trained on."


@method
def thresholds(words: int | None, documents: int | None, switching: str | None) -> str:
    dropped = [f"documents of fewer than {counted(words, 'word')}"] if words else []
    if documents:
        dropped.append(f"authors with fewer than {counted(documents, 'document')}")
    if switching:
        dropped.append(f"authors who changed {switching}")
    return f"The study excluded any {', then any '.join(dropped)}."


@method
def extent(documents: int, words: int) -> str:
    return f"The study covered {counted(documents, 'document')} and {counted(words, 'word')}."


@method
def tokenised(rule: str, pattern: str | None, case: bool, folded: bool, punctuation: bool, numbers: str) -> str:
    choices = ["letter case was " + ("kept" if case else "ignored")]
    if folded:
        choices.append("diacritics were removed")
    if rule not in _WORDS:
        return f"Words were found by the tokeniser “{rule}”; {series(choices)}."
    if punctuation:
        choices.append("punctuation marks counted as tokens")
    if pattern:
        return f"A word was a match of the regular expression {pattern}; {series(choices)}."
    return f"A word was {_WORDS[rule]}; {series([*choices, f'numbers were {_NUMBERS[numbers]}'])}."


@method
def sliced(
    samples: int, by: str | None, chunks: int | None, size: int | None, overlap: int, draws: int | None, seed: int
) -> str:
    whole = f"The documents of each {by} were joined in corpus order and" if by else "Each document was"
    if size and draws:
        how = f"sampled {counted(draws, 'time')} at random, {size:,} words at a time (seed {seed})"
    elif size:
        overlapping = f" that overlap by {overlap:,}" if overlap else ""
        how = f"cut into chunks of {counted(size, 'word')}{overlapping}, without the remainder"
    else:
        how = f"cut into {counted(chunks, 'equal chunk')}" if chunks else "taken whole"
    return f"{whole} {how}, which gave {counted(samples, 'sample')}."


@method
def listed(path: str, keeps_order: bool) -> str:
    order = "its own order" if keeps_order else "order of frequency"
    return f"Features were limited to the list {_name(path)}, in {order}."


@method
def expressions(min_count: int, top: int | None, measures: Sequence[str]) -> str:
    """Without `top`, every pair was listed."""
    pairs = f"pairs of adjacent words that occur at least {counted(min_count, 'time')}"
    if top is None:
        return f"All {pairs} were scored for association."
    best = series(f"by {_MEASURES.get(name, name)}" for name in measures)
    return f"Multiword expressions (MWEs) were {pairs}: up to {top:,} of the best {best}."


@method
def barred(stopwords: str | None, is_file: bool, pronouns: bool) -> str:
    words = ["pronouns"] if pronouns else []
    if stopwords:
        words.insert(
            0, f"the stop words in {_name(stopwords)}" if is_file else f"{stopwords} stop words (Stopwords ISO)"
        )
    return f"Features that hold {' or '.join(words)} were not counted."


@method
def tagged(tags: str) -> str:
    return f"Only words tagged {tags} were counted."


@method
def features(label: str) -> str:
    return f"The features were {label}."


@method
def list_ended(rank: int) -> str:
    return f"The ranked list was ended at {rank:,} features before culling."


@method
def culled(levels: Sequence[float]) -> str:
    share = f"{levels[0]:g}" if len(levels) == 1 else f"{levels[0]:g} to {levels[-1]:g}"
    return f"Culling kept the features found in at least {share}% of the samples ({cite('Hoover 2004')})."


@method
def software(version: str) -> str:
    return f"The analysis was made with pystylo {version}."
