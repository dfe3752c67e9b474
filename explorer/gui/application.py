"""The application object."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from explorer import folders
from explorer.curation.project import SUFFIX
from explorer.gui import translation
from explorer.version import VERSION

# Qt takes the interpreter lock for every call into Python. At the usual 5 ms a turn, a busy
# background job would make each repaint wait hundreds of times.
_SECONDS_PER_TURN = 0.0005


class Application(QApplication):
    file_opened = Signal(object)  # macOS hands over a double-clicked project this way.

    def __init__(self) -> None:
        super().__init__(sys.argv[:1])
        sys.setswitchinterval(_SECONDS_PER_TURN)
        translation.install()
        self.setApplicationName("Thesaurus Explorer")
        self.setApplicationVersion(VERSION)
        self.setDesktopFileName("thesaurus-explorer")
        self.setWindowIcon(QIcon(str(folders.shipped("resources") / "icon.svg")))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(SUFFIX):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
