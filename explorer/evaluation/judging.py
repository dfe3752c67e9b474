"""What the wordnet says about ranked neighbours."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from explorer.evaluation.bands import Band
from explorer.wordnet import Wordnet


class Gold:
    """A wordnet as judge of `words`, which are what the ids of a ranking stand for."""

    def __init__(self, wordnet: Wordnet, words: Iterable[str]) -> None:
        self.wordnet, self.words = wordnet, list(words)
        # The extra code is for id -1, which pads a short list.
        self.codes = np.append(wordnet.codes(self.words), np.int32(-1))

    def spell(self, ids: np.ndarray) -> list[str | None]:
        return [self.words[id] if id >= 0 else None for id in ids.tolist()]


@dataclass(frozen=True, eq=False)
class Judged:
    """A row of ranked ids for each noun of the band. `covered` says which have a vector."""

    gold: Gold
    band: Band
    neighbours: np.ndarray
    covered: np.ndarray

    @cached_property
    def known(self) -> np.ndarray:
        """Whether the wordnet has each neighbour."""
        return self.gold.codes[self.neighbours] >= 0

    def masks(self, k: int) -> np.ndarray:
        """The bits of every relation that each of the top `k` has to its test noun."""
        return self._top(self.gold.wordnet.relation_masks, k)

    def wu_palmer(self, k: int) -> np.ndarray:
        """NaN where the wordnet lacks the neighbour."""
        return self._top(self.gold.wordnet.wu_palmer_scores, k)

    def select(self, keep: np.ndarray, name: str) -> Judged:
        """Some of the nouns, as a band of their own."""
        band = Band(name, list(compress(self.band.words, keep)), self.band.ids[keep])
        return Judged(self.gold, band, self.neighbours[keep], self.covered[keep])

    @cached_property
    def _verdicts(self) -> dict[str, np.ndarray]:
        return {}

    @cached_property
    def _targets(self) -> np.ndarray:
        return self.gold.wordnet.codes(self.band.words)[:, None]

    def _top(self, verdict: Callable[[np.ndarray, np.ndarray], np.ndarray], k: int) -> np.ndarray:
        """Asks the wordnet only as deep as is needed, and only once."""
        ids, found = self.neighbours[:, :k], self._verdicts.get(verdict.__name__)
        if found is None or found.shape[1] < ids.shape[1]:
            found = verdict(self._targets, self.gold.codes[ids])
            self._verdicts[verdict.__name__] = found
        return found[:, :k]
