"""What is said of tables of features, distances and maps."""

from collections.abc import Sequence

from pystylo.wording import caution, cite, counted, left_out, listing, method, option


def needs_two_samples(what: str) -> str:
    return f"A {what} needs two samples or more. Add texts, or cut this one with {option('chunks')}."


@left_out
def featureless(samples: Sequence[str], features: str) -> str:
    return f"Left out {counted(len(samples), 'sample')} too short for any {features}: {listing(samples)}."


@caution
def two_z_scores(distance: str, measured: bool = False) -> str:
    way_out = "Compare more rows or groups" if measured else f"Add texts, or cut them with {option('chunks')}"
    return f"With two samples every z-score is ±0.71, so {distance} says nothing about them. {way_out}."


@method
def principal_components(matrix: str) -> str:
    return f"Principal components were taken from the {matrix} matrix of the last run's frequencies."


@method
def scaled() -> str:
    return f"The distances were mapped by classical multidimensional scaling ({cite('Torgerson 1952')})."


@method
def linked(neighbours: int) -> str:
    nearest = counted(neighbours, "nearest neighbour")
    return f"A consensus network linked each sample to its {nearest} in every run ({cite('Eder 2017')})."
