"""The two checks that say whether groups of authors really differ. `delta` and `compare` share them."""

from dataclasses import dataclass
from functools import partial

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.features.table import FeatureTable
from pystylo.groups.authors import AuthorSamples, sample_authors
from pystylo.groups.chance import DEFAULT_TREES
from pystylo.groups.chunks import MOST_CHUNKS, ChunkTree, check_tree
from pystylo.groups.design import knows_authors
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.groups.verdict import FactorTests, GroupTest
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.support.errors import InputError, at_least
from pystylo.wording import groups as say
from pystylo.wording import option, scans

_test = partial(setting, section="Test the groups")
_column = partial(_test, is_column=True, only_with={"group_by": ("*",)})


@dataclass(frozen=True, kw_only=True)
class Checking:
    chunking: Chunking
    counting: Counting
    clustering: Clustering
    within: tuple[str, ...] = _column(
        (), "compare only authors who agree in this column, such as party; repeatable", takes="groups"
    )
    adjust_for: tuple[str, ...] = _column(
        (),
        "hold this column of categories or numbers fixed, and give its share too; repeatable",
        label="Hold fixed",
        up_front=True,
    )
    author_words: int | None = _test(None, "words to take from each author (default: chosen from their sizes)")
    permutations: int = _test(DEFAULT_PERMUTATIONS, "relabellings of the authors; 0 leaves the checks out of delta")
    chance_trees: int | None = _test(
        None, f"trees of random groups' chunks (default: {DEFAULT_TREES}, with up to {MOST_CHUNKS} chunks)"
    )
    seed: int = 0

    def __post_init__(self) -> None:
        at_least(1, author_words=self.author_words)
        at_least(0, permutations=self.permutations, chance_trees=self.chance_trees)
        for name in "within", "adjust_for":
            if getattr(self, name) and not self.chunking.group_by:
                raise InputError(f"{option(name)} needs {option('group_by')}, the column whose groups are compared.")

    def add_checks(self, outcome: Outcome, corpus: Corpus, samples: Samples, table: FeatureTable) -> None:
        """Put the verdict before what `delta` says of this table's tree, if the groups are groups of known authors."""
        by, counting, distance = self.chunking.group_by, self.counting, self.clustering.distance
        if not (by and self.permutations) or corpus.metadata.column(by) == corpus.metadata.author:
            return
        if not knows_authors(corpus.metadata):
            outcome.notes.append(say.no_authors_to_check())
            return
        try:
            authors = sample_authors(
                corpus, by, within=self.within, adjust_for=self.adjust_for, words=self.author_words, seed=self.seed
            )
            test = authors.test(
                counting.last_run(counting.count(authors)).distances(distance), self.permutations, self.seed
            )
        except InputError as error:
            if self.within or self.adjust_for:  # otherwise the tree stands without a test
                raise
            outcome.notes.append(say.untested(error.message))
            return
        factors, chunks = authors.test_factors(test, self.seed) if test.held else None, None
        findings = [*test.findings(), *(factors.findings() if factors else ())]
        if self.chunking.chunks or self.chunking.chunk_size:
            keywords = {"features": counting.feature_kinds(), **counting.keywords()}
            slicing, linkage = self.chunking.slicing(), self.clustering.linkage
            chunks = check_tree(authors, samples, table, slicing, distance, linkage, self.chance_trees, **keywords)
            findings += chunks.findings()
        outcome.findings[:0] = findings
        outcome.notes[:] = dict.fromkeys([*outcome.notes, *test.notes, *(chunks.notes if chunks else ())])
        self.record(outcome, authors, test, factors, chunks)

    def record(
        self,
        outcome: Outcome,
        authors: AuthorSamples,
        test: GroupTest,
        factors: FactorTests | None,
        chunks: ChunkTree | None,
    ) -> None:
        """Add the checks' numbers, tables and methods."""
        if "authors" in outcome.summary:
            outcome.summary["authors_read"] = outcome.summary["authors"]
        outcome.summary |= test.summary()
        outcome.tables["authors"] = authors.roll()
        design, tries = authors.design, len(test.relabelled)
        strata = [*design.within, design.unit] if design.is_paired else design.within
        outcome.methods.append(
            say.permanova_method(
                test.unit,
                test.authors,
                test.words,
                authors.drawn,
                test.distances.caption,
                tries,
                strata,
                self.seed,
                authors.token,
            )
        )
        if factors:
            outcome.tables["factors"] = factors.to_table()
            outcome.methods.append(factors.headline())
        if chunks and chunks.chance is not None:
            outcome.summary["chance_separation"] = chunks.chance
            outcome.methods.append(scans.chance_method(test.unit, chunks.trees, chunks.table.caption()))
