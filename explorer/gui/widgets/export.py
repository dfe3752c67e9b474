"""Asking where a result should go, and writing it there in the background."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.gui.widgets.jobbar import JobBar
from explorer.gui.widgets.layout import column, holder
from explorer.progress import Progress
from explorer.tables import Table
lazy from explorer.export.figures import FIGURE_FORMATS, write_figure
lazy from explorer.export.tables import TABLE_FORMATS, write_tables

if TYPE_CHECKING:
    from explorer.evaluation.figures import Figure


def decimal_comma() -> bool:
    return terms.decimal_point() == ","


class Exports(QObject):
    """Each export has its own job, so that none cancels another. A page may show their `bars`."""

    def __init__(self, owner: QWidget, session: Session) -> None:
        super().__init__(owner)
        self._owner, self._session, self._bars = owner, session, column(spacing=0)
        self.bars = holder(self._bars)

    def ask(
        self,
        name: str,
        tables: Callable[[], Sequence[Table]] | None,
        figure: Figure | None = None,
    ) -> None:
        """Offer the formats of what is given. The chosen one decides which of them is written."""

        def write(path: Path, progress: Progress) -> None:
            if figure and (not tables or path.suffix.lower()[1:] in FIGURE_FORMATS):
                write_figure(figure, path)
            elif tables:
                write_tables(tables(), path, decimal_comma=decimal_comma())

        formats = {**(TABLE_FORMATS if tables else {}), **(FIGURE_FORMATS if figure else {})}
        if formats:
            self.save_as(name, formats, write)

    def save_as(
        self, name: str, formats: Mapping[str, str], write: Callable[[Path, Progress], object]
    ) -> None:
        kinds = {f".{suffix}": title for suffix, title in formats.items()}
        if path := files.save_file(self._owner, self.tr("Export"), name, kinds):
            self.start(path, write)

    def start(self, path: Path, write: Callable[[Path, Progress], object]) -> None:
        runner, session = Runner(self), self._session
        bar = JobBar(runner)
        self._bars.addWidget(bar)
        runner.warned.connect(session.complained)
        runner.run(
            lambda progress: write(path, progress),
            lambda _: session.said.emit(self.tr("Saved {0}.").format(path)),
            lambda error: session.complained.emit(str(error)),
        )
        runner.busy_changed.connect(bar.deleteLater)
        runner.busy_changed.connect(runner.deleteLater)
