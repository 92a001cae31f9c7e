"""Lines in context for the keywords of a report's tables."""

from collections import defaultdict
from collections.abc import Iterable

from pystylo.corpus.corpus import Corpus
from pystylo.features.concordance import SEARCHABLE, concordance
from pystylo.features.kinds import parse_features

KEYWORD_TABLES = ("keyness", "zeta", "mwe")
_LINES, _WIDTH = 5, 6


def lines_in_context(
    corpus: Corpus, keywords: Iterable[str], features: str, group_by: str | None = None
) -> dict[str, list[list[str]]]:
    """For each keyword a few lines: source, left, match and right. Runs of characters get none."""
    kinds = {family.kind.name for family in parse_features(features)}
    lines: dict[str, list[list[str]]] = defaultdict(list)
    wanted = [word for word in dict.fromkeys(keywords) if "*" not in word]  # the concordance reads it as a wild card
    for kind in kinds.intersection(SEARCHABLE):
        prefix = f"{kind}:" if len(kinds) > 1 else ""
        phrases = [word.removeprefix(prefix) for word in wanted if word.startswith(prefix)]
        found = concordance(corpus, phrases, width=_WIDTH, limit=_LINES, features=kind)
        rows = zip(found.documents, *found.to_table().columns[:5], strict=True)
        for document, phrase, name, *line in rows:
            source = f"{corpus.metadata[group_by][document]} · {name}" if group_by else name
            lines[prefix + phrase].append([source, *line])
    return dict(sorted(lines.items()))
