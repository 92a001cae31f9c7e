"""What is said of who wrote a text."""

import re
from collections.abc import Mapping, Sequence

from pystylo.wording import caution, counted, finding, left_out, listing, option, series

Habit = tuple[str, float, float, float]  # its name, and its rates in the text, the candidate and the runner-up


@finding
def too_short_to_judge(text: str, least_words: int) -> str:
    return f"{text} is too short to judge: a verdict needs {least_words} words."


@finding
def verdict(text: str, verdict: str, best: str, probability: float, probability_none: float, warning: str) -> str:
    if verdict == "none":
        told = f"{text} is by none of the candidates (probability {_chance(probability_none)})."
    elif verdict == "undecided":
        told = f"Who wrote {text} cannot be told. The best candidate is {best} (probability {_chance(probability)})"
        told += f", and an outsider has {_chance(probability_none)}." if probability_none else "."
    else:
        told = f"{text} is by {best} (probability {_chance(probability)})."
    return f"{told} Warning: {warning}." if warning else told


@finding
def verdicts(
    named: Mapping[str, int],
    none: int,
    undecided: Mapping[str, int],
    best: Mapping[str, int],
    warnings: Mapping[str, int],
) -> str:
    """`undecided` counts those texts by their best candidate, and `best` counts all of them so."""
    texts, doubtful = sum(best.values()), sum(undecided.values())
    parts = [f"{number:,} by {name}" for name, number in named.items()]
    if len(parts) > 5:
        parts = [f"{sum(named.values()):,} by a candidate ({_tally(named)})"]
    if none:
        parts.append(f"{none:,} by none of the candidates")
    if doubtful:
        parts.append(f"{doubtful:,} undecided")
    told = f"The verdicts on {texts:,} texts: {series(parts)}."
    if len(best) == 1 and not none:
        told = f"{next(iter(best))} is the best candidate for all {texts:,} texts. The verdicts: {series(parts)}."
    elif doubtful:
        told += f" The best candidates for the undecided ones: {_tally(undecided)}."
    return " ".join([told, *(f"Warning for {counted(number, 'text')}: {why}." for why, number in warnings.items())])


@finding
def candidates(works: Mapping[str, int]) -> str:
    return f"The candidates, with their numbers of known works: {_tally(works, most=30)}."


@finding
def survives(text: str, author: str, without_topic: str, without_typography: str) -> str:
    if without_topic == without_typography == author:
        return f"The verdict on {text} is the same without topic words, and without typography."
    outcomes = {author: "it holds", "none": "it is none of the candidates", "undecided": "it is undecided"}
    masked, plain = (outcomes.get(other, f"it goes to {other}") for other in (without_topic, without_typography))
    told = f"For {text}, without topic words {masked}, and without typography {plain}."
    if without_typography != author:
        told += (
            f" If an editor or a printer chose the quotation marks and dashes, use {option('typography', 'ignore')}."
        )
    return told


@finding
def how_many_survive(named: int, without_topic: int, overturned: int, without_typography: int) -> str:
    told = f"Of the {counted(named, 'name')} given, {without_topic:,} would be given without topic words too"
    if overturned:
        told += f" ({overturned:,} would go to someone else or to none)"
    return f"{told}, and {without_typography:,} without typography."


@finding
def habits(text: str, author: str, rival: str, for_author: Sequence[Habit], for_rival: Sequence[Habit]) -> str:
    def told(name: str, own: Sequence[Habit]) -> list[str]:
        rates = [f"{in_quotes(title)} ({', '.join(f'{rate:.1f}' for rate in three)})" for title, *three in own]
        return [f"For {name} in {text}: {'; '.join(rates)}."] if own else []

    key = f"The figures are uses in 1,000 words of {text}, of {author} and of {rival}."
    return " ".join([*told(author, for_author), *told(rival, for_rival), key])


@finding
def stands_in_known(texts: Mapping[str, Sequence[str]]) -> str:
    places = listing((f"{text} in {series(sources[:3])}" for text, sources in texts.items()), most=5)
    return f"Some text in question also stands among the known texts: {places}. It was judged by the rest of them."


@finding
def room_for_outsiders() -> str:
    return f"The probabilities leave room for an outsider. If there can be none, use {option('outsiders', 0)}."


@finding
def against_labels(labelled: int, right: int) -> str:
    return f"The best candidate is right for {right:,} of {counted(labelled, 'text')} labelled as a candidate's."


