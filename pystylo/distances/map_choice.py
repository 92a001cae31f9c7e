"""The maps that `delta` and `compare` make on request."""

from collections.abc import Iterable, Sequence
from typing import Any

from pystylo.distances.maps import Map, mds, pca
from pystylo.distances.matrix import Distances
from pystylo.distances.network import Network, network
from pystylo.features.table import FeatureTable, last_run
from pystylo.support.errors import InputError, choose
from pystylo.wording import Message, option

MAPS = ("pca-covariance", "pca-correlation", "mds", "heatmap", "network")
Maps = dict[str, Map | Network | Distances]  # a heat map is the plot of the distances themselves


def wanted_maps(given: str | Iterable[str]) -> list[str]:
    """`pca` stands for both kinds."""
    names = given.split(",") if isinstance(given, str) else given
    names = {choose(name, [*MAPS, "pca", "all", "none"], "map") for name in names}
    return [map for map in MAPS if names & {map, map.partition("-")[0], "all"}]


def make_maps(
    distances: Distances,
    table: FeatureTable | None,
    mfw: Sequence[int],
    culling: Sequence[float],
    start_at: int,
    maps: str | Iterable[str],
    axes: int,
    **linking: Any,
) -> Maps:
    """`distances` are those of the sweep's last run, `table` is the whole ranked one; `linking` is for `network`."""
    made: Maps = {}
    for name in wanted_maps(maps):
        if name in ("mds", "heatmap"):
            made[name] = mds(distances, axes=axes) if name == "mds" else distances
        elif table is None:
            raise InputError(f"{option('maps', name)} needs texts or frequencies. Distances give only mds and heatmap.")
        elif name == "network":
            made[name] = network(table, mfw, culling=culling, start_at=start_at, **linking)
        else:
            last = last_run(table, mfw[-1], culling, start_at)
            made[name] = pca(last, correlation=name == "pca-correlation", axes=max(axes, 5))
    return made


def methods_of(maps: Maps) -> list[Message]:
    return [map.method for map in maps.values() if not isinstance(map, Distances)]
