"""How often `classify` says "better than" the baseline where the labels are drawn at random.

usage: python null_classify.py CORPORA [DESIGNS]

Each design takes real text from a corpus drawn at random, in 2 to 4 classes of unequal size, with a classifier drawn at
random. The verdict rests on the lower end of a 95% interval, so it should be "better" in at most 5% of them.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

import pystylo

SOURCES = ("federalist", "lithuanian-novels", "slovene-parliament/speeches.csv.gz")
CLASSIFIERS = ("blend", "blend", "ridge", "nb", "svm", "delta")
STRETCH = 400  # words


def stretches(corpus, random, most=1500):
    """Passages from all over a corpus, as lists of words, with their authors."""
    samples = corpus.slice(chunk_size=STRETCH)
    samples = samples.take(np.sort(random.permutation(len(samples))[:most]))
    return pd.DataFrame({"words": [text.split() for text in samples.texts()], "writer": samples.metadata.authors})


def labels(count, random):
    """Each class has three members or more."""
    classes = int(random.integers(2, min(4, count // 4) + 1))
    rest = random.choice(classes, count - 3 * classes, p=random.dirichlet(np.full(classes, 8)))
    return random.permutation([*np.arange(classes).repeat(3), *rest])


def drawn(pool, count, length, random):
    texts = pool.sample(count, random_state=random)
    return pd.DataFrame({"text": [" ".join(words[:length]) for words in texts.words], "label": labels(count, random)})


def plain(pool, random):
    return drawn(pool, random.integers(30, 90), random.choice([50, 150]), random)


def few(pool, random):
    return drawn(pool, random.integers(8, 21), random.choice([100, 400]), random)


def short(pool, random):
    return drawn(pool, random.integers(30, 150), random.integers(10, 26), random)


def copies(pool, random):
    """Each text stands two or three times, each time after a preface of its own."""
    length = random.choice([20, 60, 150])
    texts = drawn(pool, random.integers(20, 50), length, random)
    texts = texts.loc[texts.index.repeat(random.integers(2, 4, len(texts)))]
    prefaces = [" ".join(words[-(length // 5) :]) for words in pool.words.sample(len(texts), random_state=random)]
    return texts.assign(text=[f"{preface} {text}" for preface, text in zip(prefaces, texts.text, strict=True)])


def lengths(pool, random):
    """The label decides only how much of a text is kept: about 25 to 200 words."""
    texts = drawn(pool, random.integers(40, 120), STRETCH, random)
    kept = random.permutation([25, 50, 100, 200])[texts.label] * random.uniform(0.7, 1.3, len(texts))
    return texts.assign(text=[" ".join(text.split()[: int(n)]) for text, n in zip(texts.text, kept, strict=True)])


def authors(pool, random):
    """The label goes with the author, who has up to eight texts and is held out."""
    writers = pool.writer.value_counts().loc[lambda counts: counts >= 2].index.drop("", errors="ignore")
    if len(writers) < 8:
        return None
    chosen = random.permutation(list(writers))[: random.integers(8, 25)]
    texts = pool[pool.writer.isin(chosen)].sample(frac=1, random_state=random).groupby("writer").head(8)
    label = dict(zip(chosen, labels(len(chosen), random), strict=True))
    cut = [" ".join(words[:100]) for words in texts.words]
    return pd.DataFrame({"text": cut, "author": list(texts.writer), "label": list(texts.writer.map(label))})


DESIGNS = {
    "30 to 90 texts": plain,
    "8 to 20 texts": few,
    "Texts of 10 to 25 words": short,
    "Each text copied, with prefaces": copies,
    "Classes that differ only in length": lengths,
    "8 to 24 authors, labelled at random": authors,
}


def main(corpora, designs):
    random = np.random.default_rng(0)
    pools = [stretches(pystylo.read(corpora / source), random) for source in SOURCES]
    print('| Random labels on | Designs | Called "better" | Mean accuracy | Mean baseline |\n|---|---|---|---|---|')
    for title, design in DESIGNS.items():
        verdicts, scores = Counter(), []
        while len(scores) < designs:
            if (texts := design(pools[random.integers(len(pools))], random)) is not None:
                classifier = CLASSIFIERS[random.integers(len(CLASSIFIERS))]
                result = pystylo.classify(pystylo.read(texts), "label", classifier=classifier)
                verdicts[result.verdict] += 1
                scores.append((result.scores.accuracy, result.scores.majority))
        accuracy, baseline = np.mean(scores, axis=0)
        print(
            f"| {title} | {designs} | {verdicts['better'] / designs:.0%} | {accuracy:.2f} | {baseline:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 100)
