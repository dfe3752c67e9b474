"""Bringing back a project that is damaged or gone."""

import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from explorer.curation import backups, store
from explorer.curation.decisions import APPLIED, SALVAGE, Decision, Step
from explorer.curation.draft import Draft
from explorer.curation.history import Edition, History
from explorer.curation.project import Project
from explorer.errors import StorageError
from explorer.files import replacing


class Restored(NamedTuple):
    """How many decisions came from the backup, and how many later ones from the damaged file."""

    from_backup: int
    salvaged: int
    set_aside: Path | None


def restore(path: str | Path) -> Restored:
    """Rebuild a project from its newest sound backup and whatever else can still be read.

    The damaged file is kept beside it under another name.
    """
    path = Path(path).absolute()
    with suppress(store.DamagedProject):
        if path.exists() and store.load(path):
            raise StorageError(f"{path} is sound. To get something from a backup, merge it.")
    saved = _newest_backup(path)
    draft = Draft(saved, Step(0, SALVAGE, "", ""), None)
    for decision in store.salvage(path, Decision, len(saved.decisions)):
        draft.record(decision, decision.state)
    if not draft.history.decisions:
        raise StorageError(f"There is no backup of {path}, and no decision can be read from it.")
    draft.history.wordnets |= {edition.id: edition for edition in store.salvage(path, Edition)}
    draft.finish()
    stamp = f"{datetime.now(UTC):%Y%m%dT%H%M%S}"
    aside = path.with_name(f"{path.name}.damaged-{stamp}") if path.exists() else None
    with replacing(path) as scratch:
        store.write(draft.history, scratch)
        if aside:
            shutil.copy2(path, aside)
    return Restored(len(saved.decisions), len(draft.decisions), aside)


def missed_backup(project: Project) -> backups.Backup | None:
    """The newest backup with decisions that the project lacks. Merging it brings them back.

    There is one if the file was deleted and made anew, or overwritten by another version of it.
    """
    found = backups.backups_of(project.path)
    with suppress(StorageError):
        project.refresh()  # Another window may have made the newest.
    known = {decision.uid for decision in project.history.decisions}
    for backup in found:
        with suppress(StorageError):
            last = store.last_decision(backup.path)
            if last and last.uid not in known:
                shared = store.load(backup.path).shareable()
                if any(d.state == APPLIED and d.uid not in known for d in shared):
                    return backup
    return None


def _newest_backup(path: Path) -> History:
    for backup in backups.backups_of(path):
        with suppress(store.DamagedProject):
            return store.load(backup.path)
    return History()
