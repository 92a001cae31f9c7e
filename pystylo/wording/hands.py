"""What is said of the hands along a text."""

from collections.abc import Mapping, Sequence

from pystylo.wording import caution, counted, finding, left_out, listing, reading

Hand = tuple[str, bool]  # a candidate or `none`, and whether that is likely enough for a verdict


@finding
def one_hand(hand: Hand, probability: float) -> str:
    name, is_sure = hand
    mean = f"mean probability {min(probability, 0.99):.2f}"
    if not is_sure:
        return f"No change of hand shows, but whose it is cannot be told. The likeliest is {_named(name)} ({mean})."
    if name == "none":
        return f"The text is by none of the candidates ({mean}). Changes between other hands would not show."
    return f"No change of hand shows: the text is by {name} throughout ({mean})."


@finding
def several_hands(first: Hand, changes: int, doubtful: int) -> str:
    start = f"starts in the hand of {_told(first)}"
    if doubtful == changes:
        return (
            f"Whether the hand changes cannot be told. The text {start}, and the likeliest reading has "
            f"{counted(changes, 'change')}, but no hand is likely on one side of it and unlikely on the other."
        )
    unsure = f", {doubtful:,} of them unsure" if doubtful else ""
    return f"The text {start}, and has {counted(changes, 'change')} of hand{unsure}."


@finding
def change(before: Hand, after: Hand, is_sure: bool, position: int, text_before: str, text_after: str) -> str:
    verb = "passes" if is_sure else "may pass"
    told = f"Near word {position:,} it {verb} from {_told(before)} to {_told(after)}"
    return f"{told}: “… {text_before} ‖ {text_after} …”" if text_before or text_after else f"{told}."


@finding
def more_changes(changes: int) -> str:
    return f"All {changes:,} changes are in the table of changes."


@finding
def best_in_windows(windows: str, shares: Mapping[str, float]) -> str:
    best = listing((f"{name} in {share:.0%}" for name, share in shares.items()), most=5)
    return f"Of {windows}, the best candidate, however poor, is {best}."


@finding
def nearest_in_windows(windows: str, shares: Mapping[str, float]) -> str:
    if not shares:
        return "Every window also stands in a known text, so none says anything of style."
    nearest = listing((f"{name} in {share:.0%}" for name, share in shares.items()), most=5)
    return (
        f"Of {windows}, the nearest known text is by {nearest}. Rolling Delta finds a nearest text for anything, so "
        "this does not say that they wrote it."
    )


@caution
def shared_windows(shared: int, windows: int) -> str:
    return (
        f"{shared:,} of the {windows:,} windows hold passages that also stand in the known texts. A shared passage is "
        "no evidence of style, so they take their hand from their neighbours."
    )


@caution
def shared_with_references(shared: int, windows: int) -> str:
    return f"{shared:,} of the {windows:,} windows hold passages of the known texts, so their distances mean nothing."


@reading
def joined(documents: Sequence[str]) -> str:
    return f"Joined {len(documents):,} documents into one text, with a milestone between them: {listing(documents)}."


@left_out
def unreached(words: int) -> str:
    return f"No window reaches the last {counted(words, 'word')} of the text."


def _named(name: str) -> str:
    return "someone outside the candidates" if name == "none" else name


def _told(hand: Hand) -> str:
    return _named(hand[0]) if hand[1] else f"{_named(hand[0])} (unsure)"
