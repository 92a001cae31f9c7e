"""The works that the methods paragraph cites."""

import re
from collections.abc import Iterable

from pystylo.wording.references import WORKS


def references(paragraph: str, others: Iterable[str]) -> list[str]:
    """The works that the paragraph cites and the `others`, in order, each once however it is punctuated."""
    cited = [work for citation, work in WORKS.items() if citation in paragraph]
    return sorted({_identity(work): work for work in [*others, *cited]}.values(), key=str.casefold)


def _identity(work: str) -> tuple[str, ...]:
    """The first author, the year and the title's first word."""
    match = re.match(r"(\w+).*?(\d{4})\W+(\w+)", work)
    return match.groups() if match else (work,)
