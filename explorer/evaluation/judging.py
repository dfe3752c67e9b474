"""What the wordnet says about ranked neighbours."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.evaluation.bands import Band
from explorer.similarity.ranking import Ranking
from explorer.wordnet import Wordnet


class Gold:
    """A wordnet as judge of `words`, which are what the ids of a ranking stand for."""

    def __init__(self, wordnet: Wordnet, words: Sequence[str]) -> None:
        self.wordnet, self.words = wordnet, words
        # The extra code is for id -1, which pads a short list.
        self.codes = np.append(wordnet.codes(words), np.int32(-1))


@dataclass(frozen=True, eq=False)
class Judged:
    """A ranking with a row for each noun of the band. `covered` says which have a vector."""

    gold: Gold
    band: Band
    ranking: Ranking
    covered: np.ndarray

    @cached_property
    def known(self) -> np.ndarray:
        """Whether the wordnet has each neighbour."""
        return self.gold.codes[self.ranking.ids] >= 0

    def masks(self, k: int) -> np.ndarray:
        """The bits of every relation that each of the top `k` has to its test noun."""
        return self._top(self.gold.wordnet.relation_masks, k)

    def wu_palmer(self, k: int) -> np.ndarray:
        """NaN where the wordnet lacks the neighbour."""
        return self._top(self.gold.wordnet.wu_palmer_scores, k)

    def select(self, keep: np.ndarray) -> "Judged":
        ranking = Ranking(self.ranking.ids[keep], self.ranking.scores[keep])
        return Judged(self.gold, self.band.select(keep), ranking, self.covered[keep])

    @cached_property
    def _verdicts(self) -> dict[str, np.ndarray]:
        return {}

    @cached_property
    def _targets(self) -> np.ndarray:
        return self.gold.wordnet.codes(self.band.words)[:, None]

    def _top(self, verdict: Callable[[np.ndarray, np.ndarray], np.ndarray], k: int) -> np.ndarray:
        """Asks the wordnet only as deep as is needed, and only once."""
        ids, found = self.ranking.ids[:, :k], self._verdicts.get(verdict.__name__)
        if found is None or found.shape[1] < ids.shape[1]:
            found = verdict(self._targets, self.gold.codes[ids])
            self._verdicts[verdict.__name__] = found
        return found[:, :k]
