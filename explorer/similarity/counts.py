"""The raw counts of one kind of context, by word and by context."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from explorer.corpus.relations import COORDINATION_SHARE
from explorer.errors import Unsupported
from explorer.index import Index
from explorer.memo import Memo
from explorer.similarity.settings import Settings
from explorer.similarity.shelf import Shelf, packed, unpacked


@dataclass(frozen=True)
class Counts:
    """`rows` is words x contexts, and `postings` the same cells as contexts x words.

    `shares` marks fractions, to which the cell cut-off has been applied already.
    """

    kind: str
    rows: csr_array
    transpose: Callable[[], csr_array]
    shares: bool = False

    @cached_property
    def postings(self) -> csr_array:
        return self.transpose()

    def of(self, word: int, contexts: np.ndarray) -> np.ndarray:
        """The word's counts in contexts that it is known to have."""
        cells = slice(*self.rows.indptr[word : word + 2])
        return self.rows.data[cells][np.searchsorted(self.rows.indices[cells], contexts)]

    def totals(self, words: np.ndarray) -> np.ndarray:
        starts, ends = self.rows.indptr[words], self.rows.indptr[words + 1]
        return np.array([self.rows.data[a:b].sum() for a, b in zip(starts, ends, strict=True)])


class CountStore:
    """An index's counts as each setting wants them, shared by all models of that index."""

    def __init__(self, index: Index, shelf: Shelf) -> None:
        self._index, self._shelf, self._memo = index, shelf, Memo(64)

    def get(self, kind: str, settings: Settings) -> Counts:
        if kind == "app" and settings.mutual_apposition:
            return self._memo.get((kind, "mutual"), self._mutual_apposition)
        if kind == "cnj" and settings.normalise_coordination:
            cutoff = settings.cell_cutoff
            return self._memo.get((kind, cutoff), lambda: self._coordination_shares(cutoff))
        return self._memo.get(kind, lambda: self._raw(kind))

    def _raw(self, kind: str) -> Counts:
        rows = self._index.counts(kind)

        def transpose() -> csr_array:
            return unpacked(self._shelf.get(f"postings-{kind}", lambda: packed(rows.T.tocsr())))

        return Counts(kind, rows, transpose)

    def _mutual_apposition(self) -> Counts:
        from_head = self._index.counts("app")
        both = (from_head + from_head.T).tocsr()
        return Counts("app", both, lambda: both)

    def _coordination_shares(self, cutoff: int) -> Counts:
        pairs = self._index.counts("cnj")
        if pairs.nnz and COORDINATION_SHARE.name not in self._index.kinds:
            raise Unsupported(
                "Normalising coordination needs the length of each list, which ready counts lack."
            )
        shares = self._index.counts(COORDINATION_SHARE.name).multiply(pairs >= max(cutoff, 1))
        return Counts("cnj", shares.tocsr(), lambda: shares.T.tocsr(), shares=True)
