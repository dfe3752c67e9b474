"""Running functions off the GUI thread, with progress, where the newest request wins."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from explorer.errors import Cancelled, ExplorerError
from explorer.progress import Progress, Status

_SECONDS_BETWEEN_REPORTS = 0.05


@dataclass(eq=False)
class _Job:
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], object]
    on_error: Callable[[ExplorerError], object] | None
    stop: threading.Event = field(default_factory=threading.Event)
    reported: float = 0
    stage: str = ""


class _Courier(QObject):
    """Carries calls to the GUI thread. It outlives every runner, so threads can always post."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.running: dict[_Job, threading.Thread] = {}
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def _call(self, function: Callable[[], None]) -> None:
        function()


_courier = cache(_Courier)


class Runner(QObject):
    """Runs one job at a time. A new request cancels the one before, whose result never appears.

    An `ExplorerError` or `OSError` goes to `on_error`, or else out through `failed`. Any other
    exception is a fault of ours, and is raised again on the GUI thread.
    """

    busy_changed = Signal(bool)
    status = Signal(object)  # Status
    warned = Signal(str)
    failed = Signal(str)
    cancelled = Signal()  # Once the job has stopped, unless another has taken its place.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._courier = _courier()
        self._current: _Job | None = None
        self._next: _Job | None = None

    @property
    def busy(self) -> bool:
        return self._current is not None

    def run[T](
        self,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_error: Callable[[ExplorerError], object] | None = None,
    ) -> None:
        """Call `work(progress)` on a thread, then `on_done(result)` on the GUI thread."""
        job = _Job(work, on_done, on_error)
        if self._current:
            self._current.stop.set()
            self._next = job
        else:
            self._start(job)
            self.busy_changed.emit(True)

    def cancel(self) -> None:
        self._next = None
        if self._current:
            self._current.stop.set()

    def _start(self, job: _Job) -> None:
        self._current = job
        thread = threading.Thread(target=self._work, args=(job,), name="job", daemon=True)
        self._courier.running[job] = thread
        thread.start()

    def _work(self, job: _Job) -> None:
        progress = Progress(
            on_status=partial(self._report, job),
            on_warning=lambda message: self._post(job, lambda: self.warned.emit(message)),
            cancelled=job.stop.is_set,
        )
        result = None
        failure: BaseException | None = None
        try:
            result = job.work(progress)
        except OSError as error:
            failure = ExplorerError(str(error))
        except BaseException as error:  # A panic in a native library is no Exception.
            failure = error
        self._courier.posted.emit(partial(self._finish, job, result, failure))

    def _report(self, job: _Job, status: Status) -> None:
        now = time.monotonic()
        if status.stage != job.stage or now - job.reported > _SECONDS_BETWEEN_REPORTS:
            job.reported, job.stage = now, status.stage
            self._post(job, lambda: self.status.emit(status))

    def _post(self, job: _Job, call: Callable[[], object]) -> None:
        self._courier.posted.emit(lambda: isValid(self) and not job.stop.is_set() and call())

    def _finish(self, job: _Job, result: object, failure: BaseException | None) -> None:
        del self._courier.running[job]
        if not isValid(self):
            return
        self._current, following, self._next = None, self._next, None
        if following:
            self._start(following)
        else:
            self.busy_changed.emit(False)
        if job.stop.is_set() or isinstance(failure, Cancelled):
            if not following:
                self.cancelled.emit()
            return
        if failure is None:
            job.on_done(result)
        elif isinstance(failure, ExplorerError) and job.on_error:
            job.on_error(failure)
        elif isinstance(failure, ExplorerError):
            self.failed.emit(str(failure))
        else:
            raise failure


def idle() -> bool:
    """Whether every job of every runner has ended and delivered its result."""
    return not _courier().running


def stop_all(owner: QObject, seconds: float = 5) -> None:
    """Cancel the jobs of `owner` and its children, and give them time to clean up."""
    for runner in owner.findChildren(Runner):
        runner.cancel()
    deadline = time.monotonic() + seconds
    for job, thread in list(_courier().running.items()):
        if job.stop.is_set():
            thread.join(max(deadline - time.monotonic(), 0))
