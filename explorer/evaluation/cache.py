"""Rankings kept on disk between runs. Losing or damaging them costs only time."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from explorer import folders
from explorer.errors import StorageError
from explorer.files import replacing
from explorer.version import VERSION

MAX_BYTES = 1_000_000_000
Arrays = Sequence[np.ndarray]


def cached(key: str, words: np.ndarray, compute: Callable[[], Arrays]) -> Arrays:
    """What `compute` gave for this key and these word ids, now or on an earlier run."""
    name = hashlib.sha256(f"{VERSION} {key}".encode() + words.tobytes()).hexdigest()[:32]
    try:
        path = folders.cache() / "evaluation" / f"{name}.npz"
    except OSError:
        return compute()
    with suppress(OSError, ValueError, EOFError, BadZipFile), path.open("rb") as file:
        arrays = list(np.load(file).values())
        path.touch()
        return arrays
    computed = compute()
    with suppress(StorageError, OSError):
        with replacing(path) as scratch:
            np.savez(scratch, *computed)
        _prune(path.parent)
    return computed


def _prune(folder: Path) -> None:
    """Keep the files that were used last, up to `MAX_BYTES`."""
    files = {path: path.stat() for path in folder.iterdir()}
    size = 0
    for path in sorted(files, key=lambda path: -files[path].st_mtime_ns):
        size += files[path].st_size
        if size > MAX_BYTES:
            path.unlink()
