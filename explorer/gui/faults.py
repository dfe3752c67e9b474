"""What happens on an error that nobody expected: a log entry and a readable message."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from traceback import format_exception
from types import TracebackType

from PySide6.QtCore import QCoreApplication, Qt, QThread, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox

from explorer import folders
from explorer.errors import ExplorerError
from explorer.gui.terms import translate
from explorer.version import VERSION


def log_file() -> Path:
    return folders.logs() / "window.log"


def show_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folders.logs()))


def catch_all() -> None:
    sys.excepthook = report


def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    """Log the error and tell the user. The window stays open."""
    if issubclass(kind, KeyboardInterrupt):
        QCoreApplication.quit()
        return
    details = "".join(format_exception(error))
    _log(details)
    # A fault in painting repeats; one message about it is enough.
    if QThread.isMainThread() and not _is_showing():
        _message(error, details).show()


def _log(details: str) -> None:
    handler = RotatingFileHandler(
        log_file(), maxBytes=1_000_000, backupCount=2, encoding="utf-8", delay=True
    )
    handler.setFormatter(logging.Formatter(f"%(asctime)s {VERSION} {sys.platform}\n%(message)s"))
    handler.handle(logging.makeLogRecord({"msg": details}))
    handler.close()


def _is_showing() -> bool:
    return any(box.objectName() == "fault" and box.isVisible() for box in QApplication.allWidgets())


def _message(error: BaseException, details: str) -> QMessageBox:
    windows = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    box = QMessageBox(QApplication.activeWindow() or next(iter(windows), None))
    box.setObjectName("fault")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setWindowTitle(QCoreApplication.applicationName())
    close = box.addButton(QMessageBox.StandardButton.Close)
    box.setDefaultButton(close)
    box.setEscapeButton(close)
    if isinstance(error, ExplorerError):
        box.setText(str(error))
        return box
    text = translate(
        "Faults",
        "Something went wrong that should not have:\n{0}\n\n"
        "Your decisions are saved, and you can go on working. "
        "If you report this, please include the log:\n{1}",
    )
    box.setText(text.format(f"{type(error).__name__}: {error}"[:300], log_file()))
    box.setDetailedText(details)
    show = box.addButton(translate("Faults", "Show the log"), QMessageBox.ButtonRole.ActionRole)
    show.clicked.connect(show_log)
    return box
