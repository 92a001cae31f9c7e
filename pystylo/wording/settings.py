"""What is said of `delta`'s settings side by side."""

from collections.abc import Mapping

from pystylo.wording import cite, counted, finding, method

_POOR, _AS_GOOD = 0.4, 0.05  # of the adjusted Rand index


@finding
def settings_compared(group: str, means: Mapping[str, float], separated: int, trees: int) -> str:
    """`means` is sorted, highest first."""
    (best, high), (worst, low) = next(iter(means.items())), next(reversed(list(means.items())))
    close = [name for name, mean in means.items() if name != best and mean > high - _AS_GOOD]
    if high < _POOR:
        answer = f"No setting sorts the samples well by {group}: the best is “{best}”, with"
    elif len(close) == len(means) - 1:
        answer = f"The settings sort the samples by {group} about equally: the highest is “{best}”, with"
    else:
        answer = f"The samples sort by {group} best under “{best}”, with"
    text = f"{answer} a mean adjusted Rand index of {high:.2f}, where 1 is perfect and 0 is chance."
    if high >= _POOR and len(close) < len(means) - 1:
        text += f" About as good: {'; '.join(close[:6])}." if close else ""
        text += f" The lowest is “{worst}” ({low:.2f})."
    return (
        f"{text} Every group has its own branch in {separated:,} of {counted(trees, 'tree')}. A setting that is picked "
        "for separating the groups is no evidence that they differ."
    )


@finding
def reported_in_full(setting: str) -> str:
    return f"What follows is for the first setting: {setting}."


@method
def settings_scored(settings: int) -> str:
    return (
        f"The trees of {counted(settings, 'setting')} were scored against the known groups by the adjusted Rand index "
        f"({cite('Hubert and Arabie 1985')}), averaged over the numbers of features."
    )
