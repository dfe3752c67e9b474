"""The folder of an index: who may write in it, and how a build replaces the one before.

Each build writes a new generation beside the current one, and then points `index.json` at it.
A generation is deleted once it is neither current nor open anywhere.
"""

import json
import os
import re
import shutil
import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
lazy import fcntl

lazy from filelock import FileLock, Timeout

from explorer.errors import InputError, StorageError
from explorer.files import replacing
from explorer.folders import INDEX_MARKER
from explorer.index.bundle import damaged
from explorer.index.manifest import FORMAT, MANIFEST, VERSION, Manifest, read_json

POINTER = "index.json"
SHARDS = "shards"
_LOCK = "build.lock"
_MARKER_TEXT = "This folder is an index of Thesaurus Explorer. Move or copy it only as a whole.\n"
_GENERATION = re.compile(r"generation-(\d+)")
_SOURCE_FOLDER = re.compile(r"[0-9a-f]{24}")
# What file managers leave in a folder that their user takes to be empty.
_CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini", ".directory", ".gitkeep"}


class NewerIndex(StorageError):
    """A later release wrote this index."""


def current_generation(path: Path) -> Path:
    if not path.exists():
        raise InputError(path, "there is no such index")
    if not (path / POINTER).exists():
        if (path / INDEX_MARKER).exists():
            raise StorageError(
                f"The index {path} is not finished. If its build stopped, start it again."
            )
        raise InputError(path, f"this is not an index, which is a folder with a file {POINTER}")
    pointer = read_json(path / POINTER)
    if pointer.get("format") != FORMAT:
        raise InputError(path, f"this is not an index: its {POINTER} is not one of ours")
    version, generation = pointer.get("version"), str(pointer.get("generation"))
    if isinstance(version, int) and version > VERSION:
        raise NewerIndex(
            f"The index {path} has format {version}, and this release reads up to {VERSION}. "
            "Install a newer Thesaurus Explorer."
        )
    if version != VERSION or not _GENERATION.fullmatch(generation):
        raise damaged(path / POINTER, "names no version or generation")
    return path.absolute() / generation


class Lease:
    """Keeps builds from deleting a generation for as long as this object lives."""

    def __init__(self, generation: Path) -> None:
        descriptor = os.open(generation / MANIFEST, os.O_RDONLY)
        weakref.finalize(self, os.close, descriptor)
        # Windows needs no lock, since it refuses to delete an open file.
        if sys.platform != "win32":
            with suppress(OSError):  # Some network drives have no locks.
                fcntl.flock(descriptor, fcntl.LOCK_SH)


def _retire(generation: Path) -> None:
    """Delete a generation, unless somebody holds a lease on it."""
    manifest = generation / MANIFEST
    with suppress(OSError), ExitStack() as held:
        if sys.platform != "win32" and manifest.exists():
            fcntl.flock(held.enter_context(manifest.open("rb")), fcntl.LOCK_EX | fcntl.LOCK_NB)
        manifest.unlink(missing_ok=True)
        shutil.rmtree(generation)


class Store:
    """An index folder that this process alone may write in. Get one from `claim`."""

    def __init__(self, path: Path) -> None:
        self.path, self.shards = path, path / SHARDS

    @contextmanager
    def new_generation(self) -> Iterator[Path]:
        """An empty folder, which becomes the index if the block succeeds and vanishes if not."""
        folder = self.path / f"generation-{max(self._generations().values(), default=0) + 1}"
        self._retire_generations()
        folder.mkdir()
        try:
            yield folder
            _flush(folder)
            pointer = {"format": FORMAT, "version": VERSION, "generation": folder.name}
            with replacing(self.path / POINTER) as scratch:
                scratch.write_text(json.dumps(pointer, indent=1) + "\n", encoding="utf-8")
        except BaseException:
            if folder != self._current():
                shutil.rmtree(folder, ignore_errors=True)
            raise

    def tidy(self) -> None:
        """Delete the generations and shards that nobody can need any more."""
        self._retire_generations()
        needed: set[str] = set()
        for generation in self._generations():
            with suppress(StorageError):
                needed.update(source.shards for source in Manifest.read(generation).sources)
        for folder in self.shards.glob("*"):
            if _SOURCE_FOLDER.fullmatch(folder.name) and folder.name not in needed:
                shutil.rmtree(folder, ignore_errors=True)

    def _retire_generations(self) -> None:
        # Without a readable pointer, any generation may be the one that its owner wants back.
        if (current := self._current()) or not (self.path / POINTER).exists():
            for generation in self._generations().keys() - {current}:
                _retire(generation)

    def _current(self) -> Path | None:
        try:
            return current_generation(self.path)
        except InputError, StorageError:
            return None

    def _generations(self) -> dict[Path, int]:
        names = ((entry, _GENERATION.fullmatch(entry.name)) for entry in self.path.iterdir())
        return {entry: int(name[1]) for entry, name in names if name}


@contextmanager
def claim(path: Path) -> Iterator[Store]:
    """Take a folder that is new, empty or an index. Failures to write name their cause."""
    existed = path.exists()
    try:
        if existed:
            _refuse_others_files(path)
        path.mkdir(parents=True, exist_ok=True)
        with FileLock(path / _LOCK, timeout=0):
            try:
                if not (path / INDEX_MARKER).exists():
                    (path / INDEX_MARKER).write_text(_MARKER_TEXT, encoding="utf-8")
                yield Store(path.absolute())
            finally:
                _leave_if_empty(path, remove=not existed)
    except Timeout as error:
        raise StorageError(
            f"Another build is writing {path}. Wait for it to end, or choose another folder."
        ) from error
    except OSError as error:
        raise StorageError(f"Cannot write the index {path}: {error.strerror or error}.") from error


def _leave_if_empty(path: Path, remove: bool) -> None:
    """A first build that failed with nothing to resume from leaves no trace."""
    with suppress(OSError):
        (path / SHARDS).rmdir()
    with suppress(OSError):
        if {entry.name for entry in path.iterdir()} <= {INDEX_MARKER, _LOCK, *_CLUTTER}:
            for name in (INDEX_MARKER, _LOCK):
                (path / name).unlink(missing_ok=True)
            if remove:
                path.rmdir()


def _refuse_others_files(path: Path) -> None:
    if not path.is_dir():
        raise InputError(path, "this is a file; an index needs a folder of its own")
    try:
        current_generation(path)
    except NewerIndex:
        raise
    except (InputError, StorageError) as error:
        names = sorted({entry.name for entry in path.iterdir()} - _CLUTTER - {_LOCK})
        if names and INDEX_MARKER not in names:
            cause = f"this folder holds other files ({names[0]}); choose a new or empty folder"
            raise InputError(path, cause) from error


def _flush(folder: Path) -> None:
    """After a power cut, the pointer must not name files that never reached the disk."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
