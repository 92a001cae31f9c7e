"""What is said of a table of numbers that was measured elsewhere."""

from pystylo.wording import caution, cite, counted, finding, left_out, listing, method, reading


@reading
def columns_read(measured: list[str], described: list[str]) -> str:
    rest = f", and as metadata: {listing(described)}" if described else ""
    return f"Read as {counted(len(measured), 'measurement')}: {listing(measured)}{rest}."


@left_out
def not_in_table(entries: list[str]) -> str:
    return f"Left out {counted(len(entries), 'listed feature')} that the table lacks: {listing(entries)}."


@left_out
def total_row(name: str) -> str:
    return f"Left out the row '{name}' at the foot of the table, which sums up the others."


@finding
def covers_rows(rows: int, measurements: int, authors: int | None = None) -> str:
    by = f" by {counted(authors, 'author')}" if authors else ""
    return f"The study covers {counted(rows, 'row')}{by}, with {counted(measurements, 'measurement')} each."


@caution
def rows_taken_as_given() -> str:
    return (
        "A table cannot show how its numbers were made. Each row was taken for a separate text, unless a column `work` "
        "says otherwise. Raw counts, texts of unequal length, and columns that were picked for the groups' sake can "
        "all pass for style."
    )


@finding
def differences(tested: int, higher_in: dict[str, str], knows_authors: bool) -> str:
    if not knows_authors:
        return "Without an author column, no single measurement can be told from the habit of a few people."
    if not higher_in:
        return f"Taken one by one, none of the {counted(tested, 'measurement')} is clearly higher in any group."
    named = listing((f"{feature} (in {group})" for feature, group in higher_in.items()), most=8)
    return f"Clearly higher in one group, {len(higher_in):,} of {counted(tested, 'measurement')}: {named}."


@method
def differences_method() -> str:
    return (
        "Each measurement was tested by relabelling the same samples, at a false discovery rate of 5% "
        f"({cite('Benjamini and Hochberg 1995')})."
    )
