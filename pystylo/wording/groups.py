"""What is said of the tests of groups."""

from collections.abc import Sequence

from pystylo.wording import caution, cite, counted, finding, left_out, listing, method, option, reading, series


def p_text(p: float) -> str:
    return f"p = {p:.3f}" if p >= 0.001 else f"p = {p:.1g}"


def _groups(by: str, groups: Sequence[str]) -> str:
    return f"the groups by {by} ({listing(groups, most=6)})"


def _fixed(held: Sequence[str]) -> str:
    return f", with {series(held)} held fixed" if held else ""


def _same(within: Sequence[str]) -> str:
    return f" of the same {series(within)}" if within else ""


@finding
def relabelling(unit: str, units: int, within: Sequence[str], tries: int, is_exact: bool, p: float) -> str:
    reached = round(p * (tries + 1)) - 1
    so_many = {0: "none gives", 1: "one gives"}.get(reached, f"{reached:,} give")
    ways = f"all {tries:,} other" if is_exact else f"{tries:,} random"
    shared = f"{counted(units, unit)}{_same(within)}"
    return f"of {ways} ways to share out the {shared}, {so_many} as large a difference ({p_text(p)})"


@finding
def groups_differ(by: str, groups: Sequence[str], held: Sequence[str], size: str, evidence: str) -> str:
    how = "real, but small" if size == "small" else f"real and {size}"
    return f"The difference between {_groups(by, groups)} is {how}{_fixed(held)}: {evidence}."


@finding
def no_evidence(by: str, groups: Sequence[str], held: Sequence[str], evidence: str) -> str:
    return (
        f"There is no evidence that {_groups(by, groups)} differ more than random groups do{_fixed(held)}: {evidence}."
    )


@finding
def authors_unknown(by: str, groups: Sequence[str], evidence: str) -> str:
    return (
        f"There is no telling whether {_groups(by, groups)} differ, since no column names the authors. Their texts "
        f"differ ({evidence}), but so do those of any two sets of people. Name the authors with "
        f"{option('author_column')}; if each text has its own author, give each a name of its own there."
    )


@finding
def too_few_units(
    by: str, groups: Sequence[str], unit: str, units: int, within: Sequence[str], smallest_p: float
) -> str:
    return (
        f"There are too few {unit}s{_same(within)} to tell whether {_groups(by, groups)} differ. With "
        f"{counted(units, unit)}, even the clearest difference could not give a p below {smallest_p:.2g}."
    )


@finding
def too_few_relabellings(by: str, groups: Sequence[str]) -> str:
    return (
        f"Too few relabellings were tried to tell whether {_groups(by, groups)} differ. Raise {option('permutations')}."
    )


@finding
def confounded(by: str, held: Sequence[str], unit: str) -> str:
    return f"With {series(held)} held fixed, these {unit}s leave nothing by which to judge {by}."


@finding
def samples_alike(by: str, groups: Sequence[str], basis: str) -> str:
    return f"Nothing parts {_groups(by, groups)} in the {basis}: all samples have the same frequencies."


@finding
def effect_size(unit: str, r_squared: float, low: float, high: float, chance: float, held: Sequence[str]) -> str:
    beyond = f" beyond {series(held)}" if held else ""
    return (
        f"The groups account for {r_squared:.1%} of the variation between the {unit}s' samples{beyond} "
        f"(R²; 95% interval {low:.1%} to {high:.1%}), where random groups account for {chance:.1%}."
    )


@finding
def narrow_scope(names: Sequence[str]) -> str:
    return f"This holds for the texts of {listing(names)} alone, and says nothing of any others."


@finding
def factor_share(factor: str, r_squared: float, chance: float, p: float, shows: bool) -> str:
    answer = f"{factor} matters" if shows else f"there is no evidence that {factor} matters"
    return (
        f"With the other factors held fixed, {answer}: it accounts for {r_squared:.1%} of the variation, "
        f"where chance gives {chance:.1%} ({p_text(p)})."
    )


@finding
def factor_unclear(factor: str, unit: str) -> str:
    return f"With the other factors held fixed, these {unit}s cannot show whether {factor} matters."


@finding
def only_alone(factor: str, others: Sequence[str], unit: str, r_squared: float, p: float) -> str:
    return (
        f"Taken alone, {factor} does go with style ({r_squared:.1%} of the variation, {p_text(p)}), but these {unit}s "
        f"cannot show that it adds anything to {series(others)}."
    )


@caution
def unordered(by: str, values: int) -> str:
    return (
        f"The test takes the {values:,} values of {by} for unrelated groups, and can miss a gradual change. "
        "That is a question for `trend`."
    )


@caution
def other_causes(measured: bool = False) -> str:
    if measured:
        return (
            "A difference need not be one of style: genre, period and length cause one too. "
            f"Rule them out with {option('adjust_for')}."
        )
    return (
        "A difference need not be one of style: topic, period, edition and grammatical agreement cause one too. "
        f"Rule them out with function words, {option('adjust_for')} and {option('features', 'lemmas')}."
    )


@reading
def groups_are_authors(unit: str) -> str:
    return f"The groups are the authors themselves, so the test relabels whole {unit}s."


@reading
def paired(unit: str, by: str) -> str:
    return (
        f"The {unit}s sit in several groups by {by}, so each is compared with themselves: "
        f"labels change places only among one {unit}'s samples."
    )


@left_out
def counted_once(unit: str, columns: Sequence[str], names: Sequence[str]) -> str:
    return (
        f"The test counts each {unit} once. For {counted(len(names), unit)} in several groups by "
        f"{series(columns, 'or')}, it uses only the group with most of their words: {listing(names)}."
    )


@left_out
def short_units(unit: str, words: int, names: Sequence[str], is_paired: bool = False, token: str = "word") -> str:
    where = " in each of two groups" if is_paired else ""
    return (
        f"The test takes {counted(words, token)} from each {unit}, and leaves out "
        f"{counted(len(names), unit)} without so many{where}: {listing(names)}."
    )


@left_out
def thinned(used: int, able: int) -> str:
    return f"The test uses {used:,} of {able:,} samples, drawn at random."


@left_out
def groups_untested(groups: Sequence[str]) -> str:
    return f"The test does not cover {counted(len(groups), 'group')} with no sample: {listing(groups)}."


@caution
def no_authors_to_check() -> str:
    return (
        "No column names the authors, so nothing checks whether these groups differ more than random ones. "
        f"Name it with {option('author_column')}."
    )


@caution
def untested(reason: str) -> str:
    return f"The groups could not be tested. {reason}"


@method
def permanova_method(
    unit: str,
    units: int,
    words: int,
    drawn: str,
    distances: str,
    tries: int,
    within: Sequence[str],
    seed: int,
    token: str = "word",
) -> str:
    strata = f" within each {series(within)}" if within else ""
    return (
        f"The groups were compared by PERMANOVA ({cite('Anderson 2001')}) on {counted(words, token)} from each of "
        f"{counted(units, unit)} ({drawn}), by {distances} of those samples, with {counted(tries, 'relabelling')}"
        f"{strata} (seed {seed}) and a jackknife interval for R²."
    )


@method
def factors_method(factors: Sequence[str], forms: Sequence[str]) -> str:
    fitted = series(f"{factor} (as a {form})" for factor, form in zip(factors, forms, strict=True))
    return (
        f"One model held {fitted}. Each factor was tested with the others held fixed "
        f"({cite('McArdle and Anderson 2001')}), by shuffling what they leave unexplained "
        f"({cite('Freedman and Lane 1983')}), within their categories where that was possible."
    )
