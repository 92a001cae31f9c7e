"""What is said of a corpus, and what `describe`, `mwe`, `slice` and `concordance` say."""

from collections.abc import Mapping, Sequence

from pystylo.wording import caution, counted, finding, left_out, listing, option, reading

Pairs = Sequence[tuple[str, str]]


@left_out
def documents_left_out(number: int, reason: str, names: Sequence[str]) -> str:
    return f"Left out {counted(number, 'document')} {reason}" + (f": {listing(names)}." if names else ".")


@finding
def covers(documents: int, words: int, authors: int | None = None) -> str:
    by = "" if authors is None else f" by {counted(authors, 'author')}"
    return f"The study covers {counted(documents, 'document')}{by}, with {counted(words, 'word')}."


@finding
def column_values(column: str, values: int, missing: int, commonest: str) -> str:
    empty = f", and is empty in {counted(missing, 'document')}" if missing else ""
    return f"The column {column} has {counted(values, 'value')}{empty}" + (f": {commonest}" if values else "")


@finding
def files_read(formats: Mapping[str, int]) -> str:
    read = listing(f"{counted(number, 'file')} as {form}" for form, number in formats.items())
    return f"Read {read}. files.csv says what became of each file."


@finding
def first_tokens(document: str, tokens: str) -> str:
    return f"The tokens of {document} begin: {tokens}"


@caution
def duplicates(pairs: Pairs) -> str:
    named = listing((f"{one} and {other}" for one, other in pairs), most=5)
    return f"Found {counted(len(pairs), 'pair')} of texts that are the same, or mostly so (duplicates.csv): {named}."


@caution
def namesakes(pairs: Pairs) -> str:
    named = listing((f"'{one}' and '{other}'" for one, other in pairs), most=5)
    return (
        f"Found {counted(len(pairs), 'pair')} of authors with nearly the same name (similar-names.csv): {named}. "
        f"If a pair is one person, give them one name with {option('metadata')}."
    )


@caution
def compound_cells(column: str, documents: Mapping[str, int]) -> str:
    return (
        f"In {counted(sum(documents.values()), 'document')} the column {column} holds several values: "
        f"{listing(documents, most=5)}. Each such cell counts as a group of its own."
    )


@caution
def wordless(documents: Sequence[str]) -> str:
    return f"There are no words in {counted(len(documents), 'document')}: {listing(documents, most=5)}."


@caution
def short(number: int, kind: str, words: int, shortest: Sequence[str]) -> str:
    end = ", …" if number > len(shortest) else "."
    if kind == "document":
        end += f" Join them with {option('group_by')}, or leave them out with {option('min_words')}."
    return (
        f"Found {counted(number, kind)} under {words:,} words, too short for frequencies to be trusted "
        f"(short.csv): {listing(shortest)}{end}"
    )


@finding
def expressions(listed: int, beyond_chance: int, strongest: Sequence[str]) -> str:
    if not beyond_chance:
        return (
            f"The list has {counted(listed, 'candidate')}, but no words in it stand together clearly more often than "
            "chance would have them. It takes more text to tell expressions from accidents."
        )
    share = "all" if beyond_chance == listed > 1 else f"{beyond_chance:,}"
    first = listing(f"“{expression}”" for expression in strongest)
    return (
        f"Of the {counted(listed, 'candidate')} listed, {share} {'is' if beyond_chance == 1 else 'are'} clearly more "
        f"frequent than chance would have it, led by {first}."
    )


@finding
def how_to_curate() -> str:
    return f"Delete the false ones from mwe.csv, and pass it to {option('feature_list')}."


@finding
def no_expressions(min_count: int, were_stopped: bool) -> str:
    if were_stopped:
        return "Found no expression without a stop word or pronoun. Shorten that list, or add texts."
    lower = f"Lower {option('mwe_min_count')}, or add" if min_count > 1 else "Add"
    return f"Found no expression that occurs {counted(min_count, 'time')} or more. {lower} texts."


@finding
def wrote_samples(samples: str) -> str:
    return f"Wrote {samples} to corpus/."


@caution
def bags_of_words() -> str:
    return "A random sample is a bag of words: count no n-grams from these files."


@finding
def uses(phrase: str, number: int, documents: int, authors: int) -> str:
    if not number:
        return f"Found no use of “{phrase}”."
    by = f" by {counted(authors, 'known author')}" if authors else ""
    return f"Found {counted(number, 'use')} of “{phrase}” in {counted(documents, 'document')}{by}."


@finding
def uses_by(column: str, groups: Sequence[tuple[str, int, float]]) -> str:
    """Each group has its value, its uses and its rate. The highest rate comes first."""
    rates = [
        f"{value or 'no value'} {rate:,.1f} ({counted(number, 'use')})" for value, number, rate in groups if number
    ]
    without = listing(value or "no value" for value, number, _ in groups if not number)
    return f"Per million words, by {column}: {listing(rates)}." + (
        f" There is no use in: {without}." if without else ""
    )


@finding
def lines_shown(shown: int, saved: int) -> str:
    return f"Here are {shown:,}, spread over the corpus; concordance.csv has {saved:,}."


@reading
def sought_as(phrase: str, kind: str, sought: str) -> str:
    return f"Among {kind}, “{phrase}” was sought as “{sought}”."


@caution
def unused(phrases: Sequence[str]) -> str:
    return f"No use was found of {listing(f'“{phrase}”' for phrase in phrases)}."
