"""The raw counts of one kind of context, by word and by context."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

import numpy as np
from scipy.sparse import csr_array

from explorer.corpus.relations import COORDINATION_SHARE
from explorer.errors import Unsupported
from explorer.index import Index
from explorer.memo import Memo
from explorer.similarity.cells import keep_cells, per_cell
from explorer.similarity.settings import SINGLE, Settings
from explorer.similarity.shelf import Shelf, packed, unpacked

Labeller = Callable[[np.ndarray], list[str]]
_FEW_WORDS = 256


class Counts:
    """`rows` is words x contexts, and `postings` the same cells as contexts x words.

    Cells under `floor` have been left out. None marks fractions, which no cut-off applies to.
    """

    def __init__(
        self, kind: str, rows: Callable[[], csr_array], labels: Labeller, floor: int | None = 1
    ) -> None:
        self.kind, self._rows, self.labels, self.floor = kind, rows, labels, floor

    @classmethod
    def of_matrix(
        cls, kind: str, rows: csr_array, labels: Labeller, floor: int | None = 1
    ) -> Counts:
        return cls(kind, lambda: rows, labels, floor)

    @cached_property
    def rows(self) -> csr_array:
        return self._rows()

    @cached_property
    def postings(self) -> csr_array:
        return self.rows.T.tocsr()

    @cached_property
    def totals(self) -> np.ndarray:
        """The sum of each word's counts."""
        return self.rows @ np.ones(self.rows.shape[1], self.rows.dtype)

    def reversed(self) -> Counts:
        """For contexts that are nouns: the same cells, seen from the context."""
        return Counts(self.kind, lambda: self.postings, self.labels, self.floor)

    def cutoff(self, settings: Settings) -> int:
        return 0 if self.floor is None else max(self.floor, settings.cell_cutoff)

    def row(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        """A word's contexts and its count in each."""
        cells = slice(*self.rows.indptr[word : word + 2])
        return self.rows.indices[cells], self.rows.data[cells]

    def between(self, words: np.ndarray, contexts: np.ndarray) -> np.ndarray:
        """The count of each pair; zero for context -1."""
        distinct, places = np.unique(words, return_inverse=True)
        if len(distinct) > _FEW_WORDS:
            rows = self.rows[distinct]
            numbers, columns, counts = (
                per_cell(rows, np.arange(len(distinct))),
                rows.indices,
                rows.data,
            )
        else:
            each = [self.row(word) for word in distinct.tolist()]
            numbers = np.repeat(np.arange(len(each)), [len(counts) for _, counts in each])
            columns, counts = (np.concatenate(part) for part in zip(*each, strict=True))
        if not len(counts):
            return np.zeros(len(words))
        keys, wanted = numbers << 32 | columns, places << 32 | contexts
        at = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
        return np.where(keys[at] == wanted, counts[at], 0)

    def thinned(self, cells: int) -> Counts:
        """A copy with the lowest floor that leaves at most so many cells."""
        rows, floor = self.rows, 1
        while np.count_nonzero(rows.data >= floor) > cells:
            floor += 1 + floor // 4
        return Counts.of_matrix(self.kind, keep_cells(rows, rows.data >= floor), self.labels, floor)


class _Stored(Counts):
    """Straight from the index, so that a query reads only its own word's cells."""

    def __init__(self, kind: str, index: Index, shelf: Shelf) -> None:
        super().__init__(kind, partial(index.counts, kind), partial(index.labels, kind))
        self._shelf, self._read_row = shelf, lru_cache(16)(partial(index.row, kind))

    @cached_property
    def postings(self) -> csr_array:
        if self.kind not in SINGLE:
            return self.rows.T.tocsr()
        return unpacked(
            self._shelf.get(f"postings-{self.kind}", lambda: packed(self.rows.T.tocsr()))
        )

    def row(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        return super().row(word) if "rows" in vars(self) else self._read_row(word)


class CountStore:
    """An index's counts as each setting wants them, shared by all models of that index."""

    def __init__(self, index: Index, shelf: Shelf) -> None:
        self._index, self._shelf, self._memo = index, shelf, Memo(64)

    def raw(self, kind: str) -> Counts:
        return self._memo.get(kind, lambda: _Stored(kind, self._index, self._shelf))

    def get(self, kind: str, settings: Settings) -> Counts:
        if kind == "app" and settings.mutual_apposition:
            return self._memo.get((kind, "mutual"), self._mutual_apposition)
        if kind == "cnj" and settings.normalise_coordination:
            cutoff = settings.cell_cutoff
            return self._memo.get((kind, cutoff), lambda: self._coordination_shares(cutoff))
        return self.raw(kind)

    def _mutual_apposition(self) -> Counts:
        from_head = self.raw("app")
        return Counts.of_matrix("app", from_head.rows + from_head.postings, from_head.labels)

    def _coordination_shares(self, cutoff: int) -> Counts:
        """The cell cut-off is about how often a pair was seen, so it applies to the raw counts."""
        pairs = self.raw("cnj")
        if pairs.rows.nnz and COORDINATION_SHARE.name not in self._index.kinds:
            raise Unsupported(
                "Normalising coordination needs the length of each list, which ready counts lack."
            )
        shares = self._index.counts(COORDINATION_SHARE.name).multiply(pairs.rows >= max(cutoff, 1))
        return Counts.of_matrix("cnj", shares.tocsr(), pairs.labels, floor=None)
