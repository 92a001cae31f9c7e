"""What is said of keywords, Zeta's markers and the features behind a distance."""

from collections.abc import Mapping, Sequence

from pystylo.wording import cite, counted, finding, left_out, listing, method, option, series


@finding
def keywords(found: int, tested: int, label: str, leaders: Mapping[str, Sequence[str]], held: Sequence[str]) -> str:
    fixed = f", with {series(held)} held fixed" if held else ""
    lists = "".join(f" {group} uses more: {listing(words)}." for group, words in leaders.items())
    return f"Found {counted(found, 'keyword')} among {tested:,} {label}{fixed}, at a false discovery rate of 5%.{lists}"


@finding
def no_keywords(tested: int, label: str) -> str:
    return (
        f"None of {tested:,} {label} can be shown to mark a group, among so many tries. "
        "The first in the table of keywords are only leads."
    )


@finding
def keywords_without_authors(label: str) -> str:
    return (
        f"Without the authors' names, {label} that mark a group cannot be told from one person's habits. "
        "The first in the table of keywords are only leads."
    )


@method
def keyword_method(features: str) -> str:
    return (
        f"Each of the {features} was tested by relabelling the same samples, on the square roots of its frequencies, "
        f"at a false discovery rate of 5% ({cite('Benjamini and Hochberg 1995')})."
    )


@finding
def zeta_markers(
    title: str, sides: Sequence[str], slices: Sequence[int], leaders: Sequence[Sequence[str]], coverage: float
) -> str:
    lists = (
        f"for {side} ({n:,} slices): {listing(w) or 'none'}" for side, n, w in zip(sides, slices, leaders, strict=True)
    )
    return (
        f"The strongest markers by {title} are, {'; and '.join(lists)}. The slices hold {coverage:.0%} of the words. "
        "Zeta finds markers for any two sets of texts, so they are no evidence that the groups differ."
    )


@finding
def too_few_slices(sides: Sequence[str], slices: Sequence[int], size: int) -> str:
    return (
        f"There are too few slices for Zeta's markers to mean anything: {slices[0]:,} of {sides[0]} and {slices[1]:,} "
        f"of {sides[1]}, of {size:,} words each. Lower {option('zeta_slice')}, or add texts."
    )


@left_out
def zeta_remainder(size: int, words: int, share: float) -> str:
    return f"Zeta's slices of {size:,} words leave a remainder of {words:,} ({share:.1%})."


@left_out
def zeta_unsliced(groups: Sequence[str]) -> str:
    return f"Zeta has no slice of {listing(groups)}."


@left_out
def zeta_candidates(features: str) -> str:
    return f"Zeta looks at the {features}."


@left_out
def no_zeta(reason: str) -> str:
    return f"There is no Zeta. {reason}"


@method
def zeta_method(primary: str, title: str, slices: int, size: int) -> str:
    return (
        f"Markers of {primary} were chosen by {title} ({cite('Burrows 2007', 'Craig and Kinney 2009')}) "
        f"on {counted(slices, 'slice')} of {size:,} words."
    )


@finding
def drivers(first: str, second: str, more: Sequence[str], less: Sequence[str]) -> str:
    parts = [f"{way} of: {listing(features)}" for way, features in (("more", more), ("less", less)) if features]
    return f"What most sets {first} apart from {second} is {'; and '.join(parts)}."


@finding
def no_drivers(first: str, second: str) -> str:
    return f"No feature adds more than another to the distance between {first} and {second}."
