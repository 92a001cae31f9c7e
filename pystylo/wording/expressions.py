"""What is said of a list of multiword expressions."""

from typing import Any

from pystylo.wording import cite, counted, finding, left_out, listing, method, option, reading, series


@finding
def classes_marked(names: int, function_words: int, of_one_author: int | None) -> str:
    classes = [
        f"{names:,} with a likely name ({option('mwe_names', 'drop')})",
        f"{function_words:,} of function words alone ({option('mwe_function_words', 'drop')})",
    ]
    if of_one_author is not None:
        classes.append(f"{of_one_author:,} that only one author uses ({option('mwe_min_authors', 2)})")
    return f"To weed the list quickly, you can remove {series(classes)}."


@finding
def none_passed() -> str:
    return "No expression is left after the filters. Loosen them."


@left_out
def filtered_out(expressions: list[str], filters: dict[str, Any]) -> str:
    given = series([option(f"mwe_{name}", value) for name, value in filters.items()])
    return f"Left out {counted(len(expressions), 'expression')} by {given}: {listing(expressions, most=6)}."


@reading
def language_assumed(language: str) -> str:
    return f"The texts look {language}, so its function words were used. If they are not, give {option('language')}."


@reading
def commonest_words_taken() -> str:
    return f"No list of function words fits these texts or their {option('language')}, so the 100 commonest stood in."


@method
def whole_expressions(shortest: int, longest: int, min_count: int, top: int | None, measures: list[str]) -> str:
    scoring, counting = cite("Schone and Jurafsky 2001"), cite("O'Donnell 2011")
    kept = f"up to {top:,} of the best by each of {series(measures)}" if top else "all"
    return (
        f"Multiword expressions (MWEs) were runs of {shortest} to {longest} adjacent words that occur at least "
        f"{counted(min_count, 'time')} outside longer expressions ({counting}). They were scored at their weakest "
        f"split ({scoring}), and {kept} were kept."
    )


@method
def expressions_filtered(min_authors: int, min_evenness: float, names: str, function_words: str) -> str:
    limits = [f"used by at least {min_authors:,} authors"] if min_authors > 1 else []
    if min_evenness:
        limits.append(f"with an evenness (1 − DP; {cite('Gries 2008')}) of {min_evenness:g} or more")
    if names != "keep":
        limits.append("with a likely name" if names == "only" else "without a likely name")
    if function_words != "keep":
        limits.append("made of function words alone" if function_words == "only" else "with a content word")
    return f"The list was limited to expressions {series(limits)}."
