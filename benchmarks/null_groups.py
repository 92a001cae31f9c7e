"""How often `compare` finds a difference between groups that were made at random, so that every finding is false.

Each trial draws a corpus, some of its authors, passages of their works, the groups and the settings. Each kind of
design then adds a trap of its own.

usage: python benchmarks/null_groups.py CORPUS [CORPUS ...] [--trials 200] [--kind copies]
"""

from argparse import ArgumentParser
from contextlib import suppress

import numpy as np
import pandas as pd

import pystylo

PREFACE = "The editor offers this text once more to the public. "


def passages(corpus, random, authors, documents):
    """A passage from each of some documents of some authors, who are put into two to four unequal groups."""
    rows = corpus.to_frame().assign(author=corpus.metadata.authors, start=corpus.starts).query("author != ''")
    able = rows.author.value_counts().loc[lambda works: works >= min(documents, works.max()) / 2].index
    chosen = random.permutation(sorted(able))[:authors]
    rows = rows[rows.author.isin(chosen)]
    rows = rows.iloc[
        np.sort(rows.reset_index(drop=True).sample(frac=1, random_state=random).groupby("author").head(documents).index)
    ]
    words = rows.words.clip(upper=random.choice([300, 1000, 3000])).to_numpy()
    starts = rows.start.to_numpy() + random.integers(rows.words.to_numpy() - words + 1)
    texts = rows.filter(["author", "party", "year"]).assign(text=corpus.tokens.quote(starts, starts + words))
    return texts.assign(group=texts.author.map(dict(zip(chosen, labels(len(chosen), random), strict=True))))


def labels(count, random):
    shares = np.cumsum([[0.2, 0.8], [0.5, 0.5], [0.2, 0.3, 0.5], [0.25] * 4][random.integers(4)])
    return random.permutation(np.array(list("ABCD"))[shares.searchsorted((np.arange(count) + 0.5) / count)])


def fewer_texts(texts, random):
    """One group's authors keep only their first text."""
    return texts[(texts.group != "A") | ~texts.author.duplicated()], {}


def shorter_texts(texts, random):
    """One group's texts keep only their first quarter."""
    quarters = [text[: len(text) // 4] for text in texts.text]
    return texts.assign(text=np.where(texts.group == "A", quarters, texts.text)), {}


def copies(texts, random):
    """One group's texts stand twice, once with a preface."""
    again = texts[texts.group == "A"]
    return pd.concat([texts, again.assign(text=PREFACE + again.text)]), {}


def namesakes(texts, random):
    """Every author's texts stand again under another spelling of the name."""
    return pd.concat([texts, texts.assign(author=texts.author + " II", text=PREFACE + texts.text)]), {}


def no_authors(texts, random):
    return texts.drop(columns="author"), {}


def one_author(texts, random):
    """The works of a single author are put into groups."""
    return texts.assign(group=labels(len(texts), random)), {}


def following(texts, random):
    """The groups only follow the authors' party or period, which is held fixed."""
    column = random.choice([name for name in ("party", "year") if name in texts])
    texts = texts[texts[column] != ""]
    if column == "year":
        cause = texts.year.astype(float).groupby(texts.author).mean().rank(pct=True)
    else:
        texts = texts[texts.party == texts.groupby("author").party.transform("first")]
        cause = texts.groupby("author").party.first().rank(pct=True)
    groups = pd.Series(np.where(cause + random.normal(0, 0.25, len(cause)) > 0.5, "A", "B"), cause.index)
    return texts.assign(group=texts.author.map(groups)), {"adjust_for": column}


def plain(texts, random):
    return texts, {}


KINDS = {
    kind.__name__: kind
    for kind in (plain, fewer_texts, shorter_texts, copies, namesakes, no_authors, one_author, following)
}


def false_findings(corpora, kind, trials, seed=0):
    """For each trial, whether the verdict, the keywords and a scan claim a difference."""
    if kind is following:
        corpora = [corpus for corpus in corpora if {"party", "year"} & set(corpus.metadata.columns)]
    if kind is one_author:
        corpora = [corpus for corpus in corpora if pd.Series(corpus.metadata.authors).value_counts().max() >= 10]
    for trial in range(seed, seed + trials if corpora else seed):
        random = np.random.default_rng(trial)
        sizes = (1, random.integers(10, 30)) if kind is one_author else (random.integers(10, 60), random.integers(2, 6))
        texts, options = kind(passages(corpora[trial % len(corpora)], random, *sizes), random)
        options["features"] = random.choice(["words", "words", "words:2", "chars:3"])
        options["distance"] = random.choice(["burrows", "eder", "cosine-delta"])
        mfw = int(random.choice([100, 300, 1000]))
        with suppress(pystylo.InputError):  # a draw may leave a single group
            corpus = pystylo.read(texts.reset_index(drop=True))
            found = pystylo.compare(corpus, "group", mfw=mfw, window=mfw // 5, permutations=199, seed=trial, **options)
            yield found.test.is_significant, found.keyness.is_discovery.any(), found.scans["window"].shows.any()


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--kind", choices=KINDS, action="append")
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    corpora = [pystylo.read(path).min_words(200) for path in given.corpora]
    print("| Design | Trials | Verdict | Any keyword | Any window |")
    for name in given.kind or KINDS:
        found = np.array(list(false_findings(corpora, KINDS[name], given.trials, given.seed))).reshape(-1, 3)
        rates = " | ".join(f"{count / len(found):.1%}" if len(found) else "not run" for count in found.sum(axis=0))
        print(f"| {name} | {len(found)} | {rates} |", flush=True)


if __name__ == "__main__":
    main()
