"""`pystylo delta`: which samples are close in style?"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.conditions import Condition, meets
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.corpus.samples import Samples
from pystylo.distances.matrix import Distances
from pystylo.exploration.delta import OneSample, delta
from pystylo.exploration.settings import SettingsComparison
from pystylo.exploration.trees import Trees
from pystylo.features.table import DEFAULT_CONSENSUS, FeatureTable
from pystylo.results.outcome import Outcome
from pystylo.studies.checks import Checking, add_checks
from pystylo.studies.composition import composed
from pystylo.studies.maps import Drawing, add_maps
from pystylo.studies.options import options_of, setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling, in_style
from pystylo.studies.variants import varied, varied_inputs
from pystylo.stylo.tables import stylo_table
from pystylo.support.progress import track
from pystylo.support.table import guard
from pystylo.trees.consensus import check_strength
from pystylo.trees.separation import can_separate
from pystylo.trees.sweep import Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import delta as say
from pystylo.wording.settings import reported_in_full

_compare = partial(setting, section="Compare")
_NEED_TEXTS = ("metadata", "min_words", "min_documents", "drop_switchers", "pos", "group_by", "chunks", "chunk_size")


@composed
class Delta(Study[Trees]):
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
        "compare settings by how well the groups come out: features=words,chars:4 or distance=burrows,eder",
        metavar="OPTION[=VALUES]",
        label="Settings to compare",
    )

    def check(self) -> None:
        self.inputs()  # which makes each variant, and so checks it
        check_strength(self.consensus)

    def inputs(self) -> dict[str, Path]:
        return varied_inputs(self, self.vary, super().inputs())

    def run(self, corpus: Corpus | None = None) -> Outcome[Trees]:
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

    def _keywords(self, source: Corpus | FeatureTable) -> dict[str, Any]:
        """Those of `delta` that the sweep depends on."""
        counting = self.counting
        keywords = vars(self.clustering) | {
            "mfw": counting.mfw_steps() if counting.mfw else None,
            "culling": counting.culling_steps(),
            "start_at": counting.start_at,
            "list_cutoff": counting.list_cutoff,
            "seed": self.seed,
        }
        if isinstance(source, Corpus):
            counting.stopping.check_pronouns(source)
            keywords |= {"features": counting.feature_kinds(), **counting.keywords(), **vars(self.chunking)}
        return keywords

    def _sweep(self, corpus: Corpus) -> Sweep:
        corpus = self.selecting.select(corpus)
        sweep = delta(corpus, **self._keywords(corpus), permutations=0).sweep
        assert sweep
        return sweep

    def analyse(self, corpus: Corpus) -> Outcome[Trees]:
        return self._analyse(corpus, self._keywords(corpus) | vars(self.checking))

    def analyse_table(self, table: FeatureTable | Distances) -> Outcome[Trees]:
        table = replace(table, metadata=table.metadata.grouped_by(self.chunking.color_by))
        if isinstance(table, FeatureTable):
            self.refuse_options(*_NEED_TEXTS, reason="a table of frequencies, which holds no texts")
            table = table.take(meets(table.metadata, map(Condition.parse, self.selecting.where)))
            return self._analyse(self.counting.adopt(table), self._keywords(table))
        unusable = [about.name for about in options_of(self) if about.section in ("Select", "Slice", "Features")]
        unusable += ["distance", "bootstrap", "pair", "branch"]
        self.refuse_options(*set(unusable) - {"color_by"}, reason="a table of distances")
        return self._analyse(table, {"linkage": self.clustering.linkage})

    def _analyse(self, source: Corpus | FeatureTable | Distances, keywords: dict[str, Any]) -> Outcome[Trees]:
        own = {name: getattr(self, name) for name in ("consensus", "bootstrap", "pair", "branch")}
        try:
            found = delta(source, **keywords, **own, **self.drawing.keywords())
        except OneSample as lone:  # it gets its frequencies, and the outcome has no value
            outcome: Outcome[Trees] = Outcome([say.one_sample()], list(lone.table.notes))
            _add_counts(outcome, lone.table, lone.samples)
            return outcome
        outcome = Outcome(list(found.findings), list(found.notes), methods=list(found.methods), value=found)
        if (caution := say.untested_chunks()) in outcome.notes:
            outcome.notes.remove(caution)
            outcome.limits.append(caution)
        if found.sweep:
            self._add_sweep(outcome, found.sweep, found.summaries)
        else:
            outcome.summary["samples"] = len(found.tree)
            _add_tree(outcome, "dendrogram", found.tree)
        for name, drivers in found.drivers.items():
            outcome.tables[name], outcome.figures[name] = drivers.to_table(), drivers.plot
        add_maps(outcome, found.maps, self.clustering.linkage)
        if found.sweep:
            _add_counts(outcome, found.sweep.table, found.samples)
        if found.checks:
            add_checks(outcome, found.checks)
        return outcome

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
            outcome.limits.insert(0, say.one_tree())
        outcome.summary.update(distance=self.settings()["distance"], linkage=sweep.linkage, runs=len(sweep.runs))
        if can_separate(sweep.table.metadata.groups):
            outcome.summary.update({name: sweep.to_table()[name][-1] for name in ("separated", "adjusted_rand")})


def _add_tree(outcome: Outcome, name: str, tree: Tree) -> None:
    outcome.texts[f"{name}.nwk"], outcome.figures[name] = tree.to_newick(), tree.plot


def _add_counts(outcome: Outcome, table: FeatureTable, samples: Samples | None) -> None:
    outcome.summary.update(samples=len(table), features=table.label, mfw=table.width)
    outcome.tables["frequencies"] = table.to_table()
    outcome.texts["features.txt"] = "".join(f"{guard(feature)}\n" for feature in table.features)
    outcome.streams["table_with_frequencies.txt"] = partial(stylo_table, table)
    if samples is None:
        return
    counted_names = set(table.metadata.names)
    samples = samples.take(np.array([name in counted_names for name in samples.metadata.names]))
    outcome.findings.append(say.made_samples(corpus_sentence(samples.corpus), samples.headline()))
    outcome.summary.update(corpus_summary(samples.corpus))
    outcome.tables["samples"] = samples.to_table()
    if (by := samples.metadata.group) and by != samples.metadata.author and not table.measured:
        outcome.shown = samples.corpus.describe(by)
