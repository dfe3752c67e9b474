"""Labels and tooltips in which users' text stays text."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from explorer.gui import theme

_SIZES = {"title": 1.7, "heading": 1.05}


def tooltip(text: str) -> str:
    """`text` as a tooltip that wraps, and shows <tags> as they are."""
    return f'<p style="white-space: pre-wrap">{escape(text)}</p>' if text else ""


def literal(text: str) -> str:
    """`text` for a button, tab or menu, where & would otherwise mark a shortcut."""
    return text.replace("&", "&&")


class Label(QLabel):
    """Plain text. `role` is "title", "heading", "muted", "warning", "error" or nothing."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        self.setProperty("role", role)
        if role in _SIZES:
            self.setFont(theme.scaled(self.font(), _SIZES[role], bold=True))
        if wrap:
            self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def set_role(self, role: str) -> None:
        """Change between the roles that are colours."""
        self.setProperty("role", role)
        self.style().polish(self)


class ElidedLabel(Label):
    """One line that never widens the window; the tooltip has all of it."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)
