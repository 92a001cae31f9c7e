"""The maps that `delta` and `compare` draw on request."""

from dataclasses import dataclass
from functools import partial

from pystylo.distances.maps import Map, mds, pca
from pystylo.distances.matrix import Distances
from pystylo.distances.network import DEFAULT_NEIGHBOURS, EDGE_WEIGHTS, network
from pystylo.features.table import FeatureTable
from pystylo.plots.style import LAYOUTS
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.stages import Clustering, Counting
from pystylo.studies.styling import figure_setting, parse_components
from pystylo.support.errors import InputError, at_least, choose
from pystylo.wording import distances as say
from pystylo.wording import option

MAPS = ("pca-covariance", "pca-correlation", "mds", "heatmap", "network")
MAPS_HELP = f"draw all, none, or some of these, with commas: {', '.join(MAPS)}"

_maps = partial(setting, section="Maps")


@dataclass(frozen=True, kw_only=True)
class Drawing:
    counting: Counting
    clustering: Clustering
    maps: str = _maps("none", MAPS_HELP, metavar="NAMES", is_list=True, usual=("none", "all", *MAPS))
    neighbours: int = _maps(
        DEFAULT_NEIGHBOURS,
        "how many nearest samples each is linked to in the network",
        only_with={"maps": ("network", "all")},
    )
    edge_weights: str = _maps(
        "linear", "how a neighbour's rank weighs", choices=EDGE_WEIGHTS, only_with={"maps": ("network", "all")}
    )
    directed: bool = _maps(
        False, "keep the links from A to B and from B to A apart", only_with={"maps": ("network", "all")}
    )
    label_by: str | None = figure_setting(None, "name the samples in trees and maps by this column", is_column=True)
    tree_layout: str = figure_setting("auto", "the shape of trees", choices=LAYOUTS)
    components: str = figure_setting(
        "1,2",
        "the two that a map shows",
        metavar="A,B",
        is_list=True,
        label="Components of maps",
        usual=("1,2", "1,3", "2,3", "3,4"),
    )

    def __post_init__(self) -> None:
        at_least(1, neighbours=self.neighbours)
        self.wanted_maps()

    def wanted_maps(self) -> list[str]:
        """`pca` stands for both kinds."""
        names = [choose(name, [*MAPS, "pca", "all", "none"], "map") for name in self.maps.split(",")]
        return [map for map in MAPS if {map, map.partition("-")[0], "all"}.intersection(names)]

    def add_maps(self, outcome: Outcome, distances: Distances, table: FeatureTable | None) -> None:
        """`distances` are those of the last run, and `table` is the whole ranked table, where there is one."""
        shown = parse_components(self.components)
        for name in self.wanted_maps():
            if name == "mds":
                _add_map(outcome, name, mds(distances, axes=max(shown)))
                outcome.methods.append(say.scaled())
            elif name == "heatmap":
                outcome.figures[name] = partial(distances.plot, linkage=self.clustering.linkage)
            elif table is None:
                raise InputError(
                    f"{option('maps', name)} needs texts or frequencies. Distances give only mds and heatmap."
                )
            elif name == "network":
                self._add_network(outcome, table)
            else:
                found = pca(self.counting.last_run(table), correlation=name == "pca-correlation", axes=max(*shown, 5))
                _add_map(outcome, name, found)
                outcome.tables[f"{name}-loadings"] = found.loadings_table()
                outcome.figures[f"{name}-loadings"] = partial(found.plot, loadings=True)
                outcome.methods.append(say.principal_components(name.removeprefix("pca-")))

    def _add_network(self, outcome: Outcome, table: FeatureTable) -> None:
        found = network(
            table,
            self.counting.mfw_steps(table),
            culling=self.counting.culling_steps(),
            start_at=self.counting.start_at,
            distance=self.clustering.distance,
            neighbours=self.neighbours,
            edge_weights=self.edge_weights,
            directed=self.directed,
        )
        outcome.tables["network-edges"], outcome.texts["network.gexf"] = found.to_table(), found.to_gexf()
        outcome.figures["network"] = found.plot
        outcome.methods.append(say.linked(min(self.neighbours, len(table) - 1)))


def _add_map(outcome: Outcome, name: str, found: Map) -> None:
    outcome.tables[name], outcome.tables[f"{name}-variance"] = found.to_table(), found.variance_table()
    outcome.figures[name] = found.plot
