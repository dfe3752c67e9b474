"""Lists whose rows are drawn by hand, with the keyboard, copying and screen readers kept."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QStaticText,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.gui import theme
from explorer.gui.widgets.labels import tooltip
from explorer.gui.widgets.table import AnyIndex, add_action, copy_rows
from explorer.tables import Cell

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


def write(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    colour: QColor | str,
    align: Qt.AlignmentFlag = LEFT,
) -> int:
    """Draw one line, cut short where it does not fit, and return the width that it took."""
    line, width, height = _laid_out(text, font)
    if width > area.width():
        cut = Qt.TextElideMode.ElideLeft if align == RIGHT else Qt.TextElideMode.ElideRight
        short = QFontMetrics(font).elidedText(text, cut, area.width())
        line, width, _ = _laid_out(short, font)
    spare = area.width() - width
    left = area.left() + (0 if align is LEFT else spare if align is RIGHT else spare // 2)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawStaticText(left, area.top() + (area.height() - height + 1) // 2, line)
    return width if line.text() == text else area.width()


def width_of(text: str, font: QFont) -> int:
    return _laid_out(text, font)[1]


@lru_cache(maxsize=4096)
def _laid_out(text: str, font: QFont) -> tuple[QStaticText, int, int]:
    """Shaping text is most of the cost of painting, and ranks, counts and words recur."""
    line, metrics = QStaticText(text), QFontMetrics(font)
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line, metrics.horizontalAdvance(text), metrics.height()


def fill(painter: QPainter, area: QRect | QRectF, colour: QColor | str, radius: float = 4) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)


def outline(
    painter: QPainter, area: QRect, colour: QColor | str, radius: float = 4, width: float = 1
) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    half = width / 2
    painter.drawRoundedRect(QRectF(area).adjusted(half, half, -half, -half), radius, radius)


class _Rows(QAbstractListModel):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._view.items)

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        text = self._view.describe(self._view.items[index.row()])
        return tooltip(text) if role == _Role.ToolTipRole else text


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: AnyIndex) -> QSize:
        return QSize(1, self._view.row_height(self._view.items[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: AnyIndex) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        view = self._view
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        view.paint_row(painter, option.rect, view.items[index.row()], selected)


class PaintedList[T](QListView):
    """A subclass draws an item in `paint_row`, and puts it into words in `describe`."""

    chosen = Signal(object)  # The user selected an item, by mouse or arrow keys.
    opened = Signal(object)  # By Enter or a double click.

    def __init__(self, name: str) -> None:
        super().__init__()
        self.items: Sequence[T] = ()
        self.placeholder = ""
        self.small = theme.scaled(self.font(), 0.84)
        self.bold = theme.scaled(self.font(), 1, bold=True)
        self.line_height = self.fontMetrics().height()
        self._rows, self._quiet = _Rows(self), False
        self.setModel(self._rows)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._announce)
        self.doubleClicked.connect(self._open)
        add_action(self, self.tr("Copy"), self.copy, QKeySequence(QKeySequence.StandardKey.Copy))
        add_action(self, self.tr("Copy the whole list"), self.copy_all)

    def paint_row(self, painter: QPainter, area: QRect, item: T, selected: bool) -> None:
        raise NotImplementedError

    def describe(self, item: T) -> str:
        """For the tooltip and for screen readers."""
        raise NotImplementedError

    def cells(self, item: T) -> Sequence[Cell]:
        """For the clipboard."""
        return [self.describe(item)]

    def row_height(self, item: T) -> int:
        return self.line_height + 6

    def paint_selection(self, painter: QPainter, area: QRect) -> None:
        area = area.adjusted(2, 0, -2, 0)
        fill(painter, area, theme.colours().selection)
        if self.hasFocus():
            outline(painter, area, theme.colours().accent)

    def set_items(self, items: Sequence[T]) -> None:
        self._rows.beginResetModel()
        self.items = items
        self._rows.endResetModel()
        self.verticalScrollBar().setValue(0)

    @property
    def current(self) -> T | None:
        rows = self.selectionModel().selectedIndexes()
        return self.items[rows[0].row()] if rows else None

    def select(self, row: int, *, quietly: bool = False) -> None:
        """Select a row, or none with -1. `quietly` holds back `chosen`."""
        self._quiet = quietly
        self.setCurrentIndex(self._rows.index(row))
        self._quiet = False

    def copy(self) -> None:
        if self.current is None:
            self.copy_all()
        else:
            copy_rows([self.cells(self.current)])

    def copy_all(self) -> None:
        copy_rows(map(self.cells, self.items))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = Qt.AlignmentFlag.AlignHCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.rect().adjusted(10, 14, -10, 0), flags, self.placeholder)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.BackButton, Qt.MouseButton.ForwardButton):
            event.ignore()  # They are the window's.
        else:
            super().mousePressEvent(event)

    def _open(self) -> None:
        if self.current is not None:
            self.opened.emit(self.current)

    def _announce(self) -> None:
        if self.current is not None and not self._quiet:
            self.chosen.emit(self.current)
