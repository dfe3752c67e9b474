"""The project file: one SQLite database to which rows are only ever added.

It uses a rollback journal, not a write-ahead log, so that a saved project is a single file that
can be mailed, synchronised or kept on a network drive. No connection stays open between calls.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from zlib import crc32

from explorer.curation.decisions import Decision, Step
from explorer.curation.history import Edition, History, without_collector
from explorer.errors import StorageError

APPLICATION_ID = 0x54484553  # "THES"
FORMAT_VERSION = 1
SECONDS_TO_WAIT = 10.0  # for another window to finish writing


_TABLES = {Step: "steps", Decision: "decisions", Edition: "wordnets"}
_MOST_MISSES = 1000  # unreadable rows in a row, after which a damaged file is taken to end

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
            sqlite3.connect(address, timeout=SECONDS_TO_WAIT, isolation_level=None, uri=True)
        ) as db:
            db.execute("PRAGMA trusted_schema = OFF")
            if mode != "ro":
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
        for kind, table in _TABLES.items():
            columns = ", ".join(
                f"{name} {'INTEGER' if type is int else 'TEXT'} NOT NULL"
                for name, type in (*kind.__annotations__.items(), ("checksum", int))
            )
            db.execute(f"CREATE TABLE {table} ({columns}, position INTEGER PRIMARY KEY)")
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
        db.execute("PRAGMA page_count")  # Rolls back a creation that was interrupted.
        return path.stat().st_size == 0


def is_writable(path: Path) -> bool:
    effective = os.access in os.supports_effective_ids
    return all(os.access(each, os.W_OK, effective_ids=effective) for each in (path, path.parent))


@without_collector()
def load(path: Path) -> History:
    with connect(path, "Cannot open") as db:
        db.execute("BEGIN")
        history = catch_up(db, path, History())
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedProject(path)
        return history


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
    if count and _read(db, Decision, "= ?", count) != known.decisions[-1:]:
        raise StorageError(
            f"{path} was replaced by another version while it was open. Save a copy of the "
            "project as this window has it, open the file again, and merge the copy into it."
        )
    steps, decisions = _read(db, Step, "> ?", len(known.steps)), _read(db, Decision, "> ?", count)
    if not steps and not decisions:
        return known
    # A row that has vanished has no checksum to fail, so both tables vouch for each other.
    numbers = range(len(known.steps) + 1, len(known.steps) + len(steps) + 1)
    if [s.number for s in steps] != list(numbers) or sum(s.size for s in steps) != len(decisions):
        raise DamagedProject(path)
    history = known.copy()
    history.wordnets = {edition.id: edition for edition in _read(db, Edition, "> ?", 0)}
    history.add_steps(steps)
    history.add(decisions)
    return history


def _checksums(kind: type[Step | Decision | Edition], rows: Iterable[tuple]) -> Iterator[int]:
    """SQLite notices a broken page, but not a changed letter."""
    template = "\0".join(["%s"] * len(kind._fields))
    return map(crc32, map(str.encode, map(template.__mod__, rows)))


def _read[Row: (Step, Decision, Edition)](
    db: sqlite3.Connection, kind: type[Row], condition: str, position: int
) -> list[Row]:
    def select(columns: str) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM {_TABLES[kind]} WHERE position {condition}"
        return db.execute(f"{query} ORDER BY position", (position,))

    # Twice as fast as `_make`.
    rows = list(map(partial(tuple.__new__, kind), select(", ".join(kind._fields))))
    if list(zip(_checksums(kind, rows))) != select("checksum").fetchall():
        raise sqlite3.DatabaseError("a row does not match its checksum")
    return rows


def append(db: sqlite3.Connection, saved: History, history: History) -> None:
    """Write what `history` has beyond `saved`."""
    _insert(db, Edition, [new for new in history.wordnets.values() if new.id not in saved.wordnets])
    _insert(db, Step, history.steps[len(saved.steps) :])
    _insert(db, Decision, history.decisions[len(saved.decisions) :])


def _insert(
    db: sqlite3.Connection, kind: type[Step | Decision | Edition], rows: Sequence[tuple]
) -> None:
    query = f"INSERT INTO {_TABLES[kind]} VALUES ({'?, ' * len(kind._fields)}?, NULL)"
    checked = zip(rows, _checksums(kind, rows), strict=True)
    db.executemany(query, ((*row, checksum) for row, checksum in checked))


def last_decision(path: Path) -> Decision | None:
    with connect(path, "Cannot open", "ro") as db:
        (last,) = db.execute("SELECT max(position) FROM decisions").fetchone()
        return next(iter(_read(db, Decision, "= ?", last)), None)


def write(history: History, path: Path) -> None:
    """A new file with this history. It comes from memory, so it is sound whatever the original."""
    create(path)
    with connect(path, "Cannot write") as db:
        db.execute("BEGIN IMMEDIATE")
        append(db, History(), history)
        db.execute("COMMIT")


def salvage[Row: (Step, Decision, Edition)](
    path: Path, kind: type[Row], after: int = 0
) -> Iterator[Row]:
    """Each row past the first `after` that can still be read from a damaged file."""
    with suppress(StorageError), connect(path, "Cannot open", "ro") as db:
        db.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a file that was cut short.
        misses = 0
        while misses < _MOST_MISSES:
            after, misses = after + 1, misses + 1
            with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
                if rows := _read(db, kind, "= ?", after):
                    misses = 0
                    yield from rows
