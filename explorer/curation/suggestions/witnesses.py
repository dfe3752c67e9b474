"""The wordnet's words that say something about a noun: its head, neighbours, family and more."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.curation.suggestions.heads import CLOSE, LEAST_FREQUENCY, Head, head_of, weigh_head
from explorer.curation.suggestions.terrain import Terrain
from explorer.index import Index, Vocabulary
from explorer.thesaurus import Thesaurus

_NEIGHBOURS, _NEIGHBOURS_OF_HEAD = 100, 30
_SHORTEST_ENDING, _LONGEST_ENDING = 3, 25
# An ending tells a kind of noun if so many words have it. Of more, a sample will do.
_FEWEST_ALIKE, _MOST_ALIKE = 10, 300
PATTERNS = ("isa", "app", "cnj")


class Witnesses(NamedTuple):
    """Word codes, the weightiest first. `counts` are the occurrences of a pattern."""

    codes: np.ndarray
    weights: np.ndarray
    counts: np.ndarray | None = None


@dataclass(frozen=True)
class Testimony:
    """`likeness` has, for each word of the wordnet, how like it the `word` and its `head` are used:
    about 1 for a close neighbour. Under `family` it has how like its compounds the word is used.

    `head` is None for a word that is no compound. `id` is -1 if the corpus lacks the word.
    """

    id: int
    frequency: int
    head: Head | None
    witnesses: dict[str, Witnesses]
    likeness: dict[str, np.ndarray]

    @property
    def rare(self) -> bool:
        return self.frequency < LEAST_FREQUENCY


def gather(thesaurus: Thesaurus, terrain: Terrain, text: str, *, unseen: bool = False) -> Testimony:
    """`unseen` leaves out the word's own contexts, as if the corpus lacked it."""
    index, vocabulary = thesaurus.index, thesaurus.index.vocabulary
    word = vocabulary.find(text) or text
    part = head_of(thesaurus, word)
    id, head_id = vocabulary.ids(["" if unseen else word, part]).tolist()
    near, own = _usage(thesaurus, id)
    near_head, of_head = _usage(thesaurus, head_id)
    weights = (np.arange(_NEIGHBOURS) + 2.0) ** -0.7

    def known(ids: np.ndarray) -> Witnesses:
        codes = terrain.codes[ids]
        return Witnesses(codes[codes >= 0], weights[: len(ids)][codes >= 0])

    witnesses = {
        **_by_spelling(terrain, word, part),
        "neighbours": known(near),
        "their_heads": known(vocabulary.heads[near]),
        "head_neighbours": known(near_head[:_NEIGHBOURS_OF_HEAD]),
        **{kind: _by_pattern(index, terrain, id, kind) for kind in PATTERNS},
    }
    likeness = {
        "word": own,
        "head": of_head if len(of_head) else own,
        "family": _family_likeness(vocabulary, id, own),
    }
    frequency = int(vocabulary.frequencies[id]) if id >= 0 else 0
    head = weigh_head(thesaurus, word, part, id, head_id) if part else None
    spread = {name: terrain.of_words(values) for name, values in likeness.items()}
    return Testimony(id, frequency, head, witnesses, spread)


def _usage(thesaurus: Thesaurus, id: int) -> tuple[np.ndarray, np.ndarray]:
    """The word's neighbours, and its likeness to all words. Both are empty without a vector."""
    model = thesaurus.model()
    if id >= 0 and model.covered[id]:
        scores = model.scores(id)
        near = model.best(id, scores, _NEIGHBOURS)
        if len(near.ids):
            return near.ids, np.clip(scores / near.scores[:CLOSE].mean(), 0, 2)
    return np.empty(0, np.int32), np.empty(0, np.float32)


def _family_likeness(vocabulary: Vocabulary, id: int, likeness: np.ndarray) -> np.ndarray:
    """*Senator* is used like the *-leden*: the likeness to the compounds of each head."""
    compounds = np.flatnonzero(vocabulary.heads[: len(likeness)] >= 0)
    compounds = compounds[compounds != id]
    heads, frequencies = vocabulary.heads[compounds], vocabulary.frequencies[compounds]
    evidence = frequencies / (frequencies + 10)
    return np.bincount(heads, likeness[compounds] ** 2) / (np.bincount(heads, evidence) + 1)


def _by_pattern(index: Index, terrain: Terrain, id: int, kind: str) -> Witnesses:
    matrix = index.counts(kind)
    cells = slice(*matrix.indptr[id : id + 2]) if id >= 0 else slice(0)
    order = np.argsort(-matrix.data[cells], kind="stable")
    ids, counts = matrix.indices[cells][order], matrix.data[cells][order]
    codes, roots = terrain.codes[ids], np.sqrt(counts)
    kept = np.flatnonzero((codes >= 0) & (ids != id))[:_NEIGHBOURS]
    return Witnesses(codes[kept], roots[kept] / (roots.sum() + 2), counts[kept])


def _by_spelling(terrain: Terrain, word: str, head: str) -> dict[str, Witnesses]:
    """The head, other words that `word` ends in, and words that end as it does."""
    codes = terrain.taxonomy.codes
    longest = min(len(word) - 2, _LONGEST_ENDING)
    endings = [word[-length:] for length in range(longest, _SHORTEST_ENDING - 1, -1)]
    inside = [ending for ending in endings if ending in codes and ending != head]
    # A short ending is often chance (*ondernemersc-hap*), the more so inside a known head.
    trust = [
        min(1, (len(ending) - 2) / 5) * (0.3 if head in codes and len(ending) < len(head) else 1)
        for ending in inside
    ]
    alike = np.empty(0, np.int32)
    for ending in reversed(endings):
        longer = terrain.ending_in(ending)
        if len(alike) and len(longer) < _FEWEST_ALIKE:
            break
        alike = longer

    def evenly(found: np.ndarray) -> Witnesses:
        found = found[found != codes.get(word, -1)][:: 1 + len(found) // _MOST_ALIKE]
        found = found[np.argsort(-terrain.frequencies[found], kind="stable")]
        return Witnesses(found, np.full(len(found), 1 / (len(found) + 2)))

    heads = np.array([codes[head]] if head in codes else [], np.int32)
    return {
        "head": Witnesses(heads, np.ones(len(heads))),
        "endings": Witnesses(np.array([codes[e] for e in inside], np.int32), np.array(trust)),
        "family": evenly(terrain.ending_in(head) if head else heads),
        "alike": evenly(alike),
    }
