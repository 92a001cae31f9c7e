"""What is said of a study's settings."""

from collections.abc import Mapping, Sequence

from pystylo.wording import caution, listing, option, reading, series


@caution
def method_changed(saved_by: str, release: str, what: str, is_first: bool) -> str:
    if not is_first:
        return f"Also since {release}, {what}."
    return f"pystylo {saved_by} saved this study, and its numbers may now differ: since {release}, {what}."


@caution
def unhonoured(file: str, settings: Sequence[str]) -> str:
    return f"Cannot honour these settings of {file}: {listing(settings, most=99)}."


@reading
def own_look(settings: Sequence[str]) -> str:
    return f"The plots have pystylo's own look, so these have no effect: {listing(settings, most=99)}."


@caution
def unrecorded(file: str, options: Mapping[str, str]) -> str:
    """`options` has the option for each thing that stylo does not write down."""
    return (
        f"{file} does not record {series(options.values(), 'or')}. "
        f"If you set those in stylo, add {series(map(option, options), 'or')}."
    )


@caution
def drawn_anew() -> str:
    return "The random samples are drawn anew, so they are not the ones that stylo drew."


@caution
def no_workbook(tables: Sequence[str]) -> str:
    return f"Too large for a workbook, and written only as CSV: {listing(tables)}."
