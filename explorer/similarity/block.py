"""One relation's share of a model's vectors."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.sparse import csr_array

from explorer.memo import Memo
from explorer.similarity.cells import column_sums, keep_cells, per_cell, row_sums, with_data
from explorer.similarity.counts import Counts
from explorer.similarity.settings import SINGLE, Measure, Settings, Weight
from explorer.similarity.shelf import Arrays, packed, unpacked
from explorer.similarity.weights import SMOOTHING, weigh

# In the further kinds of `best`, weights below this change no list but take half of the time.
_FAINT = 0.8


@dataclass(frozen=True)
class Block:
    """Weights are kept by context only. A word's own are worked out when it is the query.

    So other settings cost one pass over the counts, and no transposition. A word or context that
    the model drops has a sum of zero. `sizes` has each word's sum of squares, or for Dice† its
    plain sum. `postings` stops at the last word that can be a neighbour.
    """

    counts: Counts
    settings: Settings
    postings: csr_array
    word_sums: np.ndarray
    context_sums: np.ndarray
    total: float
    cutoff: int
    sizes: np.ndarray
    _last: Memo = field(default_factory=lambda: Memo(1))

    @classmethod
    def restore(cls, counts: Counts, settings: Settings, arrays: Arrays) -> Block:
        sums = arrays["word_sums"], arrays["context_sums"], arrays["total"].item()
        return cls(
            counts, settings, unpacked(arrays), *sums, arrays["cutoff"].item(), arrays["sizes"]
        )

    def remaining(self, words: np.ndarray) -> csr_array:
        """The counts of these words that pass the cut-offs and limits."""
        rows = self.counts.rows[words]
        return keep_cells(rows, self._kept(rows.data, per_cell(rows, words), rows.indices))

    def rows(self, words: np.ndarray) -> csr_array:
        rows = self.remaining(words)
        weights = self._weigh(rows.data, per_cell(rows, words), rows.indices)
        return keep_cells(with_data(rows, weights), weights != 0)

    def row(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        """Contexts and weights, as `rows` has them, without the cost of making a matrix."""
        contexts, counts = self.counts.row(word)
        kept = self._kept(counts, word, contexts)
        weights = self._weigh(counts[kept], word, contexts[kept])
        return contexts[kept][weights != 0], weights[weights != 0]

    def overlaps(self, word: int) -> np.ndarray:
        """The word's dot product with each other word, or for Dice† their sum of minima."""
        # A relation's own column and the combination ask for the same word in turn.
        return self._last.get(word, lambda: self._overlaps(word))

    def _overlaps(self, word: int) -> np.ndarray:
        contexts, weights = self.row(word)
        lists = self.postings[contexts]
        if self.settings.measure == Measure.DICE:
            np.minimum(lists.data, per_cell(lists, weights), out=lists.data)
            weights = np.ones_like(weights)
        return weights @ lists

    def _kept(
        self, counts: np.ndarray, words: np.ndarray | int, contexts: np.ndarray
    ) -> np.ndarray:
        modelled = (self.word_sums[words] > 0) & (self.context_sums[contexts] > 0)
        return modelled & (counts >= self.cutoff)

    def _weigh(
        self, counts: np.ndarray, words: np.ndarray | int, contexts: np.ndarray
    ) -> np.ndarray:
        sums = self.word_sums[words], self.context_sums[contexts]
        return _weights(self.counts.kind, self.settings, counts, *sums, self.total)


def weigh_together(
    relations: Sequence[Counts], postings: Sequence[csr_array], settings: Settings, reach: int
) -> list[Arrays]:
    """What `Block.restore` needs, for relations whose probabilities are taken over all of them.

    `postings` are the cells of each that remain after the cut-offs.
    """
    word_sums = np.sum([column_sums(cells) for cells in postings], axis=0).astype(np.float32)
    power = SMOOTHING if settings.weight == Weight.SMOOTHED else 1
    all_context_sums = [row_sums(cells) ** power for cells in postings]
    total = sum(sums.sum() for sums in all_context_sums)
    blocks = []
    for counts, cells, sums in zip(relations, postings, all_context_sums, strict=True):
        context_sums = sums.astype(np.float32)
        by_cell = word_sums[cells.indices], per_cell(cells, context_sums)
        weights = _weights(counts.kind, settings, cells.data, *by_cell, total)
        terms = weights if settings.measure == Measure.DICE else np.square(weights)
        sizes = column_sums(with_data(cells, terms)).astype(np.float32)
        kept = keep_cells(with_data(cells, weights), (weights != 0) & (cells.indices < reach))
        arrays = packed(kept) | {"shape": np.array([cells.shape[0], reach]), "sizes": sizes}
        arrays |= {"word_sums": word_sums, "context_sums": context_sums, "total": np.array([total])}
        blocks.append(arrays | {"cutoff": np.array([counts.cutoff(settings)])})
    return blocks


def _weights(
    kind: str,
    settings: Settings,
    counts: np.ndarray,
    words: np.ndarray,
    contexts: np.ndarray,
    total: float,
) -> np.ndarray:
    weights = weigh(settings.weight, counts, words, contexts, total)
    if settings.reranks and kind not in SINGLE:
        weights *= weights >= _FAINT
    return np.maximum(weights, 0, out=weights) if settings.measure == Measure.DICE else weights
