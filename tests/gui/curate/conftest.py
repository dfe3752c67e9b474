import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication


@pytest.fixture
def curate(window, press):
    press("Ctrl+3")
    return window.pages.current


@pytest.fixture
def bench(curate):
    return curate.deciding.bench


@pytest.fixture
def paste(curate, press):
    def paste_words(*words):
        QGuiApplication.clipboard().setText("\n".join(words))
        press("Ctrl+V")

    return paste_words


@pytest.fixture
def write(qtbot, settle):
    """Type into whatever has the focus, letter by letter, so that shortcuts get their chance."""

    def write_text(text):
        qtbot.keyClicks(QApplication.focusWidget(), text)
        settle()

    return write_text


@pytest.fixture
def standing(window):
    """Call it for what stands in the file on disk, not in the window's memory."""
    from explorer.curation.project import Project

    path = window.session.project.path
    return lambda: {(d.verdict, *filter(None, d[:3])) for d in Project.open(path).decisions()}


@pytest.fixture
def back(window, qtbot, settle):
    """Call it after a dialog has closed: no window manager gives the focus back here."""

    def activate():
        with qtbot.waitActive(window):
            window.activateWindow()
        settle()

    return activate
