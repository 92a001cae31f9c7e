"""`pystylo delta`: which samples are close in style?"""

from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.conditions import Condition, meets, split_values
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.distances.matrix import Distances, check_distances_fit
from pystylo.features.table import DEFAULT_CONSENSUS, FeatureTable
from pystylo.groups.drivers import explain_branch, explain_pair
from pystylo.results.outcome import Outcome
from pystylo.studies.checks import Checking
from pystylo.studies.composition import composed
from pystylo.studies.maps import Drawing
from pystylo.studies.options import options_of, setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.studies.study import Study
from pystylo.stylo.tables import stylo_table
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table, guard
from pystylo.trees.consensus import check_strength
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.trees.sweep import FEWEST_FOR_CONSENSUS, Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import counted, listing

_compare = partial(setting, section="Compare")
_NEED_TEXTS = ("metadata", "min_words", "min_documents", "drop_switchers", "pos", "group_by", "chunks", "chunk_size")


@composed
class Delta(Study):
    """Count features, measure the distances between samples, and draw their trees."""

    example: ClassVar[dict[str, Any]] = {**Study.example, "group_by": "author", "chunks": 4}

    chunking: Chunking
    counting: Counting
    clustering: Clustering
    checking: Checking
    drawing: Drawing

    consensus: float = _compare(DEFAULT_CONSENSUS, "the share of trees that a branch needs", metavar="SHARE")
    bootstrap: int | None = _compare(None, "also give supports from this many resamplings of the features")
    pair: str | None = _compare(None, "list the features behind the distance of two samples or groups", metavar="A,B")
    branch: str | None = _compare(None, "and those behind the smallest branch that holds these", metavar="A,B,…")

    def check(self) -> None:
        check_strength(self.consensus)
        at_least(1, bootstrap=self.bootstrap)

    def analyse(self, corpus: Corpus) -> Outcome:
        samples = self.chunking.slicing().apply(corpus)
        check_distances_fit(len(samples))
        outcome, table = self._compare(self.counting.count(samples))
        _add_samples(outcome, samples, table)
        if len(table) > 1:
            self.checking.add_checks(outcome, corpus, table, outcome.value.runs[-1].tree)
        return outcome

    def analyse_table(self, table: FeatureTable | Distances) -> Outcome:
        table = replace(table, metadata=table.metadata.grouped_by(self.chunking.color_by))
        if isinstance(table, FeatureTable):
            self.refuse_options(*_NEED_TEXTS, reason="a table of frequencies, which holds no texts")
            table = table.take(meets(table.metadata, map(Condition.parse, self.selecting.where)))
            return self._compare(self.counting.adopt(table))[0]
        unusable = [about.name for about in options_of(self) if about.section in ("Select", "Slice", "Features")]
        unusable += ["distance", "bootstrap", "pair", "branch"]
        self.refuse_options(*set(unusable) - {"color_by"}, reason="a table of distances")
        tree = table.cluster(self.clustering.linkage)
        outcome = Outcome([_separation(tree, table.caption)], list(table.notes), {"samples": len(tree)}, value=tree)
        _add_tree(outcome, "dendrogram", tree)
        self.drawing.add_maps(outcome, table, None)
        return outcome

    def _compare(self, table: FeatureTable) -> tuple[Outcome, FeatureTable]:
        """The trees, and the table of the sweep's last run."""
        steps, culling = self.counting.mfw_steps(table), self.counting.culling_steps()
        if len(table) < 2:
            outcome = Outcome(["A tree needs two samples or more. Add texts, or cut this one with --chunks."], [])
            outcome.notes += table.notes
            table = table.top(steps[-1], self.counting.start_at)
        else:
            compared: dict[str, Any] = {"distance": self.clustering.distance, "linkage": self.clustering.linkage}
            sweep = table.sweep(steps, culling=culling, start_at=self.counting.start_at, **compared)
            outcome = self._trees(sweep)
            self._explain(outcome, sweep)
            self.drawing.add_maps(outcome, sweep.last, table)
            table = sweep.table
        outcome.summary.update(samples=len(table), features=table.label, mfw=table.width)
        outcome.tables["frequencies"] = table.to_table()
        outcome.texts["features.txt"] = "".join(f"{guard(feature)}\n" for feature in table.features)
        outcome.streams["table_with_frequencies.txt"] = partial(stylo_table, table)
        return outcome, table

    def _explain(self, outcome: Outcome, sweep: Sweep) -> None:
        table, found = sweep.table, {}
        if self.pair:
            if len(names := _names(self.pair, table)) != 2:
                raise InputError(f"--pair {self.pair}: name two samples or groups, with a comma between them.")
            found["pair"] = explain_pair(table, names[0], names[1], self.clustering.distance)
        if self.branch:
            found["branch"] = explain_branch(
                table, sweep.runs[-1].tree, _names(self.branch, table), self.clustering.distance
            )
        for name, drivers in found.items():
            outcome.findings.append(drivers.headline())
            outcome.tables[name], outcome.figures[name] = drivers.to_table(), drivers.plot

    def _trees(self, sweep: Sweep) -> Outcome:
        outcome = Outcome(_findings(sweep), list(sweep.notes), value=sweep)
        first, last = sweep.runs[0], sweep.runs[-1]
        first_name = f"{first.mfw}-culling-{first.culling:g}" if first.mfw == last.mfw else str(first.mfw)
        if len(sweep.runs) >= FEWEST_FOR_CONSENSUS:
            _add_tree(outcome, "consensus", sweep.consensus(self.consensus))
            outcome.tables["sweep"], outcome.figures["sweep"] = sweep.to_table(), sweep.plot
        elif first is not last:
            outcome.notes.append("There is no consensus tree, since that takes three runs or more.")
        ends = {last: (str(last.mfw), sweep.last)}
        ends.setdefault(first, (first_name, sweep.first))
        for run, (name, distances) in ends.items():
            outcome.tables[f"distances-{name}"] = distances.to_table()
            _add_tree(outcome, f"dendrogram-{name}", run.tree)
        if self.bootstrap:
            settings: dict[str, Any] = {
                "distance": self.clustering.distance,
                "linkage": self.clustering.linkage,
                "seed": self.seed,
            }
            _add_tree(
                outcome,
                "bootstrap",
                sweep.table.bootstrap(self.bootstrap, consensus=self.consensus, **settings),
            )
        if twins := int((sweep.last.condensed == 0).sum()):
            outcome.notes.append(
                f"{counted(twins, 'pair')} of samples cannot be told apart. Are there duplicate texts?"
            )
        outcome.summary.update(
            distance=self.settings()["distance"], linkage=self.clustering.linkage, runs=len(sweep.runs)
        )
        if can_separate(sweep.table.metadata.groups):
            outcome.summary.update({name: sweep.to_table()[name][-1] for name in ("separated", "adjusted_rand")})
        return outcome


