"""`pystylo compare`: do these groups really differ, and in what?"""

from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.exploration.checks import GroupChecks
from pystylo.exploration.maps import MAPS, make_maps, methods_of
from pystylo.groups.comparison import Comparison, compare
from pystylo.groups.keyness import DEFAULT_CANDIDATES, Keyness
from pystylo.groups.zeta import DEFAULT_RARE, DEFAULT_THRESHOLD, METHODS, SLICE_SIZES
from pystylo.results.outcome import Outcome
from pystylo.studies.checks import Checking, add_checks
from pystylo.studies.composition import composed
from pystylo.studies.maps import MAPS_HELP, Drawing, add_maps
from pystylo.studies.options import setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.studies.study import Study
from pystylo.studies.styling import Styling
from pystylo.support.errors import InputError, at_least
from pystylo.support.table import Table
from pystylo.trees.sweep import last_run
from pystylo.wording import Message, listing, markers, option, scans
from pystylo.wording.measurements import differences_method

_SHOWN = 20
_PASSED_ON = (
    *("within", "adjust_for", "start_at", "list_cutoff", "author_words", "permutations", "window", "window_step"),
    *("chunks", "chunk_size", "overlap", "random_samples", "color_by", "linkage", "chance_trees", "keyness_top"),
    *("zeta", "zeta_primary", "zeta_slice", "zeta_overlap", "zeta_threshold", "zeta_rare", "zeta_test", "seed"),
)

_test, _keywords = partial(setting, section="Test the groups"), partial(setting, section="Keywords")


@composed
class Compare(Study[Comparison]):
    """Test whether groups differ by relabelling whole authors, and list the features that make the difference."""

    example: ClassVar[dict[str, Any]] = {"where": ("year>=1901",), "group_by": "party"}
    takes_measurements: ClassVar[bool] = True

    chunking: Chunking
    counting: Counting
    clustering: Clustering
    checking: Checking
    drawing: Drawing
    styling: Styling

    group_by: str | None = setting(
        None, "the column of the groups", section="Slice", is_column=True, needed=True, up_front=True, takes="groups"
    )
    window: int | None = _test(
        None, f"also test each stretch of this many features, from the head of the list to {option('mfw')}"
    )
    window_step: int | None = _test(None, "how far the window moves each time (default: its length)")
    keyness_top: int | None = _keywords(
        None,
        f"how many top features may be keywords (default: {option('mfw')} if given, else {DEFAULT_CANDIDATES})",
    )
    zeta: str = _keywords("craig", "the kind of Zeta", choices=METHODS)
    zeta_primary: str | None = _keywords(None, "the group that Zeta opposes to the others", metavar="GROUP")
    zeta_slice: int | None = _keywords(None, "words in a slice (default: 3000, or fewer for short texts)")
    zeta_overlap: int = _keywords(0, "words that consecutive slices share")
    zeta_threshold: float = _keywords(DEFAULT_THRESHOLD, "the score that a marker must pass", metavar="SCORE")
    zeta_rare: int = _keywords(DEFAULT_RARE, "a marker must occur more often than this", least=0)
    zeta_test: tuple[str, ...] = _keywords(
        (),
        f"set these documents aside, written like {option('where')}, and place them on the marker plot",
        metavar="TEST",
    )
    maps: str = setting("mds", MAPS_HELP, section="Maps", metavar="NAMES", is_list=True, usual=("none", "all", *MAPS))

    def check(self) -> None:
        at_least(1, permutations=self.checking.permutations)
        at_least(0, zeta_threshold=self.zeta_threshold)
        if self.zeta_overlap >= (size := self.zeta_slice or SLICE_SIZES[0]):
            raise InputError(f"{option('zeta_overlap')} must be smaller than {option('zeta_slice')}: 0 to {size - 1}.")

    def analyse(self, corpus: Corpus) -> Outcome:
        counting, settings = self.counting, self.settings()
        if not self.chunking.group_by:
            raise InputError(
                f"Name the column to compare with {option('group_by')}: {listing(corpus.metadata.columns)}."
            )
        counting.stopping.check_pronouns(corpus)
        found = compare(
            corpus,
            self.chunking.group_by,
            features=counting.feature_kinds(),
            mfw=counting.mfw_steps()[-1] if counting.mfw else None,
            culling=counting.culling_steps(),
            distance=self.clustering.distance,
            **counting.keywords(),
            **{name: settings[name] for name in _PASSED_ON},
        )
        test, table, keywords = found.test, found.table, found.keyness
        findings: list[Message] = [*found.findings, corpus_sentence(found.corpus)]
        outcome = Outcome(findings, list(found.notes), dict(corpus_summary(corpus)), value=found)
        outcome.tables["keyness"], outcome.figures["test"] = keywords.to_table(), test.plot
        add_checks(outcome, checks := GroupChecks(found.authors, test, found.factors, found.chunks, self.seed))
        outcome.methods += checks.methods()
        steps = counting.mfw_steps() if counting.mfw or not table.from_list else [table.width]
        levels, start_at = counting.culling_steps(), counting.start_at
        outcome.summary.update(
            distance=settings["distance"], features=table.label, mfw=last_run(table, steps[-1], levels, start_at).width
        )
        outcome.summary.update(groups=test.groups, keywords=int(keywords.is_discovery.sum()))
        for name, scan in found.scans.items():
            outcome.tables[name], outcome.figures[name] = scan.to_table(), scan.plot
            outcome.methods.append(scans.scan_method(scan.settings, len(scan.table)))
        if chunks := found.chunks:
            outcome.texts["chunk-tree.nwk"], outcome.figures["chunk-tree"] = chunks.tree.to_newick(), chunks.tree.plot
            outcome.tables["samples"] = chunks.samples.to_table()
        if isinstance(keywords, Keyness):
            outcome.shown, outcome.figures["keyness"] = _leading(keywords), keywords.plot
            outcome.methods.append(markers.keyword_method(keywords.caption))
        else:
            outcome.shown = keywords.to_table().head(_SHOWN, 10)
            outcome.methods.append(differences_method())
        if (zeta := found.zeta) is not None:
            outcome.tables |= {"zeta": zeta.to_table(), "zeta-slices": zeta.slices()}
            outcome.figures["zeta"], size = zeta.plot, zeta.slicing.chunk_size or 0
            outcome.methods.append(markers.zeta_method(zeta.sides[0], METHODS[zeta.method], len(zeta.table), size))
        coloured = table.metadata.grouped_by(self.chunking.color_by)
        mapped = replace(test.distances, metadata=coloured), replace(table, metadata=coloured)
        maps = make_maps(*mapped, steps, levels, start_at, distance=self.clustering.distance, **self.drawing.keywords())
        add_maps(outcome, maps, self.clustering.linkage)
        outcome.methods += methods_of(maps)
        return outcome


def _leading(keywords: Keyness) -> Table:
    """Each group's first keywords, with the counts too where there are two groups."""
    table, most = keywords.to_table(), max(_SHOWN // len(keywords.groups), 1)
    rows = np.concatenate([keywords.leading(group, most) for group in keywords.groups])[:_SHOWN]
    shown = ["feature", "group", "log_ratio", "q_value", *(table.header[8:12] if len(keywords.groups) == 2 else [])]
    return Table(shown, [np.asarray(table[name])[rows] for name in shown])
