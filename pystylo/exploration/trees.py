"""What `delta` finds."""

from dataclasses import dataclass, field
from typing import Any

from pystylo.corpus.samples import Samples
from pystylo.distances.map_choice import Maps, methods_of
from pystylo.distances.matrix import Distances
from pystylo.groups.checks import GroupChecks
from pystylo.groups.drivers import Drivers
from pystylo.support.display import Displayed
from pystylo.support.table import Table
from pystylo.trees.sweep import Sweep
from pystylo.trees.tree import Tree
from pystylo.wording import Message, Role


@dataclass(frozen=True, eq=False, repr=False)
class Trees(Displayed):
    """The last run's `tree` and `distances`, and what they show. Distances that were given have no `sweep`."""

    tree: Tree
    distances: Distances
    findings: tuple[Message, ...]
    notes: tuple[Message, ...]
    methods: tuple[Message, ...]
    sweep: Sweep | None = None
    summaries: dict[str, Tree] = field(default_factory=dict)  # the `consensus` and `bootstrap` trees, if any
    maps: Maps = field(default_factory=dict)
    drivers: dict[str, Drivers] = field(default_factory=dict)  # of the `pair` and the `branch`, if any
    checks: GroupChecks | None = None
    samples: Samples | None = None  # unless a table was given

    @classmethod
    def of(
        cls,
        tree: Tree,
        distances: Distances,
        said: list[Message],
        maps: Maps,
        checks: GroupChecks | None = None,
        **parts: Any,
    ) -> "Trees":
        """Sort what is `said` by its role. The verdict of the checks comes first."""
        said = [*said, *methods_of(maps)]
        if checks:
            said = [*checks.findings(), *said, *checks.notes(), *checks.methods()]
        messages = list(map(Message.of, dict.fromkeys(said)))
        findings = tuple(message for message in messages if message.role is Role.FINDING)
        methods = tuple(message for message in messages if message.role is Role.METHOD)
        notes = tuple(message for message in messages if message.role not in (Role.FINDING, Role.METHOD))
        return cls(tree, distances, findings, notes, methods, maps=maps, checks=checks, **parts)

    def plot(self, **style: Any) -> Any:
        """The last run's dendrogram."""
        return self.tree.plot(**style)

    def headline(self) -> str:
        return " ".join(self.findings)

    def to_table(self) -> Table:
        return self.distances.to_table()
