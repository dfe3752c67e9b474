"""A real Dask scheduler with two workers, all on this machine's loopback address."""

import json
import random
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import numpy as np
import pytest

from explorer.errors import ExplorerError, InputError
from explorer.executor import open_executor
from explorer.index import build_index
from explorer.progress import Progress
from explorer.thesaurus import Thesaurus, build
from tests.index.corpora import ANIMALS, clause, everything, sentence, write, write_counts

distributed = pytest.importorskip("distributed", reason="the cluster extra is not installed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(folder, *arguments):
    command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def many_words():
    chance = random.Random(0)
    return {
        (f"woord{word}", kind, f"context{chance.randrange(80)}"): chance.randint(1, 9)
        for word in range(600)
        for kind in ("su", "obj", "adj") * 4
    }


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scheduler")
    file = folder / "scheduler.json"
    with dask(folder, "scheduler", "--port", "0", "--scheduler-file", file):
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        yield json.loads(file.read_text())["address"]


def test_a_scheduler_without_workers_is_an_error(scheduler, monkeypatch):
    monkeypatch.setattr("explorer.executor._CONNECT_SECONDS", 2)
    with pytest.raises(ExplorerError, match="has no workers"), open_executor(scheduler=scheduler):
        pass


def test_the_index_equals_the_local_one_though_a_worker_is_killed(scheduler, tmp_path, monkeypatch):
    inputs = [
        write(
            tmp_path / f"part{n:02}.conllu", [*ANIMALS, clause(f"dier{n}", "eet/eten", "kat")] * 20
        )
        for n in range(16)
    ]
    local = build_index(inputs, tmp_path / "local")
    with ExitStack() as stack:
        options = ["--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
        workers = {
            name: stack.enter_context(dask(tmp_path, "worker", scheduler, "--name", name, *options))
            for name in ("first", "second")
        }
        client = stack.enter_context(distributed.Client(scheduler, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        names = {at: info["name"] for at, info in client.scheduler_info()["workers"].items()}
        killed = []

        def kill_a_busy_worker(status):
            if status.stage == "Reading" and status.done and not killed:
                for address in [at for at, jobs in client.processing().items() if jobs][:1]:
                    workers[names[address]].kill()
                    killed.append(status.done / status.total)

        progress = Progress(on_status=kill_a_busy_worker)
        built = build_index(inputs, tmp_path / "cluster", scheduler=scheduler, progress=progress)
        assert 0 < killed[0] < 1
        assert len(client.nthreads()) == 1

        build(write_counts(tmp_path / "counts.tsv", many_words()), tmp_path / "many")
        model, ids = Thesaurus.open(tmp_path / "many").model(), np.arange(600)
        here, there = model.top(ids, 10), model.top(ids, 10, scheduler=scheduler)
        assert (here.ids >= 0).all()
        assert np.array_equal(here.ids, there.ids) and np.array_equal(here.scores, there.scores)

        unparsed = [sentence(("kat", "kat", "NOUN", "N", "_", "_"))] * 3
        with pytest.raises(InputError, match=r"bare\.conllu"):
            build_index(
                write(tmp_path / "bare.conllu", unparsed), tmp_path / "no", scheduler=scheduler
            )

        monkeypatch.setattr("explorer.executor.VERSION", "0.1")
        with pytest.raises(
            ExplorerError, match=r"needs Thesaurus Explorer 0\.1, but .* has release"
        ):
            build_index(inputs, tmp_path / "no", scheduler=scheduler)

    assert (built.id, built.sources, everything(built)) == (
        local.id,
        local.sources,
        everything(local),
    )
    assert built.examples("kat", "obj", "eten") == local.examples("kat", "obj", "eten")
