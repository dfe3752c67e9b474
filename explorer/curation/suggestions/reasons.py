"""Why a place is suggested, as words that lead to evidence."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np

from explorer.curation.suggestions.heads import APART, UNLIKE
from explorer.curation.suggestions.terrain import Terrain
from explorer.curation.suggestions.witnesses import PATTERNS, Testimony

_WORDS_IN_A_REASON = 4
_PHRASES = {
    "head": "It is a compound of {}",
    "head_sister": "Its head, {}, stands under this synset",
    UNLIKE: "But the corpus does not use it like {}",
    APART: "But the wordnet does not have it as a kind of {}",
    "ending": "It ends in {}",
    "family": "Words that end alike stand here: {}",
    "neighbours": "Used like {}, in this synset",
    "sisters": "Used like {}, under this synset",
    "head_neighbours": "Its head is used like {}",
    "their_heads": "Used like compounds of {}",
    "isa": "The corpus calls it a kind of {}",
    "app": "In apposition with {}",
    "cnj": "Coordinated with {}, under this synset",
}


class Reason(NamedTuple):
    """`count` is how often the corpus has the pattern, where `kind` is `isa`, `app` or `cnj`."""

    kind: str
    words: tuple[str, ...]
    count: int = 0  # type: ignore[assignment]

    @property
    def against(self) -> bool:
        """Whether it is a warning."""
        return self.kind in (APART, UNLIKE)

    @property
    def is_pattern(self) -> bool:
        """Whether `kind` is a kind of context, which has example sentences."""
        return self.kind in PATTERNS

    @property
    def phrase(self) -> str:
        """With a place for the words, and fit for translation."""
        return _PHRASES[self.kind]

    @property
    def text(self) -> str:
        times = f" ({self.count:,}×)" if self.count else ""
        return self.phrase.format(", ".join(self.words)) + times


class Grounds:
    """Finds the witnesses that stand in or under a synset."""

    def __init__(self, terrain: Terrain, testimony: Testimony) -> None:
        self._terrain, self._witnesses, self._head = terrain, testimony.witnesses, testimony.head
        self._codes = np.unique(np.concatenate([each.codes for each in self._witnesses.values()]))
        self._senses = terrain.taxonomy.senses[self._codes]

    def reasons(self, row: int) -> list[Reason]:
        """The direct ones, or for want of those the nearest witnesses further down."""
        levels = self._levels(row)
        inside, under = next(levels), next(levels, self._codes[:0])
        under, near = np.setdiff1d(under, inside), np.union1d(inside, under)
        # The re-ranker brings a head near its compound, whatever their contexts.
        head = self._head
        spelled = self._witnesses["head"].codes[: 0 if head and head.borne_out else 1]
        direct = [
            headed := self._reason("head", "head", inside),
            self._reason("head_sister", "head", under),
            None if headed else self._reason("ending", "endings", inside),
            self._reason("isa", "isa", inside),
            self._reason("app", "app", inside),
            self._reason("neighbours", "neighbours", np.setdiff1d(inside, spelled)),
            self._reason("sisters", "neighbours", np.setdiff1d(under, spelled)),
            self._reason("cnj", "cnj", under),
            self._reason("family", "family", near),
        ]
        found = list(filter(None, direct))
        if not found:
            found = next(filter(None, map(self._indirect, chain([near], levels))), [])
        if head and head.doubt and any(head.word in reason.words for reason in found):
            found.append(Reason(head.doubt, (head.word,)))
        return found

    def _levels(self, row: int) -> Iterator[np.ndarray]:
        """The witnesses in the synset, then those in its daughters, and so on down."""
        daughters = self._terrain.taxonomy.daughters
        rows, seen = [row], np.zeros(daughters.shape[0], bool)
        while len(rows):
            level = np.zeros(len(seen), np.float32)
            level[rows] = seen[rows] = True
            yield self._codes[self._senses @ level > 0]
            below = daughters[rows].indices
            rows = below[~seen[below]].tolist()

    def _indirect(self, codes: np.ndarray) -> list[Reason]:
        found = [
            self._reason("head_sister", "head", codes),
            self._reason("sisters", "neighbours", codes),
            *(self._reason(kind, kind, codes) for kind in ("their_heads", "head_neighbours")),
            *(self._reason(kind, kind, codes) for kind in ("isa", "app", "cnj")),
            self._reason("family", "family", codes) or self._reason("family", "alike", codes),
            self._reason("ending", "endings", codes),
        ]
        return list(filter(None, found))

    def _reason(self, kind: str, source: str, among: np.ndarray) -> Reason | None:
        codes, _, counts = self._witnesses[source]
        at = np.flatnonzero(np.isin(codes, among))
        if not len(at):
            return None
        lemmas = self._terrain.taxonomy.lemmas
        words = list(dict.fromkeys(lemmas[code] for code in codes[at]))[:_WORDS_IN_A_REASON]
        total = 0 if counts is None else int(counts[at[:_WORDS_IN_A_REASON]].sum())
        return Reason(kind, tuple(words), total)
