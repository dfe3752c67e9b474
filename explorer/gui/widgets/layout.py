"""Short ways to put widgets in a row or a column, and to make named controls."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from explorer.gui.widgets.labels import tooltip

# None is empty space that stretches; (item, n) gives an item a stretch factor.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*items: Item, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, margin, spacing)


def _fill[Box: QBoxLayout](box: Box, items: tuple[Item, ...], margin: int, spacing: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        content, stretch = item if isinstance(item, tuple) else (item, 0)
        if content is None:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content, stretch)
        else:
            box.addWidget(content, stretch)
    return box


def holder(layout: QLayout) -> QWidget:
    """A widget around a layout, for splitters, tabs and stacks."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def split(*panes: tuple[QWidget, int], vertical: bool = False, handle: int = 4) -> QSplitter:
    """Widgets that the user can resize, each with its percentage of the room."""
    direction = Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal
    splitter = QSplitter(direction, childrenCollapsible=False, handleWidth=handle)
    for widget, _ in panes:
        splitter.addWidget(widget)
    splitter.setSizes([100 * share for _, share in panes])  # Qt scales sizes that are too large.
    return splitter


def scrolling(widget: QWidget) -> QScrollArea:
    """`widget` at any size that it can take, and with scroll bars below that."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(widget)
    return area


def squeezable[W: QWidget](widget: W, lines: int) -> W:
    """It takes the height that is to spare, down to so many lines, whatever it holds."""
    widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
    widget.setMinimumHeight(lines * widget.fontMetrics().height())
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    return frame


def named[W: QWidget](widget: W, name: str, explanation: str = "") -> W:
    """Give a control its accessible name and, if there is one, its explanation."""
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(explanation)
    widget.setToolTip(tooltip(explanation))
    return widget


def button(
    text: str, on_click: Callable[[], object], *, primary: bool = False, flat: bool = False
) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", "primary" if primary else "flat" if flat else "")
    made.setAutoDefault(True)  # So that Enter presses it when it has the focus.
    made.clicked.connect(lambda: on_click())
    return made


def choice(name: str, titles: Mapping[str, str], explanation: str = "") -> QComboBox:
    """A drop-down list whose `currentData()` is a key of `titles`."""
    box = named(QComboBox(), name, explanation)
    for key, title in titles.items():
        box.addItem(title, key)
    return box
