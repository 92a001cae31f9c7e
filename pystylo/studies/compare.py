"""`pystylo compare`: do these groups really differ, and in what?"""

from functools import partial
from typing import Any, ClassVar

import numpy as np

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.description import corpus_sentence, corpus_summary
from pystylo.distances.map_choice import MAPS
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
from pystylo.wording import listing, option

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
        at_least(0.0, zeta_threshold=self.zeta_threshold)
        if self.zeta_overlap >= (size := self.zeta_slice or SLICE_SIZES[0]):
            raise InputError(f"{option('zeta_overlap')} must be smaller than {option('zeta_slice')}: 0 to {size - 1}.")

    def analyse(self, corpus: Corpus) -> Outcome[Comparison]:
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
            mfw=counting.mfw_steps() if counting.mfw else None,
            culling=counting.culling_steps(),
            distance=self.clustering.distance,
            **counting.keywords(),
            **self.drawing.keywords(),
            **{name: settings[name] for name in _PASSED_ON},
        )
        test, keywords = found.test, found.keyness
        findings = [*found.findings, corpus_sentence(found.corpus)]
        outcome = Outcome(findings, list(found.notes), dict(corpus_summary(corpus)), methods=found.methods, value=found)
        outcome.tables["keyness"], outcome.figures["test"] = keywords.to_table(), test.plot
        add_checks(outcome, found.checks)
        outcome.summary.update(distance=settings["distance"], features=found.table.label, mfw=found.mfw)
        outcome.summary.update(groups=test.groups, keywords=int(keywords.is_discovery.sum()))
        for name, scan in found.scans.items():
            outcome.tables[name], outcome.figures[name] = scan.to_table(), scan.plot
        if chunks := found.chunks:
            outcome.texts["chunk-tree.nwk"], outcome.figures["chunk-tree"] = chunks.tree.to_newick(), chunks.tree.plot
            outcome.tables["samples"] = chunks.samples.to_table()
        if isinstance(keywords, Keyness):
            outcome.shown, outcome.figures["keyness"] = _leading(keywords), keywords.plot
        else:
            outcome.shown = keywords.to_table().head(_SHOWN, 10)
        if (zeta := found.zeta) is not None:
            outcome.tables |= {"zeta": zeta.to_table(), "zeta-slices": zeta.slices()}
            outcome.figures["zeta"] = zeta.plot
        add_maps(outcome, found.maps, self.clustering.linkage)
        return outcome


def _leading(keywords: Keyness) -> Table:
    """Each group's first keywords, with the counts too where there are two groups."""
    table, most = keywords.to_table(), max(_SHOWN // len(keywords.groups), 1)
    rows = np.concatenate([keywords.leading(group, most) for group in keywords.groups])[:_SHOWN]
    shown = ["feature", "group", "log_ratio", "q_value", *(table.header[8:12] if len(keywords.groups) == 2 else [])]
    return Table(shown, [np.asarray(table[name])[rows] for name in shown])
