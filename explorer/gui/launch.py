"""Starts the application."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from explorer import folders
from explorer.gui import libraries
from explorer.version import VERSION

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from explorer.gui.window import MainWindow

# Qt takes the interpreter lock for every call into Python. At the usual 5 ms a turn, a busy
# background job would make each repaint wait hundreds of times.
_SECONDS_PER_TURN = 0.0005


def launch(
    project: Path | None = None, index: Path | None = None, wordnet: Sequence[Path] = ()
) -> int:
    """Run the window until it closes, and return the exit code."""
    if obstacle := libraries.obstacle():
        print(obstacle, file=sys.stderr)
        return 1
    from explorer.gui import faults

    application = make_application()
    faults.catch_all()
    window = open_window(project, index, wordnet)
    code = application.exec()
    if window.isVisible():  # Interrupted from the terminal.
        window.close()
    return code


def make_application() -> "QApplication":
    from PySide6.QtCore import QLocale
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    if QLocale().language() == QLocale.Language.C:  # It would not group digits.
        QLocale.setDefault(QLocale(QLocale.Language.English))
    sys.setswitchinterval(_SECONDS_PER_TURN)
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Thesaurus Explorer")
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("thesaurus-explorer")
    application.setWindowIcon(QIcon(str(folders.shipped("resources") / "icon.svg")))
    return application


def open_window(
    project: Path | None = None, index: Path | None = None, wordnet: Sequence[Path] = ()
) -> "MainWindow":
    """Show a window, which fills itself as soon as its thesaurus is open."""
    from explorer.gui.session import Session

    session = Session()
    session.start(project, index, wordnet)  # First, so that the second core has work at once.

    from explorer.gui.window import MainWindow

    window = MainWindow(session)
    window.show()
    return window
