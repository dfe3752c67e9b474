"""Nothing is ever lost: kills, two writers, bad disks and bad files."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from explorer.curation import backups, recovery, store
from explorer.curation.decisions import Proposal, Refused
from explorer.curation.project import Project
from explorer.errors import StorageError
from tests.curation.pets import DOODLE, DOODLE_ID, JOEKEL, standing

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, user ids and resource limits")

# Forking from one small process spares 200 interpreter start-ups.
KILLER = """
import itertools, os, random, signal, sys, time
from explorer.curation import project as projects
from explorer.curation.decisions import Proposal

projects.SECONDS_BETWEEN_BACKUPS = 0.02
chance, acknowledged, interrupted = random.Random(5), set(), 0
for round in range(200):
    path = f"{sys.argv[1]}/{round // 20}.thesaurus"
    acknowledged = acknowledged if round % 20 else set()
    reading, writing = os.pipe()
    if not (pid := os.fork()):
        project = projects.Project.open(path)
        for n in itertools.count():
            project.decide([Proposal("word", f"{round}.{n}{half}").defer() for half in "ab"])
            os.write(writing, f"{round}.{n}\\n".encode())
    os.close(writing)
    with open(reading) as pipe:
        first = pipe.readline() if round % 4 else ""  # A quarter die while opening or creating.
        time.sleep(chance.uniform(0, 0.012))
        os.kill(pid, signal.SIGKILL)
        assert os.waitpid(pid, 0)[1] == signal.SIGKILL
        acknowledged |= set((first + pipe.read()).split())
    interrupted += os.path.exists(path + "-journal")
    words = {decision.subject for decision in projects.Project.open(path).decisions()}
    assert {word + "a" for word in acknowledged} <= words, "a decision was lost"
    assert all(word[:-1] + half in words for word in words for half in "ab"), "half a step"
    for backup in projects.backups.backups_of(path)[:1]:
        projects.store.load(backup.path)
