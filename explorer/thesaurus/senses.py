"""A word's neighbours, grouped into senses by how they resemble each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
lazy import networkx as nx

from explorer.similarity.model import Model

_NEIGHBOURS, _FROM_EACH_RELATION = 45, 5
# A single relation is noisy, so the combination must rank its word at least this high.
_PLAUSIBLE = 400
# Linking each word to only its closest few keeps the senses from fusing into one clump.
_LINKS = 4


@dataclass(frozen=True)
class SenseGroups:
    """Groups and their words are in order of closeness to the query. Positions run from -1 to 1."""

    groups: list[list[str]]
    edges: list[tuple[str, str, float]]
    positions: dict[str, tuple[float, float]]


def members(word: int, model: Model, singles: Sequence[Model]) -> np.ndarray:
    """The commonest sense fills the combination's list, but one relation may favour another."""
    plausible = model.nearest(word, _PLAUSIBLE).ids
    ids = plausible[:_NEIGHBOURS].tolist()
    for single in singles:
        both = np.append(word, single.nearest(word, _FROM_EACH_RELATION).ids)
        seen = single.occurrences(both)
        if seen is not None and seen[0] >= single.thin_below:
            ids += both[1:][(seen[1:] >= single.thin_below) & np.isin(both[1:], plausible)].tolist()
    return np.array(list(dict.fromkeys(ids)), np.int32)


def group_senses(model: Model, ids: np.ndarray, words: list[str]) -> SenseGroups:
    """`ids` and `words` are the neighbours, best first. The query stays out: it would join them."""
    graph: nx.Graph = nx.Graph()
    graph.add_nodes_from(range(len(words)))
    cosines = model.cosines(ids)
    np.fill_diagonal(cosines, 0)
    closest = np.argsort(-cosines, axis=1, kind="stable")[:, :_LINKS]
    strengths = np.take_along_axis(cosines, closest, axis=1)
    # A word that resembles none of the others is a sense of its own, not a member of the nearest.
    floor = np.median(strengths) / 2 if len(words) else 0
    for one, at in np.argwhere(strengths > floor).tolist():
        graph.add_edge(one, int(closest[one, at]), weight=float(strengths[one, at]))
    communities = nx.community.louvain_communities(graph, resolution=0.6, seed=0)
    groups = sorted(sorted(community) for community in communities)
    # Members of a group pull harder, so that the picture shows the same groups as the list.
    group_of = dict(
        chain.from_iterable(((n, at) for n in group) for at, group in enumerate(groups))
    )
    pulls = {(a, b): 1.0 if group_of[a] == group_of[b] else 0.15 for a, b in graph.edges}
    nx.set_edge_attributes(graph, pulls, "pull")
    layout = nx.spring_layout(graph, weight="pull", k=0.35, iterations=120, seed=0)
    return SenseGroups(
        [[words[member] for member in group] for group in groups],
        [(words[a], words[b], float(cosines[a, b])) for a, b in graph.edges],
        {words[node]: (float(x), float(y)) for node, (x, y) in layout.items()},
    )
