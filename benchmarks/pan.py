"""`pystylo attribute` on PAN's cross-domain attribution problems: fan fiction, known and unknown on different subjects.

usage: python benchmarks/pan.py FOLDER [FOLDER ...]

Each FOLDER holds problem00001, problem00002 and so on. Macro-F1 is over the candidates, as in PAN's own scoring.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from designs import Design
from sklearn.metrics import f1_score

import pystylo

OUTSIDER = "<UNK>"


def problems(folder):
    for problem in sorted(Path(folder).glob("problem*")):
        known = [(file.parent.name, file.read_text("utf-8")) for file in sorted(problem.glob("candidate*/*.txt"))]
        truth = json.loads((problem / "ground-truth.json").read_text("utf-8"))["ground_truth"]
        unknown = [
            (row["true-author"], (problem / "unknown" / row["unknown-text"]).read_text("utf-8")) for row in truth
        ]
        yield [pd.DataFrame(rows, columns=["author", "text"]) for rows in (known, unknown)]


def pan_designs(folder, seed):
    """Each problem, and three smaller ones with some of its candidates and their texts."""
    random = np.random.default_rng(seed)
    for known, unknown in problems(folder):
        authors = known["author"].unique()
        smaller = [(random.choice([2, 2, 3, 4, 6]), random.choice([1, 2, 4, 7])) for _ in range(3)]
        for candidates, works in [(len(authors), 7), *smaller]:
            chosen = random.choice(authors, min(candidates, len(authors)), replace=False)
            texts = unknown.sample(frac=1, random_state=seed).groupby("author").head(12).reset_index(drop=True)
            texts["kind"] = np.where(texts["author"].isin(chosen), "candidate", "outsider")
            own = known[known["author"].isin(chosen)].groupby("author").head(works)
            yield Design("fan fiction", len(chosen), works, 800, own, texts)


def scores(known, unknown):
    truth, is_outsider = unknown["author"].to_numpy(), unknown["author"].to_numpy() == OUTSIDER
    prior = 0.5 if is_outsider.any() else 0
    found = pystylo.attribute(pystylo.read(known), pystylo.read(list(unknown["text"])), outsiders=prior)
    best, chance = np.array(found.authors), found.probabilities.max(axis=1)

    def macro_f(answers):
        return f1_score(truth, answers, labels=sorted(set(truth) - {OUTSIDER}), average="macro")

    return {
        "likeliest answer": macro_f(np.where(chance >= found.outsider, best, OUTSIDER)),
        "verdicts": macro_f(found.verdicts),
        "outsiders": is_outsider.sum(),
        "named": np.isin(found.verdicts, found.candidates)[is_outsider].sum(),
        "sure": (chance >= 0.9).sum(),
        "right": (best == truth)[chance >= 0.9].sum(),
    }


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        rows = pd.DataFrame([scores(*problem) for problem in problems(folder)])
        total = rows.sum()
        print(
            f"{folder}: macro-F1 {rows['likeliest answer'].mean():.3f} for the likeliest answer and "
            f"{rows['verdicts'].mean():.3f} for the verdicts; {total['named']:.0f} of {total['outsiders']:.0f} "
            f"outsiders' texts named; {total['right'] / total['sure']:.1%} right at 0.9 or more"
        )
