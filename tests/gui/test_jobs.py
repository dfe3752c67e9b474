import os
import signal
import threading
import time

import psutil
import pytest
from PySide6.QtCore import QObject

from explorer.errors import Cancelled, InputError
from explorer.gui.corpora.worker import WorkerDied, run_apart
from explorer.gui.jobs import Runner
from explorer.progress import Progress


def test_only_the_newest_request_is_answered(qapp, settle):
    owner, gate, answers = QObject(), threading.Event(), []
    runner = Runner(owner)
    runner.run(lambda progress: gate.wait() and "first", answers.append)
    runner.run(lambda progress: "second", answers.append)
    runner.run(lambda progress: "third", answers.append)
    gate.set()
    settle()
    assert answers == ["third"]


def test_a_fault_of_ours_reaches_the_gui_thread(qtbot, settle):
    owner = QObject()
    with qtbot.captureExceptions() as caught:
        Runner(owner).run(lambda progress: 1 / 0, print)
        settle()
    assert [kind for kind, *_ in caught] == [ZeroDivisionError]


def chat(progress):
    progress.stage("Reading", 2)
    progress.warn("stray file")
    return os.getpid()


def refuse(progress):
    raise InputError("a.conllu", "no tokens", 7)


def die(progress):
    os.kill(os.getpid(), signal.SIGTERM)


def hang(progress):
    progress.warn(str(os.getpid()))
    time.sleep(600)


def test_a_worker_relays_status_warnings_and_result():
    statuses, warnings = [], []
    pid = run_apart(chat, Progress(on_status=statuses.append, on_warning=warnings.append))
    assert pid != os.getpid()
    assert ([status.stage for status in statuses], warnings) == (["Reading"], ["stray file"])


def test_an_error_keeps_its_file_and_line():
    with pytest.raises(InputError, match=r"a\.conllu, line 7: no tokens"):
        run_apart(refuse, Progress())


def test_a_dead_worker_is_an_error():
    with pytest.raises(WorkerDied):
        run_apart(die, Progress())


def test_cancel_ends_a_worker_that_never_looks_up():
    pids = []
    with pytest.raises(Cancelled):
        run_apart(hang, Progress(on_warning=pids.append, cancelled=lambda: bool(pids)))
    assert not psutil.pid_exists(int(pids[0]))
