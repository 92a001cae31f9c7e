"""What `annotate` says."""

from pystylo.wording import caution, cite, counted, finding, method, option, reading


@finding
def tagged(tokens: int, untagged: int, documents: int, tagger: str) -> str:
    some = f"{tokens - untagged:,} of " if untagged else ""
    return f"Tagged {some}{counted(tokens, 'token')} in {counted(documents, 'document')} with {tagger}."


@finding
def how_to_use(file: str, author_column: str | None) -> str:
    author = f" Give {option('author_column', author_column)} again there." if author_column else ""
    return (
        f"They are in {file}, with their metadata. Give this run's folder to any command as its corpus, "
        f"with {option('features', 'pos:2')} or {option('features', 'lemmas')} for example.{author}"
    )


@reading
def resumed(done: int, batches: int) -> str:
    return f"Went on from an earlier run, which had tagged {done:,} of {batches:,} batches."


@caution
def unchecked_tags() -> str:
    return (
        "Nothing here measures how right the tags are. A model errs more on texts unlike those it learnt from, "
        "such as old spelling or verse, so read the commonest words of each tag."
    )


@method
def tagged_with(tagger: str) -> str:
    return f"The texts were tagged with {tagger} ({cite('Honnibal et al. 2020')})."
