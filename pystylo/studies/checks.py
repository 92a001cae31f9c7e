"""The two checks that say whether groups of authors really differ. `delta` and `compare` share them."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pystylo.corpus.corpus import Corpus
from pystylo.features.table import FeatureTable
from pystylo.groups import verdict
from pystylo.groups.authors import AuthorSamples, sample_authors
from pystylo.groups.chance import DEFAULT_TREES, chance_separation
from pystylo.groups.relabelling import DEFAULT_PERMUTATIONS
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.stages import Chunking, Clustering, Counting
from pystylo.support.errors import InputError, at_least
from pystylo.trees.separation import can_separate, separated_groups
from pystylo.trees.tree import Tree
from pystylo.wording import counted

_MOST_CHUNKS = 300  # beyond this a hundred more trees take far longer than the study itself
_ANDERSON = (
    "Anderson, M. J. (2001). A new method for non-parametric multivariate analysis of variance. "
    "Austral Ecology, 26(1), 32–46."
)

_test = partial(setting, section="Test the groups")


@dataclass(frozen=True, kw_only=True)
class Checking:
    chunking: Chunking
    counting: Counting
    clustering: Clustering
    within: str | None = _test(None, "compare only authors who agree in this column, such as party", is_column=True)
    author_words: int | None = _test(None, "words to take from each author (default: chosen from their sizes)")
    permutations: int = _test(DEFAULT_PERMUTATIONS, "relabellings of the authors; 0 leaves the checks out of delta")
    chance_trees: int | None = _test(
        None, f"trees of random groups' chunks (default: {DEFAULT_TREES}, with up to {_MOST_CHUNKS} chunks)"
    )
    seed: int = 0

    def __post_init__(self) -> None:
        at_least(1, author_words=self.author_words)
        at_least(0, permutations=self.permutations, chance_trees=self.chance_trees)
        if self.within and not self.chunking.group_by:
            raise InputError("--within needs --group-by, the column whose groups are compared.")

    def sample_authors(self, corpus: Corpus) -> AuthorSamples:
        return sample_authors(
            corpus, self.chunking.group_by or "", within=self.within, words=self.author_words, seed=self.seed
        )

    def verdict(self, authors: AuthorSamples, table: FeatureTable) -> Outcome:
        """The permutation test on the ranked table of the authors' samples. Its value is the `GroupTest`."""
        test = authors.test(
            self.counting.last_run(table).distances(self.clustering.distance), self.permutations, self.seed
        )
        if len(test.groups) < 2:
            raise InputError(f"Only one group has any {table.label} in its samples. Choose other --features.")
        findings = [verdict.on_difference(test), *[verdict.on_size(test)] * verdict.can_tell(test)]
        outcome = Outcome(findings, [*table.notes, *verdict.on_cause(test)], test.summary(), value=test)
        outcome.tables["authors"], outcome.references = authors.roll(), [_ANDERSON]
        strata = f" within each {test.within}" if test.within else ""
        strata = " within each author" if authors.roster.is_paired else strata
        outcome.methods = [
            f"The groups were compared by PERMANOVA (Anderson 2001) on {counted(test.words, 'word')} from each of "
            f"{counted(test.authors, test.unit)} ({authors.drawn}), by {test.distances.caption} of those samples, with "
            f"{counted(len(test.relabelled), 'relabelling')}{strata} (seed {self.seed}) "
            "and a jackknife interval for R²."
        ]
        return outcome

    def add_checks(self, outcome: Outcome, corpus: Corpus, table: FeatureTable, tree: Tree) -> None:
        """Put the verdict before what a study says of its tree, if the groups are groups of known authors."""
        metadata = corpus.metadata
        if (
            not (self.chunking.group_by and self.permutations)
            or metadata.column(self.chunking.group_by) == metadata.author
        ):
            return
        if not metadata.author:
            outcome.notes.append(
                "No column names the authors, so nothing checks whether these groups differ more than random ones. "
                "Name it with --author-column, or let `pystylo compare` relabel the documents."
            )
            return
        try:
            authors = self.sample_authors(corpus)
            checked = self.verdict(authors, self.counting.count(authors))
        except InputError as error:  # the tree stands without it
            outcome.notes.append(f"The groups could not be tested. {error}")
            return
        if self.chunking.chunks or self.chunking.chunk_size:
            self.add_chance(checked, authors, table, tree)
        outcome.findings[:0] = checked.findings
        outcome.notes[:] = dict.fromkeys([*outcome.notes, *checked.notes])
        outcome.summary |= checked.summary
        outcome.tables |= checked.tables
        outcome.methods += checked.methods
        outcome.references += checked.references

    def add_chance(self, outcome: Outcome, authors: AuthorSamples, table: FeatureTable, tree: Tree) -> None:
        """Say what the tree of the groups' chunks, which was made from this table, is worth."""
        grouped = tree.metadata.grouped_by(self.chunking.group_by)
        if self.chance_trees == 0 or self.chunking.random_samples or not can_separate(grouped.groups):
            return
        if self.chance_trees is None and len(table) > _MOST_CHUNKS:
            outcome.notes.append(
                f"With {len(table):,} chunks, trees of random groups take long, so none was built. "
                f"Ask for them with --chance-trees {DEFAULT_TREES}."
            )
            return
        trees, unit = self.chance_trees or DEFAULT_TREES, authors.roster.unit
        cuts: dict[str, Any] = {
            "chunks": self.chunking.chunks,
            "chunk_size": self.chunking.chunk_size,
            "overlap": self.chunking.overlap,
        }
        how: dict[str, Any] = {
            "distance": self.clustering.distance,
            "linkage": self.clustering.linkage,
            "seed": self.seed,
        }
        counting = {"features": self.counting.feature_kinds(), **self.counting.keywords()}
        chance = chance_separation(authors, table, trees=trees, **cuts, **how, **counting)
        is_separated = all(separated_groups(Tree(grouped, tree.parents)).values())
        outcome.findings.append(verdict.on_tree(is_separated, chance, trees, unit))
        outcome.summary["chance_separation"] = chance
        outcome.methods.append(
            f"The {unit}s were also put into groups of the same sizes at random {counted(trees, 'time')}, and each "
            f"time the groups were cut into chunks and clustered on the {table.caption()}, to see how often they "
            "separate by chance."
        )
