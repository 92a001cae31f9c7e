"""What is said of a tree."""

from collections.abc import Sequence

from pystylo.wording import caution, cite, counted, finding, listing, method, option, series
from pystylo.wording.distances import needs_two_samples

_MOST_NAMED = 6
_SOURCES = {
    "burrows": cite("Burrows 2002"),
    "argamon": cite("Argamon 2008"),
    "cosine-delta": cite("Smith and Aldridge 2011", "Evert et al. 2017"),
    "minmax": cite("Kestemont et al. 2016"),
}
_WARD = cite("Ward 1963", "Murtagh and Legendre 2014")
_LINKAGES = {
    "ward.D": f"Ward's method on unsquared distances (R's ward.D; {_WARD})",
    "ward.D2": f"Ward's method (R's ward.D2; {_WARD})",
    "mcquitty": "weighted average linkage (WPGMA)",
    "nj": f"neighbour joining ({cite('Saitou and Nei 1987')})",
}


def _named(groups: Sequence[str]) -> str:
    return series(groups) if len(groups) <= _MOST_NAMED else listing(groups, most=_MOST_NAMED - 1)


def _own_branch(groups: Sequence[str]) -> str:
    return "has a branch of its own" if len(groups) == 1 else "each have a branch of their own"


@finding
def one_sample() -> str:
    return needs_two_samples("tree")


@finding
def two_samples(distance: float, basis: str) -> str:
    return f"Two samples make no tree to speak of. Their distance is {distance:.3g}, by {basis}."


@finding
def no_difference(basis: str) -> str:
    return f"The samples cannot be told apart: every distance is 0, by {basis}. The tree's order means nothing."


@finding
def closest(one: str, other: str, ties: int, basis: str) -> str:
    tied = f" {counted(ties, 'other pair is', 'other pairs are')} just as close." if ties else ""
    return f"{one} and {other} are closest in style, by {basis}.{tied}"


@finding
def unscored() -> str:
    return (
        "The tree is not scored against groups: that takes four samples, two groups "
        f"(see {option('color_by')}), and a group with two samples."
    )


@finding
def clustered(column: str, apart: Sequence[str], mixed: Sequence[str], are_neighbours: bool, at: str) -> str:
    """`at` names the step of a sweep whose steps disagree. `are_neighbours` is a weaker sign than a branch."""
    start = f"With the {at}, the" if at else "The"
    if not mixed:
        if len(apart) > _MOST_NAMED:
            return f"{start} samples cluster by {column}: every group of several samples has a branch of its own."
        return f"{start} samples cluster by {column}: {series(apart)} {_own_branch(apart)}."
    if len(apart) > len(mixed):
        return f"{start} samples mostly cluster by {column}: every group but {_named(mixed)} has a branch of its own."
    if apart:
        return f"{start} samples cluster by {column} only in part: just {_named(apart)} {_own_branch(apart)}."
    none = {1: f"{mixed[0]} has no", 2: f"neither {series(mixed, 'nor')} has a"}.get(len(mixed), "no group has a")
    if are_neighbours:
        return f"{start} samples tend to lie near others of their {column}, but {none} branch of its own."
    return f"{start} tree does not sort the samples by {column}: {none} branch of its own."


@finding
def neighbours(column: str, alike: int, samples: int, by_chance: float, basis: str, source: str = "") -> str:
    nearest = f"sample from another {source}" if source else "other sample"
    share = (
        f"all {samples:,}"
        if alike == samples
        else f"{alike:,} of the {samples:,}"
        if alike
        else f"none of the {samples:,}"
    )
    return (
        f"For {share} scored samples, the nearest {nearest} has the same {column}; chance would give about "
        f"{by_chance:,.0f}. The measure is {basis}."
    )


@finding
def one_source_each(column: str, source: str, basis: str) -> str:
    return (
        f"Each group's samples come from one {source}, so the tree cannot tell {column} from {source}. "
        f"The measure is {basis}."
    )


@finding
def along_sweep(separated: int, trees: int, stretches: Sequence[str], features: str) -> str:
    if separated == trees:
        return f"This holds in {'both' if trees == 2 else f'all {trees:,}'} trees of the sweep, on the {features}."
    if not separated:
        return f"None of the sweep's {trees:,} trees, on the {features}, gives every group its own branch."
    return (
        f"The answer depends on the features: every group has its own branch in {separated:,} of the sweep's "
        f"{trees:,} trees, at {_named(stretches)} features."
    )


@finding
def made_samples(corpus: str, samples: str) -> str:
    return f"{corpus} They make {samples}."


@caution
def unjudged(lone: Sequence[str], ungrouped: int, column: str) -> str:
    parts = [f"groups of one sample ({listing(lone, most=5)})"] if lone else []
    if ungrouped:
        parts.append(f"{counted(ungrouped, 'sample')} with no {column}")
    return f"The tree also shows {series(parts)}, which are not scored."


@caution
def easily_separated(samples: int, chance: float, unit: str = "sample") -> str:
    return (
        f"With only {counted(samples, unit)}, groups dealt out at random would separate in this tree about "
        f"{chance:.0%} of the time."
    )


@caution
def twins(pairs: int) -> str:
    return f"{counted(pairs, 'pair')} of samples cannot be told apart. Are there duplicate texts?"


@caution
def no_consensus() -> str:
    return "There is no consensus tree, since that takes three runs or more."


@caution
def one_tree() -> str:
    return (
        "This is one tree from one setting, and another number of features may give another. "
        f"A sweep, such as {option('mfw', '100-1000')}, shows which branches hold."
    )


@caution
def untested_chunks() -> str:
    return (
        "Chunks of one text or group share authors and subjects, so they tend to stand together whatever the "
        "group means. Whether groups differ is a question for `compare`."
    )


@method
def described(features: str, steps: int, measured: bool = False) -> str:
    basis = features if measured else f"relative frequencies of the {features}"
    return f"Samples were described by the {basis}" + (f", in {steps:,} steps." if steps > 1 else ".")


@method
def measured(title: str, name: str | None) -> str:
    """`name` is None for a user's own distance."""
    source = f" ({_SOURCES[name]})" if name in _SOURCES else ""
    defined = f", as defined in stylo ({cite('Eder et al. 2016')})" if name else ""
    return f"They were compared by {title}{source}{defined}."


@method
def joined(linkage: str) -> str:
    return f"Trees were built by {_LINKAGES.get(linkage, f'{linkage} linkage')}."


@method
def consensus(strength: str, trees: int) -> str:
    return f"The consensus tree has the branches found in {strength} of the {trees:,} trees ({cite('Eder 2017')})."


@method
def bootstrapped(strength: str, trees: int, seed: int) -> str:
    return (
        f"The bootstrap tree has the branches found in {strength} of {counted(trees, 'resampling')} of the last "
        f"run's features, with replacement ({cite('Felsenstein 1985')}; seed {seed})."
    )


@method
def scored() -> str:
    return (
        "A group counted as separated where one branch held all of its samples and no others; agreement between "
        f"groups and top branches was scored by the adjusted Rand index ({cite('Hubert and Arabie 1985')})."
    )
