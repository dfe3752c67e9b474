"""Sparse vectors laid out for the exact neighbours of many words at once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csc_array, csr_array

from explorer.executor import open_executor
from explorer.progress import Progress
from explorer.similarity.cells import per_cell, row_sums, unit_length, with_data
from explorer.similarity.ranking import Ranking, best_keys
lazy from explorer.similarity.kernel import pair_dots, signatures, top_keys

_BLOCK = 512


@dataclass(frozen=True)
class SparseVectors:
    """`rows` has every word's vector, and `columns` those of the candidates, by context.

    For cosine both are of unit length, so a score is a dot product.
    """

    rows: csr_array
    columns: csc_array
    candidates: np.ndarray
    dice: bool

    @classmethod
    def arrange(
        cls,
        weights: csr_array,
        candidates: np.ndarray,
        measure: str,
        trust: np.ndarray | None = None,
    ) -> SparseVectors:
        """`candidates` are the ids of the words that may be neighbours, in alphabetical order.

        `trust` scales each word's cosines as a neighbour.
        """
        if measure == "dice":
            rows = with_data(weights, np.maximum(weights.data, 0))
        else:
            rows = unit_length(weights)
        columns = rows[candidates]
        if trust is not None:
            columns.data *= per_cell(columns, trust[candidates])
        return cls(rows, columns.tocsc(), candidates.astype(np.int32), measure == "dice")

    @cached_property
    def places(self) -> np.ndarray:
        """For each word its place among the candidates, or -1."""
        places = np.full(self.rows.shape[0], -1, np.int32)
        places[self.candidates] = np.arange(len(self.candidates))
        return places

    @cached_property
    def halves(self) -> np.ndarray:
        if not self.dice:
            return np.ones(self.rows.shape[0], np.float32)
        return np.maximum(row_sums(self.rows) / 2, 1e-30).astype(np.float32)

    @cached_property
    def candidate_halves(self) -> np.ndarray:
        return self.halves[self.candidates]

    def top(
        self, words: np.ndarray, k: int, progress: Progress, *, scheduler: str | None = None
    ) -> Ranking:
        """Neighbours on all cores, or on a cluster. Advances by one for each word."""
        found = Ranking.empty(len(words), k)
        if not (len(self.candidates) and len(words) and k):
            progress.advance(len(words))
            return found
        order = self._batch_order(words)
        size = _BLOCK * (1 + len(words) // 200_000)
        blocks = [order[start : start + size] for start in range(0, len(words), size)]
        jobs = (words[block] for block in blocks)
        k = min(k, len(self.candidates))
        with open_executor(scheduler=scheduler, processes=False) as executor:
            results = executor.map(_top_block, jobs, self, k, progress=progress)
            for block, (ids, scores) in zip(blocks, results, strict=True):
                found.ids[block, :k], found.scores[block, :k] = ids, scores
                progress.advance(len(block))
        return found

    def dots(self, words: np.ndarray, others: np.ndarray) -> np.ndarray:
        """The dot product of each pair. Quickest if the pairs of one word stand together."""
        pairs = words.astype(np.int32), others.astype(np.int32)
        return pair_dots(_parts(self.rows), self.rows.shape[1], *pairs)

    def _batch_order(self, words: np.ndarray) -> np.ndarray:
        lengths = np.diff(self.columns.indptr)
        floor = np.sort(lengths)[-41:].min(initial=len(self.candidates))
        heavy = np.flatnonzero(lengths >= max(floor, 1))
        heavy = heavy[np.argsort(-lengths[heavy])][:41]
        bit = np.zeros(len(lengths), np.int64)
        bit[heavy] = 1 << (62 - np.arange(len(heavy)))
        return np.argsort(-signatures(_parts(self.rows), words.astype(np.int32), bit, lengths))


def _top_block(words: np.ndarray, vectors: SparseVectors, k: int) -> Ranking:
    keys = top_keys(
        _parts(vectors.rows),
        _parts(vectors.columns),
        words.astype(np.int32),
        vectors.places[words],
        vectors.halves[words],
        vectors.candidate_halves,
        k,
        vectors.dice,
    )
    return best_keys(keys, k, vectors.candidates)


def _parts(matrix: csr_array | csc_array) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Read-only like a mapped file, so that numba compiles one version for both."""
    indptr, indices, data = (
        np.asarray(a).view() for a in (matrix.indptr, matrix.indices, matrix.data)
    )
    for part in (indptr, indices, data):
        part.flags.writeable = False
    return indptr, indices, data
