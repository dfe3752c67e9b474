"""The window: launch, queries, settings and pages, each timed until it has been painted.

Each index gets a process of its own. Qt paints off screen, so that any display gives the same size.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

_LAUNCHES, _QUERIES = 5, 200


def run(bench) -> None:
    # Imported here, so that the timed processes do not load what the window does not need.
    from benchmarks.generate import papers_index
    from explorer import folders

    measure(bench, "The starter", folders.starter_index(), "2 s", "100 ms", "")
    measure(bench, "The parsed corpus", bench.index(), "2 s", "100 ms", "")
    measure(bench, "The papers' size", papers_index(bench), "1.5 s", "50 ms", "2 s")


def measure(bench, name: str, index: Path, launch: str, query: str, change: str) -> None:
    """The last three are the targets."""
    from benchmarks.harness import duration, size

    with TemporaryDirectory() as home:
        first, *later = (_in_process("launch", index, home)["launch"] for _ in range(_LAUNCHES + 1))
        found = _in_process("use", index, home)
    bench.record(f"{name}: first launch, compiling every module", duration(first))
    bench.record(f"{name}: launch to filled columns", duration(median(later)), target=launch)
    for work, target in (
        ("query to nine painted columns", query),
        ("selection to evidence", ""),
    ):
        middle, late = median(found[work]), quantiles(found[work], n=20)[-1]
        figures = f"{duration(middle)}; 95th percentile {duration(late)}"
        bench.record(f"{name}: {work}", figures, target=target)
    for work, target in (
        ("changing a setting", change),
        ("first showing of a panel or page", ""),
    ):
        slowest = max(found[work], key=found[work].get)
        figures = f"at most {duration(found[work][slowest])} ({slowest})"
        bench.record(f"{name}: {work}", figures, target=target)
    stall = duration(found["stall"])
    bench.record(f"{name}: longest standstill while settings change", stall, target="50 ms")
    bench.record(f"{name}: memory after all this", size(found["memory"]))


def _in_process(task: str, index: Path, home: str) -> dict:
    # As for a user, only the first launch compiles the modules.
    environment = os.environ | {"THESAURUS_EXPLORER_HOME": home, "PYTHONPYCACHEPREFIX": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    # That platform warns of each thing that it lacks, hundreds of times.
    environment |= {"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
    command = [sys.executable, "-m", "benchmarks.window", task, str(index), repr(time.time())]
    return json.loads(subprocess.check_output(command, env=environment))


class Driver:
    """A real window, opened the way that `launch` does it."""

    def __init__(self, index: Path) -> None:
        from explorer.gui import launch

        self.application = launch.make_application()
        self.window = launch.open_window(index=index)
        self.window.showNormal()
        self.window.resize(1366, 740)
        self.window.show_page("browse")
        self.session = self.window.session
        self.wait(lambda: self.window.pages.current and self.page.subject.pick)
        if len(self.page.columns.cards) != 9 or self.page.columns.horizontalScrollBar().maximum():
            raise SystemExit("The window does not show nine columns.")
        self._shown: list[float] = []
        self.page.subject.looked_up.connect(lambda: self._shown.append(time.perf_counter()))

    @property
    def page(self):
        return self.window.pages.made["browse"]

    def wait(self, done: Callable[[], object]) -> None:
        from PySide6.QtCore import QEventLoop

        while not done():
            self.application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        for _ in range(2):  # Layout, then painting.
            self.application.processEvents()

    def time(self, act: Callable[[], object], done: Callable[[], object] | None = None) -> float:
        from explorer.gui.jobs import idle

        self.wait(idle)
        started = time.perf_counter()
        act()
        self.wait(done or idle)
        return time.perf_counter() - started

    def look_up(self, act: Callable[[], object]) -> float:
        """Until the columns are painted, which Browse does before it announces the new word."""
        self.time(lambda: None)
        started, count = time.perf_counter(), len(self._shown)
        act()
        self.wait(lambda: len(self._shown) > count)
        return self._shown[-1] - started

    def use(self) -> dict:
        import psutil

        vocabulary, chance = self.session.thesaurus.index.vocabulary, random.Random(0)
        ids = dict.fromkeys(int(10_000 ** chance.random()) for _ in range(10 * _QUERIES))
        words = vocabulary.take(id for id in ids if not vocabulary.is_name[id])[:_QUERIES]
        queries, selections = [], []
        for word in (word for word in words if word != self.session.query):
            queries.append(self.look_up(partial(self.session.go, word)))
            selections.append(self.time(partial(self.page.columns.cards["all"].view.select, 1)))
        self.look_up(partial(self.session.go, words[0]))
        showings = {
            name: self.time(partial(self.page.panels.open, name))
            for name in ("senses", "groups", "sketch", "usage", "evidence")
        }
        changes, stall = self.change_settings()
        for name in ("compare", "corpora"):
            showings[name] = self.time(partial(self.window.show_page, name))
        return {
            "query to nine painted columns": queries,
            "selection to evidence": selections,
            "changing a setting": changes,
            "first showing of a panel or page": showings,
            "stall": stall,
            "memory": psutil.Process().memory_info().rss,
        }

    def change_settings(self) -> tuple[dict[str, float], float]:
        """The time for each change, and the longest wait of a timer that should never wait."""
        from PySide6.QtCore import Qt, QTimer

        from explorer.similarity.settings import PRESETS

        best, beats = PRESETS["best"], [time.perf_counter()]
        pulse = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer)
        pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
        pulse.start()
        changes = {
            name: self.look_up(partial(self.session.set_settings, settings))
            for name, settings in {
                "MI": best.override(weight="mi"),
                "t-test": best.override(weight="tt"),
                "Dice†": best.override(measure="dice"),
                "cell cut-off 3": best.override(cell_cutoff=3),
                **{name: PRESETS[name] for name in ("plas", "heylen", "best")},
            }.items()
        }
        pulse.stop()
        return changes, max(after - before for before, after in pairwise(beats))


if __name__ == "__main__":
    task, path, started = sys.argv[1:]
    driver = Driver(Path(path))
    figures = {"launch": time.time() - float(started)}
    print(json.dumps(driver.use() if task == "use" else figures))
    driver.window.close()
