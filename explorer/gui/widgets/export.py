"""File > Export for a page that shows tables."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from explorer.gui import terms
from explorer.gui.jobs import Runner
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.progress import Progress
from explorer.tables import Table


class TableExport(QObject):
    def __init__(self, owner: QWidget, session: Session) -> None:
        super().__init__(owner)
        self._owner, self._session = owner, session

    def ask(self, name: str, tables: Callable[[], Sequence[Table]]) -> None:
        """Ask for a file, and write `tables()` to it in the background."""
        from explorer.export.tables import TABLE_FORMATS, write_tables

        kinds = {f".{suffix}": title for suffix, title in TABLE_FORMATS.items()}
        path = files.save_file(self._owner, self.tr("Export"), name, kinds)
        if not path:
            return
        comma = terms.decimal_point() == ","

        def write(progress: Progress) -> None:
            write_tables(tables(), path, decimal_comma=comma)

        runner = Runner(self)  # Its own, since a second export must not cancel the first.
        runner.busy_changed.connect(lambda busy: None if busy else runner.deleteLater())
        runner.failed.connect(self._session.complained)
        runner.run(write, lambda _: self._session.said.emit(self.tr("Saved {0}.").format(path)))
