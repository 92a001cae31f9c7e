"""The methods of `attribute` and `rolling`, for a paper."""

from collections.abc import Sequence

from pystylo.wording import cite, method


@method
def views(candidates: int, features: int | None, slices: int, typography: bool) -> str:
    typed = "were also read as typed, where the plain reading left doubt" if typography else "were made uniform"
    return (
        f"The {candidates:,} candidates were modelled by ridge regression ({cite('Hoerl and Kennard 1970')}) on "
        f"{slices:,} slices of their texts, in three views whose scores were averaged: words and punctuation marks "
        "with their pairs, character 1–4-grams, and 1–5-grams of character shapes. Each view had the standardised "
        f"square roots of the frequencies of up to {features:,} features, chosen from the known texts alone. Quotation "
        f"marks, dashes and line ends {typed}."
    )


@method
def classifier(candidates: int, model: str, works: Sequence[str], samples: int) -> str:
    source = f" ({cite(*works)})" if works else ""
    return f"The {candidates:,} candidates were modelled by {model}{source}, from {samples:,} known samples alone."


@method
def probabilities(outsiders: float, tokens: int) -> str:
    return (
        f"A text's scores, and its distances to the candidates over the {tokens} commonest words and marks, were "
        "scaled by those of held-out known passages of its length. pystylo's fixed logistic model turned them into "
        f"probabilities, with a prior of {outsiders:g} for an author outside the candidates. A verdict needed "
        "two thirds."
    )


@method
def imposters(basis: str, seed: int) -> str:
    return (
        f"Each candidate was verified by {basis} ({cite('Koppel and Winter 2014', 'Kestemont et al. 2016')}; seed "
        f"{seed}), with thresholds that maximise c@1 ({cite('Peñas and Rodrigo 2011')}) on held-out passages."
    )


@method
def sample_sizes(basis: str, seed: int) -> str:
    return f"Random samples of each known text were classified against all other texts by {basis} (seed {seed})."


@method
def rolling(windows: str) -> str:
    return (
        f"The text was classified in {windows} ({cite('Eder 2016')}). Changes of hand were found by Viterbi decoding "
        "of their probabilities."
    )


@method
def rolling_delta(windows: str, features: str) -> str:
    source = cite("Rybicki et al. 2014")
    return f"{windows}, were compared with each known text by rolling Delta ({source}) on the {features}."
