"""What a view shows when it has nothing to show: why, and what to do about it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from explorer.gui.widgets.labels import Label, literal
from explorer.gui.widgets.layout import button, column, holder, row

Actions = Mapping[str, Callable[[], object]]


class Buttons(QWidget):
    """A row of buttons that changes with the occasion."""

    def __init__(self) -> None:
        super().__init__()
        self.all: list[QPushButton] = []
        self._row = row()
        self.setLayout(self._row)

    def offer(self, actions: Actions) -> None:
        for old in self.all:
            old.hide()
            old.deleteLater()
        self.all = [button(literal(caption), act) for caption, act in actions.items()]
        for new in self.all:
            self._row.addWidget(new)
        self.setVisible(bool(actions))


class EmptyState(QStackedWidget):
    """Holds `content`, and shows a message in its place after `explain`."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.title = Label(role="heading", wrap=True)
        self.text = Label(role="muted", wrap=True)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.buttons = Buttons()
        message = column(None, self.title, self.text, row(None, self.buttons, None), None)
        self.content = content
        self.addWidget(content)
        self.addWidget(holder(row(None, (message, 8), None)))

    @property
    def empty(self) -> bool:
        return self.currentIndex() == 1

    def explain(self, title: str, text: str = "", actions: Actions | None = None) -> None:
        """Show a message, with a button for each of `actions`."""
        self.title.setText(title)
        self.text.setText(text)
        focused = self._holds_focus()
        self.buttons.offer(actions or {})
        self._turn_to(1, focused)

    def reveal(self) -> None:
        """Show the content."""
        if self.empty:
            self._turn_to(0, self._holds_focus())

    def _holds_focus(self) -> bool:
        focus = self.window().focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def _turn_to(self, side: int, focused: bool) -> None:
        """The keyboard stays here: with the content, or with the first button."""
        self.setCurrentIndex(side)
        if focused:
            self.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.empty:
            self.content.setFocus()
        elif self.buttons.all:
            self.buttons.all[0].setFocus()
