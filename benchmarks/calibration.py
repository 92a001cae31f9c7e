"""Do the verdicts of `pystylo attribute` hold in every kind of design? With --fit, estimate its weights anew.

usage: python calibration.py NOVELS SPEECHES [--pan FOLDER] [--unseen FOLDER] [--designs 240] [--seed 0] [--fit]

NOVELS has three English novels an author, and SPEECHES is a table of speeches in another language. The kinds of design
are tabled for these two. The built-in State of the Union addresses, a set of PAN's problems, and each folder of unseen
novels in a language of its own get a row each.
"""

from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import pandas as pd
from designs import Source, designs
from pan import pan_designs
from scipy.optimize import minimize
from scipy.special import logsumexp

import pystylo
from pystylo.authorship.calibration import AGAINST_OUTSIDER, AGAINST_RIVAL, Signs
from pystylo.corpus.samples import Samples
from pystylo.reading.example import EXAMPLE

SAY = {"candidate": 1, "outsider": 1, "genre": 0.2, "language": 0.03}  # of each kind of text in a design, for --fit


def answers(design):
    """A row for each text in question."""
    found = pystylo.attribute(*design.corpora())
    rates = found.reliability.rates[found.reliability.nearest(design.words)]
    return design.unknown[["kind"]].assign(
        is_named=np.isin(found.verdicts, found.candidates),
        is_right=np.array(found.authors) == design.unknown["author"],
        is_sure=found.probabilities.max(axis=1) >= 0.9,
        stated=rates.outsiders_named,
        source=design.source,
        candidates=pd.cut([design.candidates], [1, 2, 4, 9, 99], labels=["2", "3-4", "5-9", "10-25"])[0],
        works="one" if design.works == 1 else "several",
        words=pd.cut([design.words], [0, 300, 2000, 5000, 10**6], labels=["300", "800-2,000", "5,000", "20,000+"])[0],
    )


def rates(rows):
    """Every design weighs the same."""

    def share(kind, values):
        return values[rows["kind"] == kind].groupby("design").mean().mean()

    sure = rows[rows["is_sure"] & rows["kind"].isin(["candidate", "outsider"])]
    weights = 1 / rows.groupby(["design", "kind"])["kind"].transform("size")[sure.index]
    return pd.Series(
        {
            "designs": rows.index.get_level_values("design").nunique(),
            "found": share("candidate", rows["is_named"] & rows["is_right"]),
            "outsiders named": share("outsider", rows["is_named"]),
            "as stated": share("outsider", rows["stated"].astype(float)),
            "other genre": share("genre", rows["is_named"]),
            "other language": share("language", rows["is_named"]),
            "right at 0.9": (weights * sure["is_right"]).sum() / weights.sum() if len(sure) else np.nan,
        }
    )


def case(design):
    """What the weights are fitted to: the signs, the column of the truth, and each text's weight."""
    known, unknown = design.corpora()
    candidates, samples = pystylo.Candidates(known), Samples.of_documents(unknown)
    judge = candidates.panel.leading
    length = int(np.sort(judge.trial_lengths(samples))[len(samples) // 2])
    _, leads = judge.scores_and_leads(samples, np.full(len(samples), length))
    signs = Signs.of(leads, judge.nearness.distances(judge.nearness.count(samples)), judge.trials(length).scale)
    names, kinds = candidates.names, design.unknown["kind"]
    truth = [names.index(author) if author in names else len(names) for author in design.unknown["author"]]
    say = 2.5 if design.source == "fan fiction" and design.candidates > 6 else 1  # PAN's whole problems are few
    return signs, np.array(truth), say * (kinds.map(SAY) / kinds.map(kinds.value_counts())).to_numpy()


def fit(cases):
    """The weights under which the true answers are likeliest."""
    by_size = {}
    for own in cases:
        by_size.setdefault(own[0].gaps.shape[1], []).append(own)
    joined = []
    for group in by_size.values():
        signs, truths, says = zip(*group, strict=True)
        terms = {name: np.concatenate([own.terms[name] for own in signs]) for name in signs[0].terms}
        whole = Signs(np.concatenate([own.best for own in signs]), np.vstack([own.gaps for own in signs]), terms)
        joined.append((whole, np.concatenate(truths), np.concatenate(says)))

    def tables(values):
        first, second = np.split(values, [len(AGAINST_OUTSIDER)])
        return dict(zip(AGAINST_OUTSIDER, first, strict=True)), dict(zip(AGAINST_RIVAL, second, strict=True))

    def loss(values):
        total = 0.02 * values @ values
        for signs, truth, say in joined:
            odds = signs.log_odds(*tables(values))
            total -= say @ np.log(1e-3 + np.exp(odds[np.arange(len(truth)), truth] - logsumexp(odds, axis=1)))
        return total

    best = minimize(loss, [*AGAINST_OUTSIDER.values(), *AGAINST_RIVAL.values()], method="L-BFGS-B").x
    return [{name: round(float(weight), 2) for name, weight in table.items()} for table in tables(best)]


def drawn(novels, speeches, number, seed):
    novels = Source.read("novels", "en", pystylo.read(novels))
    speeches = Source.read("speeches", "other", pystylo.read(speeches).where(role="regular").min_words(100), join=6000)
    return designs([novels, speeches, novels, Source.read("addresses", "en", pystylo.read(EXAMPLE))], number, seed)


def main():
    parser = ArgumentParser(description=__doc__.partition("\n")[0])
    for name in "novels", "speeches", "--pan":
        parser.add_argument(name)
    parser.add_argument("--unseen", action="append", default=[])
    parser.add_argument("--designs", type=int, default=240)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    sets = [drawn(given.novels, given.speeches, given.designs, given.seed)]
    if given.pan:
        sets.append(pan_designs(given.pan, given.seed))
    for folder in given.unseen:
        sets.append(
            designs([Source.read(Path(folder).name, folder, pystylo.read(folder))], given.designs // 6, given.seed)
        )
    found = [(case if given.fit else answers)(design) for own in sets for design in own]
    if given.fit:
        print(*fit(found), sep="\n")
        return
    rows = pd.concat(found, keys=range(len(found)), names=["design", "text"])
    main_rows = rows[rows["source"].isin(["novels", "speeches"])]
    groups = {kind: main_rows.groupby(kind) for kind in ("candidates", "works", "words")}
    groups["source"] = rows.groupby("source")
    tables = {kind: pd.DataFrame({name: rates(own) for name, own in parts}).T for kind, parts in groups.items()}
    print(pd.concat(tables).round(3).to_string())


if __name__ == "__main__":
    main()