def _names(text: str, table: FeatureTable) -> list[str]:
    known = set(map(folded, [*table.metadata.names, *table.metadata.groups]))
    return [name.strip() for name in split_values(text, known)]


def _add_tree(outcome: Outcome, name: str, tree: Tree) -> None:
    outcome.texts[f"{name}.nwk"], outcome.figures[name] = tree.to_newick(), tree.plot


def _add_samples(outcome: Outcome, samples: Samples, table: FeatureTable) -> None:
    counted_names = set(table.metadata.names)
    samples = samples.take(np.array([name in counted_names for name in samples.metadata.names]))
    outcome.findings.append(f"{corpus_sentence(samples.corpus)} They make {samples.headline()}.")
    outcome.summary.update(corpus_summary(samples.corpus))
    outcome.tables["samples"] = samples.to_table()
    if (by := samples.metadata.group) and by != samples.metadata.author:
        outcome.shown = samples.corpus.describe(by)


def _findings(sweep: Sweep) -> list[str]:
    findings = [_separation(sweep.runs[-1].tree, sweep.last.caption)]
    if len(sweep.runs) > 1 and can_separate(sweep.table.metadata.groups):
        findings.append(_where_separated(sweep.to_table()))
    return findings


def _separation(tree: Tree, basis: str) -> str:
    if not can_separate(tree.metadata.groups):
        return (
            f"The tree joins {counted(len(tree), 'sample')} by {basis}. Separation is not scored: "
            "that takes four samples, two groups (see --color-by), and a group with two samples."
        )
    apart = separated_groups(tree)
    if mixed := [group for group, is_apart in apart.items() if not is_apart]:
        verdict = f"{len(apart) - len(mixed)} of {len(apart)} groups have a branch of their own (not {listing(mixed)})"
    else:
        verdict = "the groups separate: each has a branch of its own"
    return f"By {tree.metadata.group}, with {basis}, {verdict}."


def _where_separated(sweep: Table) -> str:
    stretches = []
    rows = zip(sweep["mfw"], sweep["culling"], sweep["separated"], strict=True)
    for (culling, separated), runs in groupby(rows, key=lambda row: row[1:]):
        if separated:
            first, *rest = (f"{row[0]:,}" for row in runs)
            stretches.append("–".join([first, *rest[-1:]]) + (f" (culling {culling:g}%)" if culling else ""))
    where = f", at {listing(stretches)} features" if stretches else ""
    return f"All groups separate in {sum(sweep['separated'])} of the sweep's {len(sweep)} trees{where}."
