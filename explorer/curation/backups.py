"""Rolling copies of a project, kept apart from it so that they outlive its folder."""

import hashlib
import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from explorer import folders
from explorer.curation import store
from explorer.errors import StorageError
from explorer.files import replacing

LATEST_KEPT, DAYS_KEPT = 5, 14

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
                time = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(time, int(name[2]), path))
    return sorted(found, reverse=True)


def back_up(project: Path) -> None:
    """Copy the project if it is sound, and thin out the older copies."""
    with store.connect(project, "Cannot back up") as db:
        db.execute("BEGIN")
        store.check(db, project)
        (steps,) = db.execute("SELECT coalesce(max(number), 0) FROM steps").fetchone()
        try:
            path = folder_of(project) / f"{datetime.now(UTC):{_STAMP}}-{steps}.thesaurus"
        except OSError as error:
            raise StorageError(f"Cannot back up {project}: {error.strerror}.") from error
        with replacing(path) as scratch, store.connect(scratch, "Cannot write", "rwc") as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            db.backup(copy)
    _thin_out(backups_of(project))


def _thin_out(backups: list[Backup]) -> None:
    last_of_day = {backup.time.date(): backup for backup in reversed(backups)}
    kept = {*backups[:LATEST_KEPT], *list(last_of_day.values())[-DAYS_KEPT:]}
    # A history only grows, so a longer one before a shorter is of a file that was overwritten.
    kept |= {old for new, old in pairwise(backups) if old.steps > new.steps}
    for backup in set(backups) - kept:
        with suppress(OSError):
            backup.path.unlink()
