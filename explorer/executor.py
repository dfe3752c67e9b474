"""One way to run many jobs: on threads, on local processes, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import time
import traceback
import types
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnProcess
from typing import Any

lazy from distributed import KilledWorker

from explorer.errors import ExplorerError, Unsupported
from explorer.progress import Progress
from explorer.version import VERSION

_POLL_SECONDS = 0.1
_CONNECT_SECONDS = 10
# A cluster may lose all its workers for a moment, while they restart.
_WORKERLESS_SECONDS = 120
_STARTING = threading.Lock()


class Executor:
    """Runs jobs on this machine. Make one with `open_executor`."""

    def __init__(self, pool: Any, workers: int) -> None:
        self._pool, self.workers = pool, workers

    def map[Result](
        self,
        function: Callable[..., Result],
        jobs: Iterable[Any],
        *shared: Any,
        progress: Progress | None = None,
    ) -> Iterator[Result]:
        """Yield `function(job, *shared)` for each job, in the order of the jobs.

        `function` must be pure and importable. Only a few jobs are drawn ahead, so memory is
        bounded however many there are. `shared` goes to a cluster once, not with every job.
        """
        progress = progress or Progress()
        arguments = [self._share(value) for value in shared]
        running: deque[Any] = deque()
        for job in jobs:
            progress.check()
            running.append(self._submit(function, job, *arguments))
            while running and (running[0].done() or len(running) >= 2 * self.workers):
                yield self._result(running.popleft(), progress)
        while running:
            yield self._result(running.popleft(), progress)

    def _share(self, value: Any) -> Any:
        return value

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._pool.submit(function, *arguments)

    def _result(self, future: Any, progress: Progress) -> Any:
        while not futures.wait([future], _POLL_SECONDS).done:
            progress.check()
        return future.result()


class _Cluster(Executor):
    """Dask runs a lost job again elsewhere, so a worker may die at any moment."""

    def _share(self, value: Any) -> Any:
        # Unlike scattered data, the result of a task survives the workers that hold it.
        return self._submit(_first, (value,))

    def _submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._pool.submit(function, *arguments, pure=False)

    def _result(self, future: Any, progress: Progress) -> Any:
        last_seen = time.monotonic()
        try:
            while True:
                try:
                    return future.result(5 * _POLL_SECONDS)
                except TimeoutError:
                    progress.check()
                if threads := sum(self._pool.nthreads().values()):
                    self.workers, last_seen = threads, time.monotonic()
                elif time.monotonic() - last_seen > _WORKERLESS_SECONDS:
                    raise ExplorerError("The cluster has no workers left. Start some and retry.")
        except KilledWorker as error:
            raise ExplorerError(
                "One job killed every worker that tried it, perhaps for lack of memory."
            ) from error
        except (OSError, futures.CancelledError) as error:
            raise ExplorerError(f"The connection to the cluster was lost: {error}") from error


def _first(values: tuple[Any]) -> Any:
    return values[0]


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def open_executor(
    *, scheduler: str | None = None, workers: int | None = None, processes: bool = True
) -> Iterator[Executor]:
    """The Dask cluster at `scheduler`, or else `workers` local workers (default: one per core).

    `processes=False` gives threads, which suit small jobs and code that releases the GIL.
    """
    if workers is not None and workers < 1:
        raise ExplorerError(f"The number of workers must be at least 1, not {workers}.")
    workers = workers or available_cores()
    if scheduler:
        opened = _cluster(scheduler)
    else:
        opened = _processes(workers) if processes else _threads(workers)
    with opened as executor:
        yield executor


@contextmanager
def _threads(workers: int) -> Iterator[Executor]:
    pool = futures.ThreadPoolExecutor(workers)
    try:
        yield Executor(pool, workers)
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    pool = _ProcessPool(workers)
    try:
        yield Executor(pool, workers)
    finally:
        pool.stop()


class _ProcessPool:
    """Processes that can be stopped at once, each driven by a thread over a pipe of its own.

    The standard library's pool shares one pipe, and hangs if a worker dies while writing to it.
    """

    def __init__(self, workers: int) -> None:
        self._threads_each = max(1, available_cores() // workers)
        self._relays = futures.ThreadPoolExecutor(workers)
        self._own = threading.local()
        self._started: list[SpawnProcess] = []
        self._pipes = ExitStack()
        self._stopped = False

    def submit(self, *call: Any) -> futures.Future:
        return self._relays.submit(self._relay, call)

    def stop(self) -> None:
        with _STARTING:
            self._stopped = True
        for process in self._started:
            process.kill()
        self._relays.shutdown(cancel_futures=True)
        for process in self._started:
            process.join()
        with suppress(OSError):  # What was left unsent has nowhere to go.
            self._pipes.close()

    def _relay(self, call: tuple[Any, ...]) -> Any:
        if not hasattr(self._own, "pipe"):
            self._own.pipe = self._start()
        try:
            _send(self._own.pipe, call)
            result, failure = pickle.load(self._own.pipe)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise ExplorerError(
                "A worker process died, perhaps for lack of memory. Try fewer workers."
            ) from error
        if failure:
            raise failure
        return result

    def _start(self) -> Any:
        ours, theirs = socket.socketpair()
        process = SpawnProcess(target=_serve, args=(theirs, self._threads_each), daemon=True)
        with _STARTING, ours, theirs:
            if self._stopped:
                raise futures.CancelledError
            if sys.platform != "win32":
                # Ctrl+C is ours to handle, also while the worker starts: it inherits this mask.
                resource_tracker.ensure_running()
                signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            # Hidden from the worker, the user's script is not run again and needs no guard.
            main, sys.modules["__main__"] = sys.modules["__main__"], types.ModuleType("__main__")
            try:
                process.start()
            finally:
                sys.modules["__main__"] = main
            self._started.append(process)
            return self._pipes.enter_context(ours.makefile("rwb"))


def _send(pipe: Any, value: Any) -> None:
    """Pickling straight to a socket copies no large value, as `multiprocessing.Pipe` would."""
    pickle.dump(value, pipe, protocol=5)
    pipe.flush()


def _serve(connection: socket.socket, threads: int) -> None:
    """The life of a worker process."""
    # Libraries read these when first imported, which in a worker is after this point.
    for variable in ("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ[variable] = str(threads)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError, pickle.UnpicklingError), connection.makefile("rwb") as pipe:
        while True:
            _send(pipe, _outcome(*pickle.load(pipe)))


def _outcome(function: Callable[..., Any], *arguments: Any) -> tuple[Any, Exception | None]:
    try:
        return function(*arguments), None
    except Exception as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        return None, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError as error:
        raise Unsupported(
            "A cluster needs Dask: pip install 'thesaurus-explorer[cluster]'."
        ) from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ExplorerError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError as error:
            raise ExplorerError(
                f"The scheduler at {address} has no workers. Start one: dask worker {address}"
            ) from error
        _check_releases(client)
        yield _Cluster(client, sum(client.nthreads().values()))


def _check_releases(client: Any) -> None:
    """Another release might count differently, and nobody would notice."""
    for address, release in client.run(_release, on_error="return").items():
        if release != VERSION and not isinstance(release, OSError):
            found = f"release {release}" if isinstance(release, str) else "none"
            raise ExplorerError(
                f"Every worker needs Thesaurus Explorer {VERSION}, but {address} has {found}."
            )


def _release() -> str:
    return VERSION
