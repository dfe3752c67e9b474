"""A field for the note on a word, which saves itself."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from explorer.gui.curate.desk import Desk
from explorer.gui.session import Session

_PAUSE_MS = 1500


class NoteField(QPlainTextEdit):
    """`left` is Enter or Esc: the user wants to go back to the work. Shift+Enter is a new line."""

    left = Signal()

    def __init__(self, session: Session, lines: int = 1) -> None:
        super().__init__(tabChangesFocus=True)
        self.setPlaceholderText(self.tr("Note"))
        self.setAccessibleName(self.tr("Note"))
        self.setProperty("role", "field")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 11)
        self._session, self._desk = session, Desk.of(session)
        self._words, self._stored = ("", ""), ""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        self.textChanged.connect(self._pause.start)
        self._desk.closing.connect(self.save)
        self._desk.noted.connect(self._follow)

    def show_word(self, word: str, other: str = "") -> None:
        self.save()
        self._words = word, other
        self._follow()

    def save(self) -> None:
        self._pause.stop()
        if (text := self.toPlainText()) != self._stored:
            self._stored = text
            self._desk.save_note(*self._words, text)

    def _follow(self) -> None:
        """Show the stored note, unless that would overwrite typing."""
        self.setReadOnly(self._session.project is None or not self._words[0])
        stored = self._desk.note(*self._words)
        if self.toPlainText() == self._stored and stored.strip() != self._stored.strip():
            self.setPlainText(stored)
            self._stored = self.toPlainText()
            self.moveCursor(self.textCursor().MoveOperation.End)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.save()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaving = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape)
        if leaving and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.save()
            self.left.emit()
        else:
            super().keyPressEvent(event)
