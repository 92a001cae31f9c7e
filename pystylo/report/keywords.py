"""Lines in context for the keywords of a report's tables."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.features.concordance import SEARCHABLE, concordance
from pystylo.features.kinds import parse_features

KEYWORD_TABLES = ("keyness", "zeta", "mwe")
_LINES, _WIDTH, _DOCUMENTS = 5, 6, 2000


def lines_in_context(
    corpus: Corpus, keywords: Iterable[str], features: str, group_by: str | None = None
) -> dict[str, list[list[str]]]:
    """For each keyword a few lines: source, left, match and right. Runs of characters get none."""
    kinds = {family.kind.name for family in parse_features(features)}
    lines: dict[str, list[list[str]]] = {}
    wanted = [word for word in dict.fromkeys(keywords) if "*" not in word]  # the concordance reads it as a wild card
    step = len(corpus) // _DOCUMENTS  # of very many, a share has lines enough for all but the rare keywords
    parts = [corpus.take(np.arange(0, len(corpus), step)), corpus] if step > 1 else [corpus]
    for kind in kinds.intersection(SEARCHABLE):
        prefix = f"{kind}:" if len(kinds) > 1 else ""
        phrases = [word.removeprefix(prefix) for word in wanted if word.startswith(prefix)]
        for part in parts:
            lacking = [phrase for phrase in phrases if len(lines.get(prefix + phrase, ())) < _LINES]
            found = concordance(part, lacking, width=_WIDTH, limit=_LINES, features=kind)
            fresh = defaultdict(list)
            for document, phrase, name, *line in zip(found.documents, *found.to_table().columns[:5], strict=True):
                source = f"{part.metadata[group_by][document]} · {name}" if group_by else name
                fresh[prefix + phrase].append([source, *line])
            lines |= fresh
    return dict(sorted(lines.items()))
