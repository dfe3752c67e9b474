"""The files inside folders, archives and compressed files, each as a stream of bytes."""

import io
import os
import stat
import tarfile
import zipfile
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from xopen import xopen

from explorer.corpus import limits
from explorer.errors import ExplorerError, InputError
from explorer.folders import INDEX_MARKER

HEAD_BYTES = 1 << 16
_COMPRESSIONS = {
    b"\x1f\x8b": "gz",
    b"\xfd7zXZ\0": "xz",
    b"\x28\xb5\x2f\xfd": "zst",
    b"\x50\x2a\x4d\x18": "zst",  # a skippable frame, as pzstd writes first
    **{b"BZh%d1AY&SY" % level: "bz2" for level in range(1, 10)},
}
_MAGIC = tuple(_COMPRESSIONS)
# Office documents are zip files too.
_OFFICE = {
    "word/document.xml": "word",
    "xl/workbook.xml": "excel",
    "META-INF/manifest.xml": "other",
}


class Member(io.RawIOBase):
    """A file whose `head` can be looked at before it is read."""

    def __init__(
        self, name: str, stream: IO[bytes], count: Callable[[int], None], office: str | None = None
    ) -> None:
        self.name, self.office, self._stream, self._count = name, office, stream, count
        self._ended = False
        self.head = self._unread = self._more(HEAD_BYTES)

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        if size < 0:
            return self.whole()
        if not self._unread:
            return self._more(size)
        data, self._unread = self._unread[:size], self._unread[size:]
        return data

    def readinto(self, buffer: Any) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def whole(self) -> bytes:
        blocks, size = [], 0
        while block := self.read(1 << 20):
            blocks.append(block)
            if (size := size + len(block)) > limits.DOCUMENT_BYTES:
                limit = limits.DOCUMENT_BYTES >> 20
                raise InputError(self.name, f"over the limit of {limit} MB for its kind; split it")
        return b"".join(blocks)

    def _more(self, size: int) -> bytes:
        if self._ended:
            return b""
        try:
            data = self._stream.read(size)
        except Exception as error:
            raise unreadable(self.name, error) from error
        self._ended = len(data) < size
        self._count(len(data))
        return data


@dataclass(frozen=True)
class File:
    """A file on disk. `name` starts with the name of the input that it was found under."""

    path: str  # pathlib would double the time that a million small files take
    name: str
    size: int
    identity: tuple[int, int] | str

    def open(self) -> IO[bytes]:
        return open(self.path, "rb")  # noqa: PTH123


def is_clutter(name: str) -> bool:
    """What file managers, editors and version control leave behind."""
    return name.startswith((".", "~$", "__MACOSX")) or name.endswith(("~", ".bak", ".orig"))


def files_under(path: Path) -> list[File]:
    """In the order of their names, and each once, however many links lead to it."""
    found: list[File] = []
    seen: set[tuple[int, int] | str] = set()
    waiting = [(str(path), path.name)]
    while waiting:
        here, name = waiting.pop()
        # Names are shown and stored, so they must be text even where the disk's are not.
        name = name.encode(errors="replace").decode()
        try:
            status = os.stat(here)  # noqa: PTH116
            identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(here)
            if identity in seen:
                continue
            seen.add(identity)
            if stat.S_ISREG(status.st_mode):
                found.append(File(here, name, status.st_size, identity))
            elif stat.S_ISDIR(status.st_mode):
                entries = {entry.name: entry.path for entry in os.scandir(here)}
                if INDEX_MARKER not in entries:
                    names = (n for n in sorted(entries, reverse=True) if not is_clutter(n))
                    waiting += [(entries[n], f"{name}/{n}") for n in names]
        except FileNotFoundError:
            continue  # a link that leads nowhere
        except OSError as error:
            raise unreadable(name, error) from error
    return found


class Unpacker:
    """Yields the members of a file, however it is packed, and knows how far it has come."""

    def __init__(self, file: File) -> None:
        self._file, self._unpacked = file, 0
        self._stream: IO[bytes] | None = None

    def position(self, before: int) -> int:
        """How many bytes have been read from disk, with `before` for earlier files."""
        reading = self._stream and not self._stream.closed
        return before + (self._stream.tell() if self._stream and reading else self._file.size)

    def __iter__(self) -> Iterator[Member]:
        try:
            self._stream = self._file.open()
        except OSError as error:
            raise unreadable(self._file.name, error) from error
        with self._stream:
            yield from self._members(self._file.name, self._stream, 0)

    def _count(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > max(limits.FREE_EXPANSION_BYTES, limits.EXPANSION * self._file.size):
            cause = f"it unpacks to over {limits.EXPANSION} times its size, which no corpus does"
            raise InputError(self._file.name, cause)

    def _members(self, name: str, stream: IO[bytes], depth: int) -> Iterator[Member]:
        if depth > limits.ARCHIVE_DEPTH:
            raise InputError(name, f"packed more than {limits.ARCHIVE_DEPTH} times over")
        member = Member(name, stream, self._count)
        if member.head.startswith(_MAGIC):
            kind = next(k for magic, k in _COMPRESSIONS.items() if member.head.startswith(magic))
            with _damage(name):
                inner = xopen(io.BufferedReader(member), "rb", threads=0, format=kind)
            yield from self._members(name, inner, depth + 1)
        elif member.head.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            yield from self._zipped(name, io.BytesIO(member.whole()) if depth else stream, depth)
        elif member.head[257:262] == b"ustar":
            with _damage(name), tarfile.open(fileobj=member, mode="r|", bufsize=1 << 16) as archive:
                while entry := archive.next():
                    archive.members.clear()  # type: ignore[attr-defined]  # or it keeps millions
                    if entry.isfile() and (file := archive.extractfile(entry)):
                        yield from self._entry(name, entry.name, file, depth)
        else:
            yield member

    def _zipped(self, name: str, stream: IO[bytes], depth: int) -> Iterator[Member]:
        with _damage(name), zipfile.ZipFile(stream) as archive:
            if parts := _OFFICE.keys() & archive.namelist():
                stream.seek(0)
                yield Member(name, stream, self._count, _OFFICE[max(parts)])
                return
            for entry in archive.infolist():
                if entry.flag_bits & 1:
                    raise InputError(name, "the archive has a password; unpack it first")
                if not entry.is_dir():
                    with archive.open(entry) as inner:
                        yield from self._entry(name, entry.filename, inner, depth)

    def _entry(self, archive: str, name: str, stream: IO[bytes], depth: int) -> Iterator[Member]:
        steps = [s for s in name.encode(errors="replace").decode().split("/") if s.strip(".")]
        if not any(map(is_clutter, steps)):
            yield from self._members("/".join([archive, *steps]), stream, depth + 1)


def members_of(files: Iterable[File]) -> Generator[Member]:
    for file in files:
        yield from Unpacker(file)


def unreadable(name: str, error: Exception) -> Exception:
    """Every decompressor has errors of its own, and they all mean the same."""
    if isinstance(error, ExplorerError):
        return error
    if isinstance(error, OSError) and error.strerror:
        return InputError(name, error.strerror.lower())
    return InputError(name, f"the file is damaged or cut short ({error})")


@contextmanager
def _damage(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise unreadable(name, error) from error
