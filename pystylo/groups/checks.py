"""The two checks that say whether groups of authors really differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pystylo.corpus.corpus import Corpus
from pystylo.corpus.samples import Samples
from pystylo.distances.matrix import Distances
from pystylo.groups.authors import AuthorSamples, sample_authors
from pystylo.groups.chunks import ChunkTree
from pystylo.groups.design import knows_authors
from pystylo.groups.verdict import FactorTests, GroupTest
from pystylo.support.errors import InputError
from pystylo.wording import Message, option, scans
from pystylo.wording import groups as say


@dataclass(frozen=True, eq=False)
class GroupChecks:
    """The test on a sample from each author, that of any columns held fixed, and random groups' trees of chunks."""

    authors: AuthorSamples
    test: GroupTest
    factors: FactorTests | None
    chunks: ChunkTree | None
    seed: int

    @property
    def chance(self) -> float | None:
        """The share of trees in which random groups separate, if any were built."""
        return self.chunks.chance if self.chunks else None

    def notes(self) -> list[Message]:
        return [*self.test.notes, *(self.chunks.notes if self.chunks else ())]

    def findings(self) -> list[Message]:
        return [finding for part in (self.test, self.factors, self.chunks) if part for finding in part.findings()]

    def methods(self) -> Iterator[Message]:
        authors, design, test = self.authors, self.authors.design, self.test
        strata = [*design.within, design.unit] if design.is_paired else design.within
        sampled = test.unit, test.authors, test.words, authors.drawn
        tries = len(test.relabelled)
        yield say.permanova_method(*sampled, test.distances.caption, tries, strata, self.seed, design.token)
        if self.factors:
            yield self.factors.headline()
        if self.chunks and self.chance is not None:
            yield scans.chance_method(test.unit, self.chunks.trees, self.chunks.table.caption())


def check_groups(
    corpus: Corpus,
    by: str,
    apart: Callable[[Samples], Distances],
    within: str | Sequence[str],
    adjust_for: str | Sequence[str],
    words: int | None,
    permutations: int,
    seed: int,
) -> tuple[GroupChecks | None, list[Message]]:
    """The tests, if the groups are groups of known authors; or else any reason why there are none."""
    if corpus.metadata.column(by) == corpus.metadata.author:
        return None, []
    if not knows_authors(corpus.metadata):
        return None, [say.no_authors_to_check()]
    try:
        authors = sample_authors(corpus, by, within=within, adjust_for=adjust_for, words=words, seed=seed)
        test = authors.test(apart(authors), permutations, seed)
    except InputError as error:
        if within or adjust_for:  # otherwise the tree stands without a test
            raise
        return None, [say.untested(error.message)]
    return GroupChecks(authors, test, authors.test_factors(test, seed) if test.held else None, None, seed), []


def check_columns(group_by: str | None, **columns: object) -> None:
    for name, given in columns.items():
        if given and not group_by:
            raise InputError(f"{option(name)} needs {option('group_by')}, the column whose groups are compared.")
