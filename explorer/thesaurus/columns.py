"""A word's neighbours under one model, as a user sees them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.index import Index
from explorer.similarity.model import Model
from explorer.similarity.ranking import Ranking
from explorer.wordnet import BITS, LINKED, NONE, UNKNOWN, Wordnet, closest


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


def make_columns(
    index: Index,
    wordnet: Wordnet,
    word: int,
    rankings: Sequence[tuple[str, Model, Ranking]],
    estimator: Model | None,
    sense: str | None,
) -> list[Column]:
    """The wordnet comes in only here, after the rankings are settled."""
    query = index.vocabulary.words[word]
    ids = np.unique([id for _, _, ranking in rankings for id in ranking.ids.tolist()]).astype(int)
    facts = dict(
        zip(ids.tolist(), _facts(index, wordnet, word, ids, estimator, sense), strict=True)
    )
    columns = []
    for name, model, (others, scores) in rankings:
        both = np.append(word, others)
        seen = model.occurrences(both)
        seen = index.vocabulary.frequencies[both] * model.covered[both] if seen is None else seen
        thin = (seen < model.thin_below).tolist()
        neighbours = tuple(
            Neighbour(rank=rank, score=round(score, 6), thin=thin[rank], **facts[id])
            for rank, (id, score) in enumerate(
                zip(others.tolist(), scores.tolist(), strict=True), 1
            )
        )
        why = "alone" if model.covered[word] else "rare" if seen[0] else "absent"
        count = int(np.ceil(seen[0]))
        columns.append(Column(query, name, neighbours, count, thin[0], "" if neighbours else why))
    return columns


def _facts(
    index: Index,
    wordnet: Wordnet,
    word: int,
    others: np.ndarray,
    estimator: Model | None,
    sense: str | None,
) -> Iterator[dict[str, Any]]:
    """What holds for a neighbour in whichever column it stands."""
    vocabulary = index.vocabulary
    query, frequencies = vocabulary.words[word], vocabulary.frequencies[others].tolist()
    estimates = estimator.estimates(word, others) if estimator else None
    spelled = vocabulary.take(others)
    relations = closest_relations(wordnet, wordnet.codes([query]), wordnet.codes(spelled))
    for at, (other, relation) in enumerate(zip(spelled, relations, strict=True)):
        if sense and relation in LINKED:
            relation = wordnet.relation(query, other, sense=sense)
        facts: dict[str, Any] = {"word": other, "frequency": frequencies[at], "relation": relation}
        if relation in LINKED:
            facts["added"] = bool(wordnet.additions) and relation != wordnet.base.relation(
                query, other, sense=sense
            )
        elif estimates is not None:
            facts["estimate"] = dict(zip(LINKED, estimates[at].tolist(), strict=True))
        yield facts


def closest_relations(wordnet: Wordnet, words: np.ndarray, others: np.ndarray) -> list[str]:
    """What each of `others` is to its word. Both are wordnet codes."""
    names = np.full(max(BITS.values()) + 1, NONE, object)
    names[list(BITS.values())] = list(BITS)
    found = names[closest(wordnet.relation_masks(words, others))]
    found[(words < 0) | (others < 0)] = UNKNOWN
    return found.tolist()
