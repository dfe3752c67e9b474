"""The files behind the paths that a user gives: in folders, in archives, compressed."""

import importlib.util
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import IO, cast

lazy import wn
lazy from xopen import xopen

from explorer.errors import InputError, Unsupported
from explorer.wordnet.limits import EXPANSION_FLOOR, MAX_EXPANSION, MAX_FILE_BYTES

_CHUNK = 1 << 20
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)


def installed_name(source: Path) -> str | None:
    """`omw-nl:1.4` for `wn:omw-nl:1.4`, and None for a path."""
    name = str(source)
    return name[3:] if name.startswith("wn:") and not source.exists() else None


def files_of(source: Path) -> list[Path]:
    """Hidden files and folders are left out."""
    if source.is_dir():
        inside = (path for path in source.rglob("*") if path.is_file())
        return sorted(path for path in inside if not _hidden(path.relative_to(source)))
    if not source.exists():
        raise InputError(source, "there is no such file or folder")
    return [source]


def fingerprint(source: Path) -> list[object]:
    """Changes whenever what the source holds may have changed."""
    if installed_name(source) is not None:
        if importlib.util.find_spec("wn") is None:
            raise Unsupported(f"To open {source}, install the Python package wn.")
        files = [path for path in [Path(wn.config.database_path)] if path.exists()]
    else:
        files = files_of(source)
    stats = [(path.resolve(), path.stat()) for path in files]
    return [source.name, *((path, stat.st_size, stat.st_mtime_ns) for path, stat in stats)]


def streams(file: Path) -> Generator[tuple[str, Bounded]]:
    """The name and expanded content of the file, or of each file in it if it is an archive."""
    try:
        budget = Budget(file)
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as archive:
                for name in sorted(archive.namelist()):
                    if not name.endswith("/") and not _hidden(Path(name)):
                        with archive.open(name) as member:
                            yield f"{file}/{name}", Bounded(member, budget)
            return
        # Not every decompressor can rewind.
        with xopen(file, "rb", threads=0) as stream:
            is_tar = stream.read(262)[257:] == b"ustar"
        with xopen(file, "rb", threads=0) as stream:
            if not is_tar:
                yield str(file), Bounded(stream, budget)
                return
            bounded = cast(IO[bytes], Bounded(stream, budget))
            with tarfile.open(fileobj=bounded, mode="r|") as tar:
                for entry in tar:
                    content = tar.extractfile(entry) if entry.isfile() else None
                    if content and not _hidden(Path(entry.name)):
                        yield f"{file}/{entry.name}", Bounded(content, Budget(file))
    except (*_DAMAGE, RuntimeError) as error:
        raise _unreadable(file, error) from error


class Budget:
    """How many more bytes one file on disk may expand to."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.left = min(MAX_FILE_BYTES, max(EXPANSION_FLOOR, MAX_EXPANSION * file.stat().st_size))


class Bounded:
    """A stream that refuses to expand past its budget, and names its file when it is damaged."""

    def __init__(self, stream: IO[bytes], budget: Budget) -> None:
        self._stream, self._budget = stream, budget

    def read(self, size: int) -> bytes:
        try:
            data = self._stream.read(size)
        except Exception as error:  # each decompressor has exceptions of its own
            raise _unreadable(self._budget.file, error) from error
        self._budget.left -= len(data)
        if self._budget.left < 0:
            limit = f"{MAX_FILE_BYTES >> 30} GB, or {MAX_EXPANSION} times its compressed size"
            raise InputError(self._budget.file, f"this is larger than the limit of {limit}")
        return data

    def chunks(self) -> Iterator[bytes]:
        return iter(lambda: self.read(_CHUNK), b"")


def _hidden(path: Path) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in path.parts)


def _unreadable(file: Path, error: Exception) -> Exception:
    if isinstance(error, InputError):
        return error
    return InputError(file, f"this cannot be read ({getattr(error, 'strerror', None) or error})")
