"""What every model answers, whatever its vectors are made of."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from explorer.progress import Progress
from explorer.similarity.counts import Counts
from explorer.similarity.ranking import Ranking, best_scores

# Below this, loading the compiled kernel takes longer than ranking word by word.
MANY_WORDS = 200


@dataclass(frozen=True)
class Pool:
    """The words that may be neighbours. `alphabetical` has all ids, and breaks ties."""

    eligible: np.ndarray
    alphabetical: np.ndarray

    @cached_property
    def places(self) -> np.ndarray:
        places = np.empty(len(self.alphabetical), np.int32)
        places[self.alphabetical] = np.arange(len(places), dtype=np.int32)
        return places


class Terms(NamedTuple):
    """The contexts of one kind that two words share, and what each adds to their score."""

    counts: Counts
    contexts: np.ndarray
    amounts: np.ndarray


class Model(ABC):
    """Words are ids of the index. `key` is equal for models that rank alike."""

    # With fewer occurrences than this, a word's neighbours are seldom right.
    thin_below = 0

    def __init__(self, key: str, pool: Pool) -> None:
        self.key, self.pool = key, pool

    @property
    @abstractmethod
    def covered(self) -> np.ndarray:
        """For each word, whether it has a vector."""

    @cached_property
    def candidates(self) -> np.ndarray:
        """The words that can be neighbours, in alphabetical order."""
        order = self.pool.alphabetical
        return order[(self.pool.eligible & self.covered)[order]].astype(np.int32)

    @abstractmethod
    def scores(self, word: int) -> np.ndarray:
        """The word's score with ids from 0 up, zero for those that cannot be neighbours."""

    @property
    def plain(self) -> Model:
        """The vectors themselves, without any re-ranking."""
        return self

    def nearest(self, word: int, k: int) -> Ranking:
        """One word's neighbours. Needs no compiled code, so the first query does not wait."""
        return self.best(word, self.scores(word), k)

    def best(self, word: int, scores: np.ndarray, k: int) -> Ranking:
        """Rank the word's `scores`, of which its own is set to zero."""
        scores[word : word + 1] = 0
        return best_scores(scores, k, self.pool.places, self.pool.alphabetical)

    def top(
        self,
        words: np.ndarray,
        k: int,
        progress: Progress | None = None,
        *,
        scheduler: str | None = None,
    ) -> Ranking:
        """The same neighbours for many words, on all cores. Advances by one for each word."""
        words, progress = np.asarray(words), progress or Progress()
        if len(words) >= MANY_WORDS or scheduler:
            return self._top(words, k, progress, scheduler)
        found = Ranking.empty(len(words), k)
        for row, word in enumerate(words.tolist()):
            found.fill(row, self.nearest(word, k))
            progress.advance()
        return found

    @abstractmethod
    def _top(self, words: np.ndarray, k: int, progress: Progress, scheduler: str | None) -> Ranking:
        """`top` in bulk."""

    def occurrences(self, words: np.ndarray) -> np.ndarray | None:
        """How often each word was seen in this model's relations, if it is made of counts."""
        return None

    def estimates(self, word: int | np.ndarray, others: np.ndarray) -> np.ndarray | None:
        """The probability that each of `others` is a synonym, hyponym, hypernym or co-hyponym."""
        return None

    @abstractmethod
    def cosines(self, words: np.ndarray) -> np.ndarray:
        """The plain cosine of every pair of these words, which all have a vector."""

    def shared(self, word: int, other: int) -> list[Terms]:
        """Empty for a model whose dimensions are not contexts."""
        return []

    @abstractmethod
    def parts(self, word: int, other: int) -> list[tuple[str, float]]:
        """Named amounts that add up to the pair's score."""
