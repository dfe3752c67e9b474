"""Whatever is pressed, and however fast, nothing breaks and the last word wins."""

import random

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

KEYS = """Up Down Left Right Down Right Return Return Space Esc Home End PgDown Alt+Left Alt+Right
Alt+1 Alt+2 Alt+3 Alt+4 Alt+5 Ctrl+Down Ctrl+Up Ctrl+K Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+C Ctrl+L Tab
Shift+Backtab B Z""".split()  # noqa: SIM905
WORDS = ["bank", "eenzaat", "nergens", "<b>&co", "winst", "struikelblok"]


@pytest.mark.parametrize("seed", range(2))
def test_random_keys(window, qtbot, settle, seed):
    chance, session = random.Random(seed), window.session
    for _ in range(150):
        if chance.random() < 0.1:
            session.go(chance.choice(WORDS))
        key = QKeySequence(chance.choice(KEYS))[0]
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or window
        qtbot.keyClick(target, key.key(), key.keyboardModifiers())
        qtbot.wait(chance.choice([0, 0, 1, 5]))
    while popup := QApplication.activePopupWidget():
        popup.close()
    window.show_page("browse")
    settle()
    shown = window.pages.current.subject.lookup
    assert (shown.word, shown.thesaurus.settings) == (session.query, session.thesaurus.settings)
    assert not window.notice.isVisible(), window.notice.label.text()
