"""What slicing and counting left out, and what to keep in mind about the samples."""

from pystylo.wording import caution, counted, left_out, listing, option


@left_out
def too_short_to_cut(sizes: dict[str, int], least: int, noun: str) -> str:
    named = listing(f"{name} ({size:,})" for name, size in sizes.items())
    return f"Left out {counted(len(sizes), noun)} of fewer than {least:,} words: {named}."


@left_out
def remainder(words: int, share: float, noun: str) -> str:
    return f"Left out a remainder of {counted(words, 'word')} ({share:.1%}) after the last full chunk of each {noun}."


@caution
def unequal_sizes(shortest: int, longest: int) -> str:
    return (
        f"Sample sizes differ more than twofold, from {shortest:,} to {longest:,} words. "
        f"Short samples have noisier frequencies; {option('chunk_size')} makes them equal."
    )


@caution
def no_single_group(column: str, samples: list[str]) -> str:
    return f"No single {column} for {counted(len(samples), 'sample')}: {listing(samples)}."


@left_out
def entries_of_another_kind(entries: list[str], features: str) -> str:
    return _entries(entries, f"that cannot be {features}")


@left_out
def entries_not_found(entries: list[str]) -> str:
    return _entries(entries, "not counted in any sample")


def _entries(entries: list[str], reason: str) -> str:
    quoted = listing(f"'{entry}'" for entry in entries)
    return f"Left out {counted(len(entries), 'entry', 'entries')} of the feature list {reason}: {quoted}."