print(interrupted)
"""


def defer(project, *words):
    for word in words:
        project.decide(Proposal("word", word).defer(note="n" * 300))


@posix
def test_every_acknowledged_decision_survives_200_kills(tmp_path):
    run = subprocess.run([sys.executable, "-c", KILLER, tmp_path], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert int(run.stdout) > 10, "too few kills fell inside a transaction to prove anything"


def test_two_windows_see_each_other_and_cannot_close_a_cycle_between_them(project, net):
    other = Project.open(project.path, author="editor-b")
    project.decide(Proposal("hypernym", "dog", "cat").accept(), net)
    with pytest.raises(Refused, match="cycle"):
        other.decide(Proposal("hypernym", "cat", "dog").accept(), net)
    other.decide(JOEKEL.accept(), net)
    assert project.refresh()
    assert not project.refresh()
    assert standing(project) == standing(other)


def test_writers_at_the_same_time_lose_nothing(project):
    projects = [project, project, Project.open(project.path)]
    threads = [
        threading.Thread(target=defer, args=(each, *(f"{at}.{n}" for n in range(25))))
        for at, each in enumerate(projects)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(Project.open(project.path).decisions()) == 75


def test_a_locked_project_says_so(project, monkeypatch):
    monkeypatch.setattr(store, "SECONDS_TO_WAIT", 0.01)
    with closing(sqlite3.connect(project.path)) as db:
        db.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match=r"Nothing was saved .* keeps it locked"):
            defer(project, "hond")
    assert project.decisions() == []


@contextmanager
def as_ordinary_user():
    """File permissions do not bind root."""
    before = os.geteuid()
    os.seteuid(before or 65534)
    try:
        yield
    finally:
        os.seteuid(before)


@posix
def test_a_project_in_a_read_only_folder_opens_and_refuses_to_pretend(filled, tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(filled.path, folder))
        path.chmod(0o666)
        path.parent.chmod(0o555)
        with as_ordinary_user():
            project = Project.open(path)
            assert not project.writable
            with pytest.raises(StorageError, match=r"Nothing was saved .* read-only"):
                defer(project, "hond")
            with pytest.raises(StorageError, match=r"Cannot create .* may not write there"):
                Project.open(path.with_name("new.thesaurus"))
        project.save_copy(tmp_path / "copy.thesaurus")
    assert Project.open(tmp_path / "copy.thesaurus").history.decisions == filled.history.decisions


@contextmanager
def room_for(size):
    import resource

    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.getsignal(signal.SIGXFSZ)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@posix
def test_a_full_disk_refuses_the_decision_and_keeps_the_rest(filled):
    before, long = standing(filled), Proposal("word", "lang").defer(note="n" * 20_000)
    with room_for(filled.path.stat().st_size), pytest.raises(StorageError, match="disk is full"):
        filled.decide(long)
    assert standing(filled) == before == standing(Project.open(filled.path))
    filled.decide(long)
    assert len(Project.open(filled.path).decisions()) == len(before) + 1


def test_a_backup_that_fails_does_not_fail_the_decision(project, home):
    (home / "data").mkdir(exist_ok=True)
    (home / "data" / "backups").write_text("in the way")
    defer(project, "hond")
    project.close()
    assert "Cannot write" in project.backup_error
    assert len(Project.open(project.path).decisions()) == 1


def test_a_newer_file_is_left_alone(filled):
    with closing(sqlite3.connect(filled.path)) as db:
        db.execute(f"PRAGMA user_version = {store.FORMAT_VERSION + 1}")
    content = filled.path.read_bytes()
    for attempt in (Project.open, recovery.restore, lambda _: defer(filled, "hond")):
        with pytest.raises(StorageError, match="newer Thesaurus Explorer"):
            attempt(filled.path)
    assert filled.path.read_bytes() == content


def test_other_files_are_not_taken_for_projects(tmp_path):
    (tmp_path / "letter").write_text("Geachte heer,\n" * 100)
    (tmp_path / "short").write_text("x")
    with closing(sqlite3.connect(tmp_path / "database")) as db:
        db.execute("CREATE TABLE addresses (name)")
    for path in list(tmp_path.iterdir()):
        content = path.read_bytes()
        with pytest.raises(StorageError, match=r"not a project.*no backup"):
            Project.open(path)
        with pytest.raises(StorageError, match="no decision can be read"):
            recovery.restore(path)
        assert path.read_bytes() == content
    with pytest.raises(StorageError, match="Cannot open"):
        Project.open(tmp_path)
    with pytest.raises(StorageError, match="There is no project"):
        Project.open(tmp_path / "typo.thesaurus", create=False)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(100) + data[100:],
        lambda data: data[:-4096] + bytes(4096),
        # Every copy, since SQLite may leave a stale one in a page's free space.
        lambda data: data.replace(b"word17", b"w\xffrd17"),
        lambda data: data.replace(b"word17", b"word71"),
    ],
    ids=["emptied", "cut", "header", "page", "not text", "one word"],
)
def test_a_damaged_project_is_refused_and_restored_whole(project, damage):
    defer(project, *(f"word{n}" for n in range(40)))
    project.close()
    project.path.write_bytes(damaged := damage(project.path.read_bytes()))
    with pytest.raises(StorageError, match=r"is damaged.*There is a backup"):
        Project.open(project.path)
    assert recovery.restore(project.path).set_aside.read_bytes() == damaged
    assert Project.open(project.path).history.decisions == project.history.decisions


def test_what_is_newer_than_the_backup_is_salvaged_from_the_damaged_file(project):
    defer(project, "first")
    project.close()
    defer(project, *(f"word{n}" for n in range(59)))
    project.path.write_bytes(project.path.read_bytes()[:-4096])
    restored = recovery.restore(project.path)
    assert restored.from_backup == 1
    assert 48 <= restored.salvaged < 60
    assert standing(Project.open(project.path)) < standing(project)


def test_random_damage_is_noticed_or_harmless(filled, tmp_path):
    chance, sound, path = random.Random(1), filled.path.read_bytes(), tmp_path / "hit.thesaurus"
    used = [at for at, byte in enumerate(sound) if byte]
    for at in chance.sample(used, 400):
        path.write_bytes(
            sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)]) + sound[at + 1 :]
        )
        try:
            opened = Project.open(path)
        except StorageError:
            continue
        assert vars(opened.history) == vars(filled.history)


def test_a_file_that_is_replaced_or_removed_while_open_loses_nothing(project, tmp_path):
    defer(project, "een")
    older = project.path.read_bytes()
    defer(project, "twee")
    project.path.write_bytes(older)
    with pytest.raises(StorageError, match="replaced by another version"):
        defer(project, "drie")
    project.path.unlink()
    with pytest.raises(StorageError, match="missing"):
        defer(project, "drie")
    project.save_copy(tmp_path / "rescued.thesaurus")
    assert len(Project.open(tmp_path / "rescued.thesaurus").decisions()) == 2
    with pytest.raises(StorageError, match="exists already"):
        project.save_copy(tmp_path / "rescued.thesaurus")
    project.close()
    recovery.restore(project.path)
    assert len(Project.open(project.path).decisions()) == 2


def test_backups_roll_and_keep_the_last_of_each_day(project):
    folder = backups.folder_of(project.path)
    folder.mkdir(parents=True)
    for hours in range(6, 24 * 30, 6):
        time = datetime.now(UTC).replace(hour=0) - timedelta(hours=hours)
        (folder / f"{time:%Y%m%dT%H%M%S%f}Z-0.thesaurus").touch()
    for n in range(8):
        defer(project, f"word{n}")
        project.close()
    kept = backups.backups_of(project.path)
    assert [backup.steps for backup in kept] == [8, 7, 6, 5, 4] + [0] * 13
    assert {backup.time.hour for backup in kept[5:]} == {18}
    assert standing(Project.open(kept[0].path)) == standing(project)


def test_the_backups_of_an_overwritten_project_outlast_those_of_its_successor(filled):
    filled.close()
    filled.path.unlink()
    for n in range(8):
        with Project.open(filled.path) as successor:
            defer(successor, f"word{n}")
    assert max(backup.steps for backup in backups.backups_of(filled.path)) == 12


def test_the_file_itself_refuses_to_forget(filled):
    with closing(sqlite3.connect(filled.path)) as db, pytest.raises(sqlite3.Error, match="append"):
        db.execute("DELETE FROM decisions")


def test_a_project_of_format_1_opens(net, tmp_path):
    """The fixture is never made again. A new format adds a fixture of its own."""
    project = Project.open(shutil.copy(Path(__file__).with_name("format-1.thesaurus"), tmp_path))
    assert len(project.decisions()) == 11
    assert project.decision(DOODLE).created == DOODLE_ID
    assert project.extend(net).synset(DOODLE_ID).members == ("doodle", "labradoedel")
    assert project.rejected("winst") == {"verlies", "hodn"}
    assert project.note("hond") == "twee betekenissen"
    project.redo(net)
    assert project.decision(Proposal("hypernym", "cad", "person")).reason == "te grof"
