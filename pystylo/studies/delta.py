"""`pystylo delta`: which samples are close in style?"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.conditions import Condition, meets, split_values
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.corpus.metadata import folded
from pystylo.corpus.samples import Samples
from pystylo.distances.matrix import Distances, check_distances_fit
from pystylo.exploration.delta import Trees, delta
from pystylo.exploration.settings import SettingsComparison
from pystylo.features.table import DEFAULT_CONSENSUS, FeatureTable
from pystylo.groups.drivers import explain_branch, explain_pair
from pystylo.results.outcome import Outcome
from pystylo.studies.checks import Checking
from pystylo.studies.composition import composed
from pystylo.studies.maps import Drawing
from pystylo.studies.options import options_of, setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling, in_style
from pystylo.studies.variants import varied, varied_inputs
from pystylo.stylo.tables import stylo_table
from pystylo.support.errors import InputError, at_least, choose
from pystylo.support.progress import track
from pystylo.support.table import guard
from pystylo.trees.consensus import check_strength
from pystylo.trees.separation import can_separate
from pystylo.trees.sweep import Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import delta as say
from pystylo.wording import option
from pystylo.wording.settings import reported_in_full

_compare = partial(setting, section="Compare")
_NEED_TEXTS = ("metadata", "min_words", "min_documents", "drop_switchers", "pos", "group_by", "chunks", "chunk_size")


@composed
class Delta(Study[Trees | None]):
    """Count features, measure the distances between samples, and draw their trees."""

    example: ClassVar[dict[str, Any]] = {**Study.example, "group_by": "author", "chunks": 4}
    takes_measurements: ClassVar[bool] = True

    chunking: Chunking
    counting: Counting
    clustering: Clustering
    checking: Checking
    drawing: Drawing
    styling: Styling

    consensus: float = _compare(DEFAULT_CONSENSUS, "the share of trees that a branch needs", metavar="SHARE")
    bootstrap: int | None = _compare(None, "also give supports from this many resamplings of the features")
    pair: str | None = _compare(None, "list the features behind the distance of two samples or groups", metavar="A,B")
    branch: str | None = _compare(
        None, "and those behind the smallest branch that holds these", metavar="A,B,…", is_list=True
    )
    vary: tuple[str, ...] = _compare(
        (),
        "compare settings by how well the groups come out: features=words,chars:4 or distance=burrows,eder; repeatable",
        metavar="OPTION[=VALUES]",
        label="Settings to compare",
    )

    def check(self) -> None:
        self.inputs()  # which makes each variant, and so checks it
        check_strength(self.consensus)
        at_least(1, bootstrap=self.bootstrap)

    def inputs(self) -> dict[str, Path]:
        return varied_inputs(self, self.vary, super().inputs())

    def run(self, corpus: Corpus | None = None) -> Outcome[Trees | None]:
        """With `vary`, the first variant is reported in full, so that no score chooses it."""
        if not self.vary:
            return super().run(corpus)
        studies = list(varied(self, self.vary, corpus))
        found = SettingsComparison.of((name, study._sweep(texts)) for name, study, texts in track(studies, "Scoring"))
        name, first, texts = studies[0]
        outcome = first.run(texts)
        outcome.findings[:0] = [*found.findings, reported_in_full(name)]
        outcome.notes = list(dict.fromkeys([*outcome.notes, *found.notes]))
        outcome.methods += found.methods
        outcome.summary["best_setting"] = next(iter(found.means))
        outcome.tables["settings"], outcome.shown = found.table, found.means_table()
        drawn = in_style(Outcome([], [], figures={"settings": found.plot}), self.styling.style(texts.metadata))
        outcome.figures = drawn.figures | outcome.figures
        return outcome

    def _sweep(self, corpus: Corpus) -> Sweep:
        samples = self.chunking.slicing().apply(self.selecting.select(corpus))
        check_distances_fit(len(samples))
        table, counting = self.counting.count(samples), self.counting
        steps, levels = counting.mfw_steps(table), counting.culling_steps()
        return table.sweep(steps, culling=levels, start_at=counting.start_at, **vars(self.clustering))

    def analyse(self, corpus: Corpus) -> Outcome[Trees | None]:
        samples = self.chunking.slicing().apply(corpus)
        check_distances_fit(len(samples))
        outcome, table = self._on_table(self.counting.count(samples))
        _add_samples(outcome, samples, table)
        if outcome.value:
            self.checking.add_checks(outcome, corpus, samples, table)
            if (self.chunking.chunks or self.chunking.chunk_size) and "chance_separation" not in outcome.summary:
                outcome.limits.append(say.untested_chunks())
        return outcome

    def analyse_table(self, table: FeatureTable | Distances) -> Outcome[Trees | None]:
        table = replace(table, metadata=table.metadata.grouped_by(self.chunking.color_by))
        if isinstance(table, FeatureTable):
            self.refuse_options(*_NEED_TEXTS, reason="a table of frequencies, which holds no texts")
            table = table.take(meets(table.metadata, map(Condition.parse, self.selecting.where)))
            return self._on_table(self.counting.adopt(table))[0]
        unusable = [about.name for about in options_of(self) if about.section in ("Select", "Slice", "Features")]
        unusable += ["distance", "bootstrap", "pair", "branch"]
        self.refuse_options(*set(unusable) - {"color_by"}, reason="a table of distances")
        outcome = _outcome(found := delta(table, linkage=self.clustering.linkage))
        outcome.summary["samples"] = len(table)
        _add_tree(outcome, "dendrogram", found.tree)
        self.drawing.add_maps(outcome, table, None)
        return outcome

    def _on_table(self, ranked: FeatureTable) -> tuple[Outcome[Trees | None], FeatureTable]:
        """The outcome, and the table of the sweep's last run. A lone sample gets its frequencies and no tree."""
        steps, start_at = self.counting.mfw_steps(ranked), self.counting.start_at
        outcome: Outcome[Trees | None]
        if len(ranked) < 2:
            outcome, table = Outcome([say.one_sample()], list(ranked.notes)), ranked.top(steps[-1], start_at)
        else:
            found = delta(
                ranked,
                mfw=steps,
                culling=self.counting.culling_steps(),
                start_at=start_at,
                distance=self.clustering.distance,
                linkage=self.clustering.linkage,
                consensus=self.consensus,
                bootstrap=self.bootstrap,
                seed=self.seed,
            )
            assert found.sweep
            outcome, table = _outcome(found), found.sweep.table
            self._add_sweep(outcome, found.sweep, found.summaries)
            self._add_drivers(outcome, table, found.tree)
            self.drawing.add_maps(outcome, found.distances, ranked)
        outcome.summary.update(samples=len(table), features=table.label, mfw=table.width)
        outcome.tables["frequencies"] = table.to_table()
        outcome.texts["features.txt"] = "".join(f"{guard(feature)}\n" for feature in table.features)
        outcome.streams["table_with_frequencies.txt"] = partial(stylo_table, table)
        return outcome, table

    def _add_sweep(self, outcome: Outcome, sweep: Sweep, summaries: dict[str, Tree]) -> None:
        first, last = sweep.runs[0], sweep.runs[-1]
        first_name = f"{first.mfw}-culling-{first.culling:g}" if first.mfw == last.mfw else str(first.mfw)
        ends = {last: (str(last.mfw), sweep.last)}
        ends.setdefault(first, (first_name, sweep.first))
        for run, (name, distances) in ends.items():
            outcome.tables[f"distances-{name}"] = distances.to_table()
            _add_tree(outcome, f"dendrogram-{name}", run.tree)
        for name, tree in summaries.items():
            _add_tree(outcome, name, tree)
        if "consensus" in summaries:
            outcome.tables["sweep"], outcome.figures["sweep"] = sweep.to_table(), sweep.plot
        if first is last and not self.bootstrap and not sweep.table.measured:
            outcome.limits.append(say.one_tree())
        outcome.summary.update(distance=self.settings()["distance"], linkage=sweep.linkage, runs=len(sweep.runs))
        if can_separate(sweep.table.metadata.groups):
            outcome.summary.update({name: sweep.to_table()[name][-1] for name in ("separated", "adjusted_rand")})

    def _add_drivers(self, outcome: Outcome, table: FeatureTable, tree: Tree) -> None:
        found, distance = {}, self.clustering.distance
        if self.pair:
            if len(names := _names("pair", self.pair, table)) != 2:
                raise InputError(f"{option('pair', self.pair)}: name two samples or groups, with a comma between them.")
            found["pair"] = explain_pair(table, names[0], names[1], distance)
        if self.branch:
            found["branch"] = explain_branch(table, tree, _names("branch", self.branch, table), distance)
        for name, drivers in found.items():
            outcome.findings.append(drivers.headline())
            outcome.tables[name], outcome.figures[name] = drivers.to_table(), drivers.plot


def _outcome(found: Trees) -> Outcome[Trees | None]:
    return Outcome(list(found.findings), list(found.notes), methods=list(found.methods), value=found)


def _names(given_as: str, text: str, table: FeatureTable) -> list[str]:
    known = dict.fromkeys(filter(None, [*table.metadata.groups, *table.metadata.names]))
    names = [name.strip() for name in split_values(text, set(map(folded, known)))]
    what = f"sample or group for {option(given_as)} named"
    return [name if name in known else choose(name, known, what) for name in names]


def _add_tree(outcome: Outcome, name: str, tree: Tree) -> None:
    outcome.texts[f"{name}.nwk"], outcome.figures[name] = tree.to_newick(), tree.plot


def _add_samples(outcome: Outcome, samples: Samples, table: FeatureTable) -> None:
    counted_names = set(table.metadata.names)
    samples = samples.take(np.array([name in counted_names for name in samples.metadata.names]))
    outcome.findings.append(say.made_samples(corpus_sentence(samples.corpus), samples.headline()))
    outcome.summary.update(corpus_summary(samples.corpus))
    outcome.tables["samples"] = samples.to_table()
    if (by := samples.metadata.group) and by != samples.metadata.author and not table.measured:
        outcome.shown = samples.corpus.describe(by)
