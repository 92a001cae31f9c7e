"""Whether `trend` keeps its promises on a dated corpus: few false trends, and intervals that hold nine times in ten.

usage: python benchmarks/dating.py CORPUS [--over year] [--where TEST] [--shuffles 100] [--outsiders OTHER]
"""

from argparse import ArgumentParser
from dataclasses import replace

import numpy as np
import pandas as pd

import pystylo

FOLDS, EXCERPTS, OUTSIDERS = 10, (2000, 500), (300, 500, 1000, 2000)


def false_trends(corpus, over, times):
    """The share of runs that find a trend after the values have been shuffled among the works."""
    found = 0
    for seed in range(times):
        shuffled = corpus.metadata.with_column(over, np.random.default_rng(seed).permutation(corpus.metadata[over]))
        found += pystylo.trend(replace(corpus, metadata=shuffled), over, permutations=199, seed=seed).has_trend
    return found / times


def placed(corpus, over, hidden):
    """Each tenth of the works or of the authors with its values hidden, as placed whole and in excerpts."""
    random, starts, lengths = np.random.default_rng(0), corpus.starts, corpus.lengths
    works = pd.DataFrame({"author": corpus.metadata.authors, "value": corpus.metadata[over].astype(float)})
    works["text"] = corpus.tokens.quote(starts, starts + lengths)
    units = pd.factorize(works.author)[0] if hidden == "authors" else np.arange(len(works))
    folds = random.permutation(units.max() + 1)[units] % FOLDS
    for fold in range(FOLDS):
        own = folds == fold
        asked = [works[own].assign(length="whole")]
        for words in EXCERPTS:
            begins = starts[own] + random.integers((lengths[own] - words).clip(0) + 1)
            texts = corpus.tokens.quote(begins, begins + lengths[own].clip(max=words))
            asked.append(works[own].assign(length=f"{words} words", text=texts))
        asked = pd.concat(asked, ignore_index=True)
        texts = pd.concat([works[~own], asked.assign(value=None)], ignore_index=True)[["author", "value", "text"]]
        answers = pystylo.trend(pystylo.read(texts), "value", permutations=199).to_frame()
        answers = answers[answers.true.isna()][["predicted", "low", "high"]].astype(float)
        yield asked.join(answers.reset_index(drop=True))


def outsiders_dated(corpus, over, others):
    """For each length, how many excerpts from texts of another genre are given a date."""
    random, starts, lengths = np.random.default_rng(0), others.starts, others.lengths
    texts = corpus.tokens.quote(corpus.starts, corpus.starts + corpus.lengths)
    frames = [pd.DataFrame({"author": corpus.metadata.authors, "value": corpus.metadata[over], "text": texts})]
    for words in OUTSIDERS:
        begins = starts + random.integers((lengths - words).clip(0) + 1)
        frames.append(pd.DataFrame({"text": others.tokens.quote(begins, begins + lengths.clip(max=words))}))
    answers = pystylo.trend(pystylo.read(pd.concat(frames, ignore_index=True)), "value", permutations=199).to_frame()
    is_dated = answers[answers.true.isna()].predicted.notna().to_numpy()
    return dict(zip(OUTSIDERS, is_dated.reshape(len(OUTSIDERS), -1).sum(axis=1).tolist(), strict=True))


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus")
    parser.add_argument("--over", default="year")
    parser.add_argument("--where", action="append", default=[])
    parser.add_argument("--shuffles", type=int, default=100)
    parser.add_argument("--outsiders", help="only count the dates that excerpts from this other corpus get")
    given = parser.parse_args()
    corpus = pystylo.read(given.corpus).where(*given.where).with_value(given.over)
    if given.outsiders:
        others = pystylo.read(given.outsiders)
        print(
            f"Of {len(others)} excerpts of each length, these get a date:", outsiders_dated(corpus, given.over, others)
        )
        return
    print(pystylo.trend(corpus, given.over).dating.headline())
    print("| Hidden | Text | Given a date | Mean miss | Width | Interval holds | In the first and last tenth |")
    for hidden in ["works", "authors"] if len(set(corpus.metadata.authors)) > 10 else ["works"]:
        for length, texts in pd.concat(placed(corpus, given.over, hidden)).groupby("length", sort=False):
            dated, ends = texts.dropna(subset="predicted"), texts.value.quantile([0.1, 0.9])
            holds = dated.value.between(dated.low, dated.high)
            at_ends = holds[~dated.value.between(*ends, inclusive="neither")]
            miss = (dated.predicted - dated.value).abs().mean()
            print(
                f"| {hidden} | {length} | {len(dated)} of {len(texts)} | {miss:.1f} "
                f"| {(dated.high - dated.low).mean():.1f} | {holds.mean():.0%} | {at_ends.sum()} of {len(at_ends)} |",
                flush=True,
            )
    if given.shuffles:
        print(f"Shuffled values give a trend in {false_trends(corpus, given.over, given.shuffles):.1%} of the runs.")


if __name__ == "__main__":
    main()
