"""Rolling copies of a project, kept apart from it so that they outlive its folder."""

import hashlib
import os
import re
import time
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from explorer import folders
from explorer.curation import store
from explorer.curation.history import History
from explorer.errors import StorageError
from explorer.files import replacing

LATEST_KEPT, DAYS_KEPT = 5, 14

_SECONDS_TO_WRITE = 3600
_NAME = re.compile(r"(\d{8}T\d{12}Z)-(\d+)\.thesaurus")
_STAMP = "%Y%m%dT%H%M%S%fZ"


class Backup(NamedTuple):
    time: datetime
    steps: int
    path: Path


def folder_of(project: Path) -> Path:
    place = hashlib.sha256(os.fsencode(project.resolve())).hexdigest()[:8]
    return folders.data() / "backups" / f"{project.stem[:40]}-{place}"


def backups_of(project: str | Path) -> list[Backup]:
    """The newest first. Each is an ordinary project file."""
    found = []
    with suppress(OSError):
        for path in folder_of(Path(project)).iterdir():
            if name := _NAME.fullmatch(path.name):
                made = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(made, int(name[2]), path))
    return sorted(found, reverse=True)


def back_up(project: Path, history: History) -> None:
    """Write a backup, and thin out the older ones.

    It is written from memory, so damage to the project's file cannot spread to its backups.
    """
    try:
        folder = folder_of(project)
    except OSError as error:
        raise StorageError(f"Cannot back up {project}: {error.strerror}.") from error
    with replacing(
        folder / f"{datetime.now(UTC):{_STAMP}}-{len(history.steps)}.thesaurus"
    ) as scratch:
        store.write(history, scratch)
    _thin_out(backups_of(project))
    for unfinished in folder.glob(".*"):  # What a killed process left.
        with suppress(OSError):
            if time.time() - unfinished.stat().st_mtime > _SECONDS_TO_WRITE:
                unfinished.unlink()


def _thin_out(backups: list[Backup]) -> None:
    last_of_day = {backup.time.date(): backup for backup in reversed(backups)}
    kept = {*backups[:LATEST_KEPT], *list(last_of_day.values())[-DAYS_KEPT:]}
    # A history only grows, so a longer one before a shorter is of a file that was overwritten.
    kept |= {old for new, old in pairwise(backups) if old.steps > new.steps}
    for backup in set(backups) - kept:
        with suppress(OSError):
            backup.path.unlink()
