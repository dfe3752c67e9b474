import operator
import os
import subprocess
import sys
import time
from itertools import count, islice

import psutil
import pytest

from explorer.errors import Cancelled, ExplorerError
from explorer.executor import open_executor
from explorer.progress import Progress


@pytest.mark.parametrize("processes", [False, True])
def test_results_come_in_order_and_failures_come_through(processes):
    with open_executor(workers=2, processes=processes) as executor:
        assert list(executor.map(operator.mul, range(20), 3)) == list(range(0, 60, 3))
        with pytest.raises(ZeroDivisionError):
            list(executor.map(operator.truediv, [1], 0))


def test_only_a_few_jobs_are_drawn_ahead():
    jobs = count()
    with open_executor(workers=2, processes=False) as executor:
        assert list(islice(executor.map(abs, jobs), 10)) == list(range(10))
    assert next(jobs) <= 14


def test_cancelling_stops_busy_workers():
    deadline = time.monotonic() + 0.3
    progress = Progress(cancelled=lambda: time.monotonic() > deadline)
    with open_executor(workers=1) as executor:
        [worker] = executor.map(operator.call, [os.getpid])
        with pytest.raises(Cancelled):
            list(executor.map(time.sleep, [600], progress=progress))
    assert not psutil.pid_exists(worker)


def test_a_worker_s_death_is_an_error():
    with pytest.raises(ExplorerError, match="worker process died"), open_executor() as executor:
        list(executor.map(os._exit, [1]))


def test_a_script_needs_no_guard_and_its_workers_die_with_it(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import operator, os, time\n"
        "from explorer.executor import open_executor\n"
        "print('started', flush=True)\n"
        "with open_executor(workers=1) as executor:\n"
        "    print(*executor.map(operator.call, [os.getpid]), flush=True)\n"
        "    list(executor.map(time.sleep, [600]))\n"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, text=True) as process:
        try:
            first, worker = process.stdout.readline(), int(process.stdout.readline())
        finally:
            process.kill()
        # The pipe ends only when the worker, which shares it, has gone too.
        assert (first, process.stdout.read()) == ("started\n", "")
    assert worker != process.pid


def test_no_workers_is_refused():
    with pytest.raises(ExplorerError, match="at least 1"), open_executor(workers=0):
        pass
