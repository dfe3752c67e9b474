"""The project file: one SQLite database to which rows are only ever added.

It uses a rollback journal, not a write-ahead log, so that a saved project is a single file that
can be mailed, synchronised or kept on a network drive. No connection stays open between calls.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from explorer.curation.decisions import ACTIONS, STATES, VERDICTS, Decision, Step
from explorer.curation.history import Edition, History
from explorer.errors import StorageError

APPLICATION_ID = 0x54484553  # "THES"
FORMAT_VERSION = 1
SECONDS_TO_WAIT = 10.0  # for another window to finish writing

_TABLES = {
    "steps": """number INTEGER PRIMARY KEY, kind TEXT NOT NULL, author TEXT NOT NULL,
        time TEXT NOT NULL, reverts INTEGER NOT NULL, source TEXT NOT NULL""",
    "decisions": """id INTEGER PRIMARY KEY, action TEXT NOT NULL, subject TEXT NOT NULL,
        target TEXT NOT NULL, verdict TEXT NOT NULL, reason TEXT NOT NULL,
        definition TEXT NOT NULL, note TEXT NOT NULL, evidence TEXT NOT NULL,
        author TEXT NOT NULL, time TEXT NOT NULL, subject_label TEXT NOT NULL,
        target_label TEXT NOT NULL, created TEXT NOT NULL, wordnet TEXT NOT NULL,
        uid TEXT NOT NULL, step INTEGER NOT NULL REFERENCES steps, state TEXT NOT NULL""",
    "wordnets": "id TEXT PRIMARY KEY, name TEXT NOT NULL, language TEXT NOT NULL",
}
_COLUMNS = ", ".join(Decision._fields)
_as_decision = partial(tuple.__new__, Decision)  # Thrice as fast as `_make`.
_as_step = partial(tuple.__new__, Step)

_READ_ONLY = "the file or its folder is read-only. Save a copy in another folder and open that"
_CAUSES = {
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is missing, or you may not write there",
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk is full, failing or no longer connected",
    sqlite3.SQLITE_BUSY: "another window or program keeps it locked. Try again in a moment",
}


class DamagedProject(StorageError):
    """The file is no sound project. It has been left as it is."""

    def __init__(self, path: Path, advice: str = "") -> None:
        super().__init__(f"{path} is damaged, or is not a project. {advice}".strip())
        self.path = path


@contextmanager
def connect(path: Path, failure: str, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    """`failure` begins the message of any error, as in "Cannot open"."""
    # With the empty authority, a Windows network path is a path and not a host.
    address = f"{path.absolute().as_uri()}?mode={mode}"
    address = address if address.startswith("file:///") else address.replace("//", "////", 1)
    try:
        with closing(
            sqlite3.connect(address, SECONDS_TO_WAIT, isolation_level=None, uri=True)
        ) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StorageError(f"{failure} {path}: {cause}.") from error
        raise DamagedProject(path) from error


def create(path: Path) -> None:
    """Make an empty project, unless another window has just done so."""
    with suppress(OSError):  # Connecting reports it.
        path.parent.mkdir(parents=True, exist_ok=True)
    with connect(path, "Cannot create", "rwc") as db:
        db.execute("BEGIN IMMEDIATE")
        if db.execute("SELECT 1 FROM sqlite_master").fetchone():
            return
        for table, columns in _TABLES.items():
            db.execute(f"CREATE TABLE {table} ({columns})")
            for change in ("UPDATE", "DELETE"):
                db.execute(
                    f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                    "BEGIN SELECT RAISE(ABORT, 'the history is append-only'); END"
                )
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
        db.execute("COMMIT")


def is_blank(path: Path) -> bool:
    """Whether there is no file, or one that was never filled."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a closed folder)
        return True
    with connect(path, "Cannot open") as db:
        return db.execute("PRAGMA page_count").fetchone() == (0,)


def is_writable(path: Path) -> bool:
    effective = os.access in os.supports_effective_ids
    return all(os.access(each, os.W_OK, effective_ids=effective) for each in (path, path.parent))


def load(path: Path) -> History:
    with connect(path, "Cannot open") as db:
        db.execute("BEGIN")
        check(db, path)
        return catch_up(db, path, History())


def check(db: sqlite3.Connection, path: Path) -> None:
    _check_stamp(db, path)
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamagedProject(path)


def _check_stamp(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise DamagedProject(path)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise StorageError(
            f"{path} was saved by a newer Thesaurus Explorer (project format {version}; this one "
            f"reads {FORMAT_VERSION}). Upgrade to open it. The file has not been changed."
        )


def catch_up(db: sqlite3.Connection, path: Path, known: History) -> History:
    """`known` with what has been added to the file since; the same object if that is nothing."""
    _check_stamp(db, path)
    count = len(known.decisions)
    if count and _decisions(db, "id = ?", count) != known.decisions[-1:]:
        raise StorageError(
            f"{path} was replaced by another version while it was open. Save a copy of the "
            "project as this window has it, open the file again, and merge the copy into it."
        )
    query = "SELECT * FROM steps WHERE number > ? ORDER BY number"
    steps = list(map(_as_step, db.execute(query, (len(known.steps),))))
    if not steps:
        return known
    decisions = _decisions(db, "id > ?", count)
    history = known.copy()
    history.wordnets = {row[0]: Edition(*row) for row in db.execute("SELECT * FROM wordnets")}
    try:
        history.add_steps(steps)
        history.add(decisions)
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        raise DamagedProject(path) from error
    (last,) = db.execute("SELECT coalesce(max(id), 0) FROM decisions").fetchone()
    whole = (last, steps[-1].number) == (len(history.decisions), len(history.steps))
    if not whole or not _make_sense(decisions, len(history.steps)):
        raise DamagedProject(path)
    return history


def _decisions(db: sqlite3.Connection, condition: str, id: int) -> list[Decision]:
    query = f"SELECT {_COLUMNS} FROM decisions WHERE {condition} ORDER BY id"
    return list(map(_as_decision, db.execute(query, (id,))))


def _make_sense(decisions: list[Decision], steps: int) -> bool:
    kinds = {(decision.action, decision.verdict, decision.state) for decision in decisions}
    numbers = {decision.step for decision in decisions}
    known = all(a in ACTIONS and v in VERDICTS and s in STATES for a, v, s in kinds)
    return known and all(number in range(1, steps + 1) for number in numbers)


def append(db: sqlite3.Connection, saved: History, history: History) -> None:
    """Write what `history` has beyond `saved`."""
    marks = ", ".join("?" * len(Decision._fields))
    db.executemany("INSERT OR IGNORE INTO wordnets VALUES (?, ?, ?)", history.wordnets.values())
    db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", history.steps[len(saved.steps) :])
    db.executemany(
        f"INSERT INTO decisions ({_COLUMNS}) VALUES ({marks})",
        history.decisions[len(saved.decisions) :],
    )


def write(history: History, path: Path) -> None:
    """A new file with this history. It comes from memory, so it is sound whatever the original."""
    create(path)
    with connect(path, "Cannot write") as db:
        db.execute("BEGIN IMMEDIATE")
        append(db, History(), history)
        db.execute("COMMIT")


def salvage(path: Path, after: int) -> Iterator[Decision]:
    """Each decision past the first `after` that can still be read from a damaged file."""
    with suppress(StorageError), connect(path, "Cannot open") as db:
        db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that was cut short.
        misses = 0
        while misses < 1000:
            after, misses = after + 1, misses + 1
            with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
                for decision in _decisions(db, "id = ?", after):
                    misses = 0
                    if _make_sense([decision._replace(step=1)], 1):
                        yield decision
