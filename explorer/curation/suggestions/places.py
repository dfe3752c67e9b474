"""Rank a noun's places in the wordnet."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from explorer.curation.suggestions.features import Shortlist, shortlist
from explorer.curation.suggestions.reasons import Grounds, Reason
from explorer.curation.suggestions.terrain import terrain_of
from explorer.curation.suggestions.witnesses import Testimony, gather
from explorer.errors import ExplorerError
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet
from explorer.wordnet.relations import HYPONYM, SYNONYM

ACTIONS = (SYNONYM, HYPONYM)
CONFIDENT = 0.5
# Below this likeness a compound is not used like its head. Above that, it is.
_UNLIKE, _LIKE = 0.3, 0.6


class Suggestion(NamedTuple):
    """The word as a `synonym` in the synset, or as a new `hyponym` under it.

    `score` is the probability that a wordnet's makers would choose just this place.
    """

    action: str
    synset: str
    score: float
    reasons: tuple[Reason, ...]
    confident: bool = False


def suggest_places(
    thesaurus: Thesaurus, word: str, *, action: str | None = None, k: int = 10
) -> list[Suggestion]:
    """The `k` likeliest places that the word does not have yet, for one action or for both.

    A word that the corpus lacks is placed by its spelling alone, or gets no places.
    """
    if action not in (None, *ACTIONS):
        raise ExplorerError(f"There is no action '{action}'. Choose {' or '.join(ACTIONS)}.")
    wordnet, terrain = thesaurus.wordnet, terrain_of(thesaurus.index, thesaurus.wordnet)
    testimony = gather(thesaurus, terrain, thesaurus.index.vocabulary.find(word) or word)
    if (listed := shortlist(terrain, testimony)) is None:
        return []
    ids = [wordnet.taxonomy.ids[row] for row in listed.rows]
    doubt, taken = _doubt(wordnet, word, testimony), _taken(wordnet, word)
    places = [
        (score, name, id)
        for name in ([action] if action else ACTIONS)
        for id, score in zip(ids, chances(listed, coefficients()[name]).tolist(), strict=False)
        if (name, id) not in taken
    ]
    grounds, found = Grounds(terrain, testimony), []
    for score, name, id in sorted(places, key=lambda place: (-place[0], *place[1:]))[: max(k, 0)]:
        reasons = grounds.reasons(wordnet.taxonomy.rows[id])
        by_head = reasons[0].kind in ("head", "head_sister")
        reasons += [doubt] if by_head and doubt else []
        borne_out = (testimony.closeness or 0) >= _LIKE if by_head else testimony.frequency > 0
        sure = score >= CONFIDENT and borne_out and word not in wordnet
        found.append(Suggestion(name, id, score, tuple(reasons), sure))
    return found


def chances(listed: Shortlist, weights: Mapping[str, float]) -> np.ndarray:
    """The probability of each synset, and last that of none of them."""
    return softmax(sum(weight * listed.features[name] for name, weight in weights.items()))


@cache
def coefficients() -> dict[str, dict[str, float]]:
    """For each action the weight of each feature, as `benchmarks.attachments` fitted them."""
    return json.loads((files(__package__) / "coefficients.json").read_bytes())


def _taken(wordnet: Wordnet, word: str) -> set[tuple[str, str]]:
    own = wordnet.senses(word)
    mothers = (mother for id in own for mother in wordnet.hypernyms(id))
    return {(action, id) for id in (*own, *mothers) for action in ACTIONS}


def _doubt(wordnet: Wordnet, word: str, testimony: Testimony) -> Reason | None:
    if testimony.closeness is not None and testimony.closeness < _UNLIKE:
        return Reason("head_unlike", (testimony.head,))
    return None
