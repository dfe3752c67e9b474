"""Arrays derived from an index's counts, kept on disk and opened by memory mapping."""

from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from explorer import folders
from explorer.errors import StorageError
from explorer.files import replacing
from explorer.index import Index
from explorer.index.bundle import PLAIN, SMALL, Bundle, BundleWriter

Arrays = dict[str, np.ndarray]


class Keep(IntEnum):
    """Where arrays are worth keeping. Each level includes those before it."""

    IN_FULL_INDEX = 0
    IN_CACHE = 1  # The user's, if the index lacks them.
    IN_COMPACT_INDEX = 2


class Shelf:
    """A build fills the index's `vectors` folder. Whatever is not there is derived again."""

    def __init__(self, index: Index, *, filling: bool = False, compact: bool = False) -> None:
        self._index, self._filling, self._compact = index, filling, compact

    def get(
        self, name: str, compute: Callable[[], Arrays], keep: Keep = Keep.IN_FULL_INDEX
    ) -> Arrays:
        own = self._index.folder / "vectors" / f"{name}.bin"
        wanted = self._filling and (keep is Keep.IN_COMPACT_INDEX or not self._compact)
        if wanted and not own.exists():
            _save(own, compute(), SMALL if self._compact else PLAIN)
        if own.exists():
            return _load(own)
        if self._filling or keep < Keep.IN_CACHE:
            return compute()
        with suppress(OSError, StorageError):
            return _load(self._cache / own.name)
        arrays = compute()
        with suppress(OSError, StorageError):
            _save(self._cache / own.name, arrays, PLAIN)
        return arrays

    @property
    def _cache(self) -> Path:
        return folders.cache() / "vectors" / self._index.id


def _load(path: Path) -> Arrays:
    bundle = Bundle(path)
    return {name: bundle[name].reshape(shape) for name, shape in bundle.about.items()}


def _save(path: Path, arrays: Arrays, level: int) -> None:
    with replacing(path) as scratch:
        writer = BundleWriter(level, path.parent)
        for name, array in arrays.items():
            writer.add(name, array.ravel())
        writer.save(scratch, {name: array.shape for name, array in arrays.items()})


def packed(matrix: csr_array) -> Arrays:
    shape = np.array(matrix.shape)
    return {"data": matrix.data, "indices": matrix.indices, "indptr": matrix.indptr, "shape": shape}


def unpacked(arrays: Arrays) -> csr_array:
    parts = arrays["data"], arrays["indices"], arrays["indptr"]
    return csr_array(parts, shape=tuple(arrays["shape"]))
