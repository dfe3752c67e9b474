"""Named one-dimensional arrays in one file, checked against damage as they are read.

The file holds the arrays, then a JSON table of contents, then that table's length and CRC-32.
An array is a run of blocks with a CRC-32 each. Plain blocks are mapped into memory. Packed
blocks are compressed one by one, so that a slice costs only the blocks that it touches.
"""

import json
import mmap
import shutil
import struct
from compression import zstd
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import numpy as np
from zlib_ng.zlib_ng import crc32

from explorer.errors import StorageError

PLAIN, FAST, SMALL = 0, 1, 17
_BLOCK_BYTES = 1 << 18
_SPOOL_BYTES = 1 << 24
_ALIGNMENT = 64
_TAIL = struct.Struct("<QI")


def damaged(path: Path, cause: str) -> StorageError:
    return StorageError(f"The index is damaged: {path} {cause}. Build it again.")


@dataclass
class _Spool:
    """An array that is still growing."""

    file: IO[bytes]
    pending: np.ndarray
    level: int
    rising: bool
    length: int = 0
    content: int = 0
    ends: list[int] = field(default_factory=list)
    checksums: list[int] = field(default_factory=list)

    def extend(self, values: np.ndarray) -> None:
        self.length += len(values)
        values = np.ascontiguousarray(values, self.pending.dtype)
        if len(self.pending):
            values = np.concatenate([self.pending, values])
        step = _BLOCK_BYTES // values.itemsize
        whole = len(values) - len(values) % step
        for start in range(0, whole, step):
            self.write(values[start : start + step])
        self.pending = values[whole:].copy()

    def write(self, block: np.ndarray) -> None:
        data = _pack(block, self.level, self.rising) if self.level else block.tobytes()
        self.file.write(data)
        self.content = crc32(block.data, self.content)
        self.ends.append(self.file.tell())
        self.checksums.append(crc32(data))


class BundleWriter:
    """Collects arrays, in as many instalments as the caller likes, in bounded memory.

    `level` is PLAIN, FAST or SMALL. Large arrays wait in the folder `scratch`, if there is one.
    """

    def __init__(self, level: int = PLAIN, scratch: Path | None = None) -> None:
        self._level, self._scratch = level, scratch
        self._spools: dict[str, _Spool] = {}

    def add(self, name: str, values: np.ndarray, *, rising: bool = False) -> None:
        """Append to an array. `rising` packs runs of rising, non-negative integers tighter."""
        if name not in self._spools:
            in_memory, folder = (_SPOOL_BYTES, str(self._scratch)) if self._scratch else (0, None)
            file = SpooledTemporaryFile(in_memory, dir=folder)  # noqa: SIM115
            self._spools[name] = _Spool(file, values[:0].copy(), self._level, rising)
        self._spools[name].extend(values)

    def length(self, name: str) -> int:
        return self._spools[name].length

    def write(self, target: IO[bytes], about: Any = None) -> None:
        """Write the whole file. `about` is anything that JSON can hold."""
        arrays = {}
        for name, spool in self._spools.items():
            with spool.file:
                if len(spool.pending):
                    spool.write(spool.pending)
                target.write(bytes(0 if self._level else -target.tell() % _ALIGNMENT))
                arrays[name] = {
                    "type": spool.pending.dtype.str,
                    "length": spool.length,
                    "content": spool.content,
                    "rising": spool.rising,
                    "start": target.tell(),
                    "ends": spool.ends,
                    "checksums": spool.checksums,
                }
                spool.file.seek(0)
                shutil.copyfileobj(spool.file, target, _BLOCK_BYTES)
        contents = {"packed": bool(self._level), "arrays": arrays, "about": about}
        table = json.dumps(contents, separators=(",", ":")).encode()
        target.write(table + _TAIL.pack(len(table), crc32(table)))

    def save(self, path: Path, about: Any = None) -> None:
        with path.open("wb") as target:
            self.write(target, about)


