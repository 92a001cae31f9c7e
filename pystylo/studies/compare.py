"""`pystylo compare`: do these groups really differ, and in what?"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.conditions import Condition
from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples
from pystylo.groups.keyness import DEFAULT_CANDIDATES, Keyness, keyness
from pystylo.groups.permanova import GroupTest
from pystylo.groups.scan import scan_culling, scan_window
from pystylo.groups.verdict import on_keywords
from pystylo.groups.zeta import DEFAULT_RARE, DEFAULT_THRESHOLD, METHODS, Zeta, zeta
from pystylo.results.outcome import Outcome
from pystylo.studies.checks import Checking
from pystylo.studies.composition import composed
from pystylo.studies.maps import MAPS_HELP, Drawing
from pystylo.studies.options import setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.wording import counted, listing

_WINDOWS, _SHOWN = 20, 20
_WORKS = [
    "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate: a practical and powerful approach "
    "to multiple testing. Journal of the Royal Statistical Society, Series B, 57(1), 289–300.",
    "Burrows, J. (2007). All the way through: testing for authorship in different frequency strata. "
    "Literary and Linguistic Computing, 22(1), 27–47.",
    "Craig, H. and Kinney, A. F., eds. (2009). Shakespeare, Computers, and the Mystery of Authorship. "
    "Cambridge University Press.",
]

_test, _keywords = partial(setting, section="Test the groups"), partial(setting, section="Keywords")


@dataclass(frozen=True, eq=False)
class Comparison:
    """What `Compare` computed. There is no Zeta where the texts are too short for slices."""

    corpus: Corpus
    authors: AuthorSamples
    test: GroupTest
    keyness: Keyness
    zeta: Zeta | None


@composed
class Compare(Study[Comparison]):
    """Test whether groups differ by relabelling whole authors, and list the features that make the difference."""

    example: ClassVar[dict[str, Any]] = {"where": ("year>=1901",), "group_by": "party"}

    chunking: Chunking
    counting: Counting
    clustering: Clustering
    checking: Checking
    drawing: Drawing
    styling: Styling

    window: int | None = _test(None, "also test each stretch of this many features, from the head of the list to --mfw")
    window_step: int | None = _test(None, "how far the window moves each time (default: its length)")
    keyness_top: int = _keywords(DEFAULT_CANDIDATES, "how many of the most frequent features may be keywords")
    zeta: str = _keywords("craig", "the kind of Zeta", choices=METHODS)
    zeta_primary: str | None = _keywords(None, "the group that Zeta opposes to the others", metavar="GROUP")
    zeta_slice: int | None = _keywords(None, "words in a slice (default: 3000, or fewer for short texts)")
    zeta_overlap: int = _keywords(0, "words that consecutive slices share")
    zeta_threshold: float = _keywords(DEFAULT_THRESHOLD, "the score that a marker must pass", metavar="SCORE")
    zeta_rare: int = _keywords(DEFAULT_RARE, "a marker must occur more often than this")
    zeta_test: tuple[str, ...] = _keywords(
        (), "set these documents aside, written like --where, and place them on the marker plot", metavar="TEST"
    )
    maps: str = setting("mds", MAPS_HELP, section="Maps", metavar="NAMES", is_list=True)

    def check(self) -> None:
        at_least(1, permutations=self.checking.permutations, window=self.window, window_step=self.window_step)
        at_least(1, keyness_top=self.keyness_top, zeta_slice=self.zeta_slice)
        at_least(0, zeta_overlap=self.zeta_overlap, zeta_threshold=self.zeta_threshold, zeta_rare=self.zeta_rare)
        if self.zeta_overlap >= (size := self.zeta_slice or 3000):
            raise InputError(f"--zeta-overlap must be smaller than --zeta-slice: 0 to {size - 1}.")
        for condition in self.zeta_test:
            Condition.parse(condition)

    def analyse(self, corpus: Corpus) -> Outcome:
        if not self.chunking.group_by:
            raise InputError(f"Name the column to compare with --group-by: {listing(corpus.metadata.columns)}.")
        aside = replace(corpus.where(*self.zeta_test), notes=()) if self.zeta_test else None
        if aside:
            corpus = corpus.keep(~np.isin(corpus.rows, aside.rows), "set aside by --zeta-test")
        authors = self.checking.sample_authors(corpus)
        table = self.counting.count(authors)
        outcome = self.checking.verdict(authors, table)
        test = outcome.value
        outcome.figures["test"] = test.plot
        self._add_scans(outcome, authors, table)
        if self.chunking.chunks or self.chunking.chunk_size:
            self._add_chunks(outcome, corpus, authors)
        keywords, markers = self._add_keyness(outcome, authors), self._add_zeta(outcome, corpus, aside)
        coloured = table.metadata.grouped_by(self.chunking.color_by)
        self.drawing.add_maps(outcome, replace(test.distances, metadata=coloured), replace(table, metadata=coloured))
        outcome.findings.append(corpus_sentence(authors.corpus))
        outcome.summary = {**corpus_summary(authors.corpus), **outcome.summary, "distance": self.settings()["distance"]}
        outcome.summary.update(features=table.label, mfw=self.counting.last_run(table).width, groups=test.groups)
        value = Comparison(authors.corpus, authors, test, keywords, markers)
        return replace(outcome, notes=list(dict.fromkeys(outcome.notes)), value=value)

    def _add_scans(self, outcome: Outcome, authors: AuthorSamples, table: FeatureTable) -> None:
        how: dict[str, Any] = {
            "distance": self.clustering.distance,
            "permutations": self.checking.permutations,
            "seed": self.seed,
        }
        levels, mfw, scans = self.counting.culling_steps(), self.counting.mfw_steps(table)[-1], {}
        if self.window:
            reach = replace(self.counting, mfw=self.counting.mfw or str(_WINDOWS * self.window), culling=str(levels[0]))
            stretch = reach.last_run(reach.count(authors))
            scans["window"] = scan_window(authors, stretch, self.window, step=self.window_step, **how)
            outcome.methods.append(f"The test was repeated on each stretch of {self.window:,} ranked features.")
        if len(levels) > 1:
            scans["culling"] = scan_culling(authors, table, levels, mfw=mfw, start_at=self.counting.start_at, **how)
            outcome.methods.append("The test was repeated at each level of culling.")
        for name, scan in scans.items():
            outcome.findings.append(scan.headline())
            outcome.notes += scan.notes
            outcome.tables[name], outcome.figures[name] = scan.to_table(), scan.plot

    def _add_chunks(self, outcome: Outcome, corpus: Corpus, authors: AuthorSamples) -> None:
        samples = self.chunking.slicing().apply(corpus)
        table = self.counting.last_run(self.counting.count(samples))
        tree = table.distances(self.clustering.distance).cluster(self.clustering.linkage)
        outcome.texts["chunk-tree.nwk"], outcome.figures["chunk-tree"] = tree.to_newick(), tree.plot
        outcome.tables["samples"] = samples.to_table()
        outcome.notes += table.notes
        self.checking.add_chance(outcome, authors, table, tree)

    def _add_keyness(self, outcome: Outcome, authors: AuthorSamples) -> Keyness:
        found = keyness(
            authors, self.counting.feature_kinds(), top=self.keyness_top, seed=self.seed, **self.counting.keywords()
        )
        table, most = found.to_table(), max(_SHOWN // len(found.groups), 1)
        rows = np.concatenate([found.leading(group, most) for group in found.groups])
        shown = ["feature", "group", "log_ratio", "q_value", *(table.header[8:12] if len(found.groups) == 2 else [])]
        outcome.shown = Table(shown, [np.asarray(table[name])[rows] for name in shown])
        outcome.tables, outcome.figures["keyness"] = {"keyness": table, **outcome.tables}, found.plot
        outcome.findings.append(on_keywords(found))
        outcome.summary["keywords"] = int(found.is_discovery.sum())
        outcome.references.append(_WORKS[0])
        outcome.methods.append(
            f"Each of the {len(found):,} most frequent {found.label} was tested by relabelling the same samples, on "
            "the square roots of its frequencies, at a false discovery rate of 5% (Benjamini and Hochberg 1995)."
        )
        return found

    def _add_zeta(self, outcome: Outcome, corpus: Corpus, aside: Corpus | None) -> Zeta | None:
        how: dict[str, Any] = {"primary": self.zeta_primary, "method": self.zeta, "threshold": self.zeta_threshold}
        how |= {"slice_size": self.zeta_slice, "overlap": self.zeta_overlap, "rare": self.zeta_rare}
        try:
            found = zeta(
                corpus, self.chunking.group_by or "", self.counting.feature_kinds(), **how, **self.counting.keywords()
            )
        except InputError as error:
            if self.zeta_primary or self.zeta_slice or aside:  # then Zeta is what was asked for
                raise
            outcome.notes.append(f"There is no Zeta. {error}")
            return None
        found = found.with_test(aside) if aside else found
        outcome.tables |= {"zeta": found.to_table(), "zeta-slices": found.slices()}
        outcome.figures["zeta"] = found.plot
        outcome.findings.append(f"{found.headline()}.")
        outcome.notes += found.notes
        outcome.references += _WORKS[1:]
        outcome.methods.append(
            f"Markers of {found.sides[0]} were chosen by {METHODS[found.method]} (Burrows 2007; Craig and Kinney "
            f"2009) on {counted(len(found.table), 'slice')} of {found.slicing.chunk_size:,} words."
        )
        return found
