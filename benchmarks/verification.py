"""How good the ratios of `pystylo verify` are, on authors whom the reference does not hold.

The authors with three works are dealt into two halves, each the other's reference. The known text is from an author's
first work, and four questioned passages are from the next two. With --parts the documents of each author are first
joined, in corpus order, into three works. --reference takes the population from another corpus, of another genre.

usage: python benchmarks/verification.py CORPUS [--known 5000 --questioned 1000 --method lambdag --parts]
"""

import re
from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import asdict

import numpy as np
import pandas as pd

import pystylo
from pystylo.verification.calibration import Performance

REFERENCE_WORDS, MOST_AUTHORS = 10_000, 50


def passage(text, share, length):
    words = re.findall(r"\S+\s*", text)
    start = int(share * max(len(words) - length, 0))
    return "".join(words[start : start + length])


def halves(corpus, known=5000, questioned=1000, parts=False):
    """For each half, its three sides as lists of an author and a text."""
    rows = defaultdict(list)
    for author, row in zip(corpus.metadata.authors, corpus.rows, strict=True):
        rows[author].append(row)
    works = {}
    for author in sorted(author for author in rows if author and len(rows[author]) >= 3):
        groups = np.array_split(rows[author], 3) if parts else np.array(rows[author][:3])[:, None]
        texts = [" ".join(corpus.texts[row] for row in group) for group in groups]
        if len(works) < MOST_AUTHORS and min(len(text.split()) for text in texts) >= questioned:
            works[author] = texts
    for half in 0, 1:
        own, others = list(works)[half::2], list(works)[1 - half :: 2]
        places = [(work, share) for work in (1, 2) for share in (0.3, 0.7)]
        yield {
            "known": [(a, passage(works[a][0], 0.5, known)) for a in own],
            "questioned": [(a, passage(works[a][work], share, questioned)) for a in own for work, share in places],
            "reference": [(a, passage(text, 0.5, REFERENCE_WORDS)) for a in others for text in works[a]],
        }


def whole(corpus, known, questioned):
    """For a small corpus: the last work of each author with two is in question, and all others are the reference."""
    works = defaultdict(list)
    for author, row in zip(corpus.metadata.authors, corpus.rows, strict=True):
        works[author].append(corpus.texts[row])
    last = {author: texts.pop() for author, texts in works.items() if len(texts) > 1}
    yield {
        "known": [(a, passage(works[a][0], 0.5, known)) for a in last],
        "questioned": [(a, passage(last[a], share, questioned)) for a in last for share in (0.2, 0.4, 0.6, 0.8)],
        "reference": [(a, passage(text, 0.5, REFERENCE_WORDS)) for a in works for text in works[a]],
    }


def corpus_of(rows):
    return pystylo.read(pd.DataFrame(rows, columns=["author", "text"]))


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus")
    parser.add_argument("--where", action="append", default=[])
    parser.add_argument("--known", type=int, default=5000, help="words")
    parser.add_argument("--questioned", type=int, default=1000, help="words")
    parser.add_argument("--method", default="cosine")
    parser.add_argument("--parts", action="store_true")
    parser.add_argument("--whole", action="store_true", help="where too few authors have three works")
    parser.add_argument("--one-text", action="store_true", help="keep one text of each reference author")
    parser.add_argument("--authors", type=int, help="keep so many reference authors")
    parser.add_argument("--reference", help="a corpus of another kind; each known author is then given alone")
    given = parser.parse_args()
    ratios, is_same = [], []
    corpus, amounts = pystylo.read(given.corpus).where(*given.where), (given.known, given.questioned)
    others = halves(pystylo.read(given.reference), parts=True) if given.reference else None
    for sides in whole(corpus, *amounts) if given.whole else halves(corpus, *amounts, given.parts):
        known, questioned = corpus_of(sides["known"]), corpus_of(sides["questioned"])
        rows = (next(others) if others else sides)["reference"]
        reference = corpus_of(rows[: given.authors and 3 * given.authors : 3 if given.one_text else 1])
        groups = [known.take(np.array([row])) for row in range(len(known))] if others else [known]
        for group in groups:
            found = pystylo.verify(group, questioned, reference=reference, method=given.method)
            ratios += found.log10_lr.ravel().tolist()
            is_same += (questioned.metadata.authors[:, None] == found.authors).ravel().tolist()
    ratios, is_same = np.array(ratios), np.array(is_same)
    figures = asdict(Performance.of(np.nan_to_num(ratios), is_same))  # no ratio says nothing
    figures |= {f"wrong at {10**n} or more": np.mean(ratios[~is_same] >= n) for n in (1, 2)}
    figures["no ratio"] = np.isnan(ratios).mean()
    figures["true with no ratio"] = np.isnan(ratios[is_same]).mean()
    print(f"{len(ratios):,} cases:", ", ".join(f"{name} {value:.3f}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