class Bundle:
    """A file of read-only arrays. Any number of threads may read it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        length, checksum = _TAIL.unpack(self._bytes(-_TAIL.size, _TAIL.size))
        table = self._bytes(-_TAIL.size - length, length)
        if not table or crc32(table) != checksum:
            raise damaged(path, "has changed since it was written")
        contents = json.loads(table)
        self.about: Any = contents["about"]
        self.packed: bool = contents["packed"]
        self._arrays: dict[str, Any] = contents["arrays"]
        self._checked: set[tuple[str, int]] = set()
        self._whole: dict[str, np.ndarray] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._arrays

    def __getitem__(self, name: str) -> np.ndarray:
        """The whole array, kept for the next caller."""
        if name not in self._whole:
            self._whole[name] = self.read(name)
        return self._whole[name]

    def length(self, name: str) -> int:
        return self._arrays[name]["length"]

    def signature(self, name: str) -> tuple[int, int]:
        """An array's length and the CRC-32 of its values, however they are packed."""
        return self.length(name), self._arrays[name]["content"]

    def read(self, name: str, start: int = 0, stop: int | None = None) -> np.ndarray:
        if name in self._whole:
            return self._whole[name][start:stop]
        array = self._arrays[name]
        dtype = np.dtype(array["type"])
        start, stop = int(start), array["length"] if stop is None else int(stop)
        if start >= stop:
            return np.empty(0, dtype)
        step = _BLOCK_BYTES // dtype.itemsize
        numbers = range(start // step, (stop - 1) // step + 1)
        if not self.packed:
            for number in numbers:
                if (name, number) not in self._checked:
                    self._block(name, number)
                    self._checked.add((name, number))
            offset = array["start"] + start * dtype.itemsize
            return np.frombuffer(self._mapped, dtype, stop - start, offset)
        blocks = [_unpack(self._block(name, n), dtype, array["rising"]) for n in numbers]
        values = blocks[0] if len(blocks) == 1 else np.concatenate(blocks)
        values.flags.writeable = False
        return values[start - numbers[0] * step : stop - numbers[0] * step]

    def check(self) -> None:
        """Raise `StorageError` unless every byte is as it was written."""
        for name, array in self._arrays.items():
            for number in range(len(array["ends"])):
                self._block(name, number)

    def _block(self, name: str, number: int) -> bytes | memoryview:
        array = self._arrays[name]
        start = array["start"] + (array["ends"][number - 1] if number else 0)
        stop = array["start"] + array["ends"][number]
        data = self._bytes(start, stop - start) if self.packed else self._mapped[start:stop]
        if crc32(data) != array["checksums"][number]:
            raise damaged(self.path, "has changed since it was written")
        return data

    @cached_property
    def _mapped(self) -> memoryview:
        try:
            with self.path.open("rb") as file:
                return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        except OSError as error:
            raise self._unreadable(error) from error

    def _bytes(self, start: int, count: int) -> bytes:
        # A build reads thousands of shards, too many to keep open.
        try:
            with self.path.open("rb", buffering=0) as file:
                if start < 0 and (start := start + file.seek(0, 2)) < 0:
                    raise damaged(self.path, "is cut short")
                file.seek(start)
                return file.read(count)
        except OSError as error:
            raise self._unreadable(error) from error

    def _unreadable(self, error: OSError) -> StorageError:
        if isinstance(error, FileNotFoundError):
            return damaged(self.path, "is missing")
        return StorageError(f"Cannot read {self.path}: {error.strerror}.")


def _pack(block: np.ndarray, level: int, rising: bool) -> bytes:
    if rising:
        # Twice the step up from the value before, or twice the value and one where a run starts.
        values = block.view(f"u{block.itemsize}")
        block = values * 2 + 1
        np.copyto(block[1:], np.diff(values) * 2, where=values[1:] >= values[:-1])
    # High bytes are much alike, so each byte of the numbers goes in a plane of its own.
    planes = block.view(np.uint8).reshape(-1, block.itemsize).T
    return zstd.compress(planes.tobytes(), level)


def _unpack(data: bytes | memoryview, dtype: np.dtype, rising: bool) -> np.ndarray:
    planes = np.frombuffer(zstd.decompress(data), np.uint8).reshape(dtype.itemsize, -1)
    block = np.stack(list(planes), axis=1).view(f"u{dtype.itemsize}").ravel()
    if rising:
        starts = np.flatnonzero(planes[0] & 1 == 1)
        block >>= 1
        block[starts[1:]] -= np.add.reduceat(block, starts, dtype=block.dtype)[:-1]
        np.cumsum(block, out=block)
    return block.view(dtype)
