"""The synsets worth weighing for a noun, and the measurements that they are weighed by."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.votes import Votes
from explorer.curation.suggestions.witnesses import Testimony

_BY_SUPPORT, _BY_MEMBERS = 150, 40
_SUPPORT = {
    "head": 1, "endings": 1, "family": 1, "alike": 1, "neighbours": 1, "their_heads": 0.5,
    "head_neighbours": 0.5, "isa": 1, "app": 0.2, "cnj": 1,
}  # fmt: skip


class Shortlist(NamedTuple):
    """Synset rows, and the value of each feature for them.

    The values have one more entry, the last, for "the word belongs somewhere else".
    """

    rows: np.ndarray
    features: dict[str, np.ndarray]


def shortlist(terrain: Terrain, testimony: Testimony) -> Shortlist | None:
    """None if nothing in the wordnet bears on the word."""
    if not any(len(each.codes) for each in testimony.witnesses.values()):
        return None
    votes = Votes(terrain, testimony.witnesses)
    support = _support(terrain, votes)
    chosen = np.flatnonzero(
        _highest(support, _BY_SUPPORT)
        | _highest(votes.inside["neighbours"], _BY_MEMBERS)
        | (votes.inside["head"] + votes.inside["endings"] > 0)
    )
    rows = votes.rows[chosen]
    features = {
        "support": np.log(np.maximum(support[chosen], 1e-3)),
        **{name: values[chosen] for name, values in _voted(votes).items()},
        **_likeness(terrain, testimony, rows),
        **_standing(terrain, rows),
    }
    features |= _by_head(testimony, features)
    features = {name: np.append(values, 0) for name, values in features.items()}
    elsewhere = np.append(np.zeros(len(rows)), 1)
    features["elsewhere"] = elsewhere
    features["elsewhere, by frequency"] = elsewhere * np.log1p(testimony.frequency)
    features["elsewhere, without a head"] = elsewhere * (not features["head"].any())
    return Shortlist(rows, features)


def _support(terrain: Terrain, votes: Votes) -> np.ndarray:
    """The votes at and below a synset, times its fitness as a mother: worded, used, not vague."""
    rows = votes.rows
    return (
        sum(weight * votes.fading[kind] for kind, weight in _SUPPORT.items())
        * (0.05 + (terrain.sizes[rows] > 0))
        * (0.2 + terrain.daughters_in_corpus[rows]) ** 0.5
        * (1 + terrain.usage[rows]) ** 0.15
        * (0.3 + terrain.specificity[rows]) ** 0.7
    )


def _highest(values: np.ndarray, count: int) -> np.ndarray:
    chosen = np.zeros(len(values), bool)
    chosen[np.argsort(-values, kind="stable")[:count]] = True
    return chosen & (values > 0)


def _voted(votes: Votes) -> dict[str, np.ndarray]:
    return {
        "head": votes.inside["head"] > 0,
        "depth": votes.depths,
        **{f"{kind} inside": np.sqrt(votes.inside[kind]) for kind in votes.inside},
        **{f"{kind} under": np.sqrt(votes.under[kind]) for kind in votes.inside},
        **{f"{kind} fading": np.log(0.02 + votes.fading[kind]) for kind in votes.inside},
        **{f"{kind} in the branch": votes.kinship(kind) for kind in votes.inside},
    }


def _likeness(terrain: Terrain, testimony: Testimony, rows: np.ndarray) -> dict[str, np.ndarray]:
    """How like the word a synset's members are used. A frequent member of few senses tells most."""
    telling = terrain.attested * np.log1p(terrain.frequencies) / np.sqrt(terrain.polysemy)
    members = terrain.members[rows]
    daughters = terrain.taxonomy.daughters[rows] @ terrain.members

    def mean(words: sparse.csr_array, values: np.ndarray, prior: float) -> np.ndarray:
        return (words @ (telling * values)) / (words @ telling + prior)

    own = testimony.likeness["word"]
    likeness = {
        f"members like the {name}": mean(members, values, 3)
        for name, values in testimony.likeness.items()
    }
    likeness["daughters like the word"] = mean(daughters, own, 3)
    likeness["likest member"] = members.multiply(own).max(axis=1).toarray()
    return likeness


def _standing(terrain: Terrain, rows: np.ndarray) -> dict[str, np.ndarray]:
    """What a synset is, whatever the word."""
    return {
        "members": np.log1p(terrain.sizes[rows]),
        "prominence": np.log(0.25 + terrain.prominence[rows]),
        "usage": np.log1p(terrain.usage[rows]),
        "daughters in the corpus": np.log1p(terrain.daughters_in_corpus[rows]),
        "daughters with a word": terrain.lexicalised[rows],
    }


def _by_head(testimony: Testimony, features: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """A head counts for less if the word is not used like it, and the rest for more without one."""
    head, headless = features["head"], not features["head"].any()
    coordinated = np.isin(testimony.witnesses["head"].codes, testimony.witnesses["cnj"].codes).any()
    return {
        "head, by closeness": head * (testimony.closeness or 0),
        "head, coordinated": head * coordinated,
        "head, by usage": head * features["usage"],
        "head, by members": head * features["members"],
        "head, by share": head * np.log(features["head inside"] + 1e-3),
        "support, without a head": headless * features["support"],
        "likest member, without a head": headless * features["likest member"],
    }
