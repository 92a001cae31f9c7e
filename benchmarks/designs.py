"""Attribution problems drawn at random from real corpora, with texts by the candidates and by outsiders."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import pandas as pd

import pystylo

CANDIDATES = (2, 2, 2, 3, 3, 4, 6, 9, 15, 25)
WORKS = (1, 1, 2, 4, 7)
KNOWN_WORDS = (2000, 5000, 20_000, 40_000, 100_000)  # of a work, at most
LENGTHS = (300, 1000, 2000, 5000, 20_000, 50_000)
MOST_WORDS = 600_000  # on either side


@dataclass
class Source:
    """Each author's works, as lists of words with the white space after them."""

    name: str
    language: str
    works: dict

    @classmethod
    def of(cls, name, language, authors, texts, join=1):
        """An author's short texts, such as speeches, are joined in runs until they reach `join` words."""
        works = defaultdict(lambda: [[]])
        for author, text in zip(authors, texts, strict=True):
            if len(works[author][-1]) >= join:
                works[author].append([])
            works[author][-1] += [piece + " " for piece in text.split(" ") if piece]
        usable = {author: [work for work in own if len(work) >= max(join, 500)] for author, own in works.items()}
        return cls(name, language, {author: own for author, own in usable.items() if author and own})

    @classmethod
    def read(cls, name, language, corpus, join=1):
        return cls.of(name, language, corpus.metadata.authors, (corpus.texts[row] for row in corpus.rows), join)


@dataclass
class Design:
    source: str
    candidates: int
    works: int
    words: int  # of a text in question
    known: pd.DataFrame
    unknown: pd.DataFrame  # its `kind` is candidate, outsider, genre or language

    def corpora(self):
        return pystylo.read(self.known), pystylo.read(list(self.unknown["text"]))


def draw(source, others, random):
    """A design from one source, or None if it has too little text for what was drawn."""
    candidates, works, size, length = (random.choice(steps) for steps in (CANDIDATES, WORKS, KNOWN_WORDS, LENGTHS))
    size = min(size, MOST_WORDS // (candidates * works))
    able = [author for author, own in source.works.items() if len(own) > works]
    if len(able) < candidates:
        return None
    chosen, known, spare = random.choice(able, candidates, replace=False).tolist(), [], []
    is_even = random.random() < 0.6
    for author in chosen:
        number = works if is_even else random.integers(1, works + 1)
        own = [source.works[author][place] for place in random.permutation(len(source.works[author]))]
        known += [(author, passage(work, size, random)) for work in own[:number]]
        spare += [(author, work) for work in own[number:]]
    pools = {
        "candidate": spare,
        "outsider": [(author, work) for author, own in source.works.items() if author not in chosen for work in own],
        "genre": works_of(other for other in others if other.language == source.language),
        "language": works_of(other for other in others if other.language != source.language),
    }
    unknown, most = [], min(24, MOST_WORDS // (3 * length))
    for kind, pool in pools.items():
        pool = [(author, work) for author, work in pool if len(work) >= length]
        if not pool and kind in ("candidate", "outsider"):
            return None
        number = {"genre": most // 3 + 1, "language": most // 8 + 1}.get(kind, most) if pool else 0
        order = np.resize(random.permutation(len(pool)), number)
        unknown += [(kind, pool[place][0], passage(pool[place][1], length, random)) for place in order]
    sides = pd.DataFrame(known, columns=["author", "text"]), pd.DataFrame(unknown, columns=["kind", "author", "text"])
    return Design(source.name, int(candidates), int(works), int(length), *sides)


def designs(sources, number, seed):
    """So many designs, from each source in turn."""
    for turn in range(number):
        source, random = sources[turn % len(sources)], np.random.default_rng([seed, turn])
        others = [other for other in sources if other is not source]
        attempts = (draw(source, others, random) for _ in range(200))
        yield next(design for design in attempts if design)


def passage(work, length, random):
    start = random.integers(max(len(work) - length, 0) + 1)
    return "".join(work[start : start + length])


def works_of(sources):
    return [("", work) for source in sources for own in source.works.values() for work in own]
