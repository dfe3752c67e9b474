"""A model whose dimensions are contexts: one relation, or several side by side."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array, hstack

from explorer.executor import available_cores
from explorer.progress import Progress
from explorer.similarity.block import Block
from explorer.similarity.cells import unit_length
from explorer.similarity.model import Model, Pool, Terms
from explorer.similarity.ranking import Ranking
from explorer.similarity.settings import SINGLE, Measure
from explorer.similarity.vectors import SparseVectors


class SparseModel(Model):
    """Under cosine, `factors` say how much each block's products count, and `trust` scales the
    scores of each word as a neighbour."""

    thin_below = 10

    def __init__(
        self,
        key: str,
        pool: Pool,
        blocks: Sequence[Block],
        factors: Sequence[float] | None = None,
        trust: np.ndarray | None = None,
    ) -> None:
        super().__init__(key, pool)
        self.blocks, self.trust = blocks, trust
        self.factors = np.array(factors or [1] * len(blocks), np.float32)
        self.measure = blocks[0].settings.measure
        self._reach = blocks[0].postings.shape[1]

    @cached_property
    def covered(self) -> np.ndarray:
        return np.any([block.word_sums > 0 for block in self.blocks], axis=0)

    @cached_property
    def counts(self) -> csr_array:
        """Words x contexts, after the cut-offs."""
        everyone = np.arange(len(self.covered))
        return hstack([block.remaining(everyone) for block in self.blocks], format="csr")

    def weights(self, words: np.ndarray | None = None) -> csr_array:
        """The vectors of these words, or of all."""
        words = np.arange(len(self.covered)) if words is None else words
        with ThreadPoolExecutor(available_cores()) as threads:
            parts = list(threads.map(lambda block: block.rows(words), self.blocks))
        for part, factor in zip(parts, self.factors, strict=True):
            part.data *= np.sqrt(factor)
        return hstack(parts, format="csr")

    @cached_property
    def sizes(self) -> np.ndarray:
        """Lengths for cosine and half sums for Dice†, never zero."""
        sizes = self.combined([block.sizes for block in self.blocks])
        sizes = sizes / 2 if self.measure == Measure.DICE else np.sqrt(sizes)
        return np.where(sizes > 0, sizes, np.float32(1e-12))

    @cached_property
    def _scales(self) -> np.ndarray:
        scales = self.pool.eligible[: self._reach].astype(np.float32)
        if self.trust is not None:
            scales *= self.trust[: self._reach]
        return scales if self.measure == Measure.DICE else scales / self.sizes[: self._reach]

    def scores(self, word: int) -> np.ndarray:
        scores = self.combined([block.overlaps(word) for block in self.blocks])
        scores *= self._scales
        if self.measure == Measure.DICE:
            scores /= self.sizes[: self._reach] + self.sizes[word]
        else:
            scores /= self.sizes[word]
        return scores

    def combined(self, arrays: list[np.ndarray]) -> np.ndarray:
        """The weighted sum of an array for each block."""
        total = arrays[0] * self.factors[0]
        for array, factor in zip(arrays[1:], self.factors[1:], strict=True):
            total += array * factor
        return total

    def _top(self, words: np.ndarray, k: int, progress: Progress, scheduler: str | None) -> Ranking:
        return self._vectors.top(words, k, progress, scheduler=scheduler)

    def pair_scores(self, words: np.ndarray, others: np.ndarray) -> np.ndarray:
        """Under cosine, the score of each of very many pairs."""
        trust = 1 if self.trust is None else self.trust.take(others, mode="clip")
        return self._vectors.dots(words, others) * self.pool.eligible[others] * trust

    @cached_property
    def _vectors(self) -> SparseVectors:
        return SparseVectors.arrange(self.weights(), self.candidates, self.measure, self.trust)

    def occurrences(self, words: np.ndarray) -> np.ndarray:
        # Further kinds of context describe the same occurrences again.
        blocks = [block for block in self.blocks if block.counts.kind in SINGLE] or self.blocks
        return np.sum([block.counts.totals[words] for block in blocks], axis=0)

    def cosines(self, words: np.ndarray) -> np.ndarray:
        vectors = unit_length(self.weights(words))
        return (vectors @ vectors.T).toarray()

    def shared(self, word: int, other: int) -> list[Terms]:
        found = []
        for block, factor in zip(self.blocks, self.factors, strict=True):
            (ours, mine), (theirs, yours) = block.row(word), block.row(other)
            contexts, i, j = np.intersect1d(ours, theirs, assume_unique=True, return_indices=True)
            if self.measure == Measure.DICE:
                amounts = np.minimum(mine[i], yours[j]) / self.sizes[[word, other]].sum()
            else:
                amounts = factor * mine[i] * yours[j] / self.sizes[[word, other]].prod()
            found.append(Terms(block.counts, contexts, amounts))
        return found

    def parts(self, word: int, other: int) -> list[tuple[str, float]]:
        plain = sum(float(terms.amounts.sum()) for terms in self.shared(word, other))
        parts = [("shared contexts", plain)]
        if self.trust is not None and other < len(self.trust):
            parts.append(("rare or close to everything", plain * (float(self.trust[other]) - 1)))
        return parts
