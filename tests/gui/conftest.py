"""A tiny corpus and wordnet, and a session and a window over them."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

from explorer.corpus.options import ReadOptions
from explorer.gui import jobs, theme
from explorer.gui.launch import open_window
from explorer.gui.session import Session
from explorer.gui.widgets import files
from explorer.thesaurus import build
from tests.gui.miniature import write_corpus, write_wordnet


@pytest.fixture
def settle(qtbot):
    """Call it to wait until every background job has delivered its result."""

    def wait(timeout=60_000):
        qtbot.wait(1)
        qtbot.waitUntil(jobs.idle, timeout=timeout)

    return wait


@pytest.fixture
def open_session(qapp, settle):
    """Call it with an index folder and wordnet paths; without them it opens the starter."""
    theme.apply("light")
    sessions = []

    def open_one(index=None, wordnet=(), project=None):
        sessions.append(Session())
        sessions[-1].start(project, index, wordnet)
        settle()
        assert sessions[-1].ready
        return sessions[-1]

    yield open_one
    settle()
    for session in sessions:
        session.close()


@pytest.fixture(scope="session")
def miniature(tmp_path_factory):
    """A folder with `corpus.conllu`, its `index`, and `wordnet.xml`. Tests only read it."""
    folder = tmp_path_factory.mktemp("miniature")
    write_wordnet(folder / "wordnet.xml")
    build(
        [write_corpus(folder / "corpus.conllu")],
        folder / "index",
        options=ReadOptions(language="nl"),
    )
    return folder


@pytest.fixture
def launch(qtbot, settle, miniature):
    """Call it to open a window: on the miniature, or with `again` on whatever it remembers."""
    windows = []

    def open_one(index=miniature / "index", *, again=False, project=None):
        window = (
            open_window(project)
            if again
            else open_window(project, index, [miniature / "wordnet.xml"])
        )
        windows.append(window)
        window.showNormal()
        window.resize(1366, 740)
        with qtbot.waitActive(window):
            window.activateWindow()
        settle()
        return window

    yield open_one
    for window in windows:
        window.session.builder.cancel()
        settle()
        window.close()
        window.deleteLater()
    qtbot.wait(1)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture
def press(qtbot, settle):
    """Call it with keys such as "Ctrl+L", which go to whatever has the focus."""

    def press_keys(*keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            qtbot.keyClick(target, combination.key(), combination.keyboardModifiers())
            settle()

    return press_keys


@pytest.fixture
def search(qtbot, press):
    def look_up(text):
        press("Ctrl+L")
        QApplication.focusWidget().insert(text)
        press("Return")

    return look_up


@pytest.fixture
def choose_file(monkeypatch):
    """Call it with the paths that the next file dialogs should give."""
    return lambda *paths: monkeypatch.setattr(files, "_ask", lambda dialog: list(paths))
