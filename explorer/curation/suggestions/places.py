"""Rank a noun's places in the wordnet."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from explorer import folders
from explorer.curation.suggestions.features import Shortlist, shortlist
from explorer.curation.suggestions.heads import is_apart
from explorer.curation.suggestions.reasons import Grounds, Reason
from explorer.curation.suggestions.terrain import terrain_of
from explorer.curation.suggestions.witnesses import Testimony, gather
from explorer.errors import ExplorerError
from explorer.thesaurus import Thesaurus
from explorer.wordnet import Wordnet
from explorer.wordnet.relations import HYPONYM, SYNONYM

ACTIONS = (SYNONYM, HYPONYM)
COEFFICIENTS = folders.shipped("resources") / "attachment.json"
COMMON, RARE = "common", "rare"
CONFIDENT = 0.5
# The wordnet's makers knew the compound and its head, and chose another place.
_PASSED_OVER = 0.05

Coefficients = Mapping[str, Mapping[str, float]]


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
    # The coefficients were fitted to these settings.
    thesaurus, wordnet = thesaurus.with_settings("best"), thesaurus.wordnet
    word = word if word in wordnet or word.lower() not in wordnet else word.lower()
    terrain = terrain_of(thesaurus.index, wordnet)
    testimony = gather(thesaurus, terrain, word)
    if (listed := shortlist(thesaurus.model(), terrain, testimony)) is None:
        return []
    ids, taken = [wordnet.taxonomy.ids[row] for row in listed.rows], _taken(wordnet, word)
    passed_over = _passed_over(wordnet, word, testimony)
    weights = coefficients()[RARE if testimony.rare else COMMON]
    places = [
        (name, id, score * _PASSED_OVER if id in passed_over else score)
        for name, scores in probabilities(listed, weights).items()
        for id, score in zip(ids, scores.tolist(), strict=True)
        if action in (None, name) and id not in taken
    ]
    places.sort(key=lambda place: (-place[2], place))
    grounds, found = Grounds(terrain, testimony), []
    for name, id, score in places[: max(k, 0)]:
        reasons = grounds.reasons(wordnet.taxonomy.rows[id])
        confident = score >= CONFIDENT and not taken and _borne_out(testimony, reasons)
        found.append(Suggestion(name, id, score, tuple(reasons), confident))
    return found


def probabilities(listed: Shortlist, weights: Coefficients) -> dict[str, np.ndarray]:
    """For each action and synset. Only a word that is nobody's synonym needs a new synset."""
    synonym, hyponym = (chances(listed, weights[action]) for action in ACTIONS)
    return {SYNONYM: synonym[:-1], HYPONYM: hyponym[:-1] * synonym[-1]}


def chances(listed: Shortlist, weights: Mapping[str, float]) -> np.ndarray:
    """The probability of each synset, and last that of none of them."""
    return softmax(sum(weight * listed.features[name] for name, weight in weights.items()))


@cache
def coefficients() -> dict[str, Coefficients]:
    """For common and rare words, and each action, the weight of each feature."""
    return json.loads(COEFFICIENTS.read_bytes())


def _taken(wordnet: Wordnet, word: str) -> set[str]:
    own = wordnet.senses(word)
    return {*own, *(mother for id in own for mother in wordnet.hypernyms(id))}


def _passed_over(wordnet: Wordnet, word: str, testimony: Testimony) -> set[str]:
    """The senses of *schoen*, for *handschoen* and for its own compounds."""
    nearest = testimony.head.word if testimony.head and word not in wordnet else word
    codes = (code for kind in ("head", "endings") for code in testimony.witnesses[kind].codes)
    endings = filter(nearest.endswith, (wordnet.lemmas[code] for code in codes))
    apart = (ending for ending in endings if is_apart(wordnet, nearest, ending))
    return {id for ending in apart for id in wordnet.senses(ending)}


def _borne_out(testimony: Testimony, reasons: list[Reason]) -> bool:
    """Spelling alone is never enough, however probable it makes a place."""
    if reasons[0].kind in ("head", "head_sister"):
        return bool(testimony.head and testimony.head.borne_out)
    return reasons[0].kind != "ending" and not testimony.rare
