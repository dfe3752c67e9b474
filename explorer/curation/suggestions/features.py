"""The synsets worth weighing for a noun, and the measurements that they are weighed by."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.votes import Votes
from explorer.curation.suggestions.witnesses import Testimony
from explorer.similarity.model import Model
from explorer.wordnet.relations import HYPERNYM, LINKED, SYNONYM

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


def shortlist(model: Model, terrain: Terrain, testimony: Testimony) -> Shortlist | None:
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
        **_estimates(model, terrain, testimony.id, rows),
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
        "ending": np.sqrt(votes.inside["endings"]),
        "depth": votes.depths,
        "daughters that end alike": np.sqrt(votes.under["alike"]),
        "daughters near the head": np.sqrt(votes.under["head_neighbours"]),
        "neighbours in the branch": votes.kinship("neighbours"),
        "head's neighbours in the branch": votes.kinship("head_neighbours"),
        "conjuncts in the branch": votes.kinship("cnj"),
    }


def _likeness(terrain: Terrain, testimony: Testimony, rows: np.ndarray) -> dict[str, np.ndarray]:
    """How like the word the members of each synset are used."""
    members, likeness = terrain.members[rows], testimony.likeness
    daughters = terrain.taxonomy.daughters[rows] @ terrain.shared_members
    own = likeness["word"]
    return {
        "members like the word": _mean(terrain, members, own),
        "members like the head": _mean(terrain, members, likeness["head"]),
        "members that head compounds": _mean(terrain, members, own * terrain.productivity),
        "daughters like the word": _mean(terrain, daughters, own),
        "likest member": _most(members, own),
        "likest family": _most(members, likeness["family"]),
    }


def _estimates(model: Model, terrain: Terrain, id: int, rows: np.ndarray) -> dict[str, np.ndarray]:
    """What the members probably are to the word, by the corpus alone."""
    members = terrain.members[rows]
    codes = np.unique(members.indices)
    codes = codes[terrain.attested[codes] & (terrain.word_ids[codes] != id)]
    roots = np.zeros((len(LINKED), members.shape[1]), np.float32)
    if id >= 0 and (found := model.estimates(id, terrain.word_ids[codes])) is not None:
        roots[:, codes] = np.sqrt(found.T)
    synonym, hypernym = (roots[LINKED.index(name)] for name in (SYNONYM, HYPERNYM))
    return {
        "likely hypernyms": _mean(terrain, members, hypernym),
        "likely synonyms": _mean(terrain, members, synonym),
        "synonym votes": np.log(0.002 + terrain.shared_members[rows] @ synonym**2),
    }


def _mean(terrain: Terrain, words: sparse.csr_array, values: np.ndarray) -> np.ndarray:
    """Over each row's words that the corpus knows well, and one more that counts zero."""
    return (words @ (terrain.attested * values)) / (words @ terrain.attested + 1)


def _most(words: sparse.csr_array, values: np.ndarray) -> np.ndarray:
    return words.multiply(values).max(axis=1).toarray()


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
    """A head counts for more if the corpus bears it out, and the rest for more without one."""
    head, headless = features["head"], not features["head"].any()
    return {
        "head, borne out": head * bool(testimony.head and testimony.head.borne_out),
        "support, without a head": headless * features["support"],
        "likest member, without a head": headless * features["likest member"],
    }
