"""Arrays derived from an index's counts, kept on disk and opened by memory mapping."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from explorer import folders
from explorer.errors import StorageError
from explorer.files import replacing
from explorer.index import Index
from explorer.index.bundle import PLAIN, SMALL, Bundle, BundleWriter

Arrays = dict[str, np.ndarray]


class Shelf:
    """A build fills the index's `vectors` folder. Whatever is not there is derived again.

    A `compact` shelf is filled only with what is slow to derive.
    """

    def __init__(self, index: Index, *, filling: bool = False, compact: bool = False) -> None:
        self._index, self._filling, self._compact = index, filling, compact

    def get(self, name: str, compute: Callable[[], Arrays], *, slow: bool = False) -> Arrays:
        """`slow` arrays that the index lacks are kept in the user's cache."""
        own = self._index.folder / "vectors" / f"{name}.bin"
        if self._filling and (slow or not self._compact) and not own.exists():
            _save(own, compute(), SMALL if self._compact else PLAIN)
        if own.exists():
            return _load(own)
        if not slow:
            return compute()
        cached = folders.cache() / "vectors" / self._index.id / own.name
        with suppress(StorageError):
            return _load(cached)
        arrays = compute()
        with suppress(StorageError):
            _save(cached, arrays, PLAIN)
        return arrays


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
