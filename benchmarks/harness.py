"""What every benchmark needs: inputs, clocks, memory readings and the table of results."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

COMMAND = (sys.executable, "-m", "explorer")


@dataclass
class Bench:
    """`data` holds the real corpora and wordnets; `work` keeps generated input between runs.

    `full` asks for the papers' size, which takes much longer. `gensim` is a Python with gensim.
    """

    data: Path
    work: Path
    full: bool = False
    gensim: Path | None = None
    rows: list[tuple[str, ...]] = field(default_factory=list)

    def record(self, work: str, ours: str, *, peer: str = "", target: str = "") -> None:
        """Add a row to the table, such as ("Build", "21 s", peer="gensim 95 s", target="4x")."""
        self.rows.append((work, ours, peer, target))
        print(" | ".join(self.rows[-1]), file=sys.stderr, flush=True)

    def agree(self, same: bool, what: str) -> None:
        """A timing means nothing if the answers differ."""
        if not same:
            raise SystemExit(f"The answers differ: {what}")

    def index(self) -> Path:
        """The index of the real parsed corpus, built on first use. It has the starter's counts."""
        folder = self.work / "parsed.index"
        if not folder.exists():
            run_process(
                [*COMMAND, "build", *sorted((self.data / "parsed").iterdir()), "-o", folder]
            )
        return folder


def timed[T](work: Callable[[], T], *, repeat: int = 1) -> tuple[float, T]:
    """The shortest wall time in seconds, and the result."""
    times = []
    for _ in range(repeat):
        result = None  # Freeing the last result is no part of the work.
        started = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - started)
    return min(times), result


def run_process(command: Sequence[str | Path], **options: Any) -> tuple[float, int]:
    """Wall seconds, and the peak resident bytes of the process and its children together."""
    started, peak = time.perf_counter(), 0
    process = psutil.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, **options)
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        # Short commands need a fine clock; long ones should not lose a core to this loop.
        time.sleep(min(0.1, max(0.005, (time.perf_counter() - started) / 100)))
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - started, peak


def duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:.3g} ms"
    return f"{seconds:.3g} s" if seconds < 300 else f"{seconds / 60:.1f} min"


def size(count: float) -> str:
    return f"{count / 1e9:.2f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
