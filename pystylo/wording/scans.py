"""What is said of the further checks of groups: trees of chunks, and scans."""

from collections.abc import Sequence

from pystylo.wording import caution, cite, counted, finding, left_out, listing, method, option, series


def _random_trees(chance: float, trees: int, unit: str) -> str:
    return f"{chance:.0%} of {trees:,} random groupings of the {unit}s"


@finding
def mixed_tree(chance: float, trees: int, unit: str) -> str:
    return (
        "The chunks give no clean tree, which does not show that the groups are alike; "
        f"{_random_trees(chance, trees, unit)} give a clean one."
    )


@finding
def telling_tree(chance: float, trees: int, unit: str, held: Sequence[str]) -> str:
    free = f" These trees do not hold {series(held)} fixed." if held else ""
    return (
        "The clean tree of chunks is more than chance would give: "
        f"{_random_trees(chance, trees, unit)} separate as cleanly.{free}"
    )


@finding
def chance_tree(chance: float, trees: int, unit: str) -> str:
    return (
        f"The clean tree of chunks is no evidence of a difference: {_random_trees(chance, trees, unit)} separate "
        f"just as cleanly by chance, because the chunks of one group share their {unit}s."
    )


@finding
def unchecked_tree(knows_authors: bool) -> str:
    lack = f"more random trees ({option('chance_trees')})" if knows_authors else "the authors' names"
    return f"The chunks give a clean tree, but it takes {lack} to tell whether that is chance."


@finding
def scan_shows(by: str, what: str, found: int, settings: int, stretches: Sequence[str], largest: str) -> str:
    return (
        f"The difference by {by} shows at {found} of {settings} {what}, allowing for so many tests: "
        f"{listing(stretches)}. These samples differ most at {largest}."
    )


@finding
def scan_shows_nothing(by: str, what: str, settings: int) -> str:
    return f"Allowing for so many tests, no difference by {by} shows at any of the {settings} {what}."


@finding
def scan_cannot_tell(by: str, what: str) -> str:
    return f"The {what} cannot tell whether the groups by {by} differ, for the same reason as the main test."


@left_out
def empty_levels(levels: Sequence[float], label: str) -> str:
    return f"{counted(len(levels), 'level')} of culling left no {label}: {listing(f'{level:g}%' for level in levels)}."


@caution
def too_many_chunks(chunks: int, trees: int) -> str:
    return (
        f"With {chunks:,} chunks, trees of random groups take long, so none was built. "
        f"Ask for them with {option('chance_trees', trees)}."
    )


@method
def chance_method(unit: str, trees: int, features: str) -> str:
    return (
        f"The {unit}s were also put into groups of the same sizes at random {counted(trees, 'time')}, and each time "
        f"the groups were cut into chunks and clustered on the {features}, to see how often they separate by chance."
    )


@method
def scan_method(what: str, settings: int) -> str:
    return (
        f"The test was repeated at {settings} {what}, with p-values corrected by the largest statistic of each "
        f"relabelling ({cite('Westfall and Young 1993')})."
    )
