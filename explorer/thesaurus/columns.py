"""A word's neighbours under one model, as a user sees them."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from explorer.index import Index
from explorer.similarity.model import Model
from explorer.similarity.ranking import Ranking
from explorer.wordnet import LINKED, Wordnet


@dataclass(frozen=True)
class Neighbour:
    """`relation` is what this word is to the query in the wordnet; `added` if the user made it so.

    `estimate` gives the probability of each of the four relations, for a pair that the wordnet
    does not link. `thin` says that the word was seen too seldom in this model to be trusted.
    """

    rank: int
    word: str
    score: float
    frequency: int
    relation: str
    added: bool = False
    thin: bool = False
    estimate: Mapping[str, float] | None = None


@dataclass(frozen=True)
class Column:
    """`occurrences` counts the query in this model's relations.

    `missing` says why there are no neighbours: the word is "absent" from these relations, too
    "rare" for the cut-offs and limits, or "alone" in its contexts.
    """

    word: str
    model: str
    neighbours: tuple[Neighbour, ...]
    occurrences: int
    thin: bool = False
    missing: str = ""


def make_column(
    index: Index,
    wordnet: Wordnet,
    name: str,
    model: Model,
    word: int,
    ranking: Ranking,
    estimates: np.ndarray | None,
    sense: str | None,
) -> Column:
    """The wordnet comes in only here, after the ranking is settled."""
    ids = np.append(word, ranking.ids)
    query, *others = index.vocabulary.take(ids)
    frequencies, seen = index.vocabulary.frequencies[ids], model.occurrences(ids)
    seen = frequencies * model.covered[ids] if seen is None else seen
    thin = (seen < model.thin_below).tolist()
    neighbours = []
    for rank, (other, score) in enumerate(zip(others, ranking.scores.tolist(), strict=True), 1):
        relation = wordnet.relation(query, other, sense=sense)
        added, estimate = False, None
        if relation in LINKED:
            added = relation != wordnet.base.relation(query, other, sense=sense)
        elif estimates is not None:
            estimate = dict(zip(LINKED, estimates[rank - 1].tolist(), strict=True))
        frequency = int(frequencies[rank])
        neighbours.append(
            Neighbour(
                rank, other, round(score, 6), frequency, relation, added, thin[rank], estimate
            )
        )
    missing = "" if others else "alone" if model.covered[word] else "rare" if seen[0] else "absent"
    return Column(query, name, tuple(neighbours), int(np.ceil(seen[0])), thin[0], missing)
