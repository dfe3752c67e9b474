"""The progress-and-cancel object that every long function takes."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from explorer.errors import Cancelled


@dataclass(frozen=True)
class Status:
    """Where a job stands. `total` is None while the size of the stage is unknown."""

    stage: str = ""
    done: float = 0
    total: float | None = None
    seconds_left: float | None = None
    tallies: Mapping[str, int] = field(default_factory=dict)


class Progress:
    """Carries a job's status and warnings out, and the wish to stop it in.

    `Progress()` reports to nobody and never cancels.
    """

    def __init__(
        self,
        *,
        on_status: Callable[[Status], None] = lambda status: None,
        on_warning: Callable[[str], None] = lambda message: None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self._on_status, self._on_warning, self._cancelled = on_status, on_warning, cancelled
        self._started = time.monotonic()
        self.status = Status()

    def stage(self, name: str, total: float | None = None) -> None:
        """Begin a stage of `total` units of work."""
        self._started = time.monotonic()
        self.report(Status(name, 0, total, None, self.status.tallies))

    def advance(self, amount: float = 1) -> None:
        """Count work as done. Raises `Cancelled` once the user has asked to stop."""
        done, total = self.status.done + amount, self.status.total
        left = None
        if total and done:
            left = (time.monotonic() - self._started) * max(total - done, 0) / done
        self.report(replace(self.status, done=done, seconds_left=left))

    def tally(self, counts: Mapping[str, int]) -> None:
        """Show running totals, such as the triples found per relation."""
        self.report(replace(self.status, tallies=dict(counts)))

    def warn(self, message: str) -> None:
        self._on_warning(message)

    def check(self) -> None:
        if self._cancelled():
            raise Cancelled("Cancelled.")

    def quiet(self) -> Progress:
        """For an inner job: it can be cancelled and can warn, but leaves our stage alone."""
        return Progress(on_warning=self._on_warning, cancelled=self._cancelled)

    def report(self, status: Status) -> None:
        """Pass on a whole status, such as one from another process."""
        self.check()
        self.status = status
        self._on_status(status)
