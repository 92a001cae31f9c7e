"""What is said of change along a scale, and of dates."""

from collections.abc import Sequence
from math import floor, log10

from pystylo.wording import cite, counted, finding, left_out, listing, method, option, reading
from pystylo.wording.groups import p_text

_REFUSALS = {
    "no trend": "style gives no better guess than the mean",
    "too few": "an interval takes trials on nine dated works, or on nine authors for a text by someone new",
    "unlike": "the style is unlike that of every dated work",
    "too vague": "for so much text, an interval would be wider than the whole scale",
}


def _rounded(value: float, width: float) -> str:
    """With the decimals that an interval of this width deserves."""
    return f"{value:.{max(0, -floor(log10(width / 3))) if width > 0 else 2}f}"


def _amount(value: float, over: str) -> str:
    unit = " years" if over.casefold() in ("year", "date") else ""
    return f"{value:,.1f}{unit}" if value >= 1 else f"{value:#.2g}{unit}"


@finding
def trend(over: str, p: float) -> str:
    return f"Style changes with {over} ({p_text(p)})."


@finding
def trend_of_texts(over: str, p: float) -> str:
    return (
        f"The texts change with {over} ({p_text(p)}). No column names the authors, so this may be no more than one "
        f"writer following another, and the intervals hold only for these writers. "
        f"Name them with {option('author_column')}."
    )


@finding
def no_trend(over: str, p: float) -> str:
    return f"There is no evidence that style changes with {over} ({p_text(p)})."


@finding
def too_few_values(over: str, samples: int, permutations: int) -> str:
    way_out = f"Raise {option('permutations')}" if permutations < 100 else "For a few periods, use compare"
    return (
        f"There is too little to tell whether style changes with {over}: the test has {counted(samples, 'sample')}, "
        f"since an author's works of one {over} count as one. {way_out}."
    )


@finding
def trend_size(over: str, r_squared: float, chance: float) -> str:
    return (
        f"A steady change with {over} accounts for {r_squared:.1%} of the variation, where chance gives {chance:.1%}."
    )


@finding
def level(level: str, over: str, shows: bool, r_squared: float, chance: float, p: float) -> str:
    what = f"authors themselves change with {over}" if level == "within" else f"authors differ by their {over}"
    if not shows:
        return f"There is no evidence that {what} ({p_text(p)})."
    among = "within authors" if level == "within" else "between authors"
    return (
        f"{what[0].upper()}{what[1:]} ({p_text(p)}). A steady change {among} accounts for {r_squared:.1%} of the "
        f"variation, where chance gives {chance:.1%}."
    )


@finding
def level_unclear(level: str, over: str) -> str:
    if level == "within":
        return f"Too few authors have works of more than one {over} to tell whether they themselves change."
    return f"There are too few authors to tell whether authors in general differ by their {over}."


@finding
def turn(shape: str, before: float, after: float, p: float) -> str:
    first, last = (_rounded(value, 3 * (after - before)) for value in (before, after))
    where = f"between about {first} and {last} ({p_text(p)})"
    return {
        "steady": f"No turning point shows: nothing fits clearly better than a steady change ({p_text(p)}).",
        "uneven": f"The change is not steady ({p_text(p)}), but no single turning point stands out.",
        "step": f"There is a turning point: style shifts {where}.",
        "bend": f"There is a turning point: the change alters its pace or direction {where}.",
    }[shape]


@finding
def movers(found: int, tested: int, label: str, is_within: bool, rising: Sequence[str], falling: Sequence[str]) -> str:
    where = " within authors" if is_within else ""
    lists = "".join(
        f" {way}: {listing(f'‹{feature}›' for feature in features)}."
        for way, features in (("Rising", rising), ("Falling", falling))
        if features
    )
    return f"Of {tested:,} {label}, {found:,} rise or fall{where}, at a false discovery rate of 5%.{lists}"


@finding
def no_movers(tested: int, label: str) -> str:
    return f"None of {tested:,} {label} can be shown to rise or fall by itself, among so many tries."


@finding
def held_out_error(over: str, works: int, error: float, baseline: float, new_author_error: float | None) -> str:
    text = (
        f"With each of the {works:,} dated works held out, its {over} is missed by {_amount(error, over)} "
        f"on average; guessing the mean misses by {_amount(baseline, over)}."
    )
    if new_author_error is None:
        return text
    return f"{text} With all of its author's works held out, the miss is {_amount(new_author_error, over)}."


@finding
def placed(name: str, over: str, value: float, low: float, high: float, is_short: bool = False) -> str:
    at, first, last = (_rounded(number, high - low) for number in (value, low, high))
    unchecked = ", and of their genre, which it is too short to show" if is_short else ""
    return (
        f"{name} is placed at {over} {at} (90% interval {first} to {last}), if it is from about the span of the dated "
        f"works{unchecked}."
    )


@finding
def more_placed(count: int) -> str:
    return f"The table of predictions places {counted(count, 'more text')}."


@finding
def not_placed(names: Sequence[str], over: str, reason: str) -> str:
    return f"No {over} is given for {listing(names, most=6)}: {_REFUSALS[reason]}."


@reading
def taken_as_undated(over: str, cells: Sequence[str]) -> str:
    return f"These values of {over} are neither numbers nor dates, so their texts count as undated: {listing(cells)}."


@left_out
def trained_on_some(most: int, works: int) -> str:
    return f"Each model learns from at most {most:,} of the {works:,} dated works, drawn at random. All are predicted."


@method
def trend_method(over: str, level: str, samples: int, words: int, distances: str, permutations: int, seed: int) -> str:
    which = (
        "authors, with the values shuffled among them"
        if level == "between"
        else "occasions of writing, with the values shuffled within each author"
    )
    return (
        f"{distances} was regressed on {over}, as a line and as a spline ({cite('McArdle and Anderson 2001')}), for "
        f"{counted(words, 'word')} from each of {samples:,} {which} {counted(permutations, 'time')} (seed {seed})."
    )


@method
def movers_method(features: int, label: str) -> str:
    return (
        f"The root frequencies of {features:,} {label} were correlated with the scale and tested by shuffling, at a "
        f"false discovery rate of 5% ({cite('Benjamini and Hochberg 1995')})."
    )


@method
def dating_method(folds: int) -> str:
    return (
        f"Values were predicted by ridge regression ({cite('Hoerl and Kennard 1970')}) on scaled root frequencies, "
        f"with whole works held out in {folds} folds, each of which chose its own features. The 90% intervals invert "
        "the line from true to predicted values among held-out excerpts of the text's length."
    )
