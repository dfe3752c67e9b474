"""A model of dense vectors under cosine: second-order proximity, or imported embeddings."""

from functools import cached_property

import numpy as np

from explorer.progress import Progress
from explorer.similarity.model import Model, Pool
from explorer.similarity.ranking import Ranking, best_scores

_SCORES_AT_ONCE = 8_000_000


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.float64))[:, None]
    return (vectors / np.where(lengths > 0, lengths, 1)).astype(np.float32)


class DenseModel(Model):
    """`vectors` has a row of unit length for each of `words`, which are ids in rising order."""

    def __init__(self, key: str, pool: Pool, words: np.ndarray, vectors: np.ndarray) -> None:
        super().__init__(key, pool)
        self.words, self.vectors = words, vectors
        self._rows = np.full(len(pool.eligible), -1, np.int32)
        self._rows[words] = np.arange(len(words))
        self._eligible = pool.eligible[words].astype(np.float32)

    @cached_property
    def covered(self) -> np.ndarray:
        return self._rows >= 0

    def scores(self, word: int) -> np.ndarray:
        scores = np.zeros(self.words.max(initial=0) + 1, np.float32)
        if self.covered[word]:
            scores[self.words] = self.vectors @ self.vectors[self._rows[word]] * self._eligible
        return scores

    def _top(self, words: np.ndarray, k: int, progress: Progress, scheduler: str | None) -> Ranking:
        """Always on this machine, where BLAS uses every core."""
        found = Ranking.empty(len(words), k)
        step = max(1, _SCORES_AT_ONCE // max(len(self.words), 1))
        for start in range(0, len(words), step):
            rows = self._rows[words[start : start + step]]
            known = np.flatnonzero(rows >= 0)
            block = self.vectors[rows[known]] @ self.vectors.T
            block *= self._eligible
            block[np.arange(len(known)), rows[known]] = 0
            for at, scores in zip((start + known).tolist(), block, strict=True):
                found.fill(at, best_scores(scores, k, self._places, self.pool.alphabetical))
            progress.advance(len(rows))
        return found

    @cached_property
    def _places(self) -> np.ndarray:
        return self.pool.places[self.words]

    def cosines(self, words: np.ndarray) -> np.ndarray:
        vectors = self.vectors[self._rows[words]]
        return vectors @ vectors.T

    def parts(self, word: int, other: int) -> list[tuple[str, float]]:
        if not self.covered[[word, other]].all():
            return [("cosine", 0.0)]
        ours, theirs = self.vectors[self._rows[[word, other]]]
        return [("cosine", float(ours @ theirs))]
