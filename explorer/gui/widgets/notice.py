"""A message above the page that stays until it is dismissed, and never blocks the work."""

from PySide6.QtWidgets import QFrame

from explorer.gui.widgets.labels import Label
from explorer.gui.widgets.layout import button, row

_MOST_SHOWN = 3


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.label = Label(wrap=True)
        self._messages: list[str] = []
        self.setLayout(row((self.label, 1), button(self.tr("Dismiss"), self.dismiss), margin=8))
        self.hide()

    def add(self, message: str) -> None:
        self._messages = list(dict.fromkeys([*self._messages, message]))[-_MOST_SHOWN:]
        self.label.setText("\n".join(self._messages))
        self.show()

    def dismiss(self) -> None:
        self._messages = []
        self.hide()
