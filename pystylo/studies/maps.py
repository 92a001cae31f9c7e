"""The maps that `delta` and `compare` draw on request."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pystylo.distances.map_choice import MAPS, Maps, wanted_maps
from pystylo.distances.maps import Map
from pystylo.distances.matrix import Distances
from pystylo.distances.network import DEFAULT_NEIGHBOURS, EDGE_WEIGHTS, Network
from pystylo.plots.style import LAYOUTS
from pystylo.results.outcome import Outcome
from pystylo.studies.options import setting
from pystylo.studies.styling import figure_setting, parse_components

MAPS_HELP = f"draw all, none, or some of these, with commas: {', '.join(MAPS)}"

_maps = partial(setting, section="Maps")


@dataclass(frozen=True, kw_only=True)
class Drawing:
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
        wanted_maps(self.maps)

    def keywords(self) -> dict[str, Any]:
        linking = {"neighbours": self.neighbours, "edge_weights": self.edge_weights, "directed": self.directed}
        return {"maps": self.maps, "axes": max(parse_components(self.components)), **linking}


def add_maps(outcome: Outcome, maps: Maps, linkage: str) -> None:
    """Their figures and tables."""
    for name, found in maps.items():
        outcome.figures[name] = partial(found.plot, linkage=linkage) if isinstance(found, Distances) else found.plot
        if isinstance(found, Network):
            outcome.tables["network-edges"], outcome.texts["network.gexf"] = found.to_table(), found.to_gexf()
        elif isinstance(found, Map):
            outcome.tables[name], outcome.tables[f"{name}-variance"] = found.to_table(), found.variance_table()
            if found.loadings is not None:
                outcome.tables[f"{name}-loadings"] = found.loadings_table()
                outcome.figures[f"{name}-loadings"] = partial(found.plot, loadings=True)
