"""What is said of passages that stand in two places."""

from pystylo.wording import counted, left_out, listing


@left_out
def cut_repeats(words: int, total: int, documents: list[str]) -> str:
    return (
        f"Left out {counted(words, 'word')} ({words / total:.1%}) in passages that also stand in another text, which "
        f"could give the label away. They were cut from {counted(len(documents), 'document')}: {listing(documents)}."
    )


@left_out
def cut_from_known(words: int, documents: list[str]) -> str:
    return (
        f"Left out {counted(words, 'word')} of the known texts that also stand on the test side, since a shared "
        f"passage is no evidence of style. They were cut from: {listing(documents)}."
    )