@finding
def reliability(
    words: int,
    passages: int,
    accuracy: float,
    found: float,
    denied: float,
    outsiders_named: float | None,
    *,
    candidates: int,
    lone: int,
    outsiders: float,
) -> str:
    held = "whole works where possible" if lone else "whole works"
    if lone == candidates:
        held = "parts of works, which flatters"
    told = (
        f"On {passages:,} known passages of {words:,} words (holding out {held}), the best candidate is right for "
        f"{accuracy:.0%}, where chance would give 1 in {candidates:,}. The verdict names the author for "
        f"{found:.0%}, and is wrongly “none of the candidates” for {denied:.0%}."
    )
    if outsiders_named is None:
        told += " Two candidates leave nobody to play an outsider."
    else:
        told += f" With their author taken off the list, {outsiders_named:.0%} get someone else's name."
    if not outsiders:
        return f"{told} With {option('outsiders', 0)}, a real outsider's text can be named like any other."
    return (
        f"{told} Real outsiders can be nearer to a candidate than the others are: in pystylo's calibration benchmark, "
        "at even odds, 3% to 20% of their texts got a name, depending on the design."
    )


@finding
def judged_from_half() -> str:
    return (
        "With two works a candidate, each of those passages was judged from half of the known text. The texts in "
        "question are judged from all of it, so they get names more often, both rightly and wrongly."
    )


@finding
def length_needed(words: int | None, longest: int, has_lone_works: bool) -> str:
    if words is None:
        return f"No length up to {longest:,} words makes the best candidate right 90% of the time."
    proviso = ", though less often in works that are new to it" if has_lone_works else ""
    return f"The best candidate is right 90% of the time or more from {words:,} words on{proviso}."


@caution
def only_one_work(candidates: Sequence[str]) -> str:
    return (
        f"Only one work is known of {counted(len(candidates), 'candidate')} ({listing(candidates)}), so parts of it "
        "were held out. They share its topic, which makes the measured accuracy too high. The probabilities allow for "
        "this, but a second work would be better."
    )


@left_out
def first_explained(shown: int, texts: int) -> str:
    return f"The evidence is given for {shown} of the {texts:,} texts. Choose others with {option('test_where')}."


@finding
def imposters_compared(
    agree: int, disagree: Mapping[str, tuple[str, Sequence[str]]], silent: int, c_at_1: float
) -> str:
    """`disagree` has the verdict on each such text, and the candidates whom the imposters method accepts."""
    parts = [f"agrees with the verdict on {counted(agree, 'text')}"] if agree else []
    if disagree:
        cases = (
            f"for {text} the verdict is {verdict} and it accepts {series(accepted) if accepted else 'nobody'}"
            for text, (verdict, accepted) in disagree.items()
        )
        parts.append(f"disagrees with the verdict on {counted(len(disagree), 'text')} ({listing(cases, most=3)})")
    if silent:
        parts.append(f"cannot be compared on {counted(silent, 'text')}, where one of the two is undecided")
    return (
        f"The imposters method {series(parts)}. It weighs the candidates only against each other, so it can accept an "
        f"outsider's text. Its thresholds reach a c@1 of {c_at_1:.2f} on the known passages that they were chosen for."
    )


@left_out
def imposters_joined(works: int, blocks: int) -> str:
    return f"For the imposters, {works:,} works were joined into {blocks:,} blocks."


@finding
def best_sample_size(accuracy: float, features: int, words: int) -> str:
    return (
        f"Random samples of the known texts are at best right in {accuracy:.0%} of draws, with {features:,} features, "
        f"and come within a twentieth of that at {words:,} words."
    )


@left_out
def not_sampled(texts: Sequence[str]) -> str:
    return f"Drew no samples from texts that are too short, or their author's only one: {listing(texts)}."


def in_quotes(habit: str) -> str:
    """A habit's name where there are no italics."""
    return re.sub(r"\*(.+?)\*", r"‘\1’", habit)


def _tally(numbers: Mapping[str, int], most: int = 5) -> str:
    return listing((f"{name} {number:,}" for name, number in numbers.items()), most)


def _chance(probability: float) -> str:
    if 0.665 <= probability < 2 / 3:
        return "just under two thirds"
    return "over 0.99" if probability >= 0.995 else f"{probability:.2f}"
