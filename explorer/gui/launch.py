"""Starts the application."""

import sys
from collections.abc import Sequence
from pathlib import Path

from explorer.gui import libraries
lazy from explorer.gui import faults
lazy from explorer.gui.application import Application
lazy from explorer.gui.session import Session
lazy from explorer.gui.window import MainWindow


def launch(
    project: Path | None = None, index: Path | None = None, wordnet: Sequence[Path] = ()
) -> int:
    """Run the window until it closes, and return the exit code."""
    if obstacle := libraries.obstacle():
        print(obstacle, file=sys.stderr)
        return 1
    application = make_application()
    faults.catch_all()
    window = open_window(project, index, wordnet)
    application.file_opened.connect(window.session.open_project)
    code = application.exec()
    if window.isVisible():  # Interrupted from the terminal.
        window.close()
    return code


def make_application() -> Application:
    return Application()


def open_window(
    project: Path | None = None, index: Path | None = None, wordnet: Sequence[Path] = ()
) -> MainWindow:
    """Show a window, which fills itself as soon as its thesaurus is open."""
    session = Session()
    session.start(project, index, wordnet)  # First, so that the second core has work at once.

    window = MainWindow(session)
    window.show()
    return window
